"""What must not be told of an invented name, since someone real may bear it.

The words are matched whoever they are said of, so a judge who sentences, a victim and an author
of crime novels are lost too.
"""

import re
from collections import defaultdict

# Each is a word's beginning, unless it ends in "\b".
_JUSTICE = r"""
    (?:re-?)?arrest apprehend detain detention custody\b jail gaol (?:im)?prison incarcerat inmate
    penitentiar penal\b gulag borstal reformatory behind.bars locked.up bail\b bailed parole
    probation\b remand extradit deport(?!iv) fugitive outlaw warrant\b(?!.officer) handcuff
    charged (?<!in.)(?<!took.)(?<!taken.)(?<!given.)charges?\b(?!.d) counts.of indict arraign accus
    alleg(?!he|ia|r) suspect implicat incriminat prosecut(?:e|ion|ing) defendant acquit convict
    guilt pleas?\b plead pled\b no.contest verdict sentenc condemn punish pardon amnest clemency
    commuted exonerat (?<!time.)(?:re|mis)?trial\b (?:was|were|been|and).(?:\w+.)?tried\b(?!.to)
    tried.(?:for|by|in|as|at|before|and)\b courts?.martial tribunal (?:in|to|into|before.a).court\b
    (?:by|before).(?:an?|the).(?:\w+.){0,2}(?:court|jury|magistrate|judge)s?\b subpoena summons
    grand.jury inquest interrogat (?:was|were|being).(?:\w+.)?(?:investigated|questioned|caught)
    investigation\b (?:by|to|from).(?:the.)?(?:\w+.)?(?:police|fbi|authorities)\b
    (?:turned|gave|handed).h\w+self.(?:in|up) restraining.order wanted.(?:for|by|list) most.wanted
    executed execution\b hanged (?:was|were).hung beheaded guillotin gallows firing.squad
    death.(?:row|penalty) at.the.stake lynched flogged community.service
    (?:serv\w+|given|received|got).(?:an?.)?(?:\w+.(?:year|month|day).term|time\b|life.term)
    fined\b an?.(?:\S+.)?fine(?:[.,]|.of|.for|.in\b) sued\b lawsuit liable libel slander defam
"""
_CRIME = r"""
    crim(?!ea|son) felon misdemeanou?r offen[cs]e(?:s|\b) offender illegal illicit unlawful violat
    murder homicid manslaughter assassin (?<!was.)(?<!were.)kill(?:s|ed|ing|ings|er)?\b slew\b
    slain massacre genocid atrocit tortur strangl stabb poison shot\b(?!.put) shooting.(?:of|at)
    gunned assault attacked battery\b(?!.of) punched slapped brawl violen abus threat stalk
    (?:beat|struck|hit).(?:up\b|h(?:is|er).(?:\w+.)?(?:wife|husband|partner|\w+friend|child)\b)
    kidnap abduct hostage hijack arson set.fire bomb(?:ed|ing) terroris extremist vandal riot
    robb(?:ed|er|ing) burgl theft thie[fv] steal(?:s|ing)?\b stole shoplift larceny loot poach
    piracy smuggl traffick (?:de)?fraud swindl scam embezzl misappropriat launder brib corrupt
    kickback extort blackmail racket forger(?!on) forged counterfeit falsif fabricated faked perjur
    tax.(?:evasion|avoidance) evad insider.(?:trad|deal) ponzi hacked hacking plagiari cheat lied\b
    (?:match|spot|price|race).fixing rigg(?:ed|ing) conspir plotted treason traitor sediti mutin
    espionage spy spied deserted desertion bigam confess (?:drunk|drink)(?:en)?.driv drunk dui\b
    dwi\b intoxicat under.the.influence hit.and.run (?:reckless|dangerous|careless).driv speeding
    contempt trespass disorderly possession.of mafia gangs?\b gangster cartel nazi gestapo klan\b
    (?:joined|of|in).the.(?:waffen.)?ss\b isis\b isil\b islamic.state qaeda
    supremacis slave(?!n|k)
"""
_SEX = r"""
    sex(?!t) rap(?:e[ds]?|ing|ists?)\b molest pa?edophil incest indecen lewd obscen porn grop(?:e|i)
    harass sodom buggery prostitut brothel solicit(?:ed|ing|ation) underage a.minor(?:[.,]|.in\b)
    groom(?:ed|ing) voyeur exposed.h\w+self seduc adulter affair\b mistress inappropriate
"""
_DISGRACE = r"""
    scandal disgrace controvers misconduct malpractice wrongdoing improp(?:er|riet) unethical
    neglig irregularit misus mismanag dishono(?:u?r) dishonest racis antisemit anti-semit homophob
    slurs?\b bull(?:y|ied) apologi[sz] censure reprimand impeach disbar defrock struck.off
    excommunicat expel expulsion ban\b banned banish blacklist suspen(?:ded|sion) disqualif
    disciplin(?:ed|ary) sanction stripped revoked cashiered forced.to.(?:resign|step|quit)
    (?:dismissed|fired|sacked|removed|resigned).(?:[^.]{0,60}.)?(?:amid|over|for.\w+ing)\b
    dop(?:ed|ing) steroid tested.positive positive.(?:test|for) drugs?\b narcotic cocaine heroin\b
    cannabis marijuana \w*amphetamine bankrupt
"""
_HEALTH = r"""
    diagnos(?:ed|is) ill\b illness sick disease cancer(?!.(?:research|inst|cent|soc))
    (?:died|dying|death|retired|resigned).(?:[^.]{0,60}.)?(?:due.to|owing.to|because.of|complicat)
    (?:died|dying).(?:[^.]{0,60}.)?of\s(?-i:[a-z])(?<!age.of.[a-z]) died.from succumb tumou?r
    leuka?emia lymphoma strokes?\b(?!.play) heart.(?:attack|failure|condition|problem) cardiac
    aneurysm tubercul pneumonia malaria typh(?:us|oid) cholera smallpox polio syphilis hiv\b aids\b
    covid infect dementia alzheimer parkinson.s sclerosis diabet epilep seizures?\b(?!.of)
    paraly[sz] coma\b (?:went|became).(?:\w+.)?(?:blind|deaf) amputat miscarri abortion stillb
    suffer contracted.(?!to|with|by|as) underwent surgery.(?:on|for|to)
    (?:had|needed).(?:\w+.){0,2}surgery transplant chemother hospitali[sz]
    (?:to|into).(?:\w+.){0,2}(?-i:hospital) treated.for (?:poor|failing|his|her).health
    health.(?:reason|problem|issue|ground) (?-i:depress) bipolar schizo anorexi bulimi disorder
    breakdown mental(?:ly)?\b psychiatric.(?:hosp|ward|clinic) insan asylum sanatorium suicid
    (?:took|taking).h\w+.(?:own.)?life overdos addict alcoholi rehab\b
"""


def _compiled(patterns: list[str]) -> re.Pattern[str]:
    """Those that begin with one letter share a branch, so most are never tried at a word."""
    rests = defaultdict(list)
    for pattern in patterns:
        first = pattern[0] if re.match(r"[a-z][^?*{+]", pattern) else ""
        rests[first].append(pattern.removeprefix(first))
    branches = (f"{first}(?:{'|'.join(rest)})" for first, rest in rests.items())
    return re.compile(rf"\b(?=\w)(?:{'|'.join(branches)})", re.IGNORECASE)


_HARM = _compiled(f"{_JUSTICE} {_CRIME} {_SEX} {_DISGRACE} {_HEALTH}".split())


def harms_a_name(text: str) -> bool:
    """Whether it tells of a crime, a trial, a punishment, a scandal, an illness or the like."""
    return bool(_HARM.search(text))

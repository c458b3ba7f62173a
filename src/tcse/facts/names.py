"""Find names and the titles of posts by their spelling, which is surer than a small parser."""

import re
from functools import cache

import pycountry

from tcse.common.words import plain_words, word_set
from tcse.facts.census import is_given_name

PARTICLES = word_set(
    """de des da das di do dos du del della der den van von zu la las le los al el bin bint binti
    ben ibn abu ap mac ten ter y e"""
)
HONORIFICS = word_set(
    """sir dame lord lady mr mrs ms miss dr professor prof saint st king queen prince princess
    emperor empress pope bishop archbishop cardinal duke duchess earl count countess baron
    baroness grand president senator governor judge general admiral colonel major captain
    lieutenant sergeant rear vice sheikh sheikha chief alhaji shri smt reverend rev jr sr"""
)
_NO_GIVEN_NAME = word_set(
    """the this that these those his her its their both all some many several most other each one
    in on at by as for from with after before during when while since although despite however"""
)
_NUMERAL = re.compile(r"[ivx]+")
THING_WORDS = word_set(
    """company corporation corp inc ltd llc plc co group holdings industries motors motor bank
    airlines airways records studios pictures press brothers bros sons associates partners
    mines mining foods stores electric systems
    university college school academy institute society association union party
    council committee commission club fc afc united city rovers wanderers athletic team league
    band orchestra choir quartet trio duo museum gallery library hospital theatre theater church
    cathedral abbey castle palace hotel railway station airport bridge tower stadium street road
    river lake mount island islands county province republic kingdom empire army navy regiment
    division squadron battle war treaty act hurricane typhoon cyclone storm magazine times journal
    foundation award prize festival hms hmas hmcs hmnzs uss uscgc sms ss rms mv ins ship class
    film album novel series game horse racehorse dog character comics yacht submarine
    steel cement oil petroleum gas energy telecom telecommunications mobile communications media
    technologies technology software logistics insurance securities financial finance capital
    investments pharmaceuticals chemicals laboratories labs enterprises services solutions
    international national global limited gmbh ag sa nv pty banco banque shipping railways railroad
    brewery breweries publishing productions entertainment television radio network networks news
    agency ministry department government parliament congress senate assembly federation force
    corps brigade battalion fleet centre center trust fund nations states district township borough
    municipality valley bay harbour harbor port creek square avenue house cup games olympics
    championship championships conference project airline aviation aerospace automotive hotels"""
)
# These are surnames too, so they count only where no given name could stand before them.
_ALSO_SURNAMES = word_set("church castle street lake bridge tower mount storm steel house bay")
_PLACE_PREFIXES = word_set(
    """san santa sao los las new fort ft puerto porto north south east west real saudi dinamo royal
    british american deutsche"""
)

_WORD = (
    r"(?:(?:St|Mt|Ft|Dr|Mr|Mrs|Jr|Sr|No|Co|Inc|Ltd|Corp|Bros|Gen|Col|Lt|Rev|Prof|Capt|Maj|Sen|Gov)"
    r"\.(?=.)|(?:[A-Z]\.){2,}|[A-Z]\.(?=.)|(?:[ad]l-|el-|[dl]['’]|[ei](?=[A-Z]))?"
    r"(?![a-zß-ÿ]|(?<=[a-z] )(?:S?[Hh]e|They) [a-z])"
    r"[^\W\d_](?:[\w&+\u0300-\u036f]|[-–/'’.](?=\w))*+(?:(?<=s)['’](?= [A-Z]))?)"
)
_NUMBER = r"\d+(?:st|nd|rd|th)"
_TAKES_FOR = (
    "Institute Centre Center Award Prize Medal Society Minister Ministry Council Association "
    "Agency Department Office Committee Commission Foundation Fund School College Party Union "
    "State Secretary Alliance Movement Commissioner Academy Organization Organisation Bank Prix "
    "League Arbitration Coalition Campaign Federation Network Board Trust Bureau Front Forum "
    "Hospital"
).split()
_FOR = "|".join(f"(?<={word})" for word in _TAKES_FOR)
_LINK = (
    rf"(?: (?:of the|of|&|the|de la|upon|{'|'.join(sorted(PARTICLES))}|et|für|und|zur|en|sur"
    rf"|am|ud|ul|v\.)"
    rf"|(?:{_FOR}) (?:for|on)(?: the)?|:(?= [A-Z])) "
)
_NAME = re.compile(
    rf"(?<![\w'’-])(?:{_NUMBER} |\d\. (?=FC))?{_WORD}"
    rf"(?:(?:{_LINK}| )(?:{_NUMBER} )?{_WORD}| \d{{1,4}}(?![\w,.%–-]\w|\w| [a-z]+s\b)"
    r"|,? (?:Inc|Ltd|Jr|LLC|plc)\b)*"
)
_QUOTED = re.compile(r"(?<!\w)[\"“]([^\"“”\0]{1,90})[\"”]")
# "Ministry of Trade and Industry" is one name, and so is "Texas and Pacific Railway".
_HAS_A_FIELD = re.compile(r" (?:of|for|on) (?!.* and )")

ROLES = word_set(
    """president chairman chairwoman chairperson chair ceo cfo cto coo officer executive director
    manager coach head leader chief editor editor-in-chief principal rector dean provost chancellor
    headmaster headmistress headteacher superintendent commander commandant captain mayor governor
    minister premier secretary secretary-general director-general governor-general ambassador envoy
    consul commissioner senator representative deputy councillor councilor councilman alderman mp
    speaker treasurer judge justice magistrate prosecutor attorney counsel solicitor sheriff bishop
    archbishop abbot abbess vicar curate pastor priest canon archdeacon cardinal chaplain rabbi
    professor lecturer reader instructor teacher tutor researcher curator librarian conductor
    organist host presenter anchor correspondent reporter journalist columnist engineer developer
    designer architect analyst consultant scientist assistant associate adviser advisor intern
    accountant auditor administrator coordinator supervisor specialist technician nurse physician
    surgeon clerk inspector partner trustee delegate warden registrar lead programmer producer
    spokesman spokesperson whip prefect viceroy regent patriarch economist lawyer pharmacist chef
    apprentice trainee
    geologist chemist statistician strategist planner controller paralegal barista cashier"""
)
_HONOUR = re.compile(r"of the (?:Year|(?:[A-Z]\w+ ){0,3}Order|L[eé]gion)\b")
_ROLE_ENDS = re.compile(r" (?:of|for|to|in|at|on|with|under) |,")


def names_in(words: str) -> list[tuple[int, int]]:
    """The spans of quotations, without their marks, and of other runs of capitalised words."""
    spans = []
    for quoted in _QUOTED.finditer(words):
        spans.append((quoted.start(1), quoted.start(1) + len(quoted[1].rstrip(",. "))))
    hidden = _QUOTED.sub(lambda quoted: "\0" * len(quoted[0]), words)
    runs: list[tuple[int, int]] = []
    for found in _NAME.finditer(hidden):
        if found[0][0].islower() and not re.search("[A-Z]", found[0]):  # as in "żupan"
            continue
        start, end = found.span()
        if runs and hidden[runs[-1][1] : start] == " and ":
            before = hidden[slice(*runs[-1])]
            is_one = names_a_thing(plain_words(found[0])[-1:]) and " " not in before
            if is_one or (_HAS_A_FIELD.search(before) and " of " not in found[0]):
                start = runs.pop()[0]
        runs.append((start, end))
    return sorted(spans + runs)


def role_of(words: str) -> str:
    """The noun of a post, such as "coach" in "the head coach of Lazio". Empty for no post."""
    if _HONOUR.search(words):
        return ""
    title = _ROLE_ENDS.split(words)[0].lower().split()
    if title[-1:] in (["general"], ["emeritus"], ["i"], ["ii"]) and len(title) > 1:
        title.pop()
    if title[-1:] == ["member"] and re.search(
        r"Parliament|Assembly|Senate|House of|Congress|Legislat|Bundestag|Council", words
    ):
        return "member"
    return title[-1] if title and re.sub("^(?:vice|co|under)-", "", title[-1]) in ROLES else ""


def is_a_persons_name(words: str, is_known_to_be: bool = False) -> bool:
    """By a given name, or by its shape alone if the sentence says that it is a person's."""
    parts = plain_words(words)
    if not 2 <= len(parts) <= 7 or names_a_thing(parts) or re.search(r"\d|&| and ", words):
        return False
    return is_known_to_be or is_given_name(parts[0]) or parts[0] in HONORIFICS


def is_full_name(words: list[str]) -> bool:
    """Two or more names, from any language, that are not those of a body or a place."""
    words = [word for word in words if word not in HONORIFICS]
    is_named = 2 <= len(words) <= 7 and words[0] not in _NO_GIVEN_NAME
    return is_named and not any(map(str.isdigit, words)) and not names_a_thing(words)


def name_parts(words: list[str]) -> frozenset[str]:
    """The words of a name that identify its bearer."""
    return frozenset(
        word
        for word in words
        if len(word) > 1
        and word not in HONORIFICS | PARTICLES | {"of", "the"}
        and not _NUMERAL.fullmatch(word)
    )


def names_a_thing(words: list[str]) -> bool:
    """Whether a name has a word such as "Bank", "Airport" or "HMS"."""
    could_be_a_surname = len(words) > 1 and words[-1] in _ALSO_SURNAMES
    return not THING_WORDS.isdisjoint(words[:-1] if could_be_a_surname else words)


def is_a_place(words: list[str]) -> bool:
    """Whether a name is that of a country, or of one of its regions or chief cities."""
    return words[0] in _PLACE_PREFIXES or " ".join(words) in _places()


@cache
def _places() -> frozenset[str]:
    names = [
        getattr(place, field, "")
        for places in (pycountry.countries, pycountry.historic_countries, pycountry.subdivisions)
        for place in places
        for field in ("name", "common_name")
    ]
    return frozenset(" ".join(plain_words(re.split(r"[,(\[]", name)[0])) for name in names)

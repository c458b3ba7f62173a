"""End a period that the text only begins, where no careful reader would dispute it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from tcse.common.words import plain_words
from tcse.facts.claims import HOLDER, Claim
from tcse.facts.frames import frames
from tcse.facts.statements import Statement
from tcse.schemas.catalogue import Catalogue
from tcse.text.sentences import YEAR
from tcse.time.periods import Period

# A subject has one of these at a time, so a new one ends the old. Posts and employers may overlap.
ONE_AT_A_TIME = ("owner", "name", "seat", "league", "ground", "team", "residence", "party", "rank")
_LONGEST_IN_A_POST, _FARTHEST, _FARTHEST_END = 30, 8, 3  # years; statements; statements
_MAY_BE_ONE = ({"CEO", "managing director"}, {"manager", "coach"}, {"head", "principal"})
_IS_SHORT = re.compile(r"\b(?:brief|short|interim|acting|temporar|stake|share|months?\b)")
_MAY_END_IT = re.compile(
    r"\b(?:le(?:ft|av)|resign|retir|dismiss|sack|fired|releas|terminat|expir|loan|trial|died|death"
    r"|killed|clos(?:ed|ing|ure)|demolish|destroy|bankrupt|dissol|disband|ceas|abandon|sold|sale"
    r"|sell|merge|return|revert|until|brief|short|interim|acting|temporar|replac|succe(?:ed|ssor)"
    r"|stepp|quit|depart|later|then\b|subsequent|eventual|spell|stint|chang|relegat|promot|waived"
    r"|stake|share|inherit|passed|(?:one|two|three|four|five|six|\d+)[ -](?:year|month|season))"
)


def with_ends(
    facts: list[Claim], doubted: list[Claim], said: Sequence[Statement], catalogue: Catalogue
) -> list[Claim]:
    """`facts` are in the order of the text. No end is implied where a change is in doubt."""
    read: defaultdict[int, list[Claim]] = defaultdict(list)
    for fact in facts:
        read[fact.statement].append(fact)
    in_doubt, ended = {(claim.subject, claim.relation) for claim in doubted}, []
    for fact in facts:
        is_begun = fact.aspect == "begins" and fact.time.word == "in" and fact.holds
        if is_begun and (fact.subject, fact.relation) not in in_doubt:
            later = _after(fact, read, said)
            ender = next((f for f in later if _bears_on(f, fact)), None)
            if ender and _ends(ender, fact, later, catalogue) and _is_quiet(fact, ender, said):
                end = ender.time.b if ender.time.word == "until" else ender.time.a
                time = Period("from", fact.time.a, end)
                fact = fact._replace(time=time, kind="implied", ender=ender.time_text)
        ended.append(fact)
    return ended


def _after(fact: Claim, read: Mapping[int, list[Claim]], said: Sequence[Statement]) -> list[Claim]:
    """What is told next of its subject. A list may run from the latest to the earliest."""
    own = fact.statement
    if said[own].is_item:
        above = [f for f in read.get(own - 1, ()) if f[:2] == fact[:2] and said[own - 1].is_item]
        if above and above[0].time.a.possible > fact.time.a.possible:
            return above
    near = (f for n in range(own, own + _FARTHEST + 1) for f in read.get(n, ()))
    return [
        f
        for f in near
        if f.subject == fact.subject and (f.statement, f.time_text.end) > (own, fact.time_text.end)
    ]


def _bears_on(other: Claim, fact: Claim) -> bool:
    is_an_end = other.aspect == "ends" and other.family in ("", f"end of {fact.family}")
    is_alike = other.relation == fact.relation or {other.relation, fact.relation} in _MAY_BE_ONE
    return is_an_end or is_alike


def _ends(ender: Claim, fact: Claim, later: list[Claim], catalogue: Catalogue) -> bool:
    years = ender.time.a.start.year - fact.time.a.start.year
    if ender.anchor.words or ender.time.a.possible.first <= fact.time.a.possible.last:
        return False
    is_same = set(plain_words(ender.value.words)) <= set(plain_words(fact.value.words))
    if ender.aspect == "ends":
        if ender.value.words:
            return is_same and ender.time.word == "in"
        # "He resigned in 1995" ends what was last begun, if that is a post or a place.
        is_next = later[0].statement == ender.statement <= fact.statement + _FARTHEST_END
        can_end = fact.family in ("office", "employer", "team") or ender.time.word == "until"
        is_retiring = "retired" in ender.relation and ender.statement > fact.statement
        return is_next and can_end and not is_retiring
    if is_same or ender.time.word == "until" or ender.aspect == "seen" or not ender.holds:
        return False
    if fact.family == HOLDER:
        return years <= _LONGEST_IN_A_POST and ender.relation == fact.relation
    return fact.family in ONE_AT_A_TIME and years <= max(
        catalogue.relations[fact.family].longest, _LONGEST_IN_A_POST * (fact.family != "team")
    )


def _is_quiet(fact: Claim, ender: Claim, said: Sequence[Statement]) -> bool:
    """Whether nothing between the two statements could tell of another change."""
    if said[fact.statement].is_item and abs(ender.statement - fact.statement) == 1:
        return not _IS_SHORT.search(said[fact.statement].text.words)
    first = max(fact.time_text.end, fact.value.end) - 1
    parts = ender.time_text, ender.relation_text, ender.subject_text
    last = min((part.start for part in parts if part.start > first), default=first)
    between = " ".join(
        "".join(c for c, at in zip(*s.text, strict=True) if first < at < last)
        for s in said[fact.statement : ender.statement + 1]
    )
    own = said[fact.statement].text.words
    verbs = frames().verbs.get(fact.family, frozenset()) - {"play", "played", "playing", "made"}
    has_change = _MAY_END_IT.search(
        between.replace("later", "") if ender.aspect == "ends" else between
    )
    years = [int(year) for year in YEAR.findall(between)]
    is_in_order = all(year <= ender.time.b.start.year for year in years)
    return (
        not (_IS_SHORT.search(own) or has_change)
        and verbs.isdisjoint(plain_words(between))
        and is_in_order
    )

"""End a period that the text only begins, where no careful reader would dispute it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tcse.common.words import plain_words
from tcse.facts.found import HOLDER, Found
from tcse.facts.frames import frames
from tcse.facts.layout import Statement
from tcse.generation.presets.intervals import Time
from tcse.schemas.catalogue import Catalogue
from tcse.text.sentences import YEAR

# A subject has one of these at a time, so a new one ends the old. Posts and employers may overlap.
ONE_AT_A_TIME = ("owner", "name", "seat", "league", "ground", "team", "residence", "party", "rank")
_LONGEST_IN_A_POST, _FARTHEST, _FARTHEST_END = 20, 8, 3  # years; statements; statements
_MAY_END_IT = re.compile(
    r"\b(?:le(?:ft|av)|resign|retir|dismiss|sack|fired|releas|terminat|expir|loan|trial|died|death"
    r"|killed|clos(?:ed|ing|ure)|demolish|destroy|bankrupt|dissol|disband|ceas|abandon|sold|sale"
    r"|sell|merge|return|revert|until|brief|short|interim|acting|temporar|replac|succe(?:ed|ssor)"
    r"|stepp|quit|depart|later|then\b|subsequent|eventual|spell|stint|chang|relegat|promot|waived"
    r"|stake|share|inherit|passed|(?:one|two|three|four|five|six|\d+)[ -](?:year|month|season))"
)


def with_ends(facts: list[Found], said: Sequence[Statement], catalogue: Catalogue) -> list[Found]:
    """`facts` are in the order of the text."""
    read: defaultdict[int, list[Found]] = defaultdict(list)
    for fact in facts:
        read[fact.statement].append(fact)
    ended = []
    for fact in facts:
        if fact.aspect == "begins" and fact.time.word == "in" and fact.holds:
            near = range(fact.statement, fact.statement + _FARTHEST + 1)
            later = [f for n in near for f in read.get(n, ()) if _follows(f, fact)]
            ender = next((f for f in later if _bears_on(f, fact)), None)
            if ender and _ends(ender, fact, later, catalogue) and _is_quiet(fact, ender, said):
                end = ender.time.b if ender.time.word == "until" else ender.time.a
                time = Time("from", fact.time.a, end)
                fact = fact._replace(time=time, kind="implied", ender=ender.time_text)
        ended.append(fact)
    return ended


def _follows(other: Found, fact: Found) -> bool:
    return other.subject == fact.subject and max(other.time_text.places) > max(
        fact.time_text.places
    )


def _bears_on(other: Found, fact: Found) -> bool:
    is_an_end = other.aspect == "ends" and other.family in ("", f"end of {fact.family}")
    return is_an_end or other.relation == fact.relation


def _ends(ender: Found, fact: Found, later: list[Found], catalogue: Catalogue) -> bool:
    years = ender.time.a.start.year - fact.time.a.start.year
    if ender.kind == "relative" or ender.time.a.possible.first <= fact.time.a.possible.last:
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
    if is_same or ender.time.word == "until" or ender.aspect == "reading" or not ender.holds:
        return False
    if fact.family == HOLDER:
        return years <= _LONGEST_IN_A_POST
    return fact.family in ONE_AT_A_TIME and years <= catalogue.relations[fact.family].longest


def _is_quiet(fact: Found, ender: Found, said: Sequence[Statement]) -> bool:
    """Whether nothing between the two statements could tell of another change."""
    first, last = max(fact.time_text.places), min(p for p in ender.time_text.places if p >= 0)
    first = max(first, *fact.value.places)
    last = min(
        [last, *ender.relation_text.places, *ender.subject_text.places[:1]][:],
        key=lambda p: p if p > first else last,
    )
    between = " ".join(
        "".join(c for c, at in zip(*s.text, strict=True) if first < at < last)
        for s in said[fact.statement : ender.statement + 1]
    )
    own = said[fact.statement].text.words
    is_short = re.search(r"\b(?:brief|short|interim|acting|temporar|stake|share|months?\b)", own)
    verbs = frames().verbs.get(fact.family, frozenset()) - {"play", "played", "playing", "made"}
    has_change = _MAY_END_IT.search(
        between.replace("later", "") if ender.aspect == "ends" else between
    )
    years = [int(year) for year in YEAR.findall(between)]
    is_in_order = all(year <= ender.time.b.start.year for year in years)
    return not (is_short or has_change) and verbs.isdisjoint(plain_words(between)) and is_in_order

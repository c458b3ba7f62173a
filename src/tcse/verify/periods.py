"""Read a row's times, and judge a fact's against a question's, case by case."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from tcse.verify.dates import DATE, Stamp, stamp

_EVER = date.max.toordinal()
NEVER = Stamp(_EVER, _EVER, _EVER, _EVER)
WORDED = (
    rf"(?P<word>in|on|by|from|between|since|until|before|after) (?P<a>{DATE})"
    rf"(?: (?P<link>to|until|and) (?P<b>{DATE}))?"
)
LINKS = {"from": ("to", "until"), "between": ("and",)}
_PHRASE = re.compile(rf"(?:at some point (?=from))?{WORDED}(?: or (?P<side>later|earlier))?")
_BRACKETED = re.compile(r"\((.+?) ?– ?(.+)\)")
_MEANS = {"on": "in", "by": "until", "later": "since", "earlier": "until"}


class Time(NamedTuple):
    word: str
    a: Stamp
    b: Stamp  # the same as `a`, unless it is a range

    @property
    def reach(self) -> tuple[int, int]:
        """The first and the last day that it may include."""
        if self.word == "before":
            return 0, self.a.first - 1
        if self.word == "after":
            return self.a.last + 1, _EVER
        return (
            0 if self.word == "until" else self.a.first,
            _EVER if self.word == "since" else self.b.last,
        )


@lru_cache(1 << 16)
def read_time(words: str) -> Time:
    """A whole phrase, such as "by 1950" or "from May 1920 to 1931". Any other is a ValueError."""
    found = _PHRASE.fullmatch(_BRACKETED.sub(r"from \1 to \2", words))
    if found and found["link"] in LINKS.get(found["word"], (None,)):
        word, a, b = found["side"] or found["word"], found["a"], found["b"] or found["a"]
        time = Time(_MEANS.get(word, word), stamp(a), stamp(b))
        if time.a.first <= time.b.last and (not found["side"] or found["word"] == "in"):
            return time
    raise ValueError(f"the time {words!r} can't be read")


def runs_forwards(time: Time) -> bool:
    return time.word not in LINKS or time.a.precedes(time.b)


def meets(one: Time, other: Time) -> bool:
    (a, b), (c, d) = one.reach, other.reach
    return a <= d and c <= b


def satisfies(fact: Time, asked: Time) -> bool | None:
    """Whether a fact holds at the asked time. None is a pair on which readers could disagree."""
    if not meets(fact, asked):
        return False
    (begins, ends), (word, a, b), is_period = fact.reach, asked, fact.word != "in"
    if word == "before":
        return ends < a.first or None
    if word == "after":
        return begins > a.last or None
    if word == "until":
        return (is_period and ends == a.last and fact.b == a) or None
    if word == "since":
        return (is_period and begins == a.first and fact.a == a) or None
    has_begun = is_period and fact.word != "until" and fact.a.precedes(a)
    if has_begun and (fact.word == "since" or b.precedes(fact.b)):
        return True
    if word == "in":
        return (a.opens <= begins and ends <= a.closes) or (not is_period and fact.a == a) or None
    return fact[1:] == (a, b) or (word == "between" and a.last < begins and ends < b.first) or None


def is_excluded(fact: Time, asked: Time) -> bool:
    """It shares no day with the question, or is a period that only touches an end of its range."""
    if asked.word == "from" and fact.word in ("from", "since", "until"):
        begins, ends = fact.reach
        if ends <= asked.a.last and (fact.word == "until" or fact.a.precedes(asked.a)):
            return True
        if begins >= asked.b.first and (fact.word == "since" or asked.b.precedes(fact.b)):
            return True
    return not meets(fact, asked)


def has_its_turn(spell: Time, asked: Time, surely_until: Stamp) -> bool | None:
    """As `satisfies`, where one spell ends as the next begins."""
    if spell.word == "in":
        return satisfies(spell, asked)
    start, end, (word, a, b) = spell.a, NEVER if spell.word == "since" else spell.b, asked
    if word in LINKS:
        # A spell that only touches an end of the range is the neighbour of the one asked about.
        if not (a.precedes(end) and start.precedes(b)):
            return False
        return None if a.precedes(start) or surely_until.precedes(b) else True
    if word == "until":
        if a.contains(end):
            return start.precedes(a) or None
        return None if start.precedes(a) and not end.precedes(a) else False
    if word == "since":
        return a.precedes(end) and ((end is NEVER and a.contains(start)) or None)
    if not meets(spell, asked):
        return False
    if word == "before":
        return start.precedes(a) or None
    has_begun = word == "after" or start.precedes(a) or a.contains(start)
    return (a.precedes(surely_until) and has_begun) or None

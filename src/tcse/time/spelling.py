"""Write a period in the ways that people do."""

from functools import lru_cache
from typing import NamedTuple

from tcse.time.periods import LENGTH_IN_MONTHS, MONTHS, NUMBERS, Moment, Period, within

ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
)


class Style(NamedTuple):
    short: bool = False  # "Sep 1921"
    month_first: bool = False  # "May 3, 1921"
    to: str = "to"  # or "until", in "from 1921 until 1938"


PLAIN = Style()


@lru_cache(1 << 16)
def spell(period: Period, style: Style = PLAIN) -> str:
    """Such as "in May 1921", "on 3 May 1921" or "from 1921 to 1938"."""
    a = spell_moment(period.a, style)
    if period.is_range:
        link = "and" if period.word == "between" else style.to
        return f"{period.word} {a} {link} {spell_moment(period.b, style)}"
    return f"on {a}" if period.word == "in" and period.a.grain == "day" else f"{period.word} {a}"


def spell_for_an_event(period: Period, may_say_by: bool) -> str:
    """A one-off event doesn't happen "since", "until" or "from ... to"."""
    if period.word == "from":
        return f"at some point {spell(period)}"
    if period.word == "until" and may_say_by:
        return f"by {spell_moment(period.a)}"
    if period.word in ("since", "until"):
        return f"{spell(within(period.a))} or {'later' if period.word == 'since' else 'earlier'}"
    return spell(period)


def spell_years_later(years: int, unit: str = "year") -> tuple[str, ...]:
    """The ways to say so many years after the last date. Nobody counts beyond ten."""
    if years == 0:
        return ("that same year",)
    if years == 1:
        return (f"the following {unit}", f"the next {unit}", "a year later")
    return (f"{NUMBERS[years - 1]} years later",) if 2 <= years <= 10 else ()


def spell_dashed(a: Moment, b: Moment | None, dash: str = "–", abbreviates: bool = False) -> str:
    """Such as "1991–94", or with no end "May 1991 – present"."""
    start, end = spell_moment(a), spell_moment(b) if b else "present"
    if " " in start + end:
        return f"{start} {dash.strip()} {end}"
    return f"{start}{dash}{end[2:] if abbreviates and start[:2] == end[:2] else end}"


@lru_cache(1 << 16)
def spell_moment(moment: Moment, style: Style = PLAIN) -> str:
    """In words that need no context: a fiscal year is "the twelve months to March 2018"."""
    grain, end = moment.grain, moment.end
    month = MONTHS[end.month - 1][: 3 if style.short else None]
    if grain == "year":
        return str(end.year)
    if grain == "month":
        return f"{month} {end.year}"
    if grain == "day":
        day = f"{month} {end.day}," if style.month_first else f"{end.day} {month}"
        return f"{day} {end.year}"
    if length := LENGTH_IN_MONTHS.get(grain):
        if grain == "fiscal" or end.month % length:
            return f"the {NUMBERS[length - 1]} months to {month} {end.year}"
        return f"the {ORDINALS[end.month // length - 1]} {grain} of {end.year}"
    part = "" if grain == "decade" else f"{grain} "
    return f"the {part}{end.year - end.year % 10}s"

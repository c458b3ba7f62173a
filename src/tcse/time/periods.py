"""The one model of time: a period is a specifier with one or two moments, each a run of days."""

import calendar
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from tcse.schemas.settings import Specifier

# "fiscal" is twelve months that end in any month. The last three are parts of a decade.
Grain = Literal[
    "day", "month", "quarter", "half", "fiscal", "year", "decade", "early", "mid", "late"
]

MONTHS = (
    "January February March April May June July August September October November December"
).split()
NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
LENGTH_IN_MONTHS: dict[Grain, int] = {"month": 1, "quarter": 3, "half": 6, "fiscal": 12}
# The years of a decade that every reader takes a word to mean, and those that some reader does.
PARTS_OF_A_DECADE: dict[Grain, tuple[tuple[int, int], tuple[int, int]]] = {
    "decade": ((0, 9), (0, 9)),
    "early": ((0, 2), (0, 4)),
    "mid": ((4, 6), (3, 7)),
    "late": ((7, 9), (5, 9)),
}
FOR_EVER = date.max.toordinal()


class Days(NamedTuple):
    """Ordinals, with both ends included."""

    first: int
    last: int

    def holds(self, other: "Days") -> bool:
        return self.first <= other.first and other.last <= self.last

    def meets(self, other: "Days") -> bool:
        return self.first <= other.last and other.first <= self.last


class Moment(NamedTuple):
    """Such as "3 May 1920", "May 1920", "Q2 1920", "1920" or "the early 1920s"."""

    grain: Grain
    sure: Days
    possible: Days

    @property
    def start(self) -> date:
        return date.fromordinal(self.possible.first)

    @property
    def end(self) -> date:
        return date.fromordinal(self.possible.last)

    @property
    def is_known(self) -> bool:
        """A fiscal year whose last month nobody has stated has no sure day."""
        return self.sure.first <= self.sure.last


class Period(NamedTuple):
    """A fact's or a question's time. A fact "in" a moment happened on one unknown day of it."""

    word: Specifier
    a: Moment
    b: Moment  # the same as `a`, but after "between" and "from"

    @property
    def is_range(self) -> bool:
        return self.word in ("between", "from")

    @property
    def possible(self) -> Days:
        """The days that some reading includes."""
        a, b = self.a.possible, self.b.possible
        if self.word == "before":
            return Days(0, a.first - 1)
        if self.word == "after":
            return Days(b.last + 1, FOR_EVER)
        return Days(
            0 if self.word == "until" else a.first, FOR_EVER if self.word == "since" else b.last
        )

    @property
    def sure(self) -> Days:
        """The days that every reading includes. Readers disagree on the ends of a range."""
        if self.word == "in":
            return self.a.sure
        if self.word in ("before", "after"):
            return self.possible
        return Days(
            0 if self.word == "until" else self.a.possible.last + 1,
            FOR_EVER if self.word == "since" else self.b.possible.first - 1,
        )


def years(first: int, last: int) -> Days:
    return Days(date(first, 1, 1).toordinal(), date(last, 12, 31).toordinal())


@lru_cache(1 << 16)
def moment(year: int, month: int = 0, day: int = 0) -> Moment:
    """A year, a month or a day. Raises ValueError if no calendar has it."""
    ordinal = date(year, month or 1, day or 1).toordinal()
    return moment_of(ordinal, "day" if day else "month" if month else "year")


def moment_of(day: int, grain: Grain) -> Moment:
    """The moment around a day, by the calendar; for "early", that part of the day's decade."""
    if grain == "day":
        return Moment(grain, Days(day, day), Days(day, day))
    when = date.fromordinal(day)
    if grain == "year":
        days = years(when.year, when.year)
        return Moment(grain, days, days)
    if length := LENGTH_IN_MONTHS.get(grain):
        return months_to(when.year, when.month + -when.month % length, grain)
    decade = when.year - when.year % 10
    sure, possible = (years(decade + a, decade + b) for a, b in PARTS_OF_A_DECADE[grain])
    return Moment(grain, sure, possible)


def within(when: Moment) -> Period:
    return Period("in", when, when)


def months_to(year: int, month: int, grain: Grain) -> Moment:
    """The month, quarter, half or fiscal year that ends with a month, which may overflow."""
    last = year * 12 + month - 1
    first = last - LENGTH_IN_MONTHS[grain] + 1
    year, month = last // 12, last % 12 + 1
    days = Days(
        date(first // 12, first % 12 + 1, 1).toordinal(),
        date(year, month, calendar.monthrange(year, month)[1]).toordinal(),
    )
    return Moment(grain, days, days)


def from_iso(text: str) -> Moment:
    """The year, month or day that `iso_start` or `iso_end` wrote."""
    return moment(*map(int, text.split("-")))


def iso_start(moment: Moment) -> str:
    """Such as "1984", "2014-02" or "2003-06-11". A quarter or a fiscal year gives a month."""
    return _iso(moment.start, moment.grain)


def iso_end(moment: Moment) -> str:
    return _iso(moment.end, moment.grain)


def _iso(day: date, grain: Grain) -> str:
    return day.isoformat()[: 10 if grain == "day" else 7 if grain in LENGTH_IN_MONTHS else 4]

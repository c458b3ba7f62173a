"""Timelines, and how each of their dates is told. A date counts years or months from year 0."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(eq=False, slots=True)
class Statement:
    """A sentence of the passage. Its text and place are filled in when the passage is written."""

    text: str = ""
    start: int = 0


@dataclass(eq=False, slots=True)
class Date:
    """A spell's start or end, or a number in a question."""

    at: int
    rests_on: tuple[Statement, ...] = ()
    anchor: Date | None = None  # the date that it is counted from
    spell: Spell | None = None
    stated: int | None = None  # the wrong date, which a correction puts right
    said: tuple[int, int] = (0, 0)  # where it stands in its statement, if it is spelt out
    moves: list[Date] = field(default_factory=list)  # the dates whose root it is
    root: Date = field(init=False)  # the date, spelt out, that it is counted from in the end

    def __post_init__(self) -> None:
        self.root = self


@dataclass(eq=False, slots=True)
class Spell:
    timeline: Timeline
    value: str  # with its article, if it takes one
    start: Date
    end: Date
    statement: Statement = field(default_factory=Statement)
    value_at: int = 0  # in its statement
    told: str = "period"  # or starting or ending, which give one date and the length

    @property
    def is_corrected(self) -> bool:
        return self.start.stated is not None or self.end.stated is not None

    @property
    def is_relative(self) -> bool:
        return bool(self.start.anchor and self.end.anchor)


@dataclass(eq=False, slots=True)
class Timeline:
    subject: str
    link: str
    noun: str  # what its subject is
    spells: list[Spell] = field(default_factory=list)
    count: Statement = field(default_factory=Statement)  # says that the spells are all there are


class Reading:
    """The dates as one row has them, and the statements that have been used so far."""

    def __init__(self, shifts: Mapping[Date, int], supposed: Date | None = None) -> None:
        self.shifts, self.supposed = shifts, supposed
        self.used: dict[Statement, None] = {}
        self.dates: list[Date] = []
        self.period: tuple[int, int] | None = None  # that the question asks about
        self.timeline: Timeline | None = None  # that it asks about

    def peek(self, date: Date) -> int:
        return date.at + self.shifts.get(date.root, 0) if self.shifts else date.at

    def date(self, date: Date) -> int:
        self.dates.append(date)
        if date is not self.supposed:
            self.use(*date.rests_on)
        return self.peek(date)

    def use(self, *statements: Statement) -> None:
        self.used.update(dict.fromkeys(statements))

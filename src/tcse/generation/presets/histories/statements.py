"""A spell as it is invented, and as a page states it."""

from typing import NamedTuple

from tcse.time.matching import matches
from tcse.time.periods import Moment, Period

# A last beginning that nothing ends says little about later years.
YEARS_ASSUMED = 2


class Spell(NamedTuple):
    value: str  # with its article, if it takes one
    start: Moment
    end: Moment | None  # None if it goes on; the same as `start` for a one-off event

    @property
    def period(self) -> Period:
        if not self.end:
            return Period("since", self.start, self.start)
        return Period("in" if self.end == self.start else "from", self.start, self.end)


class Statement(NamedTuple):
    """A spell or an event, with its place on the page."""

    relation: str  # empty for an event of no relation
    kind: str
    period: Period
    says_present: bool
    span: tuple[int, int]
    answer: str
    answer_start: int
    template_id: str

    @property
    def is_open(self) -> bool:
        return self.period.word == "since"

    def answers(self, asked: Period) -> bool | None:
        """None if careful readers could disagree."""
        verdict = matches(self.period, asked, "successive")
        if verdict and self.is_open and not self.says_present:
            years_on = asked.b.start.year - self.period.a.start.year
            is_near = years_on <= YEARS_ASSUMED if asked.is_range else years_on < YEARS_ASSUMED
            return True if is_near or asked.word == "before" else None
        return verdict

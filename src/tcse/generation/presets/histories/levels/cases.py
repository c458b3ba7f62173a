"""A question as one row has it, and the twin that one other date makes of it."""

import random
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tcse.generation.presets.histories.levels.operators import NobodyError, SpareError, UnclearError
from tcse.generation.presets.histories.levels.phrases import Blank
from tcse.generation.presets.histories.levels.questions import Query
from tcse.generation.presets.histories.levels.timelines import Date, Reading, Spell, Timeline
from tcse.generation.presets.histories.phrasebook import pick

_TRIES = 14


class Case(NamedTuple):
    """`reading` has any dates that differ from the world's, and what the answer rests on."""

    query: Query
    reading: Reading
    answer: Spell | None

    @property
    def value(self) -> str:
        return self.answer.value if self.answer else ""

    @property
    def blank(self) -> Blank | None:
        """The question's date or length that a twin may change."""
        if self.reading.supposed:
            return Blank(self.reading.supposed)
        return self.query.timing.blank if self.query.timing else None

    @property
    def corrected(self) -> list[Date]:
        roots = dict.fromkeys(date.root for date in self.reading.dates)
        return [root for root in roots if root.stated is not None]


def solved(query: Query, shifts: Mapping[Date, int], supposed: Date | None = None) -> Case | None:
    """None if the answer is unclear, or would be the same without one of its corrections."""
    try:
        if not (case := _case(query, Reading(shifts, supposed))):
            return None
        for date in case.corrected:
            assert date.stated is not None
            other = _case(query, Reading({**shifts, date: date.stated - date.at}, supposed))
            if other and other.value == case.value:
                return None
    except SpareError:
        return None
    return case


def _case(query: Query, reading: Reading) -> Case | None:
    try:
        return Case(query, reading, query.find(reading))
    except NobodyError:
        return Case(query, reading, None)
    except UnclearError:
        return None


class Mover:
    """Moves one date, as far as the timelines and the settings' years allow."""

    def __init__(self, rng: random.Random, year: int, bounds: range) -> None:
        self._rng, self._year, self._bounds = rng, year, bounds

    def twins(self, case: Case) -> Iterator[Case]:
        """With another date in the question, or else in the passage, and another answer."""
        blank, supposed = case.blank, case.reading.supposed
        dates = [blank.date] if blank else self._spelt_out(case)
        for date, shift in self._moves(dates, bool(blank and blank.is_length)):
            twin = solved(case.query, {date: shift}, supposed)
            if twin and twin.value != case.value and not (supposed and self._is_idle(twin)):
                yield twin

    def suppositions(self, case: Case) -> Iterator[Case]:
        """Only of a date that no other follows from, or readers could ask if those move too."""
        dates = [date for date in self._spelt_out(case) if date.moves == [date]]
        # Nor of the event that the question names, which would only give it another date.
        dates = [date for date in dates if date.spell and date.spell.value not in case.query.text]
        for date, shift in self._moves(dates, False):
            supposing = solved(case.query, {date: shift}, date)
            if supposing and supposing.answer and not self._is_idle(supposing):
                yield supposing

    def _is_idle(self, case: Case) -> bool:
        """Whether its supposition leaves the answer as it was."""
        plain = solved(case.query, {})
        return not plain or plain.value == case.value or not case.reading.used

    def _spelt_out(self, case: Case) -> list[Date]:
        roots = dict.fromkeys(date.root for date in case.reading.dates)
        return [root for root in roots if root.spell and not root.spell.is_corrected]

    def _moves(self, dates: list[Date], is_length: bool) -> Iterator[tuple[Date, int]]:
        rng = self._rng
        for _ in range(min(_TRIES, len(dates) * _TRIES // 2)):
            date = pick(rng, dates)
            reach = pick(
                rng, (4, 8, 8, 30 if len(date.moves) > 1 else 12)
            )  # a whole spell may leap
            shift = pick(rng, (-1, 1)) * rng.randint(1, reach) * self._year
            if (
                self._year <= date.at + shift <= 12 * self._year
                if is_length
                else self._fits(date, shift)
            ):
                yield date, shift

    def _fits(self, date: Date, shift: int) -> bool:
        if any(each.at + shift not in self._bounds for each in date.moves or [date]):
            return False
        reading = Reading({date: shift})
        moved = {each.spell.timeline for each in date.moves if each.spell}
        return all(_is_in_order(timeline, reading) for timeline in moved)


def _is_in_order(timeline: Timeline, reading: Reading) -> bool:
    last = 0
    for start, end in sorted((reading.peek(s.start), reading.peek(s.end)) for s in timeline.spells):
        if not last <= start < end:
            return False
        last = end
    return True

"""The operators that questions are built from. Each picks a spell, and notes what it has read.

Each refuses a case on which careful readers could disagree, or in which a statement is spare.
"""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from tcse.generation.presets.histories.levels.timelines import Date, Reading, Spell, Timeline

_CLEAR_LEAD = 2  # each of two lengths may be out by almost one year or month


class UnclearError(Exception):
    """The statements don't settle it, or careful readers could disagree."""


class SpareError(Exception):
    """It may be settled with fewer statements than were read."""


class NobodyError(Exception):
    """The timeline has no value at the time, so the question has no answer."""


class Period(NamedTuple):
    first: int
    last: int
    roots: Set[Date]


class Route(NamedTuple):
    """From one timeline to another, through the page of each one's value at a time."""

    first: Timeline
    layers: Sequence[Mapping[str, Sequence[Timeline]]] = ()
    last: int = 0  # which timeline of the last page

    @property
    def like(self) -> list[Timeline]:
        """A timeline of each link on the way."""
        pages = [next(iter(layer.values())) for layer in self.layers]
        return [self.first, *(page[0] for page in pages[:-1]), *(p[self.last] for p in pages[-1:])]

    def follow(self, reading: Reading, period: Period) -> Timeline:
        page: Sequence[Timeline] = [self.first]
        for layer in self.layers:
            page = layer[holder(reading, page[0], period).value]
        reading.timeline = page[self.last]
        return page[self.last]


def holder(reading: Reading, timeline: Timeline, period: Period) -> Spell:
    """The spell that begins before the period and ends after it."""
    peek, (first, last, roots) = reading.peek, period
    touching = [s for s in timeline.spells if peek(s.start) <= last and first <= peek(s.end)]
    for rival in timeline.spells:
        if rival.is_corrected and rival not in touching:
            _rule_out(reading, rival, period)
    if not touching:
        raise NobodyError
    spell, *others = touching
    # Two dates that are counted from one event can be compared without that event's date.
    if spell.start.root in roots or spell.end.root in roots:
        raise SpareError
    if others or not (reading.date(spell.start) < first and last < reading.date(spell.end)):
        raise UnclearError
    return spell


def nth(reading: Reading, timeline: Timeline, position: int) -> Spell:
    if position >= len(timeline.spells):
        raise UnclearError
    return _in_order(reading, timeline)[position]


def meeting(reading: Reading, spell: Spell, step: int) -> Spell | None:
    """The spell that begins as this one ends, or with a step of -1 ends as it begins."""
    own = spell.end if step > 0 else spell.start
    for other in spell.timeline.spells:
        theirs = other.start if step > 0 else other.end
        if reading.peek(theirs) == reading.peek(own):
            reading.date(own), reading.date(theirs)
            if own.root is theirs.root:
                raise SpareError
            return other
    return None


def beside(reading: Reading, spell: Spell, step: int, may_cross_a_gap: bool) -> Spell:
    """The next spell or the one before. Across a gap, only the whole timeline can tell."""
    _refuse_restated(reading, spell.timeline)
    if other := meeting(reading, spell, step):
        return other
    if not may_cross_a_gap:
        raise UnclearError
    spells = _in_order(reading, spell.timeline)
    if not 0 <= (position := spells.index(spell) + step) < len(spells):
        raise UnclearError
    return spells[position]


def by_length(reading: Reading, timeline: Timeline, sign: int) -> Spell:
    """The longest spell, or with a sign of -1 the shortest."""
    reading.use(timeline.count)
    lengths = {spell: sign * _length(reading, spell) for spell in timeline.spells}
    *_, second, best = sorted(lengths, key=lengths.__getitem__)
    if lengths[best] - lengths[second] < _CLEAR_LEAD:
        raise UnclearError
    return best


def _rule_out(reading: Reading, rival: Spell, period: Period) -> None:
    """Its correction is needed if, as first stated, it touches the period."""
    start, end = (
        date.at if date.stated is None else date.stated for date in (rival.start, rival.end)
    )
    if start <= period.last and period.first <= end:
        reading.date(rival.end if rival.start.stated is None else rival.start)


def _length(reading: Reading, spell: Spell) -> int:
    if spell.told == "period":
        start = reading.date(spell.start)
        return reading.date(spell.end) - start
    reading.use(spell.statement)
    return spell.end.at - spell.start.at


def _in_order(reading: Reading, timeline: Timeline) -> list[Spell]:
    _refuse_restated(reading, timeline)
    reading.use(timeline.count)
    spells = sorted(timeline.spells, key=lambda spell: reading.peek(spell.start))
    starts = {reading.date(spell.start) for spell in spells}
    if len({spell.start.root for spell in spells}) < 2:
        raise SpareError
    if len(starts) < len(spells):
        raise UnclearError
    return spells


def _refuse_restated(reading: Reading, timeline: Timeline) -> None:
    """Either of the two statements of such a spell would give its place, so each is spare."""
    if any(s.is_corrected or reading.supposed in (s.start, s.end) for s in timeline.spells):
        raise SpareError

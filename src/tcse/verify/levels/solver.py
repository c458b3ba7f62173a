"""Answer a parsed question from the statements that are shown, and from nothing else.

A date whose statement is hidden becomes an unknown. Dates that count from one unknown can still
be compared, so a statement that is not needed is found out.
"""

from collections.abc import Set
from itertools import pairwise
from typing import NamedTuple

from tcse.verify.levels.grammar import Name, Node
from tcse.verify.levels.passage import (
    Event,
    Passage,
    Spell,
    Timeline,
    event_of,
    offset_of,
    spell_of,
    subject_of,
)

Moment = tuple[Event | None, int]  # months from an unknown, or from year 0
Period = tuple[Moment, Moment]


class UnsettledError(ValueError):
    """The statements allow several answers, or careful readers could disagree."""


class _GapError(Exception):
    """No spell of a timeline is known to touch the time."""


class Outcome(NamedTuple):
    answer: str = ""
    gap: Timeline | None = None  # which has no value at the time, if there is no answer


class Solver:
    def __init__(
        self, passage: Passage, supposed: dict[Event, int], hidden: Set[int] = frozenset()
    ) -> None:
        self._passage, self._hidden = passage, hidden
        self._known: dict[Event, Moment] = {event: (None, at) for event, at in supposed.items()}
        self._named = ""  # the subject last named, which a pronoun stands for
        self.asked: Timeline | None = None
        self.period: Period | None = None
        self.found: Spell | None = None

    def outcome(self, question: Node) -> Outcome:
        try:
            self.found = self._answer(question)
        except _GapError as gap:
            return Outcome(gap=gap.args[0])
        return Outcome(self.found[2])

    def date(self, event: Event) -> Moment:
        passage = self._passage
        if moment := self._known.get(event):
            return moment
        if event not in passage.dates:
            return event, 0
        count = passage.count_of(event) if self._hidden else {}
        if not (broken := count.keys() & self._hidden):
            return None, passage.dates[event]
        _, cut = min(map(count.__getitem__, broken))
        origin, at = self._as_first_stated(cut)
        return origin, at + passage.dates[event] - passage.dates[cut]

    def _as_first_stated(self, event: Event) -> Moment:
        """Its last statement is hidden. If that is a correction, the one before it stands."""
        statement, anchor, months = self._passage.datings[event][0]
        return (event, 0) if anchor or statement in self._hidden else (None, months)

    def _answer(self, question: Node) -> Spell:
        slots = question.slots
        if question.part == "which":
            return self._ranked(slots["pick"], is_asked=True)
        if question.part == "at":
            asks = slots["asks"]
            self._named = subject_of(asks) if isinstance(asks.slots["subject"], Name) else ""
            self.period = self._period(slots["when"])
            self.asked = (self._subject(asks, self.period), asks.link)
            return self._holder(self.asked, self.period)
        asks = slots.get("asks", question)
        if question.part in ("most", "least"):
            return self._ranked(asks._replace(part=question.part), is_asked=True)
        if question.part not in ("before", "after", "previous", "next"):
            raise ValueError("its question asks nothing")
        named = spell_of(asks._replace(slots=asks.slots | {"value": slots["value"]}))
        self.asked, side = named[:2], int(question.part in ("after", "next"))
        return self._beside(named, side, may_cross_a_gap=question.part in ("previous", "next"))

    def _subject(self, node: Node, period: Period | None) -> str:
        inner = node.slots.get("subject")
        if not isinstance(inner, Node):
            return subject_of(node, self._named)
        period = self._period(inner.slots["when"]) if inner.part == "dated" else period
        if not period:
            raise UnsettledError("a page is described with no time")
        return self._holder((self._subject(inner, period), inner.link), period)[2]

    def _period(self, when: Node) -> Period:
        if when.part == "date":
            return (moment := (None, when.slots["date"].months)), moment
        if when.part == "while":
            spell = spell_of(when.slots["holds"], self._named)
            self._named = spell[0]
            return self.date((spell, 0)), self.date((spell, 1))
        clause = when.slots["event"]
        if "pick" in clause.slots:
            event = (self._ranked(clause.slots["pick"]), int(clause.part == "leaves"))
        else:
            event = event_of(clause, self._named)
        self._named, (origin, at) = event[0][0], self.date(event)
        return (point := (origin, at + offset_of(when))), point

    def _holder(self, timeline: Timeline, period: Period) -> Spell:
        (origin, first), (other, last) = period
        touching = []
        for spell in self._spells(timeline):
            (a, start), (b, end) = self.date((spell, 0)), self.date((spell, 1))
            if (a, b) == (origin, other) and (a != b or (start <= last and first <= end)):
                touching.append((spell, start < first and last < end))
        if len(touching) == 1 and touching[0][1]:
            return touching[0][0]
        if not (touching or origin or other):
            raise _GapError(timeline)
        raise UnsettledError(f"no one spell of {timeline} clearly covers the time")

    def _beside(self, named: Spell, side: int, may_cross_a_gap: bool) -> Spell:
        own = self.date((named, side))
        for spell in self._spells(named[:2]):
            if spell != named and self.date((spell, 1 - side)) == own:
                return spell
        spells = self._in_order(named[:2]) if may_cross_a_gap else []
        position = spells.index(named) + 2 * side - 1 if named in spells else -1
        if not 0 <= position < len(spells):
            raise UnsettledError(f"nothing is beside {named}")
        return spells[position]

    def _ranked(self, pick: Node, is_asked: bool = False) -> Spell:
        timeline = (self._subject(pick, None), pick.link)
        self.asked = timeline if is_asked else self.asked
        if pick.part == "nth":
            spells = self._in_order(timeline)
            if pick.slots["nth"] >= len(spells):
                raise UnsettledError(f"{timeline} has too few spells")
            return spells[int(pick.slots["nth"])]
        lengths = []
        for spell in self._all_spells(timeline):
            (a, start), (b, end) = self.date((spell, 0)), self.date((spell, 1))
            if a != b:
                raise UnsettledError(f"the length of {spell} is unknown")
            lengths.append(
                (end - start if pick.part in ("longest", "most") else start - end, spell)
            )
        *_, (second, _), (most, best) = sorted(lengths)
        if most - second < (2 if self._passage.grains == {True} else 24):
            raise UnsettledError(f"two spells of {timeline} are about as long")
        return best

    def _in_order(self, timeline: Timeline) -> list[Spell]:
        """Spells don't overlap, so either end of one gives its place."""
        places = []
        for spell in self._all_spells(timeline):
            start, end = self.date((spell, 0)), self.date((spell, 1))
            places.append((end, spell) if start[0] and not end[0] else (start, spell))
        ordered = sorted((at, spell) for (_, at), spell in places)
        is_tied = any(a == b for (a, _), (b, _) in pairwise(ordered))
        if is_tied or len({origin for (origin, _), _ in places}) > 1:
            raise UnsettledError(f"the order of {timeline} is unknown")
        return [spell for _, spell in ordered]

    def _all_spells(self, timeline: Timeline) -> list[Spell]:
        statement, count = self._passage.counts.get(timeline, (-1, 0))
        spells = self._spells(timeline)
        if count < 2 or statement in self._hidden or len(spells) != count:
            raise UnsettledError(f"{timeline} may have other spells")
        return spells

    def _spells(self, timeline: Timeline) -> list[Spell]:
        """Those that are stated, or that a correction or a supposition gives a date."""
        return [
            spell
            for spell, statement in self._passage.spells.get(timeline, {}).items()
            if statement not in self._hidden
            or not (self.date((spell, 0))[0] and self.date((spell, 1))[0])
        ]

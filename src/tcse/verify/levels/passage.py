"""What a passage of levels 2 to 4 states, statement by statement."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tcse.verify.levels.grammar import Grammar, Name, Node

_SENTENCE = re.compile(r"(?:^|(?<=\. ))[^.\n]+\.", re.MULTILINE)
_SIDES = {"begins": 0, "ends": 1}

Timeline = tuple[str, str]  # a subject and a link
Spell = tuple[str, str, str]  # with a value
Event = tuple[Spell, int]  # its start (0) or its end (1)


class Dating(NamedTuple):
    """An event is so many months from another, or from year 0."""

    statement: int  # where it starts
    anchor: Event | None
    months: int


class Told(NamedTuple):
    spell: Spell
    end: int
    value_start: int
    anchor: Event | None  # of another spell, from which it is dated


class Passage:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.datings: dict[Event, list[Dating]] = defaultdict(list)  # the last one stands
        self.spells: dict[Timeline, dict[Spell, int]] = defaultdict(dict)  # with its statement
        self.counts: dict[Timeline, tuple[int, int]] = {}  # the statement, and the number
        self.told: dict[int, Told] = {}
        self.ends: dict[int, int] = {}  # of all its statements
        self.corrections: set[int] = set()
        self.grains: set[bool] = set()  # whether its dates have months
        for found in _SENTENCE.finditer(text):
            self.ends[found.start()] = found.end()
            self._read(grammar.parse(found[0][:-1]), found.start())
        self.dates: dict[Event, int] = {}
        for event in self.datings:
            self._work_out(event)
        self.count_of = cache(self._count_of)

    def _work_out(self, event: Event) -> None:
        waiting: dict[Event, int] = {}
        anchor: Event | None = event
        while anchor and anchor not in self.dates:
            if anchor in waiting or anchor not in self.datings:
                raise ValueError(f"{event[0]} is dated against itself, or an event with no date")
            _, after, waiting[anchor] = self.datings[anchor][-1]
            anchor = after
        at = self.dates[anchor] if anchor else 0
        for each, months in reversed(waiting.items()):
            self.dates[each] = at = at + months

    def _count_of(self, event: Event) -> dict[int, tuple[int, Event]]:
        """The statements that a date is counted through: how far back, and what each dates."""
        count: dict[int, tuple[int, Event]] = {}
        dated: Event | None = event
        while dated:
            statement, anchor, _ = self.datings[dated][-1]
            count.setdefault(statement, (len(count), dated))
            dated = anchor
        return count

    def _read(self, node: Node, start: int) -> None:
        slots = node.slots
        if node.part == "count":
            self.counts[_named(node, "subject"), node.link] = (start, slots["count"])
        elif node.part == "correction":
            event, wrong = event_of(slots["event"]), self._dating(slots["wrong"], start)
            if [each[1:] for each in self.datings.get(event, ())] != [
                (None, wrong.months)
            ] or wrong.anchor:
                raise ValueError(
                    f"the correction at {start} corrects nothing that stands before it"
                )
            self.datings[event].append(self._dating(slots["when"], start))
            self.corrections.add(start)
        elif node.part in ("period", "starting", "ending"):
            self._read_spell(node, start)
        else:
            raise ValueError(f"the sentence at {start} is no statement")

    def _read_spell(self, node: Node, start: int) -> None:
        slots, spell = node.slots, spell_of(node.slots["holds"])
        if spell in self.spells[spell[:2]]:
            raise ValueError(f"the statement at {start} tells a spell for the second time")
        self.spells[spell[:2]][spell] = start
        if node.part == "period":
            datings = [Dating(start, None, slots[side].months) for side in ("first", "last")]
            self.grains |= {slots["first"].has_months, slots["last"].has_months}
        elif node.part == "starting":
            end = Dating(start, (spell, 0), slots["length"].months)
            datings = [self._dating(slots["when"], start), end]
        else:
            beginning = Dating(start, (spell, 1), -slots["length"].months)
            datings = [beginning, self._dating(slots["when"], start)]
        for side, dating in enumerate(datings):
            self.datings[spell, side].append(dating)
        value_start = start + slots["holds"].slots["value"].start
        anchor = datings[node.part == "ending"].anchor
        self.told[start] = Told(spell, self.ends[start], value_start, anchor)

    def _dating(self, when: Node, start: int) -> Dating:
        if when.part == "date":
            self.grains.add(when.slots["date"].has_months)
            return Dating(start, None, when.slots["date"].months)
        if when.part not in ("later", "earlier"):
            raise ValueError(f"the statement at {start} has no date")
        return Dating(start, event_of(when.slots["event"]), offset_of(when))


def spell_of(clause: Node, subject: str = "") -> Spell:
    """`subject` is what a pronoun stands for."""
    return subject_of(clause, subject), clause.link, _named(clause, "value")


def event_of(clause: Node, subject: str = "") -> Event:
    if clause.part not in _SIDES:
        raise ValueError("an event that should be named is described")
    return spell_of(clause, subject), _SIDES[clause.part]


def offset_of(when: Node) -> int:
    months: int = when.slots["length"].months if "length" in when.slots else 0
    return -months if when.part == "earlier" else months


def subject_of(node: Node, otherwise: str = "") -> str:
    return otherwise if otherwise and "subject" not in node.slots else _named(node, "subject")


def _named(node: Node, slot: str) -> str:
    name = node.slots.get(slot)
    if not isinstance(name, Name) or not node.link:
        raise ValueError(f"a clause doesn't name its {slot}, or suits several links")
    return name.text

"""Invent pages whose timelines lead to each other, and decide how each date is told."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tcse.common.errors import TcseError
from tcse.generation.presets.histories.levels.timelines import Date, Spell, Statement, Timeline
from tcse.generation.presets.histories.phrasebook import Phrasebook, pick
from tcse.generation.presets.histories.plot import bare
from tcse.schemas.catalogue.levels import Levels
from tcse.schemas.catalogue.wordings import PROPER_NAME
from tcse.schemas.settings import YEARS_OF_A_LEVEL, Times

_TRIES = 2000
_EARLIEST = 1880  # unless the settings end before it
_LONGEST = YEARS_OF_A_LEVEL // 2 - 15  # so that each timeline has room for two spells
_PAGES = (2, 4, 3)  # of each kind in a chain
_CORRECTED = 0.25
_FARTHEST = 12  # years, from a date to the event that it is counted from


class Hardness(NamedTuple):
    """How the pages of a passage are invented and told."""

    counted: float = 0.85  # the share of spells that are dated against another, or begin a count
    counts_at_once: int = 8
    longest_count: int = 4  # statements, from a date to the one that is spelt out
    gaps: float = 0.2  # the share of spells that the next doesn't follow at once
    longest_gap: int = 4  # years
    stagger: int = 4  # years within which a world's timelines begin
    alike: float = 0  # the share of names that are made of earlier names' words
    part: int = 100  # statements of one page that stand together
    offered: int = 1  # questions, of which the one that rests on most statements is asked


# A strong model follows hundreds of statements without a slip, and skips more by fitting spells
# into the room that others leave. So level 4's counts run back through the whole passage, and its
# spells lie loosely.
HARDEST = Hardness(0.97, 20, 250, 1, 8, stagger=20, alike=0.98, part=2, offered=5)


class World(NamedTuple):
    """A layer's pages are of one kind. Its first link has the next layer's pages as its values."""

    layers: Sequence[dict[str, list[Timeline]]]

    @property
    def timelines(self) -> list[Timeline]:
        return [each for layer in self.layers for page in layer.values() for each in page]

    @property
    def latest(self) -> list[Spell]:
        """The spell of each layer that begins last."""
        layers = ([t.spells[-1] for page in layer.values() for t in page] for layer in self.layers)
        return [max(spells, key=lambda spell: spell.start.at) for spells in layers]


class Inventor:
    """For one passage, in which no two things have the same name."""

    def __init__(
        self,
        rng: random.Random,
        book: Phrasebook,
        levels: Levels,
        times: Times,
        year: int,
        hardness: Hardness,
    ) -> None:
        """`year` is the length of one: 12 if dates have months."""
        self._rng, self._book, self._levels, self._times, self._year = (
            rng,
            book,
            levels,
            times,
            year,
        )
        self._named: dict[str, list[str]] = defaultdict(list)
        self._open: list[Spell] = []  # the last of each count, which the next may be dated against
        self._taken: set[str] = set()
        self._hardness = hardness

    def page(self, around: int) -> World:
        """One subject, with all its dates spelt out."""
        rng, kind = self._rng, pick(self._rng, list(self._levels.kinds))
        subject, start = self._name(kind), self._start(around)
        timelines = []
        for name in rng.sample(self._levels.kinds[kind].links, 2):
            link, values = self._levels.links[name], list[str]()
            for _ in range(rng.randint(4, link.most)):
                # A place in the corpus may be no town, and an employer no firm.
                is_invented = self._hardness.alike or link.value in self._levels.kinds
                found = "" if is_invented else self._book.found_value(rng, name, kind)
                values.append(self._name(link.value, values, found))
            timelines.append(
                self._filled(
                    Timeline(subject, name, self._levels.noun_of(kind)), values, start, link.longest
                )
            )
        world = World([{subject: timelines}])
        self._date(world, pick(rng, (0, 0, 0.3, 0.6)), is_chain=False)
        return world

    def chain(self, around: int) -> World:
        rng, levels = self._rng, self._levels
        kinds, start, span = pick(rng, levels.chains), self._start(around), rng.randint(26, 44)
        names = [[self._name(k) for _ in range(_PAGES[min(n, 2)])] for n, k in enumerate(kinds)]
        layers = []
        for depth, kind in enumerate(kinds):
            onward = [levels.link_between(kind, after) for after in kinds[depth + 1 :][:1]]
            other = pick(rng, [link for link in levels.kinds[kind].links if link not in onward])
            layer = defaultdict(list)
            for subject in names[depth]:
                for link in (*onward, other):
                    if link in onward:
                        values = rng.sample(names[depth + 1], len(names[depth + 1]))
                    else:
                        count = rng.randint(4, min(6, levels.links[link].most))
                        values = [self._name(levels.links[link].value) for _ in range(count)]
                    longest = 2 * span // len(values) - 2
                    timeline = Timeline(subject, link, levels.noun_of(kind))
                    layer[subject].append(self._filled(timeline, values, start, longest))
            layers.append(layer)
        self._date(world := World(layers), 0.2, is_chain=True)
        return world

    def _start(self, around: int) -> int:
        latest = self._times.last_year - YEARS_OF_A_LEVEL
        return max(self._times.first_year, min(max(around - 20, _EARLIEST), latest))

    def _name(self, kind: str, beside: Sequence[str] = (), offered: str = "") -> str:
        """It is no part of a name that it stands `beside`, so that an answer names one spell."""
        rng, book, earlier = self._rng, self._book, self._named[kind]
        for _ in range(_TRIES):
            if offered:
                name, offered = re.sub("^The ", "the ", offered), ""
            elif len(earlier) > 1 and rng.random() < self._hardness.alike:
                name = _crossed(*rng.sample(earlier, 2))
            elif kind in book.page_names:
                name = book.filled(rng, book.page_names[kind])
            else:
                is_person = kind in self._levels.kinds
                name = book.value(rng, pick(rng, ("man", "woman")) if is_person else kind)
            core = bare(name)
            is_new = core not in self._taken and not any(
                core in b or bare(b) in core for b in beside
            )
            if is_new and PROPER_NAME.fullmatch(name) and not name.endswith("'s"):
                self._taken.add(core)
                earlier.append(name)
                return name
        raise TcseError(f"the catalogue has too few proper names of the kind {kind} for a passage")

    def _filled(
        self, timeline: Timeline, values: Sequence[str], start: int, longest: int
    ) -> Timeline:
        rng, year = self._rng, self._year
        longest = max(2, min(longest, self._times.max_gap, _LONGEST))
        at = start * year + rng.randrange(self._hardness.stagger * year)
        for value in values:
            end = at + rng.randint(year * min(2, 1 + longest // 7), longest * year)
            if end // year > self._times.last_year:
                break
            timeline.spells.append(spell := Spell(timeline, value, Date(at), Date(end)))
            spell.start.spell = spell.end.spell = spell
            at = end + (
                rng.randint(1, self._hardness.longest_gap * year)
                if rng.random() < self._hardness.gaps
                else 0
            )
        return timeline

    def _date(self, world: World, by_length: float, is_chain: bool) -> None:
        """`by_length` is the share of the spells with a date spelt out that have just one."""
        rng = self._rng
        spells = [spell for timeline in world.timelines for spell in timeline.spells]
        for spell in rng.sample(spells, len(spells)):
            given, other = (spell.start, spell.end)[:: 1 if rng.random() < 0.7 else -1]
            is_counted = is_chain and rng.random() < self._hardness.counted
            anchor = self._anchor(given, spell.timeline) if is_counted else None
            given.rests_on = other.rests_on = (
                *(anchor.rests_on if anchor else ()),
                spell.statement,
            )
            if anchor:
                given.anchor, given.root = anchor, anchor.root
            if anchor or rng.random() < by_length:
                spell.told = "starting" if given is spell.start else "ending"
                other.anchor, other.root = given, given.root
            elif is_chain and rng.random() < _CORRECTED:
                self._misdate(given, spell)
            for date in (given, other):
                date.root.moves.append(date)
            if is_counted and len(other.rests_on) < self._hardness.longest_count:
                self._open.append(spell)

    def _anchor(self, date: Date, timeline: Timeline) -> Date | None:
        """One spell is dated against each. Counts that met would make their shared part spare."""
        near = [
            (spell, anchor)
            for spell in (self._open if len(self._open) >= self._hardness.counts_at_once else ())
            for anchor in (spell.start, spell.end)
            if self._year <= abs(anchor.at - date.at) <= _FARTHEST * self._year
            and spell.timeline is not timeline
        ]
        if not near:
            return None
        spell, anchor = pick(self._rng, near)
        self._open.remove(spell)
        return anchor

    def _misdate(self, date: Date, spell: Spell) -> None:
        wrong = date.at + pick(self._rng, (-1, 1)) * self._rng.randint(2, 7) * self._year
        start, end = (wrong if each is date else each.at for each in (spell.start, spell.end))
        if start < end and self._times.first_year <= wrong // self._year <= self._times.last_year:
            date.stated, date.rests_on = wrong, (Statement(),)


def _crossed(one: str, other: str) -> str:
    """The last word of one name, after the rest of another."""
    return f"{one.rpartition(' ')[0]} {other.rpartition(' ')[2]}".strip()

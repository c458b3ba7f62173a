"""Invent a subject and its spells, before any of it is put into words."""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tcse.generation.presets.histories.phrasebook import Phrasebook, pick
from tcse.generation.presets.histories.statements import Spell
from tcse.generation.templates.names import draw_name
from tcse.schemas.catalogue import ANYONE, Relation
from tcse.schemas.settings import Times
from tcse.time.periods import Moment, moment

_SPELLS_IN_PROSE = (2, 2, 2, 2, 2, 3, 3, 3, 4, 5)
_SPELLS_IN_A_LIST = (2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8)
_SPELLS_ON_A_PAGE = 9
_LISTS = 0.22
_WORKING_LIFE, _PLAYING_LIFE, _LIFE_OF_A_THING = 42, 18, 130
_TRIES = 20


class Cast(NamedTuple):
    """The subject of a page."""

    kind: str
    noun: str
    gender: str  # empty for a thing
    name: str  # with its article, if it takes one

    @property
    def is_described(self) -> bool:
        """Whether its noun says something that its name doesn't."""
        return self.noun != ANYONE and self.noun.lower() not in self.name.lower()


class Thread(NamedTuple):
    """One relation's spells, in order."""

    relation: str
    spells: Sequence[Spell]
    is_list: bool


class Plot(NamedTuple):
    threads: Sequence[Thread]
    first_year: int
    last_year: int


def bare(value: str) -> str:
    article, _, rest = value.partition(" ")
    return rest if rest and article in ("the", "a", "an") else value


def draw_cast(rng: random.Random, book: Phrasebook, kind: str, noun: str, gender: str) -> Cast:
    if book.names[kind]:
        return Cast(kind, noun, "", book.filled(rng, book.names[kind], noun.title()))
    gender = "female" if noun.endswith(("ress", "woman")) else gender
    gender = gender or pick(rng, ("male", "female"))
    return Cast(kind, noun, gender, draw_name(rng, gender, frozenset(), set()))


def draw_plot(
    rng: random.Random,
    book: Phrasebook,
    cast: Cast,
    given: dict[str, str],
    around: int,
    times: Times,
) -> Plot:
    """`given` has the relations, each with a value that it must have or with ""."""
    subject = book.catalogue.subjects[cast.kind]
    life = (
        _LIFE_OF_A_THING if not cast.gender else _PLAYING_LIFE if subject.seasons else _WORKING_LIFE
    )
    room = min(life, times.last_year - times.first_year - 2)
    taken = [cast.name.split()[-1] if cast.gender else bare(cast.name)]
    drawn: list[tuple[str, list[tuple[str, tuple[int, int]]], bool]] = []
    opening = 0
    for name in sorted(given, key=lambda name: not book.words[name].relation.early):
        relation = book.words[name].relation
        is_list = bool(relation.lists) and rng.random() < _LISTS
        count = pick(rng, _SPELLS_IN_A_LIST if is_list else _SPELLS_IN_PROSE)
        count = min(count, relation.most, max(2, _SPELLS_ON_A_PAGE - len(taken)))
        first = opening + (0 if not cast.gender and rng.random() < 0.6 else rng.randrange(5))
        years = _years(rng, relation, count, min(first, room - 4), room, times.max_gap)
        # In validation and test, relations change together, so that a year alone tells little.
        if drawn and not book.is_train and not opening:
            years = _in_step(relation, [each for _, each in drawn[-1][1]]) or years
        opening = years[-1][1] if relation.early else opening
        values = _values(rng, book, cast, name, len(years), given[name], taken)
        if len(values) >= 2:
            drawn.append((name, list(zip(values, years, strict=False)), is_list))
    span = max((years[-1][1][1] for _, years, _ in drawn), default=0)
    base = max(around - rng.randint(0, span), subject.first_year, times.first_year)
    base = min(base, times.last_year - span)
    threads = [
        Thread(name, _dated(rng, book.words[name].relation, spells, base, span), is_list)
        for name, spells, is_list in drawn
    ]
    return Plot(threads, base, base + span)


def _years(
    rng: random.Random, relation: Relation, count: int, year: int, room: int, max_gap: int
) -> list[tuple[int, int]]:
    """Each spell's first and last year, counted from the page's first."""
    longest = max(1, min(relation.longest, max_gap, (room - year) // count))
    years: list[tuple[int, int]] = []
    while len(years) < count and year < room:
        end = min(room, year + 1 + int(rng.random() * longest))
        years.append((year, end))
        luck = rng.random()
        if relation.course == "separate" and relation.value != "partner" and luck < 0.15:
            year = end - (end - year > 2)  # an overlap
        elif luck < {"separate": 0.7, "successive": 0.15}.get(relation.course, 0):
            year = end + 1 + int(rng.random() * min(4, longest))
        else:
            year = end
    return [(a, a) for a, _ in years] if relation.course == "single" else years


def _in_step(relation: Relation, others: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Spells that begin when another relation's do, or none if they would be too long."""
    turns = [*dict.fromkeys([*(first for first, _ in others), others[-1][1]])]
    years = list(pairwise(turns))[: relation.most]
    if relation.course == "single":
        return [(first, first) for first, _ in others[: relation.most]]
    fits = len(years) > 1 and all(0 < last - first <= 3 * relation.longest for first, last in years)
    return years if fits else []


def _values(
    rng: random.Random,
    book: Phrasebook,
    cast: Cast,
    relation: str,
    count: int,
    given: str,
    taken: list[str],
) -> list[str]:
    """No value of a page is part of another, so that an answer names one spell."""
    kind = book.words[relation].relation.value
    if (listed := book.catalogue.values.get(kind)) and listed.ordered:
        first = rng.randint(0, max(0, len(listed.wordings) - count - 1))
        return [book.value(rng, kind, n) for n in range(first, len(listed.wordings))[:count]]
    ends_in_its_name = kind == "name"
    values: list[str] = []
    for attempt in range(_TRIES):
        if len(values) == count - ends_in_its_name:
            break
        if given and not attempt:
            value = given
        elif kind == "name":
            value = draw_cast(rng, book, cast.kind, cast.noun, cast.gender).name
        elif kind == "partner":
            value = book.value(rng, "woman" if cast.gender == "male" else "man")
        else:
            value = book.found_value(rng, relation, cast.kind) or book.value(rng, kind)
        core = bare(value)
        if not any(core in other or other in core for other in taken):
            values.append(value)
            taken.append(core)
    if given:
        rng.shuffle(values)
    return [*values, cast.name] if ends_in_its_name else values


def _dated(
    rng: random.Random,
    relation: Relation,
    spells: Sequence[tuple[str, tuple[int, int]]],
    base: int,
    span: int,
) -> list[Spell]:
    # Most threads have years alone. The others mix them with months, or with days.
    precise = pick(rng, (0, 0, 0, 0, 0.4, 0.6, 1))
    if relation.value == "partner" and any(a[1][1] == b[1][0] for a, b in pairwise(spells)):
        precise = 0  # or a wedding would fall on the day of the last spouse's death
    has_days = rng.random() < 0.4
    moments: dict[int, Moment] = {0: moment(base)} if rng.random() < 0.7 or precise < 1 else {}
    for year in (year for _, years in spells for year in years if year not in moments):
        month = 1 + int(rng.random() * 12) if rng.random() < precise else 0
        day = 1 + int(rng.random() * 28) if month and has_days else 0
        moments[year] = moment(base + year, month, day)
    dated = [Spell(value, moments[a], moments[b]) for value, (a, b) in spells]
    may_go_on = relation.course != "single" and not relation.early
    is_last = spells[-1][1][1] > span - 8
    if may_go_on and (relation.value == "name" or rng.random() < (0.5 if is_last else 0.2)):
        dated[-1] = dated[-1]._replace(end=None)
    return dated

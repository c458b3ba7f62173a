"""Choose who and what the sentences of a passage are about, before they are given times."""

import random
import re
from typing import NamedTuple

from tcse.generation.presets.pairing import Pairable
from tcse.generation.presets.rich.pool import Pool
from tcse.generation.templates.names import draw_name
from tcse.schemas.tables import NAME

_ENDS_WITH_OBJECT = re.compile(r"(?<!TIME)\](?: \[TIME\])?\.$")


class Part(NamedTuple):
    """One sentence to be."""

    entry: Pairable
    name: str
    object: str = ""

    @property
    def answer(self) -> str:
        article, _, rest = self.object.partition(" ")
        return (rest if article in ("the", "a", "an") else self.object) or self.name


class Lineup(NamedTuple):
    """`right[n]` and `wrong[n]` will have the same time, so either half could be the one asked."""

    asked: Pairable
    question: str  # still with [TIME]
    right: list[Part]
    wrong: list[Part]


def cast_people(rng: random.Random, right: Pairable, wrong: Pairable, count: int) -> Lineup:
    """One event, told of several people."""
    avoid, used = right.words | wrong.words, set[str]()
    halves = (
        [Part(entry, draw_name(rng, entry.event.gender, avoid, used)) for _ in range(count)]
        for entry in (right, wrong)
    )
    return Lineup(right, right.event.question_template, *halves)


def cast_timeline(rng: random.Random, pool: Pool, entry: Pairable, count: int) -> Lineup | None:
    """One person's facts of a kind, beside their facts of another kind or someone else's."""
    gender = entry.event.gender or rng.choice(("male", "female"))
    other = pool.other_timeline(rng, entry, gender) if rng.random() < 0.5 else None
    right, wrong = (
        _varied(rng, pool.wordings(each, gender), count) for each in (entry, other or entry)
    )
    if len(right) < count or len(wrong) < count:
        return None
    if entry not in right:
        right[0] = entry
    rng.shuffle(right)
    rng.shuffle(wrong)
    return _cast(rng, pool, entry, gender, right, wrong, is_one_person=bool(other))


def cast_implied(rng: random.Random, pool: Pool, entry: Pairable, count: int) -> Lineup | None:
    """Two people who "joined A", "moved to B" and then "played for C" for a stated period."""
    gender = entry.event.gender or rng.choice(("male", "female"))
    if not (states := pool.of_relation(entry, "state", gender)):
        return None
    state, beginnings = rng.choice(states), pool.of_relation(entry, "event", gender)
    right, wrong = (
        [*_varied(rng, beginnings, count - 1), rng.choice(pool.wordings(state, gender))]
        for _ in range(2)
    )
    if len(right) < count:
        return None
    return _cast(rng, pool, state, gender, right, wrong, is_one_person=False)


def _varied(rng: random.Random, entries: list[Pairable], count: int) -> list[Pairable]:
    """No wording twice, unless it has no details. There may be too few."""
    plain = [entry for entry in entries if _ENDS_WITH_OBJECT.search(entry.event.context_template)]
    return (rng.sample(entries, min(count, len(entries))) + plain[:1] * count)[:count]


def _cast(
    rng: random.Random,
    pool: Pool,
    asked: Pairable,
    gender: str,
    right: list[Pairable],
    wrong: list[Pairable],
    is_one_person: bool,
) -> Lineup | None:
    avoid, used = frozenset[str]().union(*(entry.words for entry in right + wrong)), set[str]()
    name = draw_name(rng, gender, avoid, used)
    names = (name, name if is_one_person else draw_name(rng, gender, avoid, used))
    taken = [*names, *(entry.event.context_template for entry in right + wrong)]
    halves: tuple[list[Part], list[Part]] = ([], [])
    for half, entries, person in zip(halves, (right, wrong), names, strict=True):
        for entry in entries:
            objects = pool.objects(entry)
            drawn = (Part(entry, person, o) for o in rng.sample(objects, min(len(objects), 12)))
            if not (part := next((p for p in drawn if _is_new(p.answer, taken)), None)):
                return None
            half.append(part)
            taken.append(part.answer)
    return Lineup(asked, asked.event.question_template.replace(NAME, name), *halves)


def _is_new(answer: str, taken: list[str]) -> bool:
    return not any(answer.lower() in t.lower() or t.lower() in answer.lower() for t in taken)

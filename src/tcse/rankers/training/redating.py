"""Cross a few like events with a few near years. Each passage is then a CC or a TC of the others.

A row has one hard negative of each kind. A grid has many, and costs only its right passages.
"""

import random
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from tcse.rankers.training.examples import DatedEvent, DatedText, RankingExample, stems
from tcse.rankers.training.rows import UndatedEvent
from tcse.schemas.tables import TIME
from tcse.time.periods import PARTS_OF_A_DECADE, moment, moment_of, within
from tcse.time.spelling import Style, spell

FIRST_YEAR, LAST_YEAR = 1800, 2030

_EVENTS, _YEARS = 3, 6
_GAPS = (2, 4, 8, 16)  # the most years between neighbours; each grid has one of these
_NEAR = 8  # like events lie within this many places of each other
_ASKS_OF_A_LIFE = 0.6
_BORN, _DIED = f"Who was born {TIME}?", f"Who died {TIME}?"


class YearSlot(NamedTuple):
    """A year, and those around it that no other year of the grid is in."""

    year: int
    low: int
    high: int
    is_first: bool
    is_last: bool


def draw_grid(
    rng: random.Random, facts: Sequence[Sequence[UndatedEvent]], lifespans: float
) -> list[RankingExample]:
    slots, events = _slots(rng, rng.choice(_GAPS)), _like_events(rng, facts)
    cells = [[rng.choice(event) for _ in slots] for event in events]
    texts = [
        [
            _passage(
                rng, fact, slot.year, _life(rng, slot.year) if rng.random() < lifespans else ()
            )
            for fact, slot in zip(row, slots, strict=True)
        ]
        for row in cells
    ]
    examples = [
        _example(rng, fact, slots[n], texts[e], n, [row[n] for row in texts if row is not texts[e]])
        for e, row in enumerate(cells)
        for n, fact in enumerate(row)
    ]
    if rng.random() < lifespans * _ASKS_OF_A_LIFE:
        examples += _about_lives(rng, facts)
    return examples


def _about_lives(
    rng: random.Random, facts: Sequence[Sequence[UndatedEvent]]
) -> list[RankingExample]:
    """Without these, a ranker would learn to be blind to the years of births and deaths."""
    slots, is_birth = _slots(rng, rng.choice(_GAPS) + 4), rng.random() < 0.7
    texts, asked = [], UndatedEvent(_BORN if is_birth else _DIED, "", "", "", "")
    for slot in slots:
        born, died = _life(rng, 0)
        year = slot.year - (born if is_birth else died)
        life = (year + born, year + died)
        texts.append(_passage(rng, rng.choice(rng.choice(facts)), year, life, not is_birth))
    return [_example(rng, asked, slot, texts, n, []) for n, slot in enumerate(slots)]


def _slots(rng: random.Random, gap: int) -> list[YearSlot]:
    steps = list(accumulate(rng.randint(1, gap) for _ in range(_YEARS)))
    start = min(rng.randint(FIRST_YEAR, LAST_YEAR) - steps[_YEARS // 2], LAST_YEAR - steps[-1])
    years = [start + step for step in steps]
    lows = [years[0] - gap, *(year + 1 for year in years[:-1])]
    highs = [*(year - 1 for year in years[1:]), years[-1] + gap]
    ends = zip(years, lows, highs, strict=True)
    return [YearSlot(y, low, high, y == years[0], y == years[-1]) for y, low, high in ends]


def _like_events(
    rng: random.Random, facts: Sequence[Sequence[UndatedEvent]]
) -> list[Sequence[UndatedEvent]]:
    """Such as "won the Linnean Medal" and "won the Derby", of which neither tells the other."""
    middle, chosen = rng.randrange(len(facts)), list[Sequence[UndatedEvent]]()
    near = facts[max(0, middle - _NEAR) : middle + _NEAR]
    for _ in range(10 * _EVENTS):
        new = rng.choice(near if rng.random() < 0.7 else facts)
        if len(chosen) < _EVENTS and not any(_overlap(new[0], old[0]) for old in chosen):
            chosen.append(new)
    return chosen


def _overlap(one: UndatedEvent, other: UndatedEvent) -> bool:
    return (
        one.template == other.template != ""
        or one.subject == other.subject != ""
        or stems(one.question) <= stems(other.sentence)
        or stems(other.question) <= stems(one.sentence)
    )


def _life(rng: random.Random, year: int) -> tuple[int, int]:
    return year - rng.randint(20, 80), year + rng.randint(1, 45)


def _passage(
    rng: random.Random, fact: UndatedEvent, year: int, life: Sequence[int], must_die: bool = False
) -> DatedText:
    """With a `life`, it has years that are not the event's, as most real passages do."""
    when = _on(rng, year)
    text = _filled(fact.sentence, when)
    tells = [DatedEvent(stems(fact.sentence), when, fact.template, fact.subject)]
    name = "" if fact.subject else fact.name  # which may be a firm's or a town's
    return _with_life(rng, text, tells, name, life, must_die) if life else DatedText(text, tells)


def _with_life(
    rng: random.Random,
    text: str,
    tells: list[DatedEvent],
    name: str,
    life: Sequence[int],
    must_die: bool,
) -> DatedText:
    has_died = must_die or (life[1] <= LAST_YEAR and rng.random() < 0.8)
    times = [_on(rng, year) for year in life[: 1 + has_died]]
    pairs = list(zip(("was born", "died"), times, strict=False))
    tells = [*tells, *(DatedEvent(stems(f"{verb} {TIME}"), time) for verb, time in pairs)]
    if name and rng.random() < 0.3:
        dates = " – ".join(time.partition(" ")[2] for time in times)
        return DatedText(
            text.replace(name, f"{name} ({'' if has_died else 'born '}{dates})", 1), tells
        )
    who = rng.choice(["He", "She", *name.split()[-1:]])
    sentences = [text, *(f"{who} {verb} {time}." for verb, time in pairs)]
    return DatedText(" ".join(rng.sample(sentences, len(sentences))), tells)


def _example(
    rng: random.Random,
    fact: UndatedEvent,
    slot: YearSlot,
    row: list[DatedText],
    n: int,
    others: list[DatedText],
) -> RankingExample:
    """`row` has the event in each year, and `others` the other events in this one."""
    time = _asked(rng, slot)
    asks = DatedEvent(stems(fact.question) - stems(TIME), time, fact.template, fact.subject)
    example = RankingExample(_filled(fact.question, time), asks, row[n], ())
    nearest = [row[k] for k in sorted(range(len(row)), key=lambda k: abs(k - n) + rng.random())]
    rivals = [*nearest[1:3], *(others if rng.random() < 0.6 else ()), *nearest[3:]]
    return example._replace(rivals=[text for text in rivals if not example.is_answered_by(text)])


def _on(rng: random.Random, year: int) -> str:
    month, day = rng.randint(1, 12), rng.randint(1, 28)
    parts = rng.choices([(), (month,), (month, day)], (70, 10, 20))[0]
    return spell(within(moment(year, *parts)), Style(month_first=rng.random() < 0.4))


def _asked(rng: random.Random, slot: YearSlot) -> str:
    """A time that holds the slot's year, and stays within its bounds. A range holds its ends."""
    year, low, high, is_first, is_last = slot
    day, first, last = moment(year).sure, moment(low).sure.first, moment(high).sure.last
    parts = (moment_of(day.first, grain) for grain in PARTS_OF_A_DECADE)
    decades = [
        spell(within(part))
        for part in parts
        if part.sure.holds(day) and first <= part.possible.first and part.possible.last <= last
    ]
    if decades and rng.random() < 0.4:
        return rng.choice(decades)
    a, b = rng.randint(low, year), rng.randint(year, high)
    if is_first and rng.random() < 0.25:
        return rng.choice([f"before {b + 1}", f"by {b}", f"until {b}"])
    if is_last and rng.random() < 0.25:
        return rng.choice([f"after {a - 1}", f"since {a}", f"in {a} or later"])
    if a == b or rng.random() < 0.3:
        return f"in {year}"
    return rng.choice([f"between {a} and {b}", f"from {a} to {b}"])


def _filled(template: str, time: str) -> str:
    return template.replace(TIME, time[0].upper() + time[1:] if template.startswith(TIME) else time)

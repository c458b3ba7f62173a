"""Draw a passage's times, and then twin questions that pick out one of them, or none."""

import random
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from tcse.schemas.settings import Specifier, Times
from tcse.time.matching import matches
from tcse.time.periods import Days, Grain, Moment, Period, moment_of, within, years

Shape = Literal["points", "periods", "implied"]

# One-off events don't happen "since", "until" or "from ... to". A period that is only implied
# has no stated end for the other specifiers to hold on to.
SPECIFIERS: dict[Shape, tuple[Specifier, ...]] = {
    "points": ("in", "before", "after", "between"),
    "periods": ("in", "before", "until", "after", "since", "between", "from"),
    "implied": ("in", "between", "from"),
}

_YEAR = 365
_EARLIEST, _LATEST = ("before", "until"), ("after", "since")
_PASSAGE_TRIES, _QUESTION_TRIES = 40, 40
_FACT_GRAINS: dict[Grain, float] = {"year": 0.6, "month": 0.25, "day": 0.15}
_ASKED_GRAINS: dict[Grain, float] = {"year": 0.4, "month": 0.55, "day": 0.05}
# A question on one day would begin with "on", which is no specifier.
_ASKED_IN_GRAINS: dict[Grain, float] = {
    "year": 0.3,
    "month": 0.5,
    "decade": 0.04,
    "early": 0.08,
    "late": 0.08,
}
_DECADE_GRAINS: tuple[Grain, ...] = ("decade", "early", "late")


class Aim(NamedTuple):
    asked: Period
    target: int | None  # the one fact that satisfies it


class DrawnTimes(NamedTuple):
    facts: list[Period]  # from the earliest to the latest
    twins: list[Aim]


def count_facts(rng: random.Random, word: Specifier, most: int) -> int:
    """Before and after can pick only the first or last fact, so there is no middle one."""
    return 2 if word in _EARLIEST + _LATEST else rng.randint(2, most)


def draw_timing(
    rng: random.Random, times: Times, shape: Shape, word: Specifier, count: int, may_last: bool
) -> DrawnTimes | None:
    """A passage of `count` facts. `may_last` allows its last one to be "since".

    Half of the twins are unanswerable, and every fact is as likely to be an answer as any other,
    so the passage alone reveals nothing.
    """
    bounds = years(times.first_year, times.last_year)
    for _ in range(_PASSAGE_TRIES):
        step = times.max_gap * _YEAR // (2 * count)
        start = rng.randint(bounds.first + step, bounds.last - 2 * count * step)
        if shape == "points":
            facts = _points(rng, start, step, count)
        else:
            facts = _periods(rng, start, step, count, is_unbroken=shape == "implied")
        if not facts or not all(_is_sayable(fact, bounds) for fact in facts):
            continue
        if shape == "periods" and rng.random() < 0.2:
            if word in _LATEST:
                facts[0] = Period("until", facts[0].b, facts[0].b)
            elif may_last:
                facts[-1] = Period("since", facts[-1].a, facts[-1].a)
        targets = [0] if word in _EARLIEST else [1] if word in _LATEST else _two(rng, count)
        twins: list[Aim] = []
        for target in (*targets, *[None] * len(targets)):
            if not (twin := _twin(rng, word, facts, target, bounds, twins)):
                break
            twins.append(twin)
        else:
            return DrawnTimes(facts, twins)
    return None


def _two(rng: random.Random, count: int) -> list[int]:
    return rng.sample(range(count), 2)


def _grain(rng: random.Random, weights: dict[Grain, float]) -> Grain:
    return rng.choices(list(weights), list(weights.values()))[0]


def _points(rng: random.Random, day: int, step: int, count: int) -> list[Period]:
    moments, is_vague = [], rng.random() < 0.2
    for _ in range(count):
        grain = rng.choice(_DECADE_GRAINS) if is_vague else _grain(rng, _FACT_GRAINS)
        moments.append(moment_of(day, grain))
        day += 2 * step if is_vague else 30 + int(2 * step * rng.random() ** 2)
    return [within(moment) for moment in moments] if _in_order(moments) else []


def _periods(
    rng: random.Random, day: int, step: int, count: int, is_unbroken: bool
) -> list[Period]:
    grain, moments = _grain(rng, _FACT_GRAINS), []
    least = {"year": _YEAR, "month": 31}.get(grain, 1)
    for number in range(count + 1 if is_unbroken else 2 * count):
        moments.append(moment_of(day, grain))
        is_a_break = number % 2 and not is_unbroken
        day += least + int(step * (rng.random() ** 4 if is_a_break else 1.5 * rng.random()))
    word: Specifier = "between" if rng.random() < 0.15 else "from"
    periods = [Period(word, a, b) for a, b in pairwise(moments)]
    return periods[:: 1 if is_unbroken else 2] if _in_order(moments) else []


def _in_order(moments: Sequence[Moment]) -> bool:
    return all(a.possible.last < b.possible.first for a, b in pairwise(moments))


def _is_sayable(time: Period, bounds: Days) -> bool:
    """ "The 1900s" may be a century."""
    is_a_century = time.a.grain in _DECADE_GRAINS and time.a.start.year % 100 < 10
    return bounds.holds(Days(time.a.possible.first, time.b.possible.last)) and not is_a_century


def _twin(
    rng: random.Random,
    word: Specifier,
    facts: list[Period],
    target: int | None,
    bounds: Days,
    others: list[Aim],
) -> Aim | None:
    for _ in range(_QUESTION_TRIES):
        near = rng.choice(facts) if target is None else facts[target]
        asked = _repeating(word, near) if target is not None and rng.random() < 0.3 else None
        asked = asked or _around(rng, word, near)
        if (
            asked
            and all(matches(fact, asked) is (n == target) for n, fact in enumerate(facts))
            and _is_sayable(asked, bounds)
            and all(asked != other.asked for other in others)
        ):
            return Aim(asked, target)
    return None


def _repeating(word: Specifier, fact: Period) -> Period | None:
    if word in ("between", "from"):
        return Period(word, fact.a, fact.b) if fact.a != fact.b else None
    moment = fact.b if word == "until" else fact.a
    return None if (word, moment.grain) == ("in", "day") else Period(word, moment, moment)


def _around(rng: random.Random, word: Specifier, fact: Period) -> Period | None:
    margin = rng.choice((0, _YEAR, 4 * _YEAR, 10 * _YEAR))
    first, last = fact.a.possible.first - margin, fact.b.possible.last + margin
    grain = _grain(rng, _ASKED_IN_GRAINS if word == "in" else _ASKED_GRAINS)
    a = moment_of(rng.randint(first, last), grain)
    if word not in ("between", "from"):
        return Period(word, a, a)
    b = moment_of(rng.randint(first, last), grain)
    return Period(word, min(a, b), max(a, b)) if a != b else None

"""Draw a passage's two years, and a question's time that one of them satisfies, or neither."""

import random
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tcse.schemas.settings import Rule, Specifier, Times
from tcse.time.matching import matches
from tcse.time.periods import Period, moment, within

_Offsets = tuple[int, int]
_ANY_YEAR = 5000  # from which the offsets count


class DrawnYears(NamedTuple):
    asked: Period
    stated: tuple[tuple[Period, bool], ...]  # each with whether it satisfies the question


def draw_years(rng: random.Random, times: Times, word: Specifier, answerable: bool) -> DrawnYears:
    """Draw the passage's two years first, so that they can't betray the question or its answer."""
    draw, reach = rng.random, times.max_gap
    gap = 2 + int(draw() * (reach - 3))
    lowest, highest = times.first_year + reach - gap, times.last_year - reach
    early = lowest + int(draw() * (highest - lowest + 1))
    choices = _choices(times.rule, word, gap, reach, answerable)
    verdicts, options = choices[int(draw() * len(choices))]
    a, b = options[int(draw() * len(options))]
    asked = Period(word, moment(early + a), moment(early + b))
    both = ((within(moment(early)), verdicts[0]), (within(moment(early + gap)), verdicts[1]))
    if verdicts == (True, True):  # "after" and "since" have no wrong time if events never end
        return DrawnYears(asked, (both[draw() < 0.5],))
    return DrawnYears(asked, both)


@cache
def _choices(
    rule: Rule, word: Specifier, gap: int, reach: int, answerable: bool
) -> list[tuple[tuple[bool, bool], list[_Offsets]]]:
    """The question years that suit a passage with years 0 and `gap`, by which year they match."""
    disputed = () if word in ("in", "before", "after") else (0, gap)  # is an end inside?
    years = [year for year in range(gap - reach, reach + 1) if year not in disputed]
    is_range = word in ("between", "from")
    found: dict[tuple[bool, bool], list[_Offsets]] = {}
    for a, b in combinations(years, 2) if is_range else zip(years, years, strict=True):
        if b - a <= reach:
            verdicts = _satisfies(rule, word, a, b), _satisfies(rule, word, a - gap, b - gap)
            found.setdefault(verdicts, []).append((a, b))
    wanted = [choice for choice in found.items() if sum(choice[0]) == answerable]
    return wanted or list(found.items())


@cache
def _satisfies(rule: Rule, word: Specifier, a: int, b: int) -> bool:
    """Whether an event in year 0 does. The question is worded so that lying inside is enough."""
    asked = Period(word, moment(_ANY_YEAR + a), moment(_ANY_YEAR + b))
    return matches(within(moment(_ANY_YEAR)), asked, rule) is not False

"""The catalogue's wordings for the levels, and how one passage spells its numbers."""

import random
from functools import cache, lru_cache
from typing import NamedTuple

from tcse.generation.presets.histories.phrasebook import pick
from tcse.schemas.catalogue.levels import Levels
from tcse.schemas.catalogue.wordings import SLOT
from tcse.time.periods import NUMBERS, moment
from tcse.time.spelling import Style, spell_moment


class Calendar(NamedTuple):
    year: int  # 12 if dates have months, and 1 if they are years
    is_short: bool = False

    def date(self, at: int) -> str:
        return _spelt(self, at)

    def period(self, start: int, end: int) -> str:
        return f"from {_spelt(self, start)} to {_spelt(self, end)}"

    def spell(self, amount: int, is_length: bool) -> str:
        return self.length(amount) if is_length else self.date(amount)

    def length(self, length: int) -> str:
        years, months = divmod(length, self.year)
        counted = ((years, "year"), (months, "month"))
        return " and ".join(f"{number(n)} {unit}{'s' * (n > 1)}" for n, unit in counted if n)


def number(count: int) -> str:
    return NUMBERS[count - 1] if count <= len(NUMBERS) else str(count)


@lru_cache(1 << 14)
def _spelt(calendar: Calendar, at: int) -> str:
    year, month = divmod(at, calendar.year)
    when = moment(year, month + 1) if calendar.year > 1 else moment(year)
    return spell_moment(when, Style(short=calendar.is_short))


class Wordings:
    def __init__(self, levels: Levels) -> None:
        self.levels = levels
        self.lines = cache(self._lines)

    def say(self, rng: random.Random, link: str, part: str, shape: str = "", **slots: str) -> str:
        return pick(rng, pick(rng, self.lines(link, part, shape))).format_map(slots)

    def _lines(self, link: str, part: str, shape: str) -> list[list[str]]:
        """Each wording's forms. A shape keeps those that have it, if any do."""
        lines = self.levels.forms(link, part)
        unnamed = [line for line in lines if "<subject>" not in line[0] and "<asks>" not in line[0]]
        named = [line for line in lines if line not in unnamed] or lines
        shaped = {
            "": named,
            "pronoun": unnamed,
            "time first": [line for line in named if line[0].startswith("<when>")],
            "time last": [line for line in named if line[0].endswith("<when>")],
        }[shape]
        return [[SLOT.sub(r"{\1}", form) for form in line] for line in shaped or named]

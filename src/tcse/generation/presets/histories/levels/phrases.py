"""The phrases that questions are made of: a spell picked by its rank, and a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tcse.facts.census import gender_of
from tcse.generation.presets.histories.levels import operators
from tcse.generation.presets.histories.levels.operators import Period
from tcse.generation.presets.histories.levels.passages import Teller
from tcse.generation.presets.histories.levels.timelines import Date, Reading, Spell, Timeline
from tcse.generation.presets.histories.levels.worlds import World
from tcse.generation.presets.histories.page import PRONOUNS
from tcse.generation.presets.histories.phrasebook import pick
from tcse.time.spelling import ORDINALS

BLANK = "\0"  # where a question has the date or the length in which its twins differ
# The wordings of a whole question and of a phrase, and the sign of `operators.by_length`.
LENGTHS = (("most", "longest", 1), ("most", "longest", 1), ("least", "shortest", -1))


class Blank(NamedTuple):
    date: Date
    is_length: bool = False


class Timing(NamedTuple):
    """The time of a question."""

    text: str
    period: Callable[[Reading], Period]
    about: str  # the subject that it names, if any
    specifier: str = "in"
    steps: int = 1
    blank: Blank | None = None


class Rank(NamedTuple):
    text: str
    find: Callable[[Reading, Timeline], Spell]


class Phrases:
    def __init__(self, teller: Teller, world: World) -> None:
        self._teller, self._rng, self._say = teller, teller.rng, teller.say
        self._timelines, self._is_chained = world.timelines, len(world.layers) > 1

    # A rank is given a timeline like the one that it will be of, and its subject in words.

    def nth(self, like: Timeline, subject: str, shape: str = "", lowest: int = -1) -> Rank:
        position = self._rng.randrange(lowest, len(like.spells) - 1)
        word = ORDINALS[position] if position >= 0 else "last"
        text = self._say(like, "nth", shape, subject=subject, nth=word)
        return Rank(text, partial(operators.nth, position=position))

    def by_length(self, like: Timeline, subject: str, shape: str = "") -> Rank:
        _, part, sign = pick(self._rng, [n for n in LENGTHS if self._teller.has(like, n[1])])
        text = self._say(like, part, shape, subject=subject)
        return Rank(text, partial(operators.by_length, sign=sign))

    # A time is given the timeline that it is for, and the subject that a pronoun may stand for.

    def date(self, asked: Timeline, named: str) -> Timing:
        date = Date(self._rng.randint(asked.spells[0].start.at, asked.spells[-1].end.at))

        def period(reading: Reading) -> Period:
            return Period(at := reading.peek(date), at, frozenset())

        return Timing(self._say(asked, "date", date=BLANK), period, "", "in", 0, Blank(date))

    def during(self, asked: Timeline, named: str) -> Timing:
        other = self._other(asked)
        spell = min(self._rng.sample(other.spells, 2), key=lambda each: each.end.at - each.start.at)
        shape, pronouns = mention(other, named)
        holds = self._say(other, "holds", shape, value=spell.value, **pronouns)

        def period(reading: Reading) -> Period:
            start, end = spell.start, spell.end
            return Period(reading.date(start), reading.date(end), {start.root, end.root})

        return Timing(self._say(asked, "while", holds=holds), period, other.subject, "between")

    def when(self, asked: Timeline, named: str) -> Timing:
        event, find = self._event(other := self._other(asked), named)
        text = self._say(asked, "when", event=event)
        return Timing(text, lambda reading: _point(reading, find(reading), 0), other.subject)

    def offset(self, asked: Timeline, named: str) -> Timing:
        rng, year = self._rng, self._teller.calendar.year
        event, find = self._event(other := self._other(asked), named)
        part, word, sign = pick(rng, (("later", "after", 1), ("earlier", "before", -1)))
        length = Date(rng.randint(1, 9) * year)  # nobody asks with years and months

        def period(reading: Reading) -> Period:
            return _point(reading, find(reading), sign * reading.peek(length))

        text = self._say(asked, part, length=BLANK, event=event)
        return Timing(text, period, other.subject, word, 1, Blank(length, is_length=True))

    def _other(self, asked: Timeline) -> Timeline:
        others = [timeline for timeline in self._timelines if timeline is not asked]
        own = [timeline for timeline in others if timeline.subject == asked.subject]
        return pick(self._rng, own if own and self._rng.random() < 0.6 else others)

    def _event(self, timeline: Timeline, named: str) -> tuple[str, Callable[[Reading], Date]]:
        """The start or the end of a spell, which is named, or else picked by its rank."""
        rng, is_start = self._rng, self._rng.random() < 0.6
        (shape, pronouns), part = mention(timeline, named), "arrives" if is_start else "leaves"
        if self._is_chained and self._teller.has(timeline, part) and rng.random() < 0.6:
            nth = partial(self.nth, lowest=0)  # "when its last owner sold it" would be a riddle
            is_by_length = self._teller.has(timeline, "longest") and rng.random() < 0.5
            text, find = (self.by_length if is_by_length else nth)(
                timeline, timeline.subject, shape
            )
            text = self._say(timeline, part, pick=text)
            return text, lambda reading: _side(find(reading, timeline), is_start)
        date = _side(pick(rng, timeline.spells), is_start)
        return self._teller.event(date, shape, **pronouns), lambda reading: date


def mention(timeline: Timeline, named: str) -> tuple[str, dict[str, str]]:
    """The shape of a clause on this timeline, and the words that may stand for its subject."""
    gender = gender_of(named.partition(" ")[0].lower()) or "male"
    pronouns = dict(zip(("they", "them", "their"), PRONOUNS[gender], strict=True))
    return "pronoun" if timeline.subject == named else "", pronouns | {"noun": timeline.noun}


def _point(reading: Reading, date: Date, offset: int) -> Period:
    return Period(at := reading.date(date) + offset, at, {date.root})


def _side(spell: Spell, is_start: bool) -> Date:
    return spell.start if is_start else spell.end

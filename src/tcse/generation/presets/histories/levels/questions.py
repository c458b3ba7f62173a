"""The kinds of question. Each is a function that words one, and says how it is answered."""

from collections.abc import Callable
from typing import NamedTuple

from tcse.generation.presets.histories.levels import operators
from tcse.generation.presets.histories.levels.operators import Route
from tcse.generation.presets.histories.levels.passages import Teller
from tcse.generation.presets.histories.levels.phrases import LENGTHS, Phrases, Rank, Timing, mention
from tcse.generation.presets.histories.levels.timelines import Reading, Spell, Timeline
from tcse.generation.presets.histories.levels.worlds import World
from tcse.generation.presets.histories.phrasebook import pick

Time = Callable[[Timeline, str], Timing]


class Query(NamedTuple):
    text: str
    find: Callable[[Reading], Spell]
    steps: int
    timing: Timing | None = None
    specifier: str = "other"
    hops: int = 0


class Questioner:
    """Draws one question on a world. Whether it has a clear answer is found out later."""

    def __init__(self, teller: Teller, world: World, about: Timeline | None) -> None:
        self._teller, self._rng, self._say = teller, teller.rng, teller.say
        self._layers, self._about, self._phrases = world.layers, about, Phrases(teller, world)
        self._timelines = [about] if about else world.timelines

    def before(self) -> Query:
        return self._beside("before", "previous", -1)

    def after(self) -> Query:
        return self._beside("after", "next", 1)

    def order(self) -> Query:
        timeline = pick(self._rng, self._timelines)
        return self._which(timeline, self._phrases.nth(timeline, timeline.subject))

    def duration(self) -> Query:
        timeline, (part, _, sign) = pick(self._rng, self._timelines), pick(self._rng, LENGTHS)
        if self._teller.has(timeline, "shortest") and self._rng.random() < 0.5:
            return self._which(timeline, self._phrases.by_length(timeline, timeline.subject))
        text = self._say(timeline, part, asks=self._say(timeline, "asks"))
        return Query(text, lambda reading: operators.by_length(reading, timeline, sign), 1)

    def during(self) -> Query:
        return self._at(Route(pick(self._rng, self._timelines)), self._phrases.during)

    def when(self) -> Query:
        return self._at(Route(pick(self._rng, self._timelines)), self._phrases.when)

    def offset(self) -> Query:
        return self._at(Route(pick(self._rng, self._timelines)), self._phrases.offset)

    def chain(self) -> Query:
        """Two to four steps: a time, any pages that lead to others, and a last lookup."""
        rng, layers, phrases = self._rng, self._layers, self._phrases
        times = (phrases.when, phrases.offset, phrases.offset, phrases.during)
        hops = 0 if self._about else min(pick(rng, (0, 1, 1, 1, 2, 2)), len(layers) - 1)
        if not hops:
            return self._at(Route(pick(rng, self._timelines)), pick(rng, times))
        depth = rng.randrange(len(layers) - hops)
        first = pick(rng, list(layers[depth].values()))[0]
        route = Route(first, layers[depth + 1 : depth + hops + 1], rng.randrange(-1, 1))
        if hops == 1 and self._teller.has(route.like[-1], "longest") and rng.random() < 0.15:
            return self._rank_along(route)
        return self._at(route, pick(rng, (*times, phrases.date)))

    def _beside(self, side: str, across_a_gap: str, step: int) -> Query:
        timeline = pick(self._rng, self._timelines)
        spell = pick(self._rng, timeline.spells[:-1] if step > 0 else timeline.spells[1:])
        part = side if operators.meeting(Reading({}), spell, step) else across_a_gap
        text = self._say(timeline, part, asks=self._say(timeline, "asks"), value=spell.value)
        return Query(text, lambda r: operators.beside(r, spell, step, part != side), 2, None, side)

    def _which(self, timeline: Timeline, rank: Rank) -> Query:
        text = self._say(timeline, "which", pick=rank.text)
        return Query(text, lambda reading: rank.find(reading, timeline), 1)

    def _rank_along(self, route: Route) -> Query:
        """Such as "who was the third chair of the firm that owned Leeds City in 1950"."""
        (first, last), timing = route.like, self._phrases.date(route.first, "")
        subject = self._say(first, "dated", when=timing.text)
        rank = pick(self._rng, (self._phrases.nth, self._phrases.by_length))(last, subject)

        def find(reading: Reading) -> Spell:
            return rank.find(reading, route.follow(reading, timing.period(reading)))

        return Query(self._say(last, "which", pick=rank.text), find, 2, timing, "in", 1)

    def _at(self, route: Route, time: Time) -> Query:
        """A time that holds for several pages comes first, and any other comes last."""
        *onward, last = route.like
        timing = time(route.first, "" if onward else last.subject)
        asks = self._say(last, "asks", subject=self._described(route, timing.about))
        shape = "time first" if onward else "time last"

        def find(reading: Reading) -> Spell:
            period = timing.period(reading)
            reading.period = period.first, period.last
            return operators.holder(reading, route.follow(reading, period), period)

        text = self._say(last, "at", shape, asks=asks, when=timing.text)
        steps = timing.steps + len(onward) + 1
        return Query(text, find, steps, timing, timing.specifier, len(onward))

    def _described(self, route: Route, named: str) -> str:
        """The last page's subject. A phrase in the middle of a clause takes its short form."""
        *onward, last = route.like
        subject, (shape, pronouns) = route.first.subject, mention(route.first, named)
        ends_the_clause = self._teller.wordings.lines(last.link, "asks", "")[0][0].endswith("}")
        for link in onward:
            is_inner = link is not onward[-1] or not ends_the_clause
            part = "inner" if is_inner and self._teller.has(link, "inner") else "then"
            subject, shape = self._say(link, part, shape, subject=subject, **pronouns), ""
        return subject


# Level 2's kinds, as often as they are drawn.
KINDS: dict[str, tuple[Callable[[Questioner], Query], int]] = {
    "before": (Questioner.before, 4),
    "after": (Questioner.after, 4),
    "order": (Questioner.order, 3),
    "duration": (Questioner.duration, 2),
    "while": (Questioner.during, 3),
    "when": (Questioner.when, 2),
    "offset": (Questioner.offset, 2),
}

"""Put worlds into words: a page for each subject, with its statements in no order."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.common.progress import batched
from tcse.generation.presets.histories.levels.timelines import Date, Spell, Statement, Timeline
from tcse.generation.presets.histories.levels.wording import Calendar, Wordings, number
from tcse.generation.presets.histories.levels.worlds import World
from tcse.generation.presets.histories.page import capitalised
from tcse.generation.presets.histories.plot import bare

_MARK = "\0"


class Page(NamedTuple):
    title: str
    statements: Sequence[Statement]
    corrections: Sequence[Statement]

    @property
    def words(self) -> int:
        texts = (each.text for each in (*self.statements, *self.corrections))
        return sum(len(text.split()) for text in (self.title, *texts))


class Teller:
    def __init__(
        self, rng: random.Random, wordings: Wordings, calendar: Calendar, part: int
    ) -> None:
        """A page is told in parts of so many statements."""
        self._part = part
        self.rng, self.wordings, self.calendar = rng, wordings, calendar

    def say(self, timeline: Timeline, part: str, shape: str = "", **slots: str) -> str:
        slots.setdefault("subject", timeline.subject)
        return self.wordings.say(self.rng, timeline.link, part, shape, **slots)

    def has(self, timeline: Timeline, part: str) -> bool:
        return bool(self.wordings.lines(timeline.link, part, ""))

    def event(self, date: Date, shape: str = "", **pronouns: str) -> str:
        spell = date.spell
        assert spell
        part = "begins" if date is spell.start else "ends"
        return self.say(spell.timeline, part, shape, value=spell.value, **pronouns)

    def pages(self, world: World) -> Iterator[Page]:
        for subject, timelines in (page for layer in world.layers for page in layer.items()):
            spells = [spell for timeline in timelines for spell in timeline.spells]
            corrections = {each.statement: self._corrections(each) for each in spells}
            stated = map(self._statement, self.rng.sample(spells, len(spells)))
            for part in batched([*map(self._count, timelines), *stated], self._part):
                later = [each for told in part for each in corrections.get(told, ())]
                yield Page(capitalised(subject), part, later)

    def passage(self, pages: Sequence[Page]) -> str:
        """A correction stands anywhere after its page."""
        placed: list[tuple[float, str, Sequence[Statement]]] = []
        for position, page in enumerate(self.rng.sample(pages, len(pages))):
            placed.append((position, f"{page.title}\n", page.statements))
            placed += [(self.rng.uniform(position, len(pages)), "", [c]) for c in page.corrections]
        paragraphs, at = [], 0
        for _, heading, statements in sorted(placed, key=lambda each: each[0]):
            at += len(heading)
            for statement in statements:
                statement.start, at = at, at + len(statement.text) + 1
            paragraphs.append(heading + " ".join(each.text for each in statements))
            at += 1
        return "\n\n".join(paragraphs)

    def _count(self, timeline: Timeline) -> Statement:
        count = self.say(timeline, "count", count=number(len(timeline.spells)))
        timeline.count.text = f"{capitalised(count)}."
        return timeline.count

    def _statement(self, spell: Spell) -> Statement:
        timeline, calendar = spell.timeline, self.calendar
        holds = self.say(timeline, "holds", value=_MARK + spell.value)
        if spell.told == "period":
            spelt = [spell.start, spell.end]
            first, last = map(self._stated, spelt)
            text = self.say(timeline, "period", holds=holds, first=first, last=last)
        else:
            given = spell.start if spell.told == "starting" else spell.end
            spelt, length = [] if given.anchor else [given], spell.end.at - spell.start.at
            slots = {"holds": holds, "length": calendar.length(length), "when": self._when(given)}
            text = self.say(timeline, spell.told, **slots)
        spell.value_at = text.index(_MARK) + len(spell.value) - len(bare(spell.value))
        text = text.replace(_MARK, "")
        for date in spelt:
            start = text.index(said := self._stated(date))
            date.said = (start, start + len(said))
        spell.statement.text = f"{capitalised(text)}."
        return spell.statement

    def _stated(self, date: Date) -> str:
        return self.calendar.date(date.at if date.stated is None else date.stated)

    def _when(self, date: Date) -> str:
        assert date.spell
        timeline, anchor = date.spell.timeline, date.anchor
        if not anchor:
            return self.say(timeline, "date", date=self.calendar.date(date.at))
        length = self.calendar.length(abs(date.at - anchor.at))
        part = "later" if date.at > anchor.at else "earlier"
        return self.say(timeline, part, length=length, event=self.event(anchor))

    def _corrections(self, spell: Spell) -> list[Statement]:
        return [self._correction(d) for d in (spell.start, spell.end) if d.stated is not None]

    def _correction(self, date: Date) -> Statement:
        assert date.spell
        timeline, (correction,) = date.spell.timeline, date.rests_on
        wrong = self.say(timeline, "date", date=self._stated(date))
        slots = {"event": self.event(date), "when": self._when(date), "wrong": wrong}
        correction.text = f"{capitalised(self.say(timeline, 'correction', **slots))}."
        return correction

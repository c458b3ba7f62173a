"""Draw a passage for one template or for several, and the rows that ask about it."""

import math
from collections.abc import Iterator, Sequence

from tcse.common.hashing import generator
from tcse.generation.presets.histories.levels.cases import Case, Mover, solved
from tcse.generation.presets.histories.levels.passages import Page, Teller
from tcse.generation.presets.histories.levels.questions import KINDS, Questioner
from tcse.generation.presets.histories.levels.rows import RowWriter
from tcse.generation.presets.histories.levels.wording import Calendar, Wordings
from tcse.generation.presets.histories.levels.worlds import HARDEST, Hardness, Inventor, World
from tcse.generation.presets.histories.phrasebook import Phrasebook, pick
from tcse.schemas.catalogue.wordings import PROPER_NAME
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Row
from tcse.schemas.work import Event
from tcse.verify.identity import undated

_QUESTIONS = {2: 4, 3: 20, 4: 10}  # on a passage, before their twins
_WORDS_A_TEMPLATE = 1500  # so that a release is no larger for having longer passages
_TRIES = 40
_SUPPOSING = 0.1  # few questions allow a supposition, and this share are drawn until one does
# Few questions lead to the latest spell, so without these a blind rule could rule it out.
_FOR_THE_LATEST = 0.07
_KINDS = [name for name, (_, weight) in KINDS.items() for _ in range(weight)]


def draw_rows(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    book = Phrasebook(settings.resolved_catalogue(), events, is_train=True)
    assert book.catalogue.levels
    wordings = Wordings(book.catalogue.levels)
    stride = {2: 1, 3: 2, 4: math.ceil(settings.words / _WORDS_A_TEMPLATE)}[settings.level]
    for event in events[::stride]:
        yield list(_Passage(event, settings, book, wordings).rows())


class _Passage:
    def __init__(
        self, event: Event, settings: GenerateSettings, book: Phrasebook, wordings: Wordings
    ) -> None:
        self._rng = rng = generator(settings.seed, f"level {settings.level}", event.template_id)
        self._settings, times = settings, settings.resolved_times()
        hardness = HARDEST if settings.level == 4 else Hardness()
        calendar = Calendar(
            12 if settings.level == 4 else pick(rng, (1, 12)), is_short=rng.random() < 0.5
        )
        years = range(times.first_year * calendar.year, (times.last_year + 1) * calendar.year)
        self._teller, self._mover = (
            Teller(rng, wordings, calendar, hardness.part),
            Mover(rng, calendar.year, years),
        )
        inventor = Inventor(rng, book, wordings.levels, times, calendar.year, hardness)
        self._worlds = [(inventor.page if settings.level == 2 else inventor.chain)(event.year)]
        pages = list(self._teller.pages(self._worlds[0]))
        if settings.level == 4:
            pages += self._more_pages(inventor, event.year, sum(page.words for page in pages))
        self._writer = RowWriter(self._teller, self._teller.passage(pages), event.template_id)
        self._rows, self._unanswerable, self._offered = 0, 0, hardness.offered

    def _more_pages(self, inventor: Inventor, year: int, words: int) -> Iterator[Page]:
        """Chains while they fit, and then single pages, which nothing is asked about."""
        for invent in (inventor.chain, inventor.page):
            while True:
                pages = list(self._teller.pages(world := invent(year)))
                if (more := words + sum(page.words for page in pages)) > self._settings.words:
                    break
                self._worlds += [world] if invent == inventor.chain else []
                words = more
                yield from pages

    def rows(self) -> Iterator[Row]:
        asked: set[str] = set()
        for _ in range(_QUESTIONS[self._settings.level]):
            world = pick(self._rng, self._worlds[-1 - len(self._worlds) // 4 :])  # longest counts
            offers = filter(None, (self._question(world) for _ in range(self._offered)))
            if not (found := max(offers, key=lambda each: len(each[1].reading.used), default=None)):
                continue
            kind, case = found
            cases = [case, *self._twin(case)]
            self._rng.shuffle(cases)
            rows = self._writer.rows(world, [(self._reasoning(kind, c), c) for c in cases])
            is_given_away = any(text in row.question for row in rows for text in row.answers.text)
            is_new = undated(rows[0].question) not in asked
            if is_new and not is_given_away and all(row.reasoning for row in rows):
                asked.add(undated(rows[0].question))
                self._rows += len(rows)
                self._unanswerable += sum(not row.answers.text for row in rows)
                yield from rows

    def _question(self, world: World) -> tuple[str, Case] | None:
        """The kind is chosen once, since some find a clear case more seldom than others."""
        rng = self._rng
        latest = pick(rng, world.latest) if rng.random() < _FOR_THE_LATEST else None
        questioner = Questioner(self._teller, world, latest.timeline if latest else None)
        kind = pick(rng, _KINDS) if self._settings.level == 2 else ""
        may_suppose = not kind and not latest
        must_suppose = may_suppose and rng.random() < _SUPPOSING
        for _ in range(_TRIES):
            query = KINDS[kind][0](questioner) if kind else questioner.chain()
            names = PROPER_NAME.findall(query.text.replace("'s ", " "))
            case = solved(query, {}) if len(set(names)) == len(names) else None  # or it is stilted
            if case and latest and case.answer is not latest:
                continue
            if case and may_suppose:
                case = next(self._mover.suppositions(case), None if must_suppose else case)
            if case and case.answer and self._reasoning(kind, case):
                return kind, case
        return None

    def _twin(self, case: Case) -> list[Case]:
        """An unanswerable one while there are too few of those."""
        settings = self._settings
        share = settings.unanswerable_share * settings.unanswerable
        wants_none = self._unanswerable + self._rng.random() < share * (self._rows + 2)
        answerable = []
        for twin in self._mover.twins(case):
            if bool(twin.answer) != wants_none:
                return [twin]
            answerable += [twin] if twin.answer else []
        return answerable[:1]

    @staticmethod
    def _reasoning(kind: str, case: Case) -> str:
        """Empty for a case of level 3 that takes no more than one of level 2."""
        traits = {
            kind: kind,
            "suppose": case.reading.supposed,
            "correction": case.corrected,
            "chain": case.query.hops,
            "relative": any(len(date.rests_on) > 1 for date in case.reading.dates),
        }
        return next((name for name, has in traits.items() if has), "")

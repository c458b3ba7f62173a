"""Draw pages around a block's templates, and ask about each of their relations."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.common.hashing import generator
from tcse.generation.presets.histories.asking import Asker, QuestionForm
from tcse.generation.presets.histories.lists import tell_list
from tcse.generation.presets.histories.page import Page
from tcse.generation.presets.histories.phrasebook import Aside, Phrasebook, pick
from tcse.generation.presets.histories.plot import Cast, Plot, Thread, bare, draw_cast, draw_plot
from tcse.generation.presets.histories.prose import Step, plan_runs, tell_run
from tcse.schemas.catalogue import ANYONE
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Answers, Candidate, Row
from tcse.schemas.work import Event
from tcse.time.periods import Moment, moment
from tcse.time.spelling import spell

_RECENT = 1995  # a page that reaches this year may say "present"
_THINGS = 0.7  # of the pages whose kind the corpus doesn't decide
_SAME_ERA = 30


class _Run(NamedTuple):
    relation: str
    steps: Sequence[Step]


class _Dated(NamedTuple):
    aside: Aside
    when: Moment


def draw_rows(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    """Two pages for each template: one like its article, and one of any kind of subject."""
    if events:
        author = _Author(events, settings)
        yield from map(author.rows_of, events)


class _Author:
    def __init__(self, events: Sequence[Event], settings: GenerateSettings) -> None:
        self._settings, self._times = settings, settings.resolved_times()
        catalogue = settings.resolved_catalogue()
        self._book = Phrasebook(catalogue, events, events[0].split == "train")
        self._people = [kind for kind, subject in catalogue.subjects.items() if not subject.names]
        self._things = [kind for kind, subject in catalogue.subjects.items() if subject.names]
        share = settings.unanswerable_share * settings.unanswerable
        self._asker = Asker(settings.specifiers, share, self._times)
        self._real: dict[tuple[str, int], list[tuple[str, Aside]]] = defaultdict(list)
        self._own: dict[str, Aside] = {}
        for event in (event for event in events if not event.relation):
            aside = self._book.aside_of(event)
            self._own[event.template_id] = aside
            if event.subject != ANYONE:  # or a bishop would be sent off in a cup tie
                self._real[event.subject, event.year // _SAME_ERA].append((event.gender, aside))

    def rows_of(self, event: Event) -> list[Row]:
        rng, book = generator(self._settings.seed, "history", event.template_id), self._book
        like = draw_cast(rng, book, book.kinds[event.subject], event.subject, event.gender)
        rows = self._ask(self._write(rng, like, event.year, event), event.template_id)
        kinds = self._things if rng.random() < _THINGS else self._people
        kind = pick(rng, kinds or self._things or self._people)
        other = draw_cast(rng, book, kind, pick(rng, book.catalogue.subjects[kind].nouns), "")
        first, last = self._times.first_year, self._times.last_year
        year = int(rng.triangular(first, last, last))
        return rows + self._ask(self._write(rng, other, year, None), event.template_id)

    def _write(self, rng: random.Random, cast: Cast, year: int, seed: Event | None) -> Page:
        own = self._own.get(seed.template_id) if seed else None
        known = self._book.catalogue.subjects[cast.kind].relations
        free = [name for name in known if not own or name not in own.touches]
        if len(free) < 2:
            own, free = None, known
        given = {seed.relation: seed.object} if seed and seed.relation else {}
        count = 3 if rng.random() < 0.1 else 2
        # The earlier that a subject lists a relation, the more often it is drawn.
        for name in sorted(free, key=lambda name: rng.random() * (known.index(name) + 2)):
            if len(given) < count:
                given.setdefault(name, "")
        plot = draw_plot(rng, self._book, cast, given, year, self._times)
        page = Page(rng, self._book, cast)
        page.introduce()
        origin = self._tell_origin(page, plot)
        asides = self._asides(rng, cast, plot, own)
        dated = [_Dated(a, _when(rng, plot)) for a in asides[: 1 + (rng.random() < 0.25)]]
        parts: list[_Run | _Dated | Thread | Aside] = list(self._order(page, plot, origin, dated))
        for aside in asides[len(dated) :][: self._settings.filler]:
            parts.insert(rng.randint(0, len(parts)), aside)
        is_recent = plot.last_year >= _RECENT
        for part in parts:
            if isinstance(part, _Run):
                tell_run(page, part.relation, part.steps, is_recent)
            elif isinstance(part, _Dated):
                page.aside(part.aside.forms, part.when)
            elif isinstance(part, Thread):
                tell_list(page, part, is_recent)
            else:
                page.aside(part.forms, None)
        page.end_sentence()
        return page

    def _tell_origin(self, page: Page, plot: Plot) -> Moment | None:
        """A birth or a founding. Return it if the first spells may date from it."""
        rng, is_person = page.rng, bool(page.cast.gender)
        year = plot.first_year - is_person * rng.randint(18, 23)
        origins = self._book.origins[page.cast.kind]
        if not origins or year < self._times.first_year or rng.random() < (0.5 + 0.3 * is_person):
            return None
        page.begin_sentence()
        page.clause(pick(rng, pick(rng, origins)), f"in {year}")
        return None if is_person else moment(year)

    def _asides(self, rng: random.Random, cast: Cast, plot: Plot, own: Aside | None) -> list[Aside]:
        """Sentences that tell of none of the page's relations, with the real ones first."""
        wanted, relations = 2 + self._settings.filler, {t.relation for t in plot.threads}
        real = self._real.get((cast.noun, (plot.first_year + plot.last_year) // 2 // _SAME_ERA), [])
        sampled = rng.sample(real, min(len(real), 2 * wanted))
        stock = self._book.asides[cast.kind]
        offered = [own] if own else []
        offered += [a for gender, a in sampled if gender in ("", cast.gender) and a is not own]
        offered += rng.sample(stock, min(len(stock), 2 * wanted))
        values = [bare(each.value) for thread in plot.threads for each in thread.spells]
        return [
            aside
            for aside in offered
            if relations.isdisjoint(aside.touches)
            and not any(value in aside.forms[0].text for value in values)
        ]

    def _order(
        self, page: Page, plot: Plot, origin: Moment | None, dated: Sequence[_Dated]
    ) -> Iterator[_Run | _Dated | Thread]:
        """By time, or relation by relation and then by time."""
        rng = page.rng
        by_time = rng.random() < 0.5
        threads = rng.sample(plot.threads, len(plot.threads))
        keyed: list[tuple[int, int, _Run | _Dated | Thread]] = []
        sections = []
        for number, thread in enumerate(threads):
            if thread.is_list:
                keyed.append((-1 if rng.random() < 0.3 else len(threads), 0, thread))
                continue
            sections.append(0 if by_time else number)
            for run in plan_runs(rng, thread, self._book.words[thread.relation].relation, origin):
                day = run[0].spell.start.sure.first
                keyed.append((sections[-1], day, _Run(thread.relation, run)))
        keyed += [(pick(rng, sections or [0]), d.when.sure.last, d) for d in dated]
        return (part for *_, part in sorted(keyed, key=lambda each: each[:2]))

    def _ask(self, page: Page, template_id: str) -> list[Row]:
        rows, context, name = [], page.text.rstrip(), bare(page.cast.name)
        # A slot may by chance have been filled with one of the page's own values.
        if page.repeats_a_value():
            return []
        labelled = [
            {
                label: Candidate(label, *s.span, name, said, s.template_id, s.answer)
                for label in (("BC", "CC", "TC", "BI") if s.relation else ("TC", "BI"))
            }
            for s, said in ((s, spell(s.period)) for s in page.statements)
        ]
        for relation in dict.fromkeys(told.relation for told in page.statements if told.relation):
            statements = [told for told in page.statements if told.relation == relation]
            twins, form = self._asker.choose_times(page, statements), QuestionForm(page, relation)
            # Every question holds the subject's present name, so none asks for that.
            twins = [twin for twin in twins if not twin.right or twin.right.answer != name]
            group = relation if len(twins) > 1 else ""
            for time, right in twins:
                days, candidates = time.possible, []
                for told, choices in zip(page.statements, labelled, strict=True):
                    if told.relation == relation:
                        candidates.append(choices["BC" if told is right else "CC"])
                    else:
                        is_in_time = told.period.possible.meets(days)
                        candidates.append(choices["TC" if is_in_time else "BI"])
                question, said = form.ask(time)
                gold = Answers([right.answer], [right.answer_start]) if right else Answers([], [])
                texts, kind = (question, context, gold), (right or statements[0]).kind
                rows.append(Row("", *texts, time.word, said, template_id, candidates, kind, group))
        return rows


def _when(rng: random.Random, plot: Plot) -> Moment:
    """Half of the time, the very year in which some spell begins."""
    if plot.threads and rng.random() < 0.5:
        return moment(pick(rng, pick(rng, plot.threads).spells).start.start.year)
    month = rng.randint(1, 12) if rng.random() < 0.25 else 0
    return moment(rng.randint(plot.first_year, plot.last_year), month)

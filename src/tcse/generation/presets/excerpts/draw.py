"""Rows from the facts of whole articles."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from tcse.common.hashing import digest, generator
from tcse.facts.claims import EVENT, HOLDER
from tcse.generation.presets.excerpts.asking import (
    Asked,
    ask,
    is_in_doubt,
    is_ruled_out,
    judged_by,
)
from tcse.generation.presets.excerpts.records import Record
from tcse.generation.presets.excerpts.timelines import timeline_rows
from tcse.generation.presets.pairing import NO_ANSWER
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Answers, Candidate, Row
from tcse.schemas.work import Event
from tcse.time.periods import Period, moment
from tcse.time.spelling import spell

_MOST_RIVALS = 500  # each question is checked against them all
_MAY_BE_ANOTHER = ("they", "the building", "the house", "the church", "the station")
_ENDS_AT_DEATH = ("team", "office", "employer", "residence", "job", "spouse")


def draw_rows(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    records = list(map(Record.of, events))
    stated = (record for record in records if not record.is_of_a_timeline)
    for _, article in groupby(stated, lambda record: record.fact.article):
        yield _Article(list(article), settings).rows()
    yield timeline_rows((record for record in records if record.is_of_a_timeline), settings)


def why_no_rows(event: Event, settings: GenerateSettings) -> str:
    if not event.question_template:
        return "no_question_for_it"
    if (record := Record.of(event)).is_of_a_timeline:
        return "no_time_of_its_own"
    return (
        "weak_question" if record.aspect == "once" or record.family == EVENT else "answer_in_doubt"
    )


class _Article:
    def __init__(self, records: list[Record], settings: GenerateSettings) -> None:
        self._records, self._settings = records, settings
        self._families: defaultdict[tuple[str, str], list[Record]] = defaultdict(list)
        self._starts: defaultdict[int, list[Record]] = defaultdict(list)
        for record in records:
            for family in _families(record):
                self._families[family].append(record)
            self._starts[record.fact.sentence.start // 1000].append(record)

    def rows(self) -> list[Row]:
        """ "What happened?" and then what happens once are asked only if nothing else can be."""
        tiers: list[list[Record]] = [[], [], []]
        for record in self._records:
            if record.happens or record.holds:
                tiers[2 if record.aspect == "once" else record.family == EVENT].append(record)
        return (
            list(self._ask(tiers[0])) or list(self._ask(tiers[1])) or list(self._ask(tiers[2]))[:1]
        )

    def _ask(self, records: list[Record]) -> Iterator[Row]:
        groups: defaultdict[tuple[str, int], dict[str, Row]] = defaultdict(dict)
        for record in records:
            for asked, is_answerable in self._questions(record):
                row = self._row(record, asked, is_answerable)
                groups[asked.stem, record.passage.start].setdefault(row.question, row)
        for group in groups.values():
            are_twins = len({tuple(row.answers.text) for row in group.values()}) > 1
            yield from (row._replace(group_id="twins" * are_twins) for row in group.values())

    def _questions(self, record: Record) -> Iterator[tuple[Asked, bool]]:
        settings, families = self._settings, [self._families[f] for f in _families(record)]
        if any(len(family) > _MOST_RIVALS for family in families):
            return
        rivals = list({id(rival): rival for family in families for rival in family}.values())
        rng = generator(settings.seed, "excerpts", record.fact.template_id)
        if asked := ask(record, rivals, settings.specifiers, rng):
            yield asked, True
            share = settings.unanswerable_share * settings.unanswerable
            is_wanted = rng.random() < share / (1 - share)
            if is_wanted and (none := self._ruled_out(record, asked, rivals, rng)):
                yield none, False

    def _within(self, record: Record) -> list[Record]:
        _, start, end = record.passage
        near = (r for n in range(start // 1000, end // 1000 + 1) for r in self._starts.get(n, ()))
        return [r for r in near if start <= r.fact.sentence.start and r.fact.sentence.end <= end]

    def _ruled_out(
        self, record: Record, asked: Asked, rivals: list[Record], rng: random.Random
    ) -> Asked | None:
        """A time at which the passage says that the subject didn't exist."""
        times = []
        for other in self._within(record):
            fact, time, gap = other.fact, other.time, rng.randint(2, 12)
            if (
                fact.subject != record.fact.subject
                or fact.subject_span.text.lower() in _MAY_BE_ANOTHER
                or record.aspect == "once"
                or record.family == EVENT
            ):
                continue
            if fact.relation in ("birth", "origin", "life") and time.a.start.year == other.years[0]:
                times.append(time.a.start.year - gap)
            if fact.relation in ("death", "life") and record.family in _ENDS_AT_DEATH:
                times += [time.b.start.year + gap] * (time.b.start.year + gap <= 2020)
        if (
            not times
            or "in" not in self._settings.specifiers
            or (chosen := rng.choice(times)) < 1000
        ):
            return None
        stem = record.holds if asked.is_state else asked.stem  # "since" has one in the perfect
        none = Asked(stem, Period("in", moment(chosen), moment(chosen)), asked.is_state)
        is_clear = all(is_ruled_out(rival.time, none.time) for rival in rivals)
        return none if is_clear and not is_in_doubt(record, none) else None

    def _row(self, record: Record, asked: Asked, is_answerable: bool) -> Row:
        fact, (context, start, _) = record.fact, record.passage
        answers = Answers([fact.value], [fact.value_span.start - start])
        kind, question = fact.kind, f"{asked.stem} {spell(asked.time)}?"
        if kind == "implied" and not asked.is_state:
            kind = "relative" if fact.anchor_span.text else "point"
        return Row(
            *("", question, context),
            answers if is_answerable else NO_ANSWER,
            *(asked.time.word, spell(asked.time), fact.template_id),
            self._candidates(record, asked, is_answerable),
            kind=kind,
            title=fact.title,
            url=fact.url,
            context_start=start,
            question_id=digest(question),
        )

    def _candidates(self, record: Record, asked: Asked, is_answerable: bool) -> list[Candidate]:
        """One for each time that the passage states. One that can't be labelled is left out."""
        labelled: dict[int, tuple[Record, str]] = {}
        own = record.fact.subject, record.fact.relation
        near = self._within(record)
        for other in sorted(
            near,
            key=lambda r: (r is not record, (r.fact.subject, r.fact.relation) != own, not r.family),
        ):
            time = judged_by(other, asked.is_state)
            if other is record and is_answerable:
                label = "BC"
            elif (other.fact.subject, other.fact.relation) == own:
                label = "CC" if is_ruled_out(time, asked.time) else ""
            else:
                label = "TC" if time.possible.meets(asked.time.possible) else "BI"
            labelled.setdefault(other.fact.time_span.start, (other, label))
        chosen = [pair for pair in labelled.values() if pair[1]]
        shared = [other.fact.sentence.start for other, _ in chosen]
        taken: list[Candidate] = []
        for other, label in chosen:
            fact, offset = other.fact, record.passage.start
            parts = [part for part in (fact.value_span, fact.time_span) if part.text]
            spans = [(min(p.start for p in parts), max(p.end for p in parts)), parts[0][1:]]
            if shared.count(fact.sentence.start) == 1:
                spans = [fact.sentence[1:]]
            for start, end in ((a - offset, b - offset) for a, b in spans):
                if all(end <= each.start or each.end <= start for each in taken):
                    time_said = spell(judged_by(other, asked.is_state))
                    taken.append(
                        Candidate(
                            label, start, end, fact.subject, time_said, fact.template_id, fact.value
                        )
                    )
                    break
        return sorted(taken, key=lambda candidate: candidate.start)


def _families(record: Record) -> list[tuple[str, str]]:
    """Its rivals have its relation, or one like it. Each of a body's posts is unlike the others."""
    names = {record.fact.relation, record.family} - {"", HOLDER}
    names |= {record.holds, record.happens} - {""}
    return [(record.fact.subject, name) for name in sorted(names or {record.fact.relation})]

"""Rows from timelines: one for each period, and one for now."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from tcse.common.hashing import digest, generator
from tcse.common.words import plain_words, spaced_words
from tcse.generation.presets.excerpts.joining import is_same_value
from tcse.generation.presets.excerpts.records import Record
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import NOW, Answers, Candidate, Row
from tcse.text.amounts import as_amount
from tcse.time.documents import today
from tcse.time.periods import Days, Grain, Moment, moment_of, within
from tcse.time.spelling import spell

MOST_ROWS = 100  # from one table, changelog or timeline
_IN_A_PASSAGE = 6  # values that are asked about, beside one neighbour on each side
_LONGEST_HEADING = 6  # words
_OLDEST_LONE_CHANGE = 50  # years
_GRAINS: tuple[Grain, ...] = ("year", "month", "day")


def timeline_rows(records: Iterable[Record], settings: GenerateSettings) -> list[Row]:
    if "in" not in settings.specifiers:
        return []
    members, groups = defaultdict(list), defaultdict(list)
    for record in (record for record in records if record.holds):
        members[record.fact.timeline].append(record)
    for _, own in sorted(members.items()):
        timeline = _Timeline(own, settings)
        groups[timeline.records[-1].group].append(timeline.rows())
    # A table's timelines take turns, so that each is asked about before any is twice.
    turns = (filter(None, chain.from_iterable(zip_longest(*each))) for each in groups.values())
    rows = sorted((row for each in turns for row in islice(each, MOST_ROWS)), key=_order)
    answers = defaultdict(set)
    for row in (row for row in rows if row.group_id):
        answers[_order(row)[:2]].add(row.answers.text[0])
    return [row if len(answers[_order(row)[:2]]) > 1 else row._replace(group_id="") for row in rows]


def _order(row: Row) -> tuple[str, str, str]:
    """Twins stand together."""
    return (
        row.context,
        row.question.removesuffix(f"{row.question_time}?") + row.group_id,
        row.question,
    )


class _Timeline:
    def __init__(self, records: list[Record], settings: GenerateSettings) -> None:
        self.records = sorted(records, key=lambda r: (r.time.possible, r.fact.template_id))
        self._seed, self._today = settings.seed, today(settings.as_of)
        self._id = records[0].fact.timeline
        self._is_versioned = any(record.fact.kind == "version" for record in records)

    def rows(self) -> Iterator[Row]:
        """The present comes first, and the periods in an order that later ones don't change."""
        numbers = range(len(self.records))
        present = [n for n in numbers if self._answers_at(n, self._today)][-1:]
        if not self._is_history():
            yield from filter(None, (self._row(n, None) for n in present))
        for n in sorted(
            numbers, key=lambda n: (n not in present, digest(self._seed, self._name(n)))
        ):
            rng = generator(self._seed, "timeline", self._name(n))
            asked = next(
                (m for m in self._offers(self.records[n], rng) if self._answers_at(n, m)), None
            )
            if asked and (row := self._row(n, asked)):
                yield row

    def _is_history(self) -> bool:
        """One change to an amount, long ago, is no sign that there has been none since."""
        fact, changed = self.records[-1].fact, self.records[-1].time.a
        return (
            self._today.start.year - changed.start.year > _OLDEST_LONE_CHANGE
            and all(record.time.a == changed for record in self.records)
            and bool(as_amount(fact.value))
            and fact.writer != "user"
        )

    def _name(self, number: int) -> str:
        return f"{self._id} {self.records[number].fact.start}"

    def _offers(self, record: Record, rng: random.Random) -> Iterator[Moment]:
        """Of an open period, only the time next to its one end is sure to be meant."""
        (first, last), word = _sure_days(record), record.time.word
        if word == "in":
            yield record.time.a
            return
        coarsest = "month" if rng.random() < 0.6 or word != "from" else "year"
        is_by_years = "year" in (record.time.a.grain, record.time.b.grain)
        for grain in _GRAINS[0 if is_by_years else _GRAINS.index(coarsest) :]:
            if word == "from":
                days = [rng.randint(first, last) for _ in range(4 * (first <= last))]
                days += [first, last] * (grain != "day")
            else:
                edge = moment_of(first if word == "since" else last, grain).possible
                days = (
                    [edge.first, edge.last + 1] if word == "since" else [edge.last, edge.first - 1]
                )
            for offered in (moment_of(day, grain) for day in days):
                is_on_an_edge = grain == "day" and offered in (record.time.a, record.time.b)
                is_to_come = (
                    self._is_versioned and offered.possible.last >= self._today.possible.first
                )
                if not is_on_an_edge and not is_to_come and (grain != "day" or word == "from"):
                    yield offered

    def _answers_at(self, number: int, asked: Moment) -> bool:
        own, days = self.records[number], asked.possible
        if not _sure_days(own).holds(days) or any(Days(*doubt).meets(days) for doubt in own.doubts):
            return False
        rivals = (r for r in self.records if r.time.possible.meets(days) and r is not own)
        return all(
            is_same_value(r.fact.value, own.fact.value) or _yields_to(r, own) for r in rivals
        )

    def _row(self, number: int, asked: Moment | None) -> Row | None:
        own = self.records[number]
        fact, time = own.fact, spell(within(asked)) if asked else NOW
        is_past = asked and asked.possible.last < self._today.possible.first
        stem = own.holds if is_past else own.holds_now
        if spaced_words(fact.value) in spaced_words(f"{stem} {time}"):
            return None
        if self._is_versioned:
            stem += f", according to {_source(own)} as it {'stood' if asked else 'stands'}"
        first = number - number % _IN_A_PASSAGE
        context, candidates, at = self._passage(
            self.records[max(0, first - 1) : first + _IN_A_PASSAGE + 1], own
        )
        return Row(
            id="",
            question=f"{stem} {time}?",
            context=context,
            answers=Answers([fact.value], [at]),
            specifier="in",
            question_time=time,
            template_id=fact.template_id,
            candidates=candidates,
            kind=fact.kind,
            group_id="twins" * bool(asked),
            title=fact.title,
            url=fact.url,
            context_start=-1,
            question_id=digest(self._id, time),
            aliases=fact.aliases,
        )

    def _passage(self, shown: Sequence[Record], own: Record) -> tuple[str, list[Candidate], int]:
        """Its text, its candidates, and where the answer stands."""
        text, above, starts = "", list[str](), dict[tuple[str, str], int]()
        for record in shown:
            if (key := (record.fact.article, record.shown)) not in starts:
                new = [line for line in record.above if line not in above]
                text, above = text + "".join(f"{line}\n" for line in new), list(record.above)
                starts[key], text = len(text), f"{text}{record.shown}\n"
        sharing = [(record.fact.article, record.shown) for record in shown]
        candidates, answer_at = [], 0
        for record, key in zip(shown, sharing, strict=True):
            fact, start = record.fact, starts[key]
            at = start + record.value_at
            span = (
                (at, at + len(fact.value))
                if sharing.count(key) > 1
                else (start, start + len(record.shown))
            )
            answer_at = at if record is own else answer_at
            if record is own or not is_same_value(fact.value, own.fact.value):
                label = "BC" if record is own else "CC"
                candidates.append(
                    Candidate(label, *span, fact.subject, fact.time, fact.template_id, fact.value)
                )
        return text.rstrip("\n"), sorted(candidates, key=lambda each: each.start), answer_at


def _source(record: Record) -> str:
    """A short question often leans on its section, as "Who grants access?" does."""
    title, heading = f"“{record.fact.title}”", "".join(record.above[1:2]).lstrip("# ")
    asked, words = ({w[:5] for w in plain_words(t) if len(w) > 2} for t in (record.holds, heading))
    adds = words and words.isdisjoint(asked) and len(words) <= _LONGEST_HEADING
    return f"the “{heading.rstrip('?:')}” section of {title}" if adds else title


def _sure_days(record: Record) -> Days:
    """A year or a month in which a value begins or ends is not all its own, as a day is."""
    (word, a, b), days = record.time, record.time.possible
    if word == "in" or record.aspect == "holds":
        return days
    has_its_start = word == "until" or a.grain == "day" or record.fact.kind == "version"
    has_its_end = word == "since" or b.grain == "day"
    return Days(
        days.first if has_its_start else a.possible.last + 1,
        days.last if has_its_end else b.possible.first - 1,
    )


def _yields_to(rival: Record, own: Record) -> bool:
    """It ends as the other begins, or it has no known start and ends later."""
    if (
        rival.time.word == "until"
        and own.time.word != "since"
        and own.time.b.possible < rival.time.b.possible
    ):
        return True
    is_exact = own.time.a.grain == "day" or own.fact.kind == "version"
    return (
        is_exact
        and own.time.word != "until"
        and rival.time.word in ("from", "until")
        and rival.time.b == own.time.a
    )

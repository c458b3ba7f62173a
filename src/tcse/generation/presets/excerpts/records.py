"""A fact as it travels from the drafter to the sampler."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from tcse.common.hashing import digest
from tcse.schemas.tables import SPANS, TIME, TIMELINE_KINDS, Fact, Span
from tcse.schemas.work import Draft, Event
from tcse.sources.fact_files import fact_key
from tcse.time.periods import Days, Moment, Period, iso_end, iso_start
from tcse.time.spelling import spell

_IS = re.compile(r"^(What|Who|How much) is\b")
BLANK = Fact._make([""] * 12 + [Span()] * len(SPANS) + list(Fact._field_defaults.values()))


class Record(NamedTuple):
    fact: Fact  # its split, title and address come later
    time: Period
    family: str = ""
    aspect: str = ""
    happens: str = ""
    holds: str = ""
    passage: Span = Span()
    doubts: Sequence[tuple[int, int]] = ()  # as first and last days
    state_doubts: Sequence[tuple[int, int]] = ()
    years: tuple[int, int] = (0, 0)  # the article's earliest and latest
    # The rest is for a timeline, whose passage is put together from its statements.
    shown: str = ""
    value_at: int = 0  # in `shown`
    above: Sequence[str] = ()
    holds_now: str = ""  # `holds`, in the present tense
    group: str = ""

    @property
    def is_of_a_timeline(self) -> bool:
        return self.fact.kind in TIMELINE_KINDS

    def drafted(self, draft: Draft) -> Draft:
        """A draft that tells this record, with the fact's id made anew."""
        fact, (word, a, b) = self.fact, self.time
        start = "" if word == "until" else iso_start(a)
        end = "" if word == "since" or (word == "in" and iso_end(b) == start) else iso_end(b)
        told = fact.subject, fact.relation, fact.value, spell(self.time), start, end, fact.kind
        spans = (tuple(each) for each in fact if isinstance(each, Span))
        own_id = digest(fact.title, fact.article, *told, *spans)
        fact = fact._replace(template_id=own_id, time=told[3], start=start, end=end)
        stem = self.holds or self.happens
        return draft._replace(
            sentence=fact.sentence.text,
            context_template=" | ".join(filter(None, told[:4])),
            aspect="state" if word in ("from", "since", "until") else "event",
            object=fact.value,
            relation=fact.relation,
            question_template=f"{stem} {TIME}?" if stem else "",
            detail=self._replace(fact=fact).dumped(),
            template_id=own_id,
            fact_key=fact_key(*told[:3], start or end),
        )

    def dumped(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    @classmethod
    def of(cls, event: Event) -> Self:
        record = cls.loaded(event.detail)
        record = record._replace(fact=record.fact._replace(split=event.split, url=event.url))
        if record.is_of_a_timeline and not record.holds and event.question_template:  # a model's
            stem = event.question_template.removesuffix(f" {TIME}?")
            past = stem if record.fact.kind == "version" else _IS.sub(r"\1 was", stem)
            record = record._replace(holds=past, holds_now=stem)
        return record

    @classmethod
    def loaded(cls, dumped: str) -> Self:
        stored = cls._make(json.loads(dumped))
        fact = Fact._make(stored.fact)
        fact = with_spans(fact, [Span(*getattr(fact, name)) for name in SPANS])
        word, a, b = stored.time
        time = Period(word, _moment(a), _moment(b))
        return stored._replace(fact=fact, time=time, passage=Span(*stored.passage))


def with_spans(fact: Fact, spans: Sequence[Span]) -> Fact:
    named: dict[str, Any] = dict(zip(SPANS, spans, strict=True))
    return fact._replace(**named)


def _moment(stored: Any) -> Moment:
    return Moment(stored[0], Days(*stored[1]), Days(*stored[2]))


def fact_of(event: Event) -> Fact:
    return Record.of(event).fact

"""A fact as it travels from the drafter to the sampler."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from tcse.schemas.tables import Fact, Span
from tcse.schemas.work import Event
from tcse.time.periods import Days, Moment, Period


class Record(NamedTuple):
    fact: Fact  # its split, title and address come later
    time: Period
    family: str
    aspect: str
    happens: str
    holds: str
    passage: Span
    doubts: Sequence[tuple[int, int]]  # as first and last days
    state_doubts: Sequence[tuple[int, int]]
    years: tuple[int, int]  # the article's earliest and latest

    def dumped(self) -> str:
        return json.dumps(self, ensure_ascii=False)

    @classmethod
    def of(cls, event: Event) -> Self:
        record = cls.loaded(event.detail)
        return record._replace(fact=record.fact._replace(split=event.split, url=event.url))

    @classmethod
    def loaded(cls, dumped: str) -> Self:
        stored = cls._make(json.loads(dumped))
        spans = [Span(*each) if isinstance(each, list) else each for each in stored.fact]
        word, a, b = stored.time
        time = Period(word, _moment(a), _moment(b))
        return stored._replace(fact=Fact._make(spans), time=time, passage=Span(*stored.passage))


def _moment(stored: Any) -> Moment:
    return Moment(stored[0], Days(*stored[1]), Days(*stored[2]))


def fact_of(event: Event) -> Fact:
    return Record.of(event).fact

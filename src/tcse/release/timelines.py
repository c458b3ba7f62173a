"""A release's timelines: each question's right value, with those before and after it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tcse.release.release import Release
from tcse.schemas.arrow import from_table
from tcse.schemas.scores import Value
from tcse.schemas.tables import TIMELINE_KINDS, Fact, Row
from tcse.verify.periods import read_time

_MOST_DRAWN, _MOST_BARS = 200, 40


class Bar(NamedTuple):
    fact: Fact
    left: float  # percentages of the timeline's width
    width: float


class Timelines:
    def __init__(self, release: Release, shards: Iterable[str]) -> None:
        """`shards` are those of the rows."""
        self._facts: dict[str, Fact] = {}
        self._members: defaultdict[str, list[Fact]] = defaultdict(list)
        names = (shard.replace("data/", "facts/", 1) for shard in shards)
        for name in (name for name in names if name in release.manifest.checksums):
            for fact in from_table(Fact, release.read(name)):
                self._facts[fact.template_id] = fact
                self._members[fact.timeline] += [fact] * (fact.kind in TIMELINE_KINDS)

    def values_for(self, row: Row) -> list[Value]:
        """In the order of time. A row that is of no timeline has the rivals of its passage."""
        own = self._facts.get(row.template_id)
        if own and own.kind in TIMELINE_KINDS:
            facts = self._members[own.timeline]
            told = [(fact.time, fact is own, _value(fact.value, fact)) for fact in facts]
        else:
            told = [
                (c.time, c.label == "BC", _value(c.answer, self._facts.get(c.template_id)))
                for c in row.candidates
                if c.label in ("BC", "CC") and c.answer
            ]
        told.sort(key=lambda each: read_time(each[0]).reach)
        values, rights = [value for *_, value in told], [is_right for _, is_right, _ in told]
        if not row.answers.text or True not in rights:
            return values
        at = rights.index(True)
        verdicts = ["stale"] * at + ["right"] + ["premature"] * len(values)
        return [value._replace(verdict=v) for value, v in zip(values, verdicts, strict=False)]

    def drawn(self) -> Iterator[list[Bar]]:
        """Those with most values first, each with its latest. An open end is drawn as a stub."""
        longest = sorted(filter(None, self._members.values()), key=len, reverse=True)
        for facts in longest[:_MOST_DRAWN]:
            pairs = [(read_time(fact.time), fact) for fact in facts]
            pairs = sorted(pairs, key=lambda pair: pair[0].reach)[-_MOST_BARS:]
            first, last = (
                min(time.a.first for time, _ in pairs),
                max(time.b.last for time, _ in pairs),
            )
            stub = max(1, (last - first) // 6)
            spans = [
                (max(first - stub, t.reach[0]), min(last + stub, t.reach[1])) for t, _ in pairs
            ]
            first, last = min(a for a, _ in spans), max(b for _, b in spans)
            scale = 100 / (last - first + 1)
            yield [
                Bar(fact, scale * (a - first), scale * (b - a + 1))
                for (a, b), (_, fact) in zip(spans, pairs, strict=True)
            ]


def _value(text: str, fact: Fact | None) -> Value:
    if not fact:
        return Value(text, "wrong")
    return Value(
        text, "wrong", fact.aliases, fact.start, fact.end, place_of(fact), fact.sentence.text
    )


def place_of(fact: Fact) -> str:
    """Such as "policy.md, line 12"."""
    within = (
        f"line {fact.line}" if fact.line else f"page {fact.page}" if fact.page else fact.heading
    )
    version = f"version of {fact.start}" * (fact.kind == "version")
    return ", ".join(filter(None, (fact.file or fact.title, within, version)))

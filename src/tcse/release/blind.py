"""Score rules that never read the question. In sound data they do no better than chance."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from tcse.schemas.manifest import BlindScores
from tcse.schemas.tables import Candidate, Row

_YEAR = re.compile(r"\d{4}")


class _Seen(NamedTuple):
    """What a rule may look at: a passage, and its candidates' places, names and years."""

    context: str
    candidates: Sequence[Candidate]
    years: list[int]
    lengths: list[int]


@lru_cache(1 << 14)
def _year_of(time: str) -> int:
    return int(_YEAR.findall(time)[0])


def _shared_words(seen: _Seen) -> list[int]:
    sentences = [set(seen.context[c.start : c.end].split()) for c in seen.candidates]
    counts = Counter(chain.from_iterable(sentences))
    return [sum(map(counts.__getitem__, words)) - len(words) for words in sentences]


# Each cue gives two rules: take the sentence with the lowest value, or with the highest.
_CUES: dict[tuple[str, str], Callable[[_Seen], Sequence[Any]]] = {
    ("first sentence", "last sentence"): lambda seen: range(len(seen.candidates)),
    ("earlier year", "later year"): lambda seen: seen.years,
    ("shortest sentence", "longest sentence"): lambda seen: seen.lengths,
    ("least repeated wording", "most repeated wording"): _shared_words,
    ("first name in the alphabet", "last name in the alphabet"): lambda seen: [
        candidate.name for candidate in seen.candidates
    ],
    ("earlier year, then shorter", "later year, then longer"): lambda seen: list(
        zip(seen.years, seen.lengths, strict=True)
    ),
}

# Each feature gives a classifier: the commoner class for each value, learnt on the other fold.
_FEATURES: dict[str, Callable[[_Seen], int]] = {
    "number of sentences": lambda seen: len(seen.candidates),
    "gap between the years": lambda seen: max(seen.years) - min(seen.years),
    "decade": lambda seen: min(seen.years) // 10,
    "order of the years": lambda seen: seen.years.index(min(seen.years)),
    "length": lambda seen: len(seen.context) // 40,
    "number of events": lambda seen: len({c.template_id for c in seen.candidates}),
}


class BlindRules:
    """Tallies rows one at a time, so that a release needn't fit in memory."""

    def __init__(self) -> None:
        self._answerable = 0
        self._chance = 0.0
        self._hits: dict[str, float] = {name: 0.0 for pair in _CUES for name in pair}
        self._seen: dict[str, Counter[tuple[int, int, bool]]] = {f: Counter() for f in _FEATURES}

    def add(self, row: Row) -> None:
        labels = [candidate.label for candidate in row.candidates]
        years = [_year_of(candidate.time) for candidate in row.candidates]
        seen = _Seen(row.context, row.candidates, years, [c.end - c.start for c in row.candidates])
        fold, is_answerable = ord(row.template_id[-1]) % 2, "BC" in labels
        for name, feature in _FEATURES.items():
            self._seen[name][fold, feature(seen), is_answerable] += 1
        if not is_answerable or len(labels) < 4:
            return
        self._answerable += 1
        self._chance += 1 / len(labels)
        right = labels.index("BC")
        for (lowest, highest), cue in _CUES.items():
            own = (values := cue(seen))[right]
            # Ties are broken at random.
            if own == min(values):
                self._hits[lowest] += 1 / values.count(own)
            if own == max(values):
                self._hits[highest] += 1 / values.count(own)

    def merge(self, other: "BlindRules") -> None:
        self._answerable += other._answerable
        self._chance += other._chance
        for name, hits in other._hits.items():
            self._hits[name] += hits
        for name, seen in other._seen.items():
            self._seen[name].update(seen)

    def scores(self) -> BlindScores:
        rows = self._answerable
        told = {name: _balanced_accuracy(seen) for name, seen in self._seen.items()}
        return BlindScores(
            find_answer={n: round(100 * hits / rows, 1) for n, hits in self._hits.items() if rows},
            chance=round(100 * self._chance / rows, 1) if rows else 25.0,
            tell_answerable={name: round(s, 1) for name, s in told.items() if s is not None},
        )


def _balanced_accuracy(seen: Counter[tuple[int, int, bool]]) -> float | None:
    totals: Counter[bool] = Counter()
    right: Counter[bool] = Counter()
    for (fold, value, answerable), count in seen.items():
        guess = seen[1 - fold, value, True] > seen[1 - fold, value, False]
        totals[answerable] += count
        right[answerable] += count * (guess == answerable)
    return 50 * sum(right[kind] / totals[kind] for kind in totals) if len(totals) == 2 else None

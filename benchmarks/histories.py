"""A histories release's shares, the best rule that has no catalogue, and the sampler's speed.

PYTHONPATH=src python -m benchmarks.histories RELEASE
"""

import re
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product

import numpy as np

from tcse.common.words import plain_words, word_set
from tcse.facts.census import is_given_name, is_surname
from tcse.generation.rows import draw_block
from tcse.release.release import Release
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Row
from tcse.schemas.work import Event

_YEAR = re.compile(r"(\d{4})(?:[–-](\d\d)\b)?")
_SMALL_WORDS = word_set(
    "the a an of in on at to for from by with was were did what which who whom whose and name"
)
_WEIGHTS = (0, 0.5, 1, 2, 4)
_BLOCKS = (250, 500, 1000)


def shares(rows: Sequence[Row]) -> dict[str, float]:
    """A subject counts as a person if its name is two census names."""

    def is_person(name: str) -> bool:
        first, _, last = name.lower().partition(" ")
        return is_given_name(first) and is_surname(last)

    tests = {
        "implied or relative": [row.kind in ("implied", "relative") for row in rows],
        "list": [row.kind == "list" for row in rows],
        "no person": [not is_person(row.candidates[0].name) for row in rows],
        "unanswerable": [not row.answers.text for row in rows],
    }
    return {name: 100 * float(np.mean(found)) for name, found in tests.items()}


def _years(text: str) -> list[int]:
    found = _YEAR.findall(text)
    return [int(y) for year, short in found for y in (year, short and year[:2] + short) if y]


def _stems(text: str) -> set[str]:
    return {word[:4] for word in plain_words(text) if word not in _SMALL_WORDS and word.isalpha()}


def _features(row: Row) -> Iterator[list[float]]:
    """It is given the candidates' spans, and an item of a list counts its heading as its own."""
    asked = _years(row.question_time)
    wanted = _stems(row.question.replace(row.question_time, "")) - _stems(row.candidates[0].name)
    stated = [_years(row.context[c.start : c.end]) for c in row.candidates]
    starts = [years[0] for years in stated if years and years[0] <= asked[0]]
    heading, end = "", row.candidates[0].start
    for candidate, years in zip(row.candidates, stated, strict=True):
        gap = row.context[end if end < candidate.start else 0 : candidate.start]
        text, end = row.context[candidate.start : candidate.end], candidate.end
        heading = gap[-30:] if _stems(gap) or gap.startswith(".") else heading
        is_range, is_point = len(years) > 1, len(years) == 1
        yield [
            bool(wanted & _stems(f"{heading} {text}")),
            is_range and years[0] <= asked[0] and asked[-1] <= years[-1] and asked[0] < years[-1],
            bool(years) and years[0] == asked[0],
            is_range and years[-1] == asked[-1],
            is_point and years[0] <= asked[0] and 1 / (1 + sum(s > years[0] for s in starts)),
        ]


def best_rule(rows: Sequence[Row]) -> float:
    """The share of answerable rows in which it finds BC, with weights fitted to these very rows."""
    answerable = [row for row in rows if row.answers.text]
    features = np.full((len(answerable), max(len(r.candidates) for r in answerable), 5), -1.0)
    for number, row in enumerate(answerable):
        features[number, : len(row.candidates)] = list(_features(row))
    right = np.array([[c.label for c in row.candidates].index("BC") for row in answerable])
    grid = product(_WEIGHTS, repeat=features.shape[-1])
    return 100 * max(float(((features @ np.array(w)).argmax(1) == right).mean()) for w in grid)


def rows_a_second(release: Release, settings: GenerateSettings, templates: int) -> float:
    listed = islice(cycle(release.table("templates", "train").to_pylist()), templates)
    events = [
        Event(**t | {"template_id": str(n)}, event_terms="", context_terms="", year=1950)
        for n, t in enumerate(listed)
    ]
    started = time.process_time()
    return len(draw_block(events, settings)) / (time.process_time() - started)


def main(path: str) -> None:
    release, settings = Release.open(path), GenerateSettings(preset="histories")
    for name, share in shares(list(release.rows())).items():
        print(f"{share:8.1f}%  of rows: {name}")
    print(f"{best_rule(list(release.rows('test'))):8.1f}%  word overlap and stated years, on test")
    rows_a_second(release, settings, 10)  # loads the catalogue and the names
    for templates in _BLOCKS:
        rate = rows_a_second(release, settings, templates)
        print(f"{rate:8,.0f}   rows a CPU-second, from {templates:,} templates")


if __name__ == "__main__":
    main(sys.argv[1])

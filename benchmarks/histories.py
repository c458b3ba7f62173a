"""A histories release's shares, the best rule that has no catalogue, and the sampler's speed.

PYTHONPATH=src python -m benchmarks.histories RELEASE
"""

import re
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby, islice, product
from typing import Any

import numpy as np

from tcse.common.words import plain_words, word_set
from tcse.facts.census import is_given_name, is_surname
from tcse.generation.rows import draw_block
from tcse.release.release import Release
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Row, Template
from tcse.schemas.work import Event
from tcse.verify.presets import row_problems, twin_problems

_YEAR = re.compile(r"(\d{4})(?:[–-](\d\d)\b)?")
_SMALL_WORDS = word_set(
    "the a an of in on at to for from by with was were did what which who whom whose and name"
)
_WEIGHTS = (0, 0.5, 1, 2, 4)
_BLOCKS: list[tuple[int, dict[str, Any]]] = [(250, {}), (500, {}), (1000, {})]
_LENGTHS = [(200, {"words": words}) for words in (10_000, 25_000, 50_000, 100_000)]
_RUNS = {1: _BLOCKS, 2: _BLOCKS, 3: _BLOCKS[:2], 4: _LENGTHS}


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


def _features_of_a_level(row: Row) -> Iterator[list[float]]:
    """Most of these questions state no year, and name a value that is not their answer."""
    asked, wanted = _years(row.question), _stems(row.question)
    texts = [row.context[c.start : c.end] for c in row.candidates]
    stated = [_years(text) for text in texts]
    everyone = [year for years in stated for year in years] or [0]
    for candidate, text, years in zip(row.candidates, texts, stated, strict=True):
        yield [
            len(wanted & _stems(text)),
            4 * (candidate.answer not in row.question),
            bool(years and asked) and min(years) <= asked[-1] <= max(years),
            min(everyone) in years,
            max(everyone) in years,
        ]


def best_rule(rows: Sequence[Row]) -> float:
    """The share of answerable rows in which it finds BC, with weights fitted to these very rows."""
    answerable = [row for row in rows if row.answers.text]
    features = np.full((len(answerable), max(len(r.candidates) for r in answerable), 5), -1.0)
    for number, row in enumerate(answerable):
        features[number, : len(row.candidates)] = list(
            (_features_of_a_level if row.reasoning else _features)(row)
        )
    right = np.array([[c.label for c in row.candidates].index("BC") for row in answerable])
    grid = product(_WEIGHTS, repeat=features.shape[-1])
    return 100 * max(float(((features @ np.array(w)).argmax(1) == right).mean()) for w in grid)


def rows_a_second(release: Release, settings: GenerateSettings, count: int) -> tuple[float, float]:
    """From so many templates: drawn, and drawn and verified."""
    listed = islice(cycle(release.table("templates", "train").to_pylist()), count)
    templates = {str(n): Template(**t | {"template_id": str(n)}) for n, t in enumerate(listed)}
    events = [
        Event(**each._asdict(), event_terms="", context_terms="", year=1950)
        for each in templates.values()
    ]
    started, recipe = time.process_time(), settings.recipe()
    rows = draw_block(events, settings)
    drawn = time.process_time()
    problems = [problem for row in rows for problem in row_problems(row, templates, recipe)]
    groups = (list(twins) for group, twins in groupby(rows, lambda row: row.group_id) if group)
    problems += [problem for twins in groups for problem in twin_problems(twins)]
    if problems:
        raise SystemExit(problems[0])
    return len(rows) / (drawn - started), len(rows) / (time.process_time() - started)


def main(path: str) -> None:
    release = Release.open(path)
    level, test = release.manifest.settings.get("level", 1), list(release.rows("test"))
    for name, share in shares(list(release.rows())).items() if level == 1 else ():
        print(f"{share:8.1f}%  of rows: {name}")
    chance = np.mean([100 / len(row.candidates) for row in test if row.answers.text])
    print(f"{best_rule(test):8.1f}%  word overlap and stated years, on test; chance {chance:.1f}%")
    rows_a_second(release, GenerateSettings(preset="histories", level=level), 1)  # loads names
    for count, more in _RUNS[level]:
        settings = GenerateSettings(preset="histories", level=level, **more)
        drawn, verified = rows_a_second(release, settings, count)
        print(
            f"{drawn:8,.0f}   rows a CPU-second, {verified:,.0f} verified: {count} templates {more}"
        )


if __name__ == "__main__":
    main(sys.argv[1])

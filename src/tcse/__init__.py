"""Time-sensitive question answering data from documents or Wikipedia."""

from __future__ import annotations

import datetime
import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tcse.common.errors import TcseError

if TYPE_CHECKING:  # each function imports what is heavy, so that importing tcse is quick
    import pandas as pd

    from tcse.generation.preview import Preview

__all__ = ["TcseError", "load", "preview", "reward", "score", "times"]

Location = str | os.PathLike[str]


def load(release: Location, split: str = "train", table: str = "data") -> pd.DataFrame:
    """Load one split ("train", "validation", "test" or "all") of a release.

    `release` is a release or a dataset's home, as a local path or an fsspec URL. `table` is
    "data", "templates", "facts" or "drops". Only the excerpts preset has facts, and drops have no
    splits.
    """
    from tcse.release.release import Release

    frame: pd.DataFrame = Release.open(os.fspath(release)).table(table, split).to_pandas()
    return frame


def preview(
    text: str,
    title: str | None = None,
    preset: str = "default",
    date: str | datetime.date | None = None,
    *,
    writer: str = "rules",
) -> Preview:
    """What a text gives: its `.templates`, `.rows`, `.drops` and `.facts`, as DataFrames.

    `title` says who or what the text is about; without it, the text's opening name does.
    `date` is the text's own, from which "last year" counts. `writer` may be "t5".
    This starts no server and writes nothing.
    """
    from tcse.generation.preview import preview_text, settings_for
    from tcse.time.documents import given_date
    from tcse.time.periods import iso_start

    given = given_date(date)
    return preview_text(text, title, settings_for(preset, writer), given and iso_start(given))


def times(text: str, date: str | datetime.date | None = None) -> pd.DataFrame:
    """The dates in a text: each one's `text`, its `offset`, and its `start` and `end`.

    `start` and `end` are ISO strings at the grain that the text gives, and differ for a range,
    a quarter or a decade. "1991–present" has no `end`. A missing year comes from the text before.
    "Last year" counts from `date`, or from a dateline at the top, and is left out without one.
    """
    from tcse.time.table import table_of_times

    return table_of_times(text, date)


def score(
    predictions: Location | Mapping[str, Any] | Callable[[str], Any],
    data: Location,
    split: str | None = None,
    *,
    free_text: bool = False,
    passages: str | None = None,
    max_stale: int | None = None,
    fail_under: float | None = None,
    out: Location | None = None,
) -> dict[str, Any]:
    """The figures that `tcse score` prints, from 0 to 100.

    `predictions` is a file, or a mapping from id to answer in which "" abstains. `data` is a
    release or a file of questions. The split is that of a predictions.parquet, or else "test".
    With `free_text`, each answer is a language model's reply, in which the answer is to be found.

    A function is asked every question alone. It returns its reply, or a dict with "answer" and the
    "passages" that it retrieved. Then, or with `passages="none"`, the result has "verdicts", and
    "passed" for `max_stale` and `fail_under`. `out` is a folder for the report.
    """
    from tcse.schemas.scores import Gate
    from tcse.scoring.score import score as score_answers

    given = os.fspath(predictions) if isinstance(predictions, os.PathLike) else predictions
    gate, folder = Gate(max_stale, fail_under), os.fspath(out) if out else None
    metrics = score_answers(given, os.fspath(data), split, free_text, passages, gate, folder)
    return metrics.model_dump(mode="json")


def reward(reply: str | Sequence[Mapping[str, Any]], row: Any) -> float:
    """1 if a reply in free text answers a row rightly, and otherwise 0: the scorer's exact match.

    `reply` is a string, or messages of which the last counts. `row` is a row of a release, as
    pandas or datasets gives it.
    """
    from tcse.scoring.reward import reward as reward_reply

    return reward_reply(reply, row)

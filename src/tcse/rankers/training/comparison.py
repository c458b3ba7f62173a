"""Compare a trained ranker with the one that it started from, with times and without them."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from tcse.common.hashing import generator
from tcse.rankers.retrieval.pooling import passage_of
from tcse.schemas.scores import Change, Question
from tcse.scoring.bootstrap import Array, estimate, resampled_means
from tcse.time.phrases import without_times

_STRANGERS = 6  # passages of other rows, beside a question's own

Score = Callable[[list[tuple[str, str]]], Array]


def changes(rows: Sequence[Question], before: Score, after: Score) -> Iterator[Change]:
    """In MRR. Without its time, a question is answered by its event at any time."""
    rows = [row for row in rows if row.answers and not row.reasoning]
    rng = generator(0, "strangers", "")
    own = [{passage_of(row, c).whole: c.label for c in row.candidates} for row in rows]
    lists = []
    for row, labels in zip(rows, own, strict=True):
        others = [
            text for r, each in zip(rows, own, strict=True) if r.group != row.group for text in each
        ]
        lists.append(dict.fromkeys(rng.sample(others, min(len(others), _STRANGERS)), "") | labels)
    for name, worded, right in (
        (
            ("with a time", str, {"BC"}),
            ("without a time", without_times, {"BC", "CC"}),
        )
        if rows
        else ()
    ):
        pairs = [
            (worded(r.question), text) for r, each in zip(rows, lists, strict=True) for text in each
        ]
        is_right = [np.array([label in right for label in each.values()]) for each in lists]
        ends = np.cumsum(list(map(len, lists)))[:-1]
        old, new = (
            np.array(list(map(_reciprocal_rank, np.split(score(pairs), ends), is_right)))
            for score in (before, after)
        )
        gain = estimate(resampled_means((new - old)[:, None], [row.group for row in rows])[:, 0])
        assert gain
        yield Change(questions=name, n=len(rows), before=round(old.mean(), 2), gain=gain)


def _reciprocal_rank(scores: Array, is_right: NDArray[np.bool_]) -> float:
    return 100 / (1 + float((scores[~is_right] >= scores[is_right].max()).sum()))

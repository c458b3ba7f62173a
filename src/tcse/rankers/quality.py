"""How well a ranking puts the right sentences first."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tcse.schemas.documents import Query
from tcse.scoring.bootstrap import Array


class Quality(NamedTuple):
    """One question's percentages."""

    map: float
    map_multiple: float
    mrr: float
    p_at_1: float


def best_first(scores: Array) -> list[int]:
    """Of two sentences with one score, the earlier comes first."""
    return [int(index) for index in np.argsort(-scores, kind="stable")]


def quality(query: Query, scores: Array) -> Quality:
    order = best_first(scores)
    single, multiple = (
        np.flatnonzero(np.isin(order, right)) + 1 for right in (query.answers, query.multiple)
    )
    precisions = (np.mean(np.arange(1, len(ranks) + 1) / ranks) for ranks in (single, multiple))
    return Quality(*(100 * float(p) for p in (*precisions, 1 / single[0], single[0] == 1)))


def qualities(queries: Sequence[Query], scores: Sequence[Array]) -> Array:
    """A row for each question, and a column for each field of Quality."""
    return np.array([quality(*pair) for pair in zip(queries, scores, strict=True)])

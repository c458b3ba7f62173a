"""What a question's time does to a retriever's own vector, so that some of it can be undone.

A date draws a vector towards passages on other subjects that name the same month or year. The
time head matches dates better, though it gains from a part of the model's own matching.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from tcse.time.phrases import without_times

# The shares that are undone: of the shift that all dates have in common, and of a date's own.
_OF_ANY_DATE, _OF_ITS_OWN = 1.5, 0.5
_RIDGE = 1


class Trace(NamedTuple):
    """An affine map from a dated question's vector to what is taken from it."""

    weights: Tensor
    bias: Tensor

    def __call__(self, vectors: Tensor) -> Tensor:
        return vectors @ self.weights + self.bias


def fit_trace(model: Any, questions: Sequence[str], share: float) -> Trace:
    """By a ridge regression on the questions with their times and without."""
    options = {"normalize_embeddings": True, "convert_to_tensor": True, "show_progress_bar": False}
    dated, bare = (
        model.encode_query(list(texts), **options).cpu()
        for texts in (questions, map(without_times, questions))
    )
    centre, common = dated.mean(0), (dated - bare).mean(0)
    inputs, own = dated - centre, dated - bare - common
    slopes = torch.linalg.solve(inputs.T @ inputs + _RIDGE * torch.eye(len(centre)), inputs.T @ own)
    weights = share * _OF_ITS_OWN * slopes
    return Trace(weights, share * _OF_ANY_DATE * common - centre @ weights)

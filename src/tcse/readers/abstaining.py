"""Choose the margin below which a reader abstains, so that a few questions can't sway it."""

from collections.abc import Sequence

import numpy as np

from tcse.schemas.scores import Prediction, Question
from tcse.scoring.answers import em_and_f1

_NEWTON_STEPS = 25
_RIDGE = 0.1  # keeps the fit finite where the margins part the questions perfectly


def kind_of_file(questions: Sequence[Question]) -> str:
    """A threshold that suits questions with times, as TimeQA's are, doesn't suit others."""
    undated = sum(question.specifier == "other" for question in questions)
    return "undated" if undated > len(questions) / 2 else "file"


def steady_threshold(questions: Sequence[Question], predictions: Sequence[Prediction]) -> float:
    """Where abstaining starts to pay, by a logistic curve that every question helps to fit.

    The best cut on the questions themselves rests on the few that lie next to it.
    """
    pairs = [(q, p) for q, p in zip(questions, predictions, strict=True) if not p.abstain]
    if not pairs:
        return 0.0
    margins = np.array([p.margin for _, p in pairs])
    gains = np.array(
        [em_and_f1("", q.answers)[1] - em_and_f1(p.answer, q.answers)[1] for q, p in pairs]
    )
    never, always = float(margins.min()) - 1, float(margins.max()) + 1
    centre, spread = margins.mean(), max(margins.std(), 1e-6)
    inputs = np.stack([np.ones(len(pairs)), (margins - centre) / spread], 1)
    stakes, fit = np.abs(gains), np.zeros(2)
    for _ in range(_NEWTON_STEPS):
        pays = (1 + np.tanh(inputs @ fit / 2)) / 2
        curvature = (inputs.T * stakes * pays * (1 - pays)) @ inputs + _RIDGE * np.eye(2)
        fit += np.linalg.solve(curvature, inputs.T @ (stakes * ((gains > 0) - pays)) - _RIDGE * fit)
    if fit[1] >= 0 or not (gains > 0).any():  # a low margin says nothing here
        return always if gains.sum() > 0 else never
    return float(np.clip(centre - spread * fit[0] / fit[1], never, always))

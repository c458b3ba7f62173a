"""EM, F1, time awareness (TA), context awareness (CA), and their harmonic mean, TCAS."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import nan
from typing import NamedTuple

import numpy as np

from tcse.schemas.scores import FAULTS, STATUSES, VERDICTS, Metrics, Prediction, Question, Scores
from tcse.schemas.study import Estimate
from tcse.schemas.tables import LABELS, REASONING
from tcse.scoring import slices
from tcse.scoring.answers import candidate_of, em_and_f1
from tcse.scoring.bootstrap import Array, estimate, resampled_means


class Outcome(NamedTuple):
    """One question's percentages. One that it doesn't count towards is NaN."""

    em: float
    f1: float
    answerable_f1: float
    unanswerable_accuracy: float
    ta: float
    ca: float


def picked_label(question: Question, prediction: Prediction | None) -> str | None:
    """The kind of sentence that a forced answer is in; None if the row isn't one for TCAS."""
    if not question.answers or {c.label for c in question.candidates} != set(LABELS):
        return None
    candidate = prediction and candidate_of(prediction, question)
    return candidate.label if candidate else "none"


def outcome(question: Question, prediction: Prediction | None) -> Outcome:
    em, f1 = 0.0, 0.0
    if prediction and prediction.verdict:
        em = f1 = float(prediction.verdict == "right")
    elif prediction and prediction.status not in FAULTS:
        em, f1 = em_and_f1("" if prediction.abstain else prediction.answer, question.answers)
    label = picked_label(question, prediction)
    return Outcome(
        100 * em,
        100 * f1,
        100 * f1 if question.answers else nan,
        nan if question.answers else 100 * em,
        100.0 * (label in ("BC", "TC")) if label else nan,
        100.0 * (label in ("BC", "CC")) if label else nan,
    )


def measure(questions: Sequence[Question], predictions: Mapping[str, Prediction]) -> Metrics:
    pairs = [(question, outcome(question, predictions.get(question.id))) for question in questions]
    picked = Counter(picked_label(q, predictions.get(q.id)) for q in questions)
    statuses = Counter(predictions[q.id].status for q in questions if q.id in predictions)
    verdicts = Counter(predictions[q.id].verdict for q in questions if q.id in predictions)
    return Metrics(
        **dict(_scores(pairs)),
        by_specifier=_broken_down(pairs, lambda question: question.specifier),
        by_kind=_broken_down(pairs, lambda question: question.kind),
        by_granularity=_broken_down(pairs, slices.granularity, slices.GRANULARITIES),
        by_distance=_broken_down(pairs, slices.distance, (*slices.DISTANCES, slices.FAR)),
        by_reasoning=_broken_down(
            pairs, lambda question: question.reasoning, (*REASONING[2], *REASONING[3])
        ),
        by_steps=_broken_down(pairs, slices.steps),
        by_level=_broken_down(pairs, slices.level),
        by_length=_broken_down(pairs, slices.length, tuple(slices.LENGTHS)),
        replies={status: statuses[status] for status in STATUSES if statuses.keys() - {""}},
        verdicts={verdict: verdicts[verdict] for verdict in VERDICTS if verdicts.keys() - {""}},
        picked={label: picked[label] for label in (*LABELS, "none") if picked.keys() - {None}},
        missing=sum(question.id not in predictions for question in questions),
    )


def estimates(outcomes: Array, groups: Sequence[str]) -> dict[str, Estimate | None]:
    """Each figure of Outcome and TCAS, with their intervals."""
    return {name: estimate(column) for name, column in _draws(outcomes, groups).items()}


def differences(
    questions: Sequence[Question], new: Mapping[str, Prediction], old: Mapping[str, Prediction]
) -> dict[str, Estimate]:
    """How far `new` is above `old`, with both scored on the same resamples."""
    groups = [question.group for question in questions]
    a, b = (
        _draws(np.array([outcome(q, each.get(q.id)) for q in questions]), groups)
        for each in (new, old)
    )
    for draws, each in ((a, new), (b, old)):
        draws |= _consistency([(q, outcome(q, each.get(q.id))) for q in questions])
    return {name: found for name in a if (found := estimate(a[name] - b[name]))}


def _draws(outcomes: Array, groups: Sequence[str]) -> dict[str, Array]:
    draws = dict(zip(Outcome._fields, resampled_means(outcomes, groups).T, strict=True))
    draws["tcas"] = 2 * draws["ta"] * draws["ca"] / np.maximum(draws["ta"] + draws["ca"], 1e-9)
    return draws


def _broken_down(
    pairs: Sequence[tuple[Question, Outcome]],
    key: Callable[[Question], str],
    order: Sequence[str] = (),
) -> dict[str, Scores]:
    """Twins may fall in different parts that have an `order`, so those have no consistency."""
    parts: dict[str, list[tuple[Question, Outcome]]] = {}
    for question, result in pairs:
        counted = question._replace(twins="") if order else question
        parts.setdefault(key(question), []).append((counted, result))
    return {name: _scores(parts[name]) for name in order or sorted(parts) if name and name in parts}


def _consistency(pairs: Sequence[tuple[Question, Outcome]]) -> dict[str, Array]:
    """The share of groups of twins in which every answer is right."""
    worst: dict[tuple[str, str], float] = {}
    for question, result in pairs:
        if question.twins:
            key = (question.group, question.twins)
            worst[key] = min(result.em, worst.get(key, 100))
    if not worst:
        return {}
    values = np.array(list(worst.values()), dtype=float)[:, None]
    return {"consistency": resampled_means(values, [group for group, _ in worst])[:, 0]}


def _scores(pairs: Sequence[tuple[Question, Outcome]]) -> Scores:
    found = estimates(np.array([result for _, result in pairs]), [q.group for q, _ in pairs])
    found |= {name: estimate(draws) for name, draws in _consistency(pairs).items()}
    return Scores(
        n=len(pairs),
        n_tcas=sum(not np.isnan(result.ta) for _, result in pairs),
        intervals={name: figures[1:] for name, figures in found.items() if figures},
        **{name: figures and figures[0] for name, figures in found.items()},
    )

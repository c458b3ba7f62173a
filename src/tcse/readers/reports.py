"""Scores as HTML reports, and as the tables that the log and the Prefect UI show."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from upath import UPath

from tcse.common import pages
from tcse.release.floors import FloorRules
from tcse.schemas.manifest import Floors
from tcse.schemas.scores import FAULTS, Metrics, Prediction, Question, Result, Scores
from tcse.scoring import slices
from tcse.scoring.metrics import differences, outcome, picked_label

FIGURES = {
    "em": "EM",
    "f1": "F1",
    "answerable_f1": "answerable F1",
    "unanswerable_accuracy": "unanswerable",
    "ta": "TA",
    "ca": "CA",
    "tcas": "TCAS",
    "consistency": "consistency",
}
TCAS_CAVEAT = "it was trained on TCSE data, so its TCAS doesn't show time awareness in general"

_ERRORS_SHOWN = 12
_CHARACTERS_AROUND = 250
_REPLY_CHARACTERS = 600
_FAULTS_SHOWN = 3  # of each status


class Piece(NamedTuple):
    text: str
    label: str
    is_predicted: bool


class Error(NamedTuple):
    question: Question
    prediction: Prediction
    pieces: list[Piece]

    @property
    def reply(self) -> str:
        """Its end, where the answer is."""
        text = self.prediction.reply
        return text if len(text) <= _REPLY_CHARACTERS else f"… {text[-_REPLY_CHARACTERS:]}"


def write_evaluation(
    out: UPath,
    metrics: Metrics,
    questions: Sequence[Question],
    predictions: Mapping[str, Prediction],
) -> None:
    values = _shared([metrics]) | {
        "errors": worst_errors(questions, predictions),
        "faults": _faults(questions, predictions),
        "floors": _floors(questions),
    }
    pages.write_report(out, metrics, "readers/pages/evaluation.html", metrics=metrics, **values)


def write_comparison(out: UPath, results: Mapping[str, Result]) -> None:
    """`results` has the folder of each model's own report. Each is compared with the first."""
    (_, first), *others = results.items()
    models = {name: result.metrics for name, result in results.items()}
    gains = {n: differences(first.questions, r.predictions, first.predictions) for n, r in others}
    figures = {"models": models, "differences": gains, "pairs": list(_pairs(results))}
    values = _shared(list(models.values())) | figures | {"floors": _floors(first.questions)}
    pages.write_report(out, figures, "readers/pages/comparison.html", **values)


def _pairs(results: Mapping[str, Result]) -> Iterator[dict[str, object]]:
    """Each model's exact match over that of each earlier one, on all the levels and on each."""
    for (old, before), (new, after) in combinations(results.items(), 2):
        parts = {"all": before.questions}
        for level in before.metrics.by_level if len(before.metrics.by_level) > 1 else ():
            parts[level] = [each for each in before.questions if slices.level(each) == level]
        gains = {n: differences(q, after.predictions, before.predictions) for n, q in parts.items()}
        yield {"model": new, "over": old, "em": {name: each["em"] for name, each in gains.items()}}


def row(scores: Scores) -> dict[str, str]:
    """Each figure with its interval, such as "52.1 (48.0 to 56.3)"."""
    return {
        title: "{:.1f} ({:.1f} to {:.1f})".format(getattr(scores, name), *scores.intervals[name])
        for name, title in FIGURES.items()
        if name in scores.intervals
    }


def worst_errors(
    questions: Sequence[Question], predictions: Mapping[str, Prediction]
) -> list[Error]:
    """One for each page or template. A reader's worst are those that it was surest of. A language
    model has no margin, so its wrong answers come before its abstentions."""
    wrong = [
        (question, prediction)
        for question in questions
        if (prediction := predictions.get(question.id))
        and prediction.status not in FAULTS
        and (
            not outcome(question, prediction).f1
            or picked_label(question, prediction) not in (None, "BC")
        )
    ]
    worst: dict[str, Error] = {}
    for question, prediction in sorted(wrong, key=lambda pair: (-pair[1].margin, pair[1].abstain)):
        if len(worst) < _ERRORS_SHOWN and question.group not in worst:
            worst[question.group] = Error(question, prediction, _pieces(question, prediction))
    return list(worst.values())


def _faults(questions: Sequence[Question], predictions: Mapping[str, Prediction]) -> list[Error]:
    asked = [Error(q, predictions[q.id], []) for q in questions if q.id in predictions]
    by_status = ([each for each in asked if each.prediction.status == s] for s in FAULTS)
    return [each for alike in by_status for each in alike[:_FAULTS_SHOWN]]


def _floors(questions: Sequence[Question]) -> Floors:
    rules = FloorRules()
    for q in (question for question in questions if question.candidates):
        rules.add(q, q.time, q.answers)
    return rules.scores()


def _shared(models: Sequence[Metrics]) -> dict[str, object]:
    figures = {n: title for n, title in FIGURES.items() if any(n in m.intervals for m in models)}
    return {"figures": figures, "caveat": TCAS_CAVEAT}


def _pieces(question: Question, prediction: Prediction) -> list[Piece]:
    """The passage near the prediction and the gold answer, cut wherever its colour changes."""
    golds = zip(question.answers[:1], question.starts[:1], strict=True)
    spans = [(c.start, c.end, c.label) for c in question.candidates]
    spans = spans or [(start, start + len(text), "BC") for text, start in golds if start >= 0]
    marks = [(prediction.start, prediction.end), *((start, end) for start, end, _ in spans)]
    near = [(start - _CHARACTERS_AROUND, end + _CHARACTERS_AROUND) for start, end in marks]
    size = len(question.context)
    cuts = sorted({0, size, *(min(max(at, 0), size) for span in marks + near for at in span)})
    pieces = (
        Piece(
            question.context[a:b] if any(start <= a < end for start, end in near) else " … ",
            next((label for start, end, label in spans if start <= a < end), ""),
            prediction.start <= a < prediction.end,
        )
        for a, b in pairwise(cuts)
    )
    return [
        Piece("".join(piece.text for piece in alike), *colour)
        for colour, alike in groupby(pieces, lambda piece: piece[1:])
    ]

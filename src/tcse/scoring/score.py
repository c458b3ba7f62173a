"""Score any system's predictions. This never imports torch."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tcse.common import store
from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.schemas.scores import FAULTS, Gate, Metrics, Origin, Prediction, Question, Selection
from tcse.scoring import data
from tcse.scoring.free_text.replies import read_reply
from tcse.scoring.metrics import measure
from tcse.scoring.predictions import from_mapping, read_predictions
from tcse.scoring.verdicts import reports
from tcse.scoring.verdicts.judging import judge

log = logging.getLogger(__name__)

_WARNINGS = dict(zip(FAULTS, ("couldn't be read", "were cut off", "never came"), strict=True))


_NO_GATE = Gate()

System = Callable[[str], Any]


def score(
    predictions: str | Mapping[str, Any] | System,
    source: str,
    split: str | None,
    free_text: bool = False,
    passages: str | None = None,
    gate: Gate = _NO_GATE,
    out: str | None = None,
) -> Metrics:
    """A function is asked each question alone. A gate and `out` are only for such questions."""
    answers, origin = dict[str, Prediction](), Origin()
    if isinstance(predictions, str):
        answers, origin = read_predictions(locate(predictions))
    elif not callable(predictions):
        answers = from_mapping(predictions)
    if passages not in (None, "none"):
        raise TcseError(f"passages is 'none' for replies to bare questions, not {passages!r}")
    if (passages or callable(predictions)) and not origin.selection.is_bare:
        origin.selection = Selection(split="all", passages="none")
    if split and split.lower() != origin.selection.split:
        origin.selection = Selection(split=split.lower(), passages=origin.selection.passages)
    if (gate.is_set or out) and not origin.selection.is_bare:
        raise TcseError("a gate and --out need --passages none")
    if out:
        store.check_folder(locate(out), *reports.FILES)
    questions = data.select(source, origin.selection)
    if callable(predictions):
        answers = {question.id: _asked(predictions, question) for question in questions}
    if answers and not any(question.id in answers for question in questions):
        where = f"the {origin.selection.split} split of " if data.release_at(source) else ""
        raise TcseError(
            f"none of the {len(answers):,} predicted ids, such as {next(iter(answers))!r}, is in "
            f"{where}{source}: are they for another release or split?"
        )
    is_bare = origin.selection.is_bare
    if is_bare and not answers:
        raise TcseError("there are no replies to judge")
    if free_text or is_bare:
        read = judge if is_bare else read_reply
        answers = {q.id: read(answers[q.id], q) for q in questions if q.id in answers}
    metrics = metrics_of(questions, answers, [source], origin)
    if metrics.missing:
        log.warning(
            "%d of %d questions have no prediction, and count as wrong", metrics.missing, metrics.n
        )
    if not is_bare:
        return metrics
    metrics.model = metrics.model or "The system"
    return reports.conclude(metrics, questions, answers, gate, locate(out) if out else None)


def _asked(system: System, question: Question) -> Prediction:
    reply = system(question.question)
    if not (found := from_mapping({question.id: reply})):
        wanted = 'a string, or a dict with "answer" and any "passages"'
        raise TcseError(f"the function returned {type(reply).__name__}, and not {wanted}")
    return found[question.id]


def metrics_of(
    questions: Sequence[Question],
    answers: dict[str, Prediction],
    sources: Sequence[str],
    origin: Origin,
) -> Metrics:
    metrics = measure(questions, answers)
    for status, warning in _WARNINGS.items():
        if count := metrics.replies.get(status):
            log.warning("%d of %d replies %s, and count as wrong", count, metrics.n, warning)
    return metrics.model_copy(update=dict(origin, data=", ".join(map(data.name_of, sources))))

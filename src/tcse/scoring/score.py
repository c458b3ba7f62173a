"""Score any system's predictions. This never imports torch."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.schemas.scores import FAULTS, Metrics, Origin, Prediction, Question, Selection
from tcse.scoring import data
from tcse.scoring.free_text.replies import read_reply
from tcse.scoring.metrics import measure
from tcse.scoring.predictions import from_mapping, read_predictions

log = logging.getLogger(__name__)

_WARNINGS = dict(zip(FAULTS, ("couldn't be read", "were cut off", "never came"), strict=True))


def score(
    predictions: str | Mapping[str, Any], source: str, split: str | None, free_text: bool = False
) -> Metrics:
    if isinstance(predictions, str):
        answers, origin = read_predictions(locate(predictions))
    else:
        answers, origin = from_mapping(predictions), Origin()
    if split and split.lower() != origin.selection.split:
        origin.selection = Selection(split=split.lower())
    questions = data.select(source, origin.selection)
    if answers and not any(question.id in answers for question in questions):
        where = f"the {origin.selection.split} split of " if data.release_at(source) else ""
        raise TcseError(
            f"none of the {len(answers):,} predicted ids, such as {next(iter(answers))!r}, is in "
            f"{where}{source}: are they for another release or split?"
        )
    if free_text:
        answers = {q.id: read_reply(answers[q.id], q) for q in questions if q.id in answers}
    metrics = metrics_of(questions, answers, source, origin)
    if metrics.missing:
        log.warning(
            "%d of %d questions have no prediction, and count as wrong", metrics.missing, metrics.n
        )
    return metrics


def metrics_of(
    questions: Sequence[Question], answers: dict[str, Prediction], source: str, origin: Origin
) -> Metrics:
    metrics = measure(questions, answers)
    for status, warning in _WARNINGS.items():
        if count := metrics.replies.get(status):
            log.warning("%d of %d replies %s, and count as wrong", count, metrics.n, warning)
    return metrics.model_copy(update=dict(origin, data=data.name_of(source)))

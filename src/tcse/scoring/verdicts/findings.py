"""What to fix: each question that a system missed, why, and whether it did so last time."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.schemas.scores import Prediction, Question, Value
from tcse.scoring.verdicts.judging import UNJUDGED
from tcse.scoring.verdicts.marking import gives

_ORDER = ("stale", "premature", "wrong", UNJUDGED, "abstained", "right")
_SHARE_OF_A_STATEMENT = 0.7  # of its words, since a system may have converted the file otherwise
_UNJUDGED = {
    "failed": "gave no reply",
    "cut_off": "was cut off",
    "unreadable": "settled on no one value",
}


class Finding(NamedTuple):
    question: Question
    prediction: Prediction
    said: Value | None  # if it is of the timeline
    right: Value | None
    fault: str  # retrieval or reading, for a miss of a system that returns its passages
    is_new: bool

    @property
    def verdict(self) -> str:
        return self.prediction.verdict

    @property
    def is_unanswered(self) -> bool:
        return self.prediction.status in ("failed", "cut_off")

    @property
    def message(self) -> str:
        said = f"said {self.prediction.answer}"
        if self.verdict == UNJUDGED:
            return _UNJUDGED[self.prediction.status]
        if self.verdict == "stale" and self.said:
            return f"{said}, which {_on('ended', self.said.end) or 'has been replaced'}"
        if self.verdict == "premature" and self.said:
            return f"{said}, which {_on('only starts', self.said.start) or 'comes later'}"
        return "gave no answer" if self.prediction.abstain else said

    @property
    def answer(self) -> str:
        return self.right.text if self.right else "no answer"


def findings_of(
    questions: Sequence[Question],
    predictions: Mapping[str, Prediction],
    before: Mapping[str, str] | None,
) -> list[Finding]:
    """New failures first. `before` has the last run's verdict by each question's identity."""
    findings, retrieves = [], any(each.retrieved for each in predictions.values())
    for question in questions:
        missing = Prediction(question.id, "", status="failed", verdict=UNJUDGED)
        own = predictions.get(question.id, missing)
        alike = [v for v in question.values if (v.text, v.verdict) == (own.answer, own.verdict)]
        said = alike[-1 if own.verdict == "stale" else 0] if alike else None
        right = next((value for value in question.values if value.verdict == "right"), None)
        is_a_miss, fault = own.verdict != "right", ""
        if right and is_a_miss and retrieves and own.status != "failed":
            fault = "reading" if any(_states(p, right) for p in own.retrieved) else "retrieval"
        is_new = before is not None and before.get(question.identity, "right") == "right"
        findings.append(Finding(question, own, said, right, fault, is_new and is_a_miss))
    return sorted(findings, key=lambda each: (not each.is_new, _ORDER.index(each.verdict)))


def _on(verb: str, day: str) -> str:
    return f"{verb} {'on' if len(day) == 10 else 'in'} {day}" if day else ""


def _states(passage: str, value: Value) -> bool:
    words = set(plain_words(value.statement))
    is_alike = len(words & set(plain_words(passage))) >= _SHARE_OF_A_STATEMENT * len(words)
    return is_alike and gives(passage, value)

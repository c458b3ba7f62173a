"""Compare an answer with the gold ones as TimeQA does, and find the sentence that it is from."""

import re
import string
from collections import Counter
from collections.abc import Sequence

from tcse.common.words import spaced_words
from tcse.schemas.scores import Prediction, Question
from tcse.schemas.tables import Candidate

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(?:a|an|the)\b")


def em_and_f1(answer: str, golds: Sequence[str]) -> tuple[float, float]:
    """Against the best gold answer. Only an empty answer matches an unanswerable question."""
    if not golds or not answer.strip():
        return (1.0, 1.0) if not golds and not answer.strip() else (0.0, 0.0)
    said, wanted = _tokens(answer), [_tokens(gold) for gold in golds]
    return float(said in wanted), max(_f1(said, gold) for gold in wanted)


def candidate_of(prediction: Prediction, question: Question) -> Candidate | None:
    """By offsets if there are any, and otherwise by the text, if only one sentence fits it."""
    start, end, candidates = prediction.start, prediction.end, question.candidates
    if not candidates or not prediction.answer.strip():
        return None
    if start >= 0 and question.context[start:end] == prediction.answer:
        shared = [min(end, c.end) - max(start, c.start) for c in candidates]
        return candidates[shared.index(max(shared))] if max(shared) > 0 else None
    said = spaced_words(prediction.answer)
    if not _tokens(prediction.answer) or not said.strip():
        return None
    for fitting in (
        [c for c in candidates if spaced_words(c.answer) == said],
        [c for c in candidates if spaced_words(c.answer) in said],
        [c for c in candidates if said in spaced_words(c.answer)],
        [c for c in candidates if said in spaced_words(question.context[c.start : c.end])],
        [c for c in candidates if c.answer == c.name and re.search(_surname(c), prediction.answer)],
    ):
        if fitting:
            return fitting[0] if len(fitting) == 1 else None
    return None


def _surname(candidate: Candidate) -> str:
    return rf"\b{re.escape(candidate.name.split()[-1])}\b"


def _tokens(text: str) -> list[str]:
    return _ARTICLE.sub(" ", text.lower().translate(_NO_PUNCTUATION)).split()


def _f1(said: list[str], gold: list[str]) -> float:
    if not said or not gold:
        return float(said == gold)
    return 2 * (Counter(said) & Counter(gold)).total() / (len(said) + len(gold))

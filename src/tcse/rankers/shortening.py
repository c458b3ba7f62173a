"""Cut a long passage down to its best sentences, and map an answer back into the whole."""

from collections.abc import Sequence
from functools import cache, partial

from tcse.common.errors import TcseError
from tcse.common.keys import work_key
from tcse.rankers.documents import Span, gather, sentence_spans
from tcse.rankers.quality import best_first
from tcse.rankers.sentence_rankers import Ranker, find_ranker
from tcse.readers.evaluate import Answerer, Shortener
from tcse.schemas.documents import Example, Line
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.scores import Prediction, Question


def find_shortener(settings: EvaluateSettings) -> Shortener | None:
    if not settings.selector:
        return None
    if (ranker := find_ranker(settings.selector, settings.device)).needs_tags:
        raise TcseError(f"{settings.selector} needs SQAD's tags, which a passage lacks")
    answer = partial(_answer_after_selection, ranker, settings.selected_words)
    return Shortener(ranker.name, work_key(__name__, ranker.version), answer)


def _answer_after_selection(
    ranker: Ranker, budget: int, answer: Answerer, questions: Sequence[Question]
) -> list[Prediction]:
    """The reader sees about `budget` words. Its answers' offsets are those of the whole passage."""
    spans_of = cache(sentence_spans)
    long = [question for question in questions if len(question.context.split()) > budget]
    corpus = gather(
        Example(
            q.id,
            q.question,
            "" if q.candidates else q.group,
            [Line(q.context[start:end]) for start, end in spans_of(q.context)],
        )
        for q in long
    )
    kept = {q.id: [(0, len(q.context))] for q in questions}
    for q, scores in zip(long, ranker.rank(corpus) if long else (), strict=True):
        kept[q.id] = best_spans(q.context, spans_of(q.context), best_first(scores), budget)
    found = answer([q._replace(context=shortened(q.context, kept[q.id])) for q in questions])
    return [restored(p, q.context, kept[q.id]) for q, p in zip(questions, found, strict=True)]


def best_spans(
    text: str, sentences: Sequence[Span], order: Sequence[int], budget: int
) -> list[Span]:
    """The best sentences, each with the one before it, until they hold `budget` words."""
    kept: set[int] = set()
    for best in order:
        if budget <= 0:
            break
        for index in {max(best - 1, 0), best} - kept:
            kept.add(index)
            budget -= len(text[slice(*sentences[index])].split())
    spans: list[Span] = []
    for index in sorted(kept):
        start = spans.pop()[0] if index - 1 in kept else sentences[index][0]
        spans.append((start, sentences[index][1]))
    return spans


def shortened(text: str, spans: Sequence[Span]) -> str:
    return " ".join(text[start:end] for start, end in spans)


def restored(prediction: Prediction, text: str, spans: Sequence[Span]) -> Prediction:
    """An answer that runs over a cut ends at the cut."""
    passed = 0
    for first, last in spans:
        if passed <= prediction.start < passed + last - first:
            shift = first - passed
            start, end = prediction.start + shift, min(prediction.end + shift, last)
            return prediction._replace(answer=text[start:end], start=start, end=end)
        passed += last - first + 1
    return prediction

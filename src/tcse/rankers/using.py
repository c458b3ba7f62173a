"""Put a ranker to use: on one document, or on the passages that a reader is about to see."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from tcse.common.errors import TcseError
from tcse.common.keys import work_key
from tcse.common.locations import locate
from tcse.rankers.datasets.czech import read_vertical
from tcse.rankers.documents import gather, sentence_spans
from tcse.rankers.rankers import Ranker, find_ranker
from tcse.rankers.ranking import best_first
from tcse.rankers.shortening import best_spans, restored, shortened
from tcse.readers.evaluate import Answerer, Shortener
from tcse.schemas.documents import Example, Line
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.scores import Prediction, Question
from tcse.sources.files import MAX_ARTICLE_CHARS
from tcse.sources.streams import inner_name, open_text
from tcse.text.wrapping import unwrapped


class Choice(NamedTuple):
    position: int  # in the document, from 0
    score: float
    sentence: str


def rank_file(ranker: Ranker, question: str, file: str, title: str | None) -> list[Choice]:
    """The sentences of a text file, or of a vertical file as in SQAD, with the best first."""
    path = locate(file)
    with open_text(path) as stream:
        text = stream.read(MAX_ARTICLE_CHARS + 1)
    if len(text) > MAX_ARTICLE_CHARS:
        raise TcseError(f"{file}: a document has at most {MAX_ARTICLE_CHARS:,} characters")
    name, _, suffix = inner_name(path).rpartition(".")
    if suffix.lower() == "vert":
        sentences = read_vertical(text)
    elif ranker.needs_tags:
        raise TcseError(f"{ranker.name} takes its context from SQAD's tags: give it a .vert file")
    else:
        lines = unwrapped(text).splitlines()
        sentences = [Line(t[a:b]) for t in lines for a, b in sentence_spans(t, ranker.language)]
    if not sentences or not question.strip():
        raise TcseError(f"{file} has no sentence" if not sentences else "the question is empty")
    title = (name or suffix).replace("_", " ") if title is None else title
    (scores,) = ranker.rank(gather([Example("", question, title, sentences)]))
    return [Choice(n, round(float(scores[n]), 4), sentences[n].text) for n in best_first(scores)]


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

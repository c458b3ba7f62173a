"""Rank the sentences of one file, for `tcse select`."""

from typing import NamedTuple

from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.rankers.datasets.czech import read_vertical
from tcse.rankers.documents import gather, sentence_spans
from tcse.rankers.quality import best_first
from tcse.rankers.sentence_rankers import Ranker
from tcse.schemas.documents import Example, Line
from tcse.sources.files import MAX_ARTICLE_CHARS
from tcse.sources.streams import inner_name, open_text
from tcse.text.blocks import blocks_of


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
        lines = [block.text.words for block in blocks_of(text)]
        sentences = [Line(t[a:b]) for t in lines for a, b in sentence_spans(t, ranker.language)]
    if not sentences or not question.strip():
        raise TcseError(f"{file} has no sentence" if not sentences else "the question is empty")
    title = (name or suffix).replace("_", " ") if title is None else title
    (scores,) = ranker.rank(gather([Example("", question, title, sentences)]))
    return [Choice(n, round(float(scores[n]), 4), sentences[n].text) for n in best_first(scores)]

"""Rank a collection with BM25, with a retriever, or with a reranker behind either."""

from collections.abc import Callable, Sequence

import numpy as np

from tcse.common.progress import Listener
from tcse.rankers.documents import gather
from tcse.rankers.models import RankingModel
from tcse.rankers.quality import best_first
from tcse.rankers.retrieval.search import by_bm25, by_similarity, search
from tcse.rankers.sentence_rankers import find_ranker
from tcse.schemas.documents import Example, Line
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.retrieval import Collection, Ranked, Search
from tcse.scoring.bootstrap import Array

DEPTH = 100  # passages kept for each question that searches a corpus


def retrieve(
    model: RankingModel | None,
    collection: Collection,
    depth: int,
    settings: EvaluateSettings,
    listener: Listener,
) -> list[Ranked]:
    """A model of None is BM25. A reranker can do this only where there is no corpus."""
    searches, corpus = collection.searches, collection.corpus
    questions, chunk = [each.question for each in searches], settings.ranking.chunk_size
    if not model:
        own = _own_by_bm25(searches)
        if not corpus:
            return own
        score = by_bm25(questions, (passage.whole for passage in corpus()))
    else:
        from tcse.rankers.encoders import Reranker, Retriever

        options = (model, settings.device, settings.precision, settings.ranking.length)
        if model.task == "reranker":
            return _own(searches, Reranker(*options).score)
        own = _own(searches, (retriever := Retriever(*options)).score)
        if not corpus:
            return own
        score = by_similarity(retriever.questions(questions), retriever.passages)
    name = model.model.public_name if model else "BM25"
    found = search(name, score, corpus, depth + 1, chunk, listener)
    for asked, scores in zip(searches, found, strict=True):
        # Where queries are passages too, as in ArguAna and Quora, BEIR drops the query itself. If
        # the labels call it right, then the two files are merely numbered alike.
        if asked.id not in asked.relevant:
            scores.pop(asked.id, None)
    return [
        ranked._replace(passages=list(scores)[:depth], scores=list(scores.values())[:depth])
        for ranked, scores in zip(own, found, strict=True)
    ]


def rerank(
    model: RankingModel, collection: Collection, first: Sequence[Ranked], settings: EvaluateSettings
) -> list[Ranked]:
    """The best of `first` in a new order. The rest follow as they were, and have no score."""
    from tcse.rankers.encoders import Reranker

    assert collection.corpus
    top = settings.ranking.rerank_top
    reranker = Reranker(model, settings.device, settings.precision, settings.ranking.length)
    wanted = {id_ for ranked in first for id_ in ranked.passages[:top]}
    texts = {passage.id: passage for passage in collection.corpus() if passage.id in wanted}
    shortlists = [
        each._replace(own=[texts[id_] for id_ in ranked.passages[:top]], labels=())
        for each, ranked in zip(collection.searches, first, strict=True)
    ]
    both = _own([*shortlists, *collection.searches], reranker.score)
    return [
        new._replace(passages=[*new.passages, *old.passages[top:]], picked=own.picked)
        for old, new, own in zip(first, both[: len(first)], both[len(first) :], strict=True)
    ]


def _own(
    searches: Sequence[Search], score: Callable[[list[tuple[str, str]]], Array]
) -> list[Ranked]:
    pairs = [(each.question, passage.whole) for each in searches for passage in each.own]
    ends = np.cumsum([len(each.own) for each in searches])[:-1]
    return list(map(_ranked, searches, np.split(score(pairs) if pairs else np.zeros(0), ends)))


def _own_by_bm25(searches: Sequence[Search]) -> list[Ranked]:
    if not searches[0].own:
        return [Ranked(each.id, [], []) for each in searches]
    lines = ([Line(passage.whole) for passage in each.own] for each in searches)
    examples = (Example(s.id, s.question, "", own) for s, own in zip(searches, lines, strict=True))
    return list(map(_ranked, searches, find_ranker("bm25").rank(gather(examples))))


def _ranked(asked: Search, scores: Array) -> Ranked:
    order = best_first(scores)
    picked = asked.labels[order[0]] if asked.labels else ""
    return Ranked(asked.id, [asked.own[n].id for n in order], scores[order].tolist(), picked)

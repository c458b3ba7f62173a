"""A ranker's metrics.json and report.html, and those of several side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from upath import UPath

from tcse.common import pages
from tcse.common.hashing import digest
from tcse.schemas.retrieval import Collection, Ranked, RankingMetrics, RankingScores
from tcse.schemas.study import Estimate

FIGURES = {
    "ndcg_at_10": "nDCG@10",
    "p_at_1": "P@1",
    "mrr": "MRR",
    "recall_at_10": "Recall@10",
    "map": "MAP",
    "ta": "TA",
    "ca": "CA",
    "tcas": "TCAS",
}

_MISSES, _SHOWN_CHARS = 20, 600


class Miss(NamedTuple):
    question: str
    first: str
    label: str  # of that passage, if it is one of a row's own
    right: str
    rank: int | None  # of the best right passage


def row(scores: RankingScores) -> dict[str, str]:
    return {
        title: "{:.1f} ({:.1f} to {:.1f})".format(getattr(scores, name), *scores.intervals[name])
        for name, title in _figures(scores).items()
    }


def write_evaluation(
    out: UPath, metrics: RankingMetrics, collection: Collection, rankings: Sequence[Ranked]
) -> None:
    pages.write_report(
        out,
        metrics,
        "rankers/pages/ranking.html",
        metrics=metrics,
        figures=_figures(metrics),
        is_pooled=bool(collection.corpus),
        misses=_misses(collection, rankings),
    )


def write_comparison(
    out: UPath, models: Mapping[str, RankingMetrics], gains: Mapping[str, Mapping[str, Estimate]]
) -> None:
    both = {"models": models, "differences": gains}
    figures = _figures(next(iter(models.values())))
    pages.write_report(out, both, "rankers/pages/rankings.html", figures=figures, **both)


def _figures(scores: RankingScores) -> dict[str, str]:
    return {name: title for name, title in FIGURES.items() if name in scores.intervals}


def _misses(collection: Collection, rankings: Sequence[Ranked]) -> list[Miss]:
    """A sample of the questions whose first passage is wrong."""
    pairs = zip(collection.searches, (each.passages for each in rankings), strict=True)
    missed = [(asked, ids) for asked, ids in pairs if ids and ids[0] not in asked.relevant]
    missed = sorted(missed, key=lambda pair: digest(pair[0].id))[:_MISSES]
    wanted = {id_ for asked, ranked in missed for id_ in (ranked[0], *asked.relevant)}
    corpus = collection.corpus() if collection.corpus and missed else ()
    shared, misses = {p.id: p.whole for p in corpus if p.id in wanted}, []
    for asked, ranked in missed:
        texts = shared | {passage.id: passage.whole for passage in asked.own}
        labels = {p.id: label for p, label in zip(asked.own, asked.labels, strict=False)}
        rank = next((n for n, id_ in enumerate(ranked, 1) if id_ in asked.relevant), None)
        rights = [ranked[rank - 1]] if rank else [id_ for id_ in asked.relevant if id_ in texts]
        first, right = _cut(texts[ranked[0]]), _cut(texts[rights[0]]) if rights else ""
        misses.append(Miss(asked.question, first, labels.get(ranked[0], ""), right, rank))
    return misses


def _cut(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARS else f"{text[:_SHOWN_CHARS]} …"

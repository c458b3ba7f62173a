"""Have a ranker answer a collection's questions, and write its rankings, scores and report."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from upath import UPath

from tcse.common import files, pages, store
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.keys import work_key
from tcse.common.locations import PRIVATE
from tcse.common.progress import Listener
from tcse.rankers.models import RankingModel, find_ranking_model
from tcse.rankers.retrieval import reports, systems
from tcse.rankers.retrieval.collections import read_collection
from tcse.rankers.retrieval.measures import outcomes, scores_of
from tcse.readers.evaluate import folders_for
from tcse.schemas.arrow import from_table
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.retrieval import Collection, Ranked, RankingMetrics, RankingScores
from tcse.schemas.scores import Selection
from tcse.scoring import data
from tcse.scoring.bootstrap import Array
from tcse.training import leaks
from tcse.training.folders import training_record

log = logging.getLogger(__name__)

BM25 = "bm25"


class Scored(NamedTuple):
    metrics: RankingMetrics
    outcomes: Array
    groups: list[str]


class RankerEvaluation:
    """Making one checks the inputs, and doesn't load torch. A model of None is BM25."""

    def __init__(
        self,
        model: str,
        source: str,
        collection: Collection,
        out: UPath,
        settings: EvaluateSettings,
    ) -> None:
        self._source, self._collection, self._out = source, collection, out
        self._settings, ranking = settings, settings.ranking
        self._model = self._first = None
        if model.lower() != BM25:
            self._model = find_ranking_model(model, settings.task, settings.revision, ranking)
        self._reranks = bool(self._model and self._model.task == "reranker" and collection.corpus)
        if self._reranks and ranking.retriever.lower() != BM25:
            self._first = find_ranking_model(ranking.retriever, "retriever", given=ranking)
        store.check_folder(out, "predictions.parquet", *pages.REPORT)
        asked = digest(*(digest(*search) for search in collection.searches))
        self._shared = (asked, collection.version, settings.precision, self._depth)
        first = self._reranks and (self._key(self._first), ranking.rerank_top)
        self.key = digest(self._key(self._model), first)

    def run(self, listener: Listener = lambda part, line: None) -> Scored:
        collection, settings, model = self._collection, self._settings, self._model
        searches, top = collection.searches, settings.ranking.rerank_top
        bm25 = self._once(None, listener)
        first = self._once(self._first, listener) if self._reranks else None
        if store.is_kept(path := self._out / "predictions.parquet", self.key):
            log.info("These questions have already been ranked")
        else:
            if model and first:
                found = systems.rerank(model, collection, first, settings)
            else:
                found = self._once(model, listener)
            store.keep(path, files.parquet_bytes(Ranked, found), self.key)
        rankings = list(files.read_records(path, Ranked))
        values, groups = outcomes(searches, rankings), [search.group for search in searches]

        def scores_where(wanted: Callable[[str], bool]) -> RankingScores:
            rows = [n for n, search in enumerate(searches) if wanted(search.specifier)]
            return scores_of(values[rows], [groups[n] for n in rows])

        record = model and training_record(model.model.folder())
        metrics = RankingMetrics(
            **dict(scores_of(values, groups)),
            task=model.task if model else "retriever",
            model=_name(model),
            model_revision=model.model.revision if model else "",
            data=collection.name,
            selection=selection_of(settings),
            trained_on_tcse=bool(record and record.trained_on_tcse),
            seen_articles=self._seen_articles(),
            bm25=scores_of(outcomes(searches, bm25), groups),
            retriever=_name(self._first) if first else "",
            rerank_top=top if first else None,
            before_reranking=scores_of(outcomes(searches, first), groups) if first else None,
            by_specifier={
                name: scores_where(name.__eq__) for name in sorted({s.specifier for s in searches})
            },
            picked=dict(sorted(Counter(each.picked for each in rankings if each.picked).items())),
            skipped=dict(collection.skipped),
        )
        reports.write_evaluation(self._out, metrics, collection, rankings)
        return Scored(metrics, values, groups)

    @property
    def _depth(self) -> int:
        return max(systems.DEPTH, self._settings.ranking.rerank_top)

    def _key(self, model: RankingModel | None) -> str:
        read = model and (model.version, self._settings.ranking.length)
        return work_key(systems.__name__, read, *self._shared)

    def _once(self, model: RankingModel | None, listener: Listener) -> list[Ranked]:
        def rank() -> bytes:
            found = systems.retrieve(model, self._collection, self._depth, self._settings, listener)
            return files.parquet_bytes(Ranked, found)

        content = store.Work(self._out / PRIVATE / "rankings").once(self._key(model), rank)
        return list(from_table(Ranked, files.parquet_table(content)))

    def _seen_articles(self) -> int:
        release = data.release_at(self._source)
        if not self._model or (release and self._settings.split == "train"):
            return 0
        if not (trained := leaks.trained_articles(self._model.model.folder())):
            return 0
        if release:
            tested = leaks.articles_of(
                data.select(self._source, selection_of(self._settings)), release
            )
        else:
            tested = leaks.hashes(search.group for search in self._collection.searches)
        if seen := len(trained & tested):
            name = _name(self._model)
            log.warning("%s was trained on %d of the articles tested", name, seen)
        return seen


def plan_rankings(
    models: Sequence[str], source: str, out: UPath, settings: EvaluateSettings
) -> dict[str, RankerEvaluation]:
    if unused := settings.readers_only():
        raise TcseError(f"{unused} is a setting of readers, and not of a {settings.task}")
    collection = read_collection(source, selection_of(settings), settings.ranking.unit)
    return {
        name: RankerEvaluation(model, source, collection, folder, settings)
        for name, (model, folder) in folders_for(models, out).items()
    }


def selection_of(settings: EvaluateSettings) -> Selection:
    return Selection(split=settings.selection.split, limit=settings.limit, seed=settings.seed)


def _name(model: RankingModel | None) -> str:
    return model.model.public_name if model else "BM25"

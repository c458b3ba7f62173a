"""Train a retriever or a reranker on releases, into a folder that sentence-transformers opens."""

import logging
import math
from functools import partial
from typing import Any

from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device
from tcse.common.hub import Model, find_model
from tcse.common.progress import Listener
from tcse.rankers.models import find_ranking_model
from tcse.rankers.training.comparison import changes
from tcse.rankers.training.rows import TrainingRows
from tcse.schemas.scores import Change, TrainingRecord
from tcse.scoring import data
from tcse.training import leaks
from tcse.training.job import ModelJob

log = logging.getLogger(__name__)

_COMPARED = 200  # validation rows
_MOST_ROWS = 200_000  # of each release, which are held in memory


class RankerTraining(ModelJob):
    CARD = "rankers/pages/ranker.md"

    def _check_inputs(self) -> tuple[Model, object]:
        settings = self.settings
        if unused := settings.readers_only():
            raise TcseError(f"{unused} is a setting of readers, and not of a {settings.task}")
        if not self.releases:
            raise TcseError(f"nothing to train on: a {settings.task} needs a release")
        contents = list(map(self._digest_of, self.releases))
        self._ranker = find_ranking_model(
            settings.model, settings.task, settings.revision, settings.ranking
        )
        return self._ranker.model, (self._ranker.version, contents)

    def fit(self, listener: Listener, rank: int = 0, processes: int = 1) -> None:
        from tcse.rankers.training.adding_time import add_time

        settings, size = self.settings, self.settings.resolved()["batch_size"]
        rows, used, seen = self._rows()
        total, model = sum(used.values()), self._load(choose_device(settings.device))
        steps = settings.max_steps or math.ceil((settings.epochs or 1) * total / size / processes)
        fit = partial(self._train, rows=f"{total:,} rows", listener=listener, processes=processes)
        losses = add_time(model, rows, settings, steps, fit)
        if rank == 0:
            model.save_pretrained(str(self._staged), create_model_card=False)
            presets = (release.manifest.settings["preset"] for release in self.releases)
            record = self._record(losses, dict(zip(used, presets, strict=False)), used, True)
            for name in ("query_prefix", "passage_prefix"):
                record.settings["ranking"][name] = getattr(self._ranker, name)
            record.changes = self._changes()
            self._keep(record, seen)

    def run(self, listener: Listener = lambda part, line: None) -> TrainingRecord:
        record = super().run(listener)
        for change in record.changes:
            log.log(logging.WARNING if change.is_worse else logging.INFO, "%s", change)
        if not record.changes:
            log.warning("It was not compared with its start: no release has validation questions")
        return record

    def _changes(self) -> list[Change]:
        """Of the model as it was saved."""
        from tcse.rankers.encoders import Reranker, Retriever

        settings, few = self.settings, math.ceil(_COMPARED / len(self.releases))
        rows = [
            q for each in self.releases for q in data.sample_release(each, "validation", few, 0)
        ]
        trained = self._ranker._replace(model=find_model(str(self._staged))[0])
        kind = Retriever if settings.task == "retriever" else Reranker
        options = (settings.device, settings.precision, settings.ranking.length)
        return list(changes(rows, *(kind(m, *options).score for m in (self._ranker, trained))))

    def _rows(self) -> tuple[TrainingRows, dict[str, int], set[str]]:
        """With how many each release gave, and the articles that they are from."""
        rows, used, seen = TrainingRows(), dict[str, int](), set[str]()
        for release in self.releases:
            sample = self._sample(release, _MOST_ROWS)
            used[name := f"release {release.root.name}"] = rows.add(sample)
            self._skipped["no_dated_answer"] += len(sample) - used[name]
            seen |= leaks.articles_of(sample, release)
        if not rows.pages:
            raise TcseError(f"every row was skipped: {dict(+self._skipped)}")
        return rows, used, seen

    def _load(self, device: str) -> Any:
        from tcse.rankers.encoders import load_reranker, load_retriever

        load = load_retriever if self.settings.task == "retriever" else load_reranker
        model = load(self._ranker, device)
        if self.settings.task == "reranker" and model.num_labels != 1:
            raise TcseError(f"{self._base.name} has several labels, and a reranker gives one score")
        return model

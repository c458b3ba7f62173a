"""Train a retriever or a reranker on releases, into a folder that sentence-transformers opens."""

import logging
import math
from collections import Counter
from pathlib import Path

from tcse.common import store
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.keys import work_key
from tcse.common.locations import public_name
from tcse.common.progress import Listener
from tcse.rankers.models import find_ranking_model
from tcse.rankers.retrieval.pooling import never_ends
from tcse.rankers.training.material import Material
from tcse.readers import leaks
from tcse.readers.folders import training_record
from tcse.readers.job import ModelJob, without_text
from tcse.release.release import Release
from tcse.schemas.reading import TrainSettings
from tcse.schemas.scores import TrainingRecord
from tcse.scoring import data
from tcse.sources.articles import excluded_titles

log = logging.getLogger(__name__)

_MOST_ROWS = 200_000  # of each release, which are held in memory


class RankerTraining(ModelJob):
    """Making one checks the inputs, and is quick: it doesn't load torch."""

    CARD, PROCESS = "rankers/pages/ranker.md", "tcse.rankers.training.process"

    def __init__(self, release: str, out: str, settings: TrainSettings) -> None:
        if unused := settings.readers_only():
            raise TcseError(f"{unused} is a setting of readers, and not of a {settings.task}")
        super().__init__(release, out, settings := settings.for_data())
        if not self.release:
            raise TcseError(f"nothing to train on: a {settings.task} needs a release")
        opened = [self.release, *map(Release.open, settings.more_releases)]
        self._releases = {each.manifest.content_digest: each for each in opened}
        for each in opened:
            if not each.manifest.counts["train"].rows:
                raise TcseError(f"the train split of {each.root} is empty")
        self._excluded = excluded_titles(settings.exclude_titles, settings.exclude_from)
        self._base = find_ranking_model(
            settings.model, settings.task, settings.revision, settings.ranking
        )
        if self._base.model.name == str(self.out.resolve()):
            raise TcseError(f"{out} holds the model to start from: choose another --out")
        inputs = (self._base.version, *self._releases, sorted(self._excluded))
        self.key = work_key(__name__, self._public_settings(), *inputs)

    def fit(self, listener: Listener, rank: int = 0, processes: int = 1) -> None:
        from tcse.rankers.training.fitting import Fitting
        from tcse.readers.years import order_years

        settings, recipe, folder = self.settings, self.settings.resolved(), self._base.folder()
        material, skipped = Material(), Counter[str]()
        used, seen = dict[str, int](), leaks.trained_articles(folder)
        for release in self._releases.values():
            rows = data.sample_release(release, "train", _MOST_ROWS, settings.seed, self._excluded)
            sampled = min(_MOST_ROWS, release.manifest.counts["train"].rows)
            skipped["excluded_page"] += sampled - len(rows)
            rows = without_text(rows, settings.exclude_text, skipped)
            used[name := f"release {release.root.name}"] = material.add(rows, never_ends(release))
            skipped["no_dated_answer"] += len(rows) - used[name]
            seen |= leaks.articles_of(rows, release)
        if not material.pages:
            raise TcseError(f"every row was skipped: {dict(+skipped)}")
        steps = settings.max_steps or math.ceil(
            recipe["epochs"] * sum(used.values()) / recipe["batch_size"] / processes
        )
        log.info("Training for %d steps, on %s rows", steps, f"{sum(used.values()):,}")
        for reason, count in (+skipped).items():
            log.info("Skipped %s rows: %s", f"{count:,}", reason)
        checkpoint = store.Work(self._work / digest(self.key, processes))
        fitting, earlier = Fitting(self._base, settings, steps, checkpoint), training_record(folder)
        is_ordered = bool(earlier and earlier.has_ordered_years)
        if orders := bool(
            settings.year_signal and not (is_ordered or settings.ranking.remove_times)
        ):
            order_years(fitting.model[0].model, fitting.model.tokenizer, recipe["year_signal"])
        fitting.run(material, listener, processes)
        if rank == 0:
            record = TrainingRecord(
                key=self.key,
                task=settings.task,
                base_model=self._base.model.public_name,
                base_revision=self._base.model.revision,
                trained_on_tcse=True,
                has_ordered_years=orders or is_ordered,
                data={
                    name: release.manifest.settings["preset"]
                    for name, release in zip(used, self._releases.values(), strict=False)
                },
                examples=used,
                skipped=dict(+skipped),
                steps=steps,
                settings=self._public_settings(),
                losses=[round(loss, 3) for loss in fitting.losses],
            )
            staged = Path(str(self._work), "model")
            fitting.model.save_pretrained(str(staged), create_model_card=False)
            self._keep(staged, record, seen)

    def _public_settings(self) -> dict[str, object]:
        """Those that a ranker uses, with no folder of the user's."""
        settings, base = self.settings, self._base
        unused = (*settings.READERS_ONLY, "more_releases")
        values = {name: v for name, v in settings.resolved().items() if name not in unused}
        prefixes = {"query_prefix": base.query_prefix, "passage_prefix": base.passage_prefix}
        return values | {
            "model": base.model.public_name,
            "exclude_from": list(map(public_name, settings.exclude_from)),
            "ranking": values["ranking"] | prefixes,
        }

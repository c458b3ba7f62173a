"""What every training shares: its releases, its folder, its processes and its record."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tcse.common import files, pages, store
from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device
from tcse.common.hub import Model
from tcse.common.keys import work_key
from tcse.common.locations import locate, public_name
from tcse.common.progress import Listener
from tcse.release.release import Release
from tcse.release.trained_models import note_training
from tcse.schemas.reading import TrainParameters, TrainSettings
from tcse.schemas.scores import Question, TrainingRecord
from tcse.scoring import data
from tcse.sources.articles import excluded_titles
from tcse.training import folders, leaks
from tcse.training.process import launch

if TYPE_CHECKING:
    from tcse.training.loop import Workload

log = logging.getLogger(__name__)


class ModelJob(ABC):
    """Making one checks the inputs, and is quick: it doesn't load torch."""

    CARD: str  # the template of its README.md

    def __init__(self, releases: str | Sequence[str], out: str, settings: TrainSettings) -> None:
        named = filter(None, [releases] if isinstance(releases, str) else releases)
        by_content = {each.manifest.content_digest: each for each in map(Release.open, named)}
        self.releases = list(by_content.values())
        self.settings = settings.for_data(*(r.manifest.settings["preset"] for r in self.releases))
        self._excluded = excluded_titles(settings.exclude_titles, settings.exclude_from)
        self._skipped: Counter[str] = Counter()
        self._base, inputs = self._check_inputs()
        shaping = public_settings(self.settings, self._base), self._base.revision
        self.key = work_key(type(self).__module__, *shaping, sorted(self._excluded), inputs)
        name = self.releases[0].root.name if self.releases else "timeqa"
        name += "" if settings.task == "reader" else f"-{settings.task}"
        self.out = locate(out or folders.free_folder(name, self.key))
        if files.is_local(self.out) and self._base.name == str(self.out.resolve()):
            raise TcseError(f"{self.out} holds the model to start from: choose another --out")
        folders.check_model_folder(self.out, self.key, settings.overwrite)
        self._work = self.out / folders.UNFINISHED / self.key

    @abstractmethod
    def _check_inputs(self) -> tuple[Model, object]:
        """The model to start from, and what stands for the data in the training's key."""

    @abstractmethod
    def fit(self, listener: Listener, rank: int = 0, processes: int = 1) -> None:
        """One process's part in the training. The first process saves the result."""

    def run(self, listener: Listener = lambda part, line: None) -> TrainingRecord:
        with store.only_run(self.out):
            for release in self.releases:
                note_training(release, self.out)
            if folders.is_trained(self.out, self.key):
                log.info("%s is already trained on this data with these settings", self.out)
            else:
                # Again, since another training may have finished here in the meantime.
                folders.check_model_folder(self.out, self.key, self.settings.overwrite)
                self._work.mkdir(parents=True, exist_ok=True)
                self._fit_on_each_device(listener)
                files.remove(self._work.parent if self.settings.overwrite else self._work)
        return files.read_record(self.out / folders.RECORD, TrainingRecord)

    def _fit_on_each_device(self, listener: Listener) -> None:
        import torch

        device = choose_device(self.settings.device)
        gpus = torch.cuda.device_count() if device == "cuda" else 0
        processes = self.settings.processes or gpus or 1
        if 0 < gpus < processes:
            raise TcseError(f"processes is {processes}, but each needs one of the {gpus} GPUs")
        if processes == 1:
            self.fit(listener)
            return
        releases = [str(release.root) for release in self.releases]
        job = TrainParameters(release=releases, out=str(self.out), settings=self.settings)
        error = launch(type(self), job, device, processes, Path(str(self._work)))
        if not folders.is_trained(self.out, self.key):
            raise TcseError(error or "a training process failed; its last words are above")

    def _digest_of(self, release: Release) -> str:
        """Of a release that is to be trained on."""
        if not release.manifest.counts["train"].rows:
            raise TcseError(f"the train split of {release.root} is empty")
        return release.manifest.content_digest

    def _sample(self, release: Release, most: int) -> list[Question]:
        """Training rows, less those that the settings exclude."""
        wanted = min(most, release.manifest.counts["train"].rows)
        rows = data.sample_release(release, "train", wanted, self.settings.seed, self._excluded)
        phrases = [phrase.casefold() for phrase in self.settings.exclude_text if phrase.strip()]
        texts = (f"{row.question} {row.context}".casefold() for row in rows)
        kept = [r for r, t in zip(rows, texts, strict=True) if not any(p in t for p in phrases)]
        self._skipped.update(excluded_page=wanted - len(rows), excluded_text=len(rows) - len(kept))
        return kept

    def _train(self, work: Workload, rows: str, listener: Listener, processes: int) -> list[float]:
        from tcse.training.loop import fit

        log.info("Training for %d steps, on %s", sum(work.phases), rows)
        for reason, count in (+self._skipped).items():
            log.info("Skipped %s rows: %s", f"{count:,}", reason)
        return fit(work, self.settings, store.Work(self._work / f"by-{processes}"), listener)

    def _record(
        self, losses: list[float], names: dict[str, str], examples: dict[str, int], on_tcse: bool
    ) -> TrainingRecord:
        earlier, unused = folders.training_record(self._base.folder()), self.settings.unused()
        settings = public_settings(self.settings, self._base)
        return TrainingRecord(
            key=self.key,
            task=self.settings.task,
            base_model=self._base.public_name,
            base_revision=self._base.revision,
            trained_on_tcse=bool(on_tcse or (earlier and earlier.trained_on_tcse)),
            has_ordered_years=bool(
                self.settings.year_signal or (earlier and earlier.has_ordered_years)
            ),
            data=names,
            examples=examples,
            skipped=dict(+self._skipped),
            steps=len(losses),
            settings={name: value for name, value in settings.items() if name not in unused},
            losses=[round(loss, 3) for loss in losses],
        )

    @property
    def _staged(self) -> Path:
        """Where the model is saved, before `_keep` moves it."""
        return Path(str(self._work), "model")

    def _keep(self, record: TrainingRecord, articles: set[str]) -> None:
        articles = articles | leaks.trained_articles(self._base.folder())
        for name, text in {
            "README.md": pages.render(
                self.CARD, record=record, folder=folders.public_path(self.out)
            ),
            leaks.ARTICLES: "\n".join(sorted(articles)),
            folders.RECORD: record.model_dump_json(indent=2),
        }.items():
            (self._staged / name).write_text(text, encoding="utf-8")
        folders.move_model(self._staged, self.out, self.key)


def public_settings(settings: TrainSettings, base: Model) -> dict[str, Any]:
    """Models and reports get shared, so they name files without the user's folders."""
    return settings.resolved() | {
        "model": base.public_name,
        "timeqa": data.name_of(settings.timeqa) if settings.timeqa else "",
        "replay": public_name(settings.replay) if settings.replay else "",
        "exclude_from": list(map(public_name, settings.exclude_from)),
    }

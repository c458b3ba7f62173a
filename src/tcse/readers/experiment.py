"""The paper's tables: which readers to train, what to test them on, and how they compare."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from upath import UPath

from tcse.common import files, pages, store
from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.readers.evaluate import Evaluation
from tcse.readers.folders import find_reader
from tcse.readers.train import Training
from tcse.release.release import Release
from tcse.schemas.reading import EvaluateSettings, ExperimentSettings, ReaderSettings
from tcse.scoring import data
from tcse.sources.articles import excluded_titles
from tcse.sources.questions import read_questions
from tcse.training.job import public_settings

BASELINE, TIMEQA, HELD_OUT = "baseline", "+TimeQA", "held-out pages"


class Arm(NamedTuple):
    name: str
    release: str = ""
    changes: Mapping[str, float] = {}
    table: str = "main"  # or "weights", or "ratios"


class Run(NamedTuple):
    arm: Arm
    seed: int


class Experiment:
    """Each training and evaluation is kept under `out`, and is not done again on a second run."""

    def __init__(
        self,
        releases: Mapping[str, str],
        tests: Sequence[str],
        out: str,
        settings: ExperimentSettings,
    ) -> None:
        train = settings.train
        if train.task != "reader":
            raise TcseError(f"an experiment trains readers, and not a {train.task}")
        if not train.timeqa:
            raise TcseError("an experiment needs the setting train.timeqa")
        if not files.is_local(locate(out)):
            raise TcseError(f"{out}: an experiment needs a local folder")
        store.check_folder(locate(out), *pages.REPORT)
        if not releases:
            raise TcseError("an experiment needs a release")
        opened = {name: Release.open(path) for name, path in releases.items()}
        # One recipe for every arm, so that a gain is the data's.
        train = train.for_data(*(each.manifest.settings["preset"] for each in opened.values()))
        self.settings, self.out = settings.model_copy(update={"train": train}), locate(out)
        self._seeds = list(dict.fromkeys(settings.seeds))
        self._releases = {name: str(release.root) for name, release in opened.items()}
        self._first = next(iter(self._releases.values()))
        questions = read_questions(train.timeqa, train.passages == "focused")
        excluded = excluded_titles(train.exclude_titles, [*train.exclude_from, *tests])
        allowed = data.split_by_pages(questions, excluded)[1]
        held_out = data.pages_in_share(allowed, settings.holdout_share, "holdout")
        rest = data.split_by_pages(allowed, held_out)[1]
        aside = data.pages_in_share(rest, train.validation_share, "validation")
        self._validation = data.split_by_pages(rest, aside)[0]
        self._kept_out = {
            "exclude_titles": [*train.exclude_titles, *held_out],
            "exclude_from": [*train.exclude_from, *tests],
        }
        self._tests: dict[str, tuple[str, list[str]]] = {data.name_of(t): (t, []) for t in tests}
        if len(self._tests) < len(tests):
            raise TcseError("two of the test files have the same name")
        if held_out:
            self._tests[HELD_OUT] = (train.timeqa, held_out)
        if not self._tests:
            raise TcseError("an experiment needs a test file, or a holdout_share above 0")
        if len({_slug(arm.name) for arm in self.arms()}) < len(self.arms()):
            raise TcseError("two releases, weights or ratios have the same name")
        for arm in self.arms():  # so that a bad input is refused now, and not hours in
            self.training(Run(arm, settings.seeds[0]))
        list(self.evaluations(Run(Arm(BASELINE), 0)))

    def recipe(self) -> dict[str, object]:
        """The settings, as the report shows them."""
        train = self.settings.train
        base = find_reader(train.model, train.revision, train.new_head)
        used = {n: v for n, v in public_settings(train, base).items() if n not in train.unused()}
        shown = {"seeds": self._seeds, "train": used}
        return self.settings.model_dump(mode="json") | shown

    def arms(self) -> list[Arm]:
        first = self._first
        return [
            Arm(BASELINE),
            Arm(TIMEQA),
            *(Arm(f"{TIMEQA}+{name}", path) for name, path in self._releases.items()),
            *(
                Arm(f"λ = {w:g}", first, {"tcse_weight": w}, "weights")
                for w in self.settings.weights
            ),
            *(Arm(f"k = {k:g}", first, {"tcse_ratio": k}, "ratios") for k in self.settings.ratios),
        ]

    def runs(self) -> list[Run]:
        """Seed by seed, so that an interrupted experiment has every arm."""
        baseline, *trained = self.arms()
        return [Run(baseline, 0), *(Run(arm, seed) for seed in self._seeds for arm in trained)]

    def training(self, run: Run) -> Training | None:
        if run.arm.name == BASELINE:
            return None
        arm = self._same_as(run.arm)
        changes = {**self._kept_out, **arm.changes, "seed": run.seed}
        settings = self.settings.train.model_validate(dict(self.settings.train) | changes)
        return Training(arm.release, str(self._folder(run) / "model"), settings)

    def evaluations(self, run: Run) -> Iterator[tuple[str, Evaluation]]:
        train, folder = self.settings.train, self._folder(run)
        is_baseline = run.arm.name == BASELINE
        model = train.model if is_baseline else str(folder / "model")
        shared = {name: getattr(train, name) for name in ReaderSettings.model_fields} | {"seed": 0}
        validation = self._validation if is_baseline else None  # a trained model has its threshold
        for name, (source, titles) in self._tests.items():
            settings = EvaluateSettings(**shared, limit=self.settings.limit, only_titles=titles)
            yield (
                name,
                Evaluation(model, source, folder / _slug(name), settings, validation),
            )
        if not self._same_as(run.arm).release:  # TCAS is not valid after training on TCSE
            settings = EvaluateSettings(**shared, limit=self.settings.tcas_limit, threshold=0)
            yield "TCSE", Evaluation(model, self._first, folder / "tcse", settings)

    def _same_as(self, arm: Arm) -> Arm:
        """A point of a sweep may be an arm of the main table, which needn't be trained twice."""
        train = self.settings.train
        if arm.changes.get("tcse_weight") == 0 and not train.contrastive_weight:
            return Arm(TIMEQA)
        is_main = arm.changes and all(getattr(train, n) == v for n, v in arm.changes.items())
        return self.arms()[2] if is_main else arm

    def _folder(self, run: Run) -> UPath:
        return self.out / "runs" / _slug(self._same_as(run.arm).name) / f"seed-{run.seed}"


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9.]+", "-", name.lower().replace("λ", "lambda")).strip("-.")

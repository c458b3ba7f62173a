"""Have a model answer a dataset's questions, and write its predictions, scores and report."""

from __future__ import annotations

import logging
import re
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from upath import UPath

from tcse.common import pages, store
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.hub import Model, find_model
from tcse.common.keys import work_key
from tcse.common.progress import Listener, Meter
from tcse.readers import reports
from tcse.readers.abstaining import kind_of_file, steady_threshold
from tcse.readers.folders import as_reader
from tcse.readers.llm.language_model import LanguageModel, choose_examples, is_causal
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.scores import Origin, Prediction, Question, Result, Selection, TrainingRecord
from tcse.scoring import data
from tcse.scoring.free_text.replies import read_reply
from tcse.scoring.predictions import PREDICTIONS, predictions_file, read_predictions
from tcse.scoring.score import metrics_of
from tcse.scoring.verdicts import reports as verdict_reports
from tcse.scoring.verdicts.judging import judge
from tcse.training import leaks
from tcse.training.folders import training_record

if TYPE_CHECKING:
    from tcse.readers.reader import Reader

log = logging.getLogger(__name__)


Answerer = Callable[[Sequence[Question]], list[Prediction]]


class Shortener(NamedTuple):
    """Has a reader answer from the best sentences of each passage."""

    name: str
    version: str
    answer: Callable[[Answerer, Sequence[Question]], list[Prediction]]


class Evaluation:
    """Making one checks the inputs, and is quick: it doesn't load torch.

    `validation` is the data on which to choose the threshold, if the caller has some. Of several
    releases, the first gives the validation questions and the examples.
    """

    def __init__(
        self,
        model: str,
        source: str | Sequence[str],
        out: UPath,
        settings: EvaluateSettings,
        validation: list[Question] | None = None,
        shortener: Shortener | None = None,
    ) -> None:
        self._shortener = shortener
        self._sources = [source] if isinstance(source, str) else source
        self.out, self._settings = out, settings
        self._selection = settings.selection
        self._questions = data.select_of_each(self._sources, self._selection)
        self._release = data.release_at(self._sources[0])
        self._validation = validation or []
        if settings.validation:
            wanted = Selection(
                split="validation", limit=data.VALIDATION_QUESTIONS, passages=settings.passages
            )
            self._validation = data.select(settings.validation, wanted)
        self._model, self._llm = self._find(model)
        files = verdict_reports.FILES if self._selection.is_bare else (PREDICTIONS, *pages.REPORT)
        store.check_folder(out, *files)
        asked = [digest(*each) for each in self._questions], self._validation
        versions = (self._model.revision, self._shortener and self._shortener.version)
        self.key = work_key(__name__, versions, self._settings.shaping(), asked)

    def run(self, listener: Listener = lambda part, line: None) -> Result:
        path = self.out / PREDICTIONS
        if self._llm and self._selection.is_bare:
            return self._ask_bare(self._llm, listener)
        if self._llm:  # it reuses reply by reply, and tries again what failed
            store.keep(path, predictions_file(*self._converse(self._llm, listener)))
        elif store.is_kept(path, self.key):
            log.info("%s has already answered these questions", self._model.public_name)
        else:
            store.keep(path, predictions_file(*self._predict(listener)), self.key)
        predictions, origin = read_predictions(path)
        if origin.seen_articles:
            log.warning(
                "%s was trained on %d of the articles tested, so its scores are too high",
                origin.model,
                origin.seen_articles,
            )
        metrics = metrics_of(self._questions, predictions, self._sources, origin)
        reports.write_evaluation(self.out, metrics, self._questions, predictions)
        return Result(metrics, self._questions, predictions)

    def _ask_bare(self, llm: LanguageModel, listener: Listener) -> Result:
        judged, origin = self._converse(llm, listener)
        questions, predictions = self._questions, {each.id: each for each in judged}
        metrics = metrics_of(questions, predictions, self._sources, origin)
        gate, out = self._settings.gate, self.out
        metrics = verdict_reports.conclude(metrics, questions, predictions, gate, out)
        return Result(metrics, questions, predictions)

    def _find(self, name: str) -> tuple[Model, LanguageModel | None]:
        settings, model = self._settings, Model(name, "")
        if not settings.llm.endpoint:
            model, config = find_model(name, settings.revision)
            if not is_causal(config) and self._selection.is_bare:
                raise TcseError(f"{name} needs a passage: ask a language model, or an --endpoint")
            if not is_causal(config):
                return as_reader(name, model, config), None
        examples = choose_examples(self._release, settings, self._questions)
        return model, LanguageModel(model, settings, examples, self.out)

    def _converse(self, llm: LanguageModel, listener: Listener) -> tuple[list[Prediction], Origin]:
        answer, questions = partial(llm.answer, listener=listener), self._questions
        started = time.monotonic()
        replies = (
            self._shortener.answer(answer, questions) if self._shortener else answer(questions)
        )
        origin = Origin(
            selection=self._selection,
            model=self._model.public_name,
            model_revision=self._model.revision,
            selector=self._shortener.name if self._shortener else "",
            seconds=round(time.monotonic() - started, 2),
            llm=self._settings.llm.model_dump(include={"examples", "max_tokens"})
            | {"prompt": self._settings.prompt},
        )
        return list(
            map(judge if self._selection.is_bare else read_reply, replies, questions)
        ), origin

    def _predict(self, listener: Listener) -> tuple[list[Prediction], Origin]:
        from tcse.readers.reader import Reader

        folder = self._model.folder()
        reader, record = Reader(folder, self._settings), training_record(folder)
        threshold, threshold_from = self._threshold(reader, record)
        meter = Meter(self._model.public_name, "questions", len(self._questions), listener)
        started = time.monotonic()
        forced = self._answer(reader, self._questions, meter.advance)
        origin = Origin(
            selection=self._selection,
            model=self._model.public_name,
            model_revision=self._model.revision,
            trained_on_tcse=bool(record and record.trained_on_tcse),
            seen_articles=self._seen_articles(folder),
            threshold=threshold,
            threshold_from=threshold_from,
            selector=self._shortener.name if self._shortener else "",
            seconds=round(time.monotonic() - started, 2),
        )
        return [p._replace(abstain=p.abstain or p.margin < threshold) for p in forced], origin

    def _seen_articles(self, folder: Path) -> int:
        if self._release and self._selection.split == "train":
            return 0
        trained = leaks.trained_articles(folder, self._release)
        return len(trained and trained & leaks.articles_of(self._questions, self._release))

    def _answer(
        self,
        reader: Reader,
        questions: Sequence[Question],
        advance: Callable[[int], None] = lambda count: None,
    ) -> list[Prediction]:
        answer = partial(reader.answer, advance=advance)
        return self._shortener.answer(answer, questions) if self._shortener else answer(questions)

    def _threshold(self, reader: Reader, record: TrainingRecord | None) -> tuple[float, str]:
        if self._settings.threshold is not None:
            return self._settings.threshold, "the settings"
        questions = self._validation
        if not questions and self._release:
            limit = min(data.VALIDATION_QUESTIONS, max(100, len(self._questions)))
            questions = data.sample_release(self._release, "validation", limit, 0)
        if questions:
            log.info("Choosing when to abstain, on %d validation questions", len(questions))
            threshold = steady_threshold(questions, self._answer(reader, questions))
            return threshold, f"{len(questions)} validation questions"
        # Never the one from a release: that has its own validation split, and suits no other data.
        kind = kind_of_file(self._questions)
        if record and not self._release and kind in record.thresholds:
            return record.thresholds[kind], "the validation questions of its training"
        return 0.0, "the default, for want of validation data"


def plan_evaluations(
    models: Sequence[str],
    source: str | Sequence[str],
    out: UPath,
    settings: EvaluateSettings,
    shortener: Shortener | None,
) -> dict[str, Evaluation]:
    return {
        name: Evaluation(model, source, folder, settings, shortener=shortener)
        for name, (model, folder) in folders_for(models, out).items()
    }


def folders_for(models: Sequence[str], out: UPath) -> dict[str, tuple[str, UPath]]:
    """One model writes to `out`, and each of several to a folder of its own there."""
    plan = {}
    for number, model in enumerate(models, 1):
        name = re.sub(r"[^\w.-]+", "-", Path(model).absolute().name)
        folder = out / (name := f"{number}-{name}") if len(models) > 1 else out
        plan[name] = (model, folder)
    return plan

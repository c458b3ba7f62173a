"""Train a reader on TimeQA, on a release, or on both, into an ordinary model folder."""

from __future__ import annotations

import logging
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from tcse.common import store
from tcse.common.errors import TcseError
from tcse.common.hashing import digest, generator
from tcse.common.hub import Model
from tcse.common.keys import work_key
from tcse.common.locations import public_name
from tcse.common.progress import Listener
from tcse.readers import leaks
from tcse.readers.abstaining import steady_threshold
from tcse.readers.folders import find_reader, training_record
from tcse.readers.job import ModelJob, without_text
from tcse.readers.variants import respaced, with_near_misses, with_unanswerables
from tcse.schemas.reading import TrainSettings
from tcse.schemas.scores import Question, TrainingRecord
from tcse.scoring import data
from tcse.sources.articles import excluded_titles
from tcse.sources.questions import read_questions

if TYPE_CHECKING:
    from tcse.readers.reader import Reader

log = logging.getLogger(__name__)


class Training(ModelJob):
    """Making one checks the inputs, and is quick: it doesn't load torch."""

    CARD, PROCESS = "readers/pages/model.md", "tcse.readers.train_process"

    def __init__(self, release: str, out: str, settings: TrainSettings) -> None:
        super().__init__(release, out, settings)
        settings = settings.for_data(
            self.release.manifest.settings["preset"] if self.release else ""
        )
        self.settings = settings
        uses_release = self.release and (settings.tcse_weight or settings.contrastive_weight)
        self._tcse = self.release if uses_release else None
        if not self._tcse and not settings.timeqa:
            raise TcseError(
                "nothing to train on: give a release with a weight above 0, or --timeqa"
            )
        if self._tcse and not self._tcse.manifest.counts["train"].rows:
            raise TcseError(f"the train split of {release} is empty")
        self._excluded = excluded_titles(settings.exclude_titles, settings.exclude_from)
        self._timeqa: list[Question] = []
        self._validation: list[Question] = []
        self._skipped: Counter[str] = Counter()
        if settings.timeqa:
            everything = read_questions(settings.timeqa, settings.passages == "focused")
            left_out, allowed = data.split_by_pages(everything, self._excluded)
            self._skipped["excluded_page"] = len(left_out)
            aside = data.pages_in_share(allowed, settings.validation_share, "validation")
            self._validation, self._timeqa = data.split_by_pages(allowed, aside)
            if not any(not q.answers or max(q.starts) >= 0 for q in self._timeqa):
                raise TcseError(f"{settings.timeqa} has no usable question with a right offset")
        elif settings.tcse_steps:
            raise TcseError("tcse_steps needs --timeqa: give --max-steps for a release alone")
        self._replay: list[Question] = []
        if settings.replay:
            self._replay = data.split_by_pages(read_questions(settings.replay), self._excluded)[1]
            if not any(not q.answers or max(q.starts) >= 0 for q in self._replay):
                raise TcseError(f"{settings.replay} has no usable question with a right offset")
        self._base = find_reader(settings.model, settings.revision, settings.new_head)
        if self._base.name == str(self.out.resolve()):
            raise TcseError(f"{out} holds the model to start from: choose another --out")
        self.key = work_key(
            __name__,
            settings.resolved(),
            self._base.revision,
            self._tcse and self._tcse.manifest.content_digest,
            [digest(*question) for question in self._timeqa + self._validation],
            digest(*(digest(*question) for question in self._replay)),
            sorted(self._excluded),
        )

    def fit(self, listener: Listener, rank: int = 0, processes: int = 1) -> None:
        """One process's part in the training. The first process saves the result."""
        import torch

        from tcse.readers.objective import make_examples, rehearsed
        from tcse.readers.reader import Reader
        from tcse.readers.training_loop import Tasks, fit, make_plan
        from tcse.readers.years import order_years

        settings, skipped = self.settings, self._skipped.copy()
        torch.manual_seed(settings.seed)  # for a new head
        reader, earlier = (
            Reader(self._base.folder(), settings),
            training_record(self._base.folder()),
        )
        timeqa, tcse = make_examples(self._timeqa, reader.windower, skipped), []
        rows = self._tcse.manifest.counts["train"].rows if self._tcse else 0
        plan = make_plan(settings, len(timeqa), rows, processes)
        steps = sum(phase.steps for phase in plan)
        replayed = min(len(self._replay), processes * sum(p.steps * p.replay for p in plan))
        sampled = generator(settings.seed, "replay", "").sample(self._replay, replayed)
        vary = with_near_misses if settings.rehearse else with_unanswerables
        replay = make_examples(vary(sampled, settings.seed), reader.windower, skipped)
        if settings.rehearse:
            replay = rehearsed(replay, reader)
        is_ordered = bool(earlier and earlier.has_ordered_years)
        if settings.year_signal and not is_ordered:
            order_years(reader.model, reader.tokenizer, settings.year_signal)
        if self._tcse:
            needed = min(rows, processes * sum(phase.steps * phase.tcse for phase in plan))
            chosen = data.sample_release(self._tcse, "train", needed, settings.seed, self._excluded)
            skipped["excluded_page"] += needed - len(chosen)
            chosen = without_text(chosen, settings.exclude_text, skipped)
            varied = respaced(chosen, settings.spaced_share or 0, settings.seed)
            tcse = make_examples(varied, reader.windower, skipped)
        if (self._timeqa and not timeqa) or (self._tcse and not tcse) or (sampled and not replay):
            raise TcseError(f"every question was skipped: {dict(+skipped)}")
        log.info(
            "Training for %d steps, on %d TimeQA and %d TCSE windows",
            steps,
            len(timeqa),
            len(tcse),
        )
        for reason, count in (+skipped).items():
            log.info("Skipped %d questions: %s", count, reason)
        checkpoint = store.Work(self._work / digest(self.key, processes))
        losses = fit(reader, Tasks(timeqa, tcse, replay), plan, settings, checkpoint, listener)
        if rank == 0:
            record = TrainingRecord(
                key=self.key,
                base_model=self._base.public_name,
                base_revision=self._base.revision,
                trained_on_tcse=bool(tcse or (earlier and earlier.trained_on_tcse)),
                has_ordered_years=bool(settings.year_signal or is_ordered),
                data=self._names(),
                examples={"TimeQA": len(timeqa), "TCSE": len(tcse)}
                | ({"replay": len(replay)} if replay else {}),
                skipped=dict(+skipped),
                steps=steps,
                settings=public_settings(settings, self._base),
                losses=[round(loss, 3) for loss in losses],
            )
            seen = leaks.articles_of(example.question for example in timeqa)
            seen |= leaks.articles_of((example.question for example in tcse), self._tcse)
            self._save(reader, record, seen | leaks.trained_articles(self._base.folder()))

    def _names(self) -> dict[str, str]:
        names = {"TimeQA": data.name_of(self.settings.timeqa)} if self._timeqa else {}
        names |= {"replay": data.name_of(self.settings.replay)} if self._replay else {}
        return names | ({"TCSE": f"release {self._tcse.root.name}"} if self._tcse else {})

    def _save(self, reader: Reader, record: TrainingRecord, articles: set[str]) -> None:
        staged = Path(str(self._work), "model")
        reader.model.save_pretrained(staged)
        reader.tokenizer.save_pretrained(staged)
        validation = {"file": self._validation[: data.VALIDATION_QUESTIONS]}
        if self._tcse:
            validation["release"] = data.sample_release(
                self._tcse, "validation", data.VALIDATION_QUESTIONS, 0
            )
        for kind, questions in validation.items():
            if questions:
                log.info("Choosing when to abstain, on %d validation questions", len(questions))
                record.thresholds[kind] = steady_threshold(questions, reader.answer(questions))
        self._keep(staged, record, articles)


def public_settings(settings: TrainSettings, base: Model) -> dict[str, object]:
    """Models and reports get shared, so they name files without the user's folders."""
    rankers_only = ("task", "more_releases", "ranking")
    return {n: value for n, value in settings.resolved().items() if n not in rankers_only} | {
        "model": base.public_name,
        "timeqa": data.name_of(settings.timeqa) if settings.timeqa else "",
        "replay": public_name(settings.replay) if settings.replay else "",
        "exclude_from": list(map(public_name, settings.exclude_from)),
    }

"""Train a reader on TimeQA, on a release, or on both, into an ordinary model folder."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tcse.common.errors import TcseError
from tcse.common.hashing import digest, generator
from tcse.common.hub import Model
from tcse.common.progress import Listener
from tcse.readers.abstaining import kind_of_file, steady_threshold
from tcse.readers.folders import find_reader
from tcse.readers.variants import respaced, with_near_misses, with_unanswerables
from tcse.schemas.scores import Question
from tcse.scoring import data
from tcse.sources.questions import read_questions
from tcse.training import folders, leaks
from tcse.training.job import ModelJob

if TYPE_CHECKING:
    from tcse.readers.batches import Phase
    from tcse.readers.losses import ByTask
    from tcse.readers.reader import Reader

log = logging.getLogger(__name__)

_RELEASE_QUESTIONS = 100  # their threshold is only for the card: an evaluation chooses its own


class Training(ModelJob):
    CARD = "readers/pages/model.md"

    def _check_inputs(self) -> tuple[Model, object]:
        settings = self.settings
        self._tcse = self.releases if settings.tcse_weight or settings.contrastive_weight else []
        if not self._tcse and not settings.timeqa:
            raise TcseError(
                "nothing to train on: give a release with a weight above 0, or --timeqa"
            )
        if settings.tcse_steps and not settings.timeqa:
            raise TcseError("tcse_steps needs --timeqa: give --max-steps for a release alone")
        if settings.replay_hold and not settings.replay:
            raise TcseError("replay_hold needs --replay")
        content = list(map(self._digest_of, self._tcse))
        timeqa = self._read(settings.timeqa, settings.passages == "focused")
        aside = data.pages_in_share(timeqa, settings.validation_share, "validation")
        self._validation, self._timeqa = data.split_by_pages(timeqa, aside)
        self._replay = self._read(settings.replay)
        for source, questions in ((settings.timeqa, self._timeqa), (settings.replay, self._replay)):
            if source and not any(not q.answers or max(q.starts) >= 0 for q in questions):
                raise TcseError(f"{source} has no usable question with a right offset")
        asked = [digest(*question) for question in timeqa + self._replay]
        return find_reader(settings.model, settings.revision, settings.new_head), (content, asked)

    def _read(self, source: str, focused: bool = False) -> list[Question]:
        questions = read_questions(source, focused) if source else []
        left_out, allowed = data.split_by_pages(questions, self._excluded)
        self._skipped["excluded_page"] += len(left_out)
        return allowed

    def fit(self, listener: Listener, rank: int = 0, processes: int = 1) -> None:
        import torch

        from tcse.readers.batches import draw_batches
        from tcse.readers.holding import hold, linear_weights
        from tcse.readers.losses import reader_loss
        from tcse.readers.reader import Reader
        from tcse.readers.sampled_gradients import sample_gradients
        from tcse.training.loop import Workload

        settings = self.settings
        torch.manual_seed(settings.seed)  # for a new head
        reader = Reader(self._base.folder(), settings)
        examples, plan = self._examples(reader, processes)
        reader.model.get_input_embeddings().requires_grad_(settings.train_embeddings)
        reader.model.to(reader.device).train()
        if reader.device == "cpu" and (share := settings.resolved()["gradient_share"]) < 1:
            sample_gradients(reader.model.base_model, share)
        work = Workload(
            reader.model,
            partial(reader_loss, reader, settings),
            draw_batches(examples, plan, settings.seed, processes),
            [phase.steps for phase in plan],
            reader.uses_bf16,
        )
        rows = f"{len(examples.timeqa):,} TimeQA and {len(examples.tcse):,} TCSE windows"
        starting = linear_weights(reader.model) if settings.replay_hold else {}
        losses = self._train(work, rows, listener, processes)
        if rank == 0:
            if settings.replay_hold:
                log.info("Taking back what changed for the replayed questions")
                hold(reader, starting, examples, settings.replay_hold)
            self._save(reader, examples, losses)

    def _examples(self, reader: Reader, processes: int) -> tuple[ByTask, Sequence[Phase]]:
        """Of the release and the replay, only as many as the steps will take."""
        from tcse.readers.batches import make_plan
        from tcse.readers.losses import ByTask, make_examples, rehearsed

        settings, skipped = self.settings, self._skipped
        timeqa, tcse = make_examples(self._timeqa, reader.windower, skipped), []
        rows = sum(release.manifest.counts["train"].rows for release in self._tcse)
        plan = make_plan(settings, len(timeqa), rows, processes)
        replayed = min(len(self._replay), processes * sum(p.steps * p.replay for p in plan))
        sampled = generator(settings.seed, "replay", "").sample(self._replay, replayed)
        vary = with_near_misses if settings.rehearse else with_unanswerables
        replay = make_examples(vary(sampled, settings.seed), reader.windower, skipped)
        if settings.rehearse:
            replay = rehearsed(replay, reader)
        if self._order_years(reader.model, reader.tokenizer):  # which gives years new tokens
            timeqa = make_examples(self._timeqa, reader.windower, Counter())
        wanted, self._seen = processes * sum(p.steps * p.tcse for p in plan), set[str]()
        # Each has an equal share, as far as its rows go. A pass over them takes all of each.
        is_a_pass = not (settings.max_steps or timeqa)
        for number, release in enumerate(self._tcse):
            share = wanted if is_a_pass else (wanted + number) // len(self._tcse)
            chosen = self._sample(release, share)
            varied = respaced(chosen, settings.spaced_share or 0, settings.seed)
            tcse += (made := make_examples(varied, reader.windower, skipped))
            self._seen |= leaks.articles_of((example.question for example in made), release)
        if (self._timeqa and not timeqa) or (self._tcse and not tcse) or (sampled and not replay):
            raise TcseError(f"every question was skipped: {dict(+skipped)}")
        return ByTask(timeqa, tcse, replay), plan

    def _order_years(self, transformer: Any, tokenizer: Any) -> bool:
        """Unless an earlier training has. Return whether they were ordered now."""
        from tcse.training.years import order_years

        earlier = folders.training_record(self._base.folder())
        if not self.settings.year_signal or (earlier and earlier.has_ordered_years):
            return False
        order_years(transformer, tokenizer, self.settings.year_signal)
        return True

    def _save(self, reader: Reader, examples: ByTask, losses: list[float]) -> None:
        reader.save(self._staged)
        counts, names = {"TimeQA": len(examples.timeqa), "TCSE": len(examples.tcse)}, {}
        validation = {kind_of_file(self._timeqa): self._validation[: data.VALIDATION_QUESTIONS]}
        if self._timeqa:
            names["TimeQA"] = data.name_of(self.settings.timeqa)
        if self._replay:
            names["replay"] = data.name_of(self.settings.replay)
            counts["replay"] = len(examples.replay)
        if self._tcse:
            names["TCSE"] = ", ".join(f"release {each.root.name}" for each in self._tcse)
            few = max(1, _RELEASE_QUESTIONS // len(self._tcse))
            samples = (data.sample_release(each, "validation", few, 0) for each in self._tcse)
            validation["release"] = [question for sample in samples for question in sample]
        record = self._record(losses, names, counts, on_tcse=bool(self._tcse))
        for kind, questions in validation.items():
            if questions:
                log.info("Choosing when to abstain, on %d validation questions", len(questions))
                record.thresholds[kind] = steady_threshold(questions, reader.answer(questions))
        seen = leaks.articles_of(example.question for example in examples.timeqa)
        self._keep(record, seen | self._seen)

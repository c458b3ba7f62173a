"""Train a retriever or a reranker on releases, into a folder that sentence-transformers opens."""

import math
from itertools import count
from typing import Any

from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device, uses_bf16
from tcse.common.hub import Model
from tcse.common.progress import Listener
from tcse.rankers.models import find_ranking_model
from tcse.rankers.retrieval.pooling import never_ends
from tcse.rankers.training.batches import draw_batch, draw_lists
from tcse.rankers.training.rows import TrainingRows
from tcse.training import leaks
from tcse.training.job import ModelJob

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
        from tcse.rankers.training.losses import reranker_loss, retriever_loss
        from tcse.training.loop import Workload

        settings, size = self.settings, self.settings.resolved()["batch_size"]
        rows, used, seen = self._rows()
        total, device = sum(used.values()), choose_device(settings.device)
        steps = settings.max_steps or math.ceil((settings.epochs or 1) * total / size / processes)
        is_retriever = settings.task == "retriever"
        draw, loss = (draw_batch, retriever_loss) if is_retriever else (draw_lists, reranker_loss)
        model = self._load(device)
        own_length = model.max_seq_length
        model.max_seq_length = min(settings.ranking.length, own_length or math.inf)
        work = Workload(
            model,
            lambda number: loss(model, draw(rows, settings.ranking, size, settings.seed, number)),
            count(),
            [steps],
            uses_bf16(device, settings.precision),
        )
        losses = self._train(work, f"{total:,} rows", listener, processes)
        if rank == 0:
            model.max_seq_length = own_length
            model.save_pretrained(str(self._staged), create_model_card=False)
            presets = (release.manifest.settings["preset"] for release in self.releases)
            record = self._record(losses, dict(zip(used, presets, strict=False)), used, True)
            for name in ("query_prefix", "passage_prefix"):
                record.settings["ranking"][name] = getattr(self._ranker, name)
            self._keep(record, seen)

    def _rows(self) -> tuple[TrainingRows, dict[str, int], set[str]]:
        """With how many each release gave, and the articles that they are from."""
        rows, used, seen = TrainingRows(), dict[str, int](), set[str]()
        for release in self.releases:
            sample = self._sample(release, _MOST_ROWS)
            used[name := f"release {release.root.name}"] = rows.add(sample, never_ends(release))
            self._skipped["no_dated_answer"] += len(sample) - used[name]
            seen |= leaks.articles_of(sample, release)
        if not rows.pages:
            raise TcseError(f"every row was skipped: {dict(+self._skipped)}")
        return rows, used, seen

    def _load(self, device: str) -> Any:
        from tcse.rankers.encoders import load_reranker, load_retriever

        load = load_retriever if self.settings.task == "retriever" else load_reranker
        # On a CPU, the fused attention's backward pass is the slower one for short texts.
        model = load(self._ranker, device, "eager" if device == "cpu" else None)
        if self.settings.task == "reranker" and model.num_labels != 1:
            raise TcseError(f"{self._base.name} has several labels, and a reranker gives one score")
        self._order_years(model[0].model, model.tokenizer)
        # The words that a release happens to hold would drift from all the others.
        model[0].model.get_input_embeddings().requires_grad_(False)
        return model.eval()  # a ranker trains without dropout

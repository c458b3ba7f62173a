"""Run sentence-transformers' trainer. A step is a function of its number, so resuming is exact."""

import logging
import math
from typing import Any

import torch
from accelerate.state import AcceleratorState
from datasets import Dataset
from sentence_transformers.base.sampler import DefaultBatchSampler
from torch.utils.data import SequentialSampler
from transformers import PrinterCallback, TrainerCallback

from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device, uses_bf16
from tcse.common.hashing import generator
from tcse.common.progress import Listener, Meter
from tcse.common.store import Work
from tcse.rankers.models import RankingModel
from tcse.rankers.training.material import Material
from tcse.rankers.training.objectives import OBJECTIVES
from tcse.readers.checkpoints import restore_checkpoint, save_checkpoint
from tcse.schemas.reading import TrainSettings

log = logging.getLogger(__name__)

_WARM_UP = 0.08


class Fitting(TrainerCallback):
    """The trainer's own checkpoints are pickles, so it is given only the steps that are left."""

    def __init__(
        self, base: RankingModel, settings: TrainSettings, steps: int, checkpoint: Work
    ) -> None:
        self._settings, self._steps, self._checkpoint = settings, steps, checkpoint
        self._objective, self._recipe = OBJECTIVES[base.task], settings.resolved()
        self._device = choose_device(settings.device)
        # On a CPU, the fused attention's backward pass is the slower one for short texts.
        self.model = self._objective.load(base, "cpu", "eager" if self._device == "cpu" else None)
        if base.task == "reranker" and self.model.num_labels != 1:
            raise TcseError(f"{base.model.name} has several labels, and a reranker gives one score")
        self.losses: list[float] = []

    def run(self, material: Material, listener: Listener, processes: int) -> None:
        model, blend, own_length = self.model, self._recipe["blend"], self.model.max_seq_length
        model.max_seq_length = min(self._settings.ranking.length, own_length or math.inf)
        # The words that a release happens to hold would drift from all the others.
        model[0].model.get_input_embeddings().requires_grad_(False)
        for module in model.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = 0.0
        trained = [weights for weights in model.parameters() if weights.requires_grad]
        starting = [weights.detach().clone() for weights in trained if blend < 1]
        AcceleratorState._reset_state(reset_partial_state=True)  # it outlives an earlier training
        arguments = self._arguments()
        model.to(arguments.device)
        rate = self._recipe["learning_rate"]
        self._optimizer = torch.optim.AdamW(trained, rate, weight_decay=0, fused=True)
        self.losses = restore_checkpoint(self._checkpoint, model, self._optimizer)
        done = len(self.losses)
        self._pace = Meter("Training", "steps", self._steps - done, listener)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            self._optimizer, lambda n: self._rate(done + n)
        )
        arguments.max_steps = self._steps - done
        numbers = Dataset.from_dict({"number": range(done * processes, self._steps * processes)})
        trainer = _without_card(self._objective.trainer)(
            model=model,
            args=arguments,
            train_dataset=numbers,
            loss=self._objective.loss(model),
            data_collator=_Collator(self, material),
            optimizers=(self._optimizer, schedule),
            callbacks=[self],
        )
        trainer.remove_callback(PrinterCallback)
        trainer.train()
        model.max_seq_length = own_length
        with torch.no_grad():
            for weights, start in zip(trained, starting, strict=blend < 1):
                weights.lerp_(start.to(weights.device), 1 - blend)

    def inputs(self, material: Material, number: int) -> dict[str, Any]:
        settings, size = self._settings, self._recipe["batch_size"]
        batch = self._objective.draw(material, settings.ranking, size, settings.seed, number)
        return self._objective.inputs(self.model, batch)

    def on_step_begin(self, args: Any, *_: Any, **__: Any) -> None:
        step = f"{len(self.losses)} {args.process_index}"
        torch.manual_seed(generator(self._settings.seed, "dropout", step).getrandbits(62))

    def on_log(self, args: Any, *_: Any, **given: Any) -> None:
        if "loss" not in (logs := given["logs"]):
            return
        if not math.isfinite(logs["loss"]):
            raise TcseError("the loss is no longer a number: lower the learning rate")
        self.losses.append(logs["loss"])
        step, every = len(self.losses), self._settings.checkpoint_steps
        if step % every == 0 or step == self._steps:
            recent = self.losses[-every:]
            log.info("Step %d: mean loss %.3f", step, sum(recent) / len(recent))
            if args.process_index == 0 and step < self._steps:
                save_checkpoint(self._checkpoint, self.model, self._optimizer, self.losses)
        self._pace.advance()

    def _rate(self, step: int) -> float:
        rising, falling = (step + 1) / (_WARM_UP * self._steps), 1 - step / self._steps
        return min(1, rising, falling / (1 - _WARM_UP))

    def _arguments(self) -> Any:
        arguments = self._objective.arguments(
            output_dir=str(self._checkpoint.folder),
            use_cpu=self._device == "cpu",
            bf16=uses_bf16(self._device, self._settings.precision),
            per_device_train_batch_size=1,  # one number, which stands for a whole batch
            batch_sampler=lambda rows, **options: DefaultBatchSampler(
                SequentialSampler(rows), **options
            ),
            dataloader_pin_memory=False,
            ddp_find_unused_parameters=True,
            save_strategy="no",
            logging_steps=1,
            logging_nan_inf_filter=False,
            report_to="none",
            disable_tqdm=True,
        )
        arguments._n_gpu = min(1, arguments.n_gpu)  # one process would otherwise take every GPU
        return arguments


class _Collator:
    valid_label_columns = ("label",)

    def __init__(self, fitting: Fitting, material: Material) -> None:
        self._fitting, self._material = fitting, material

    def __call__(self, rows: list[dict[str, int]]) -> dict[str, Any]:
        return self._fitting.inputs(self._material, rows[0]["number"])


def _without_card(trainer: Any) -> Any:
    """Its own card would describe the steps' numbers as the data, and look models up on the Hub."""
    return type(trainer.__name__, (trainer,), {"add_model_card_callback": lambda *_: None})

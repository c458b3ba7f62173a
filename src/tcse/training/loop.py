"""The training loop. A step is a function of the seed and its number, so resuming is exact.

transformers' Trainer doesn't serve here: it resumes from pickles, and draws batches of its own.
"""

import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import torch
from torch import distributed
from torch.nn.parallel import DistributedDataParallel

from tcse.common.errors import TcseError, first_line
from tcse.common.hashing import generator
from tcse.common.progress import Listener, Meter
from tcse.common.store import Work
from tcse.schemas.reading import TrainSettings
from tcse.training.checkpoints import restore_checkpoint, save_checkpoint

log = logging.getLogger(__name__)

_WARM_UP = 0.06


class Workload(NamedTuple):
    """What the loop needs to know of one kind of training."""

    model: Any  # on its device
    loss: Callable[[Any], torch.Tensor]  # of one batch
    batches: Iterable[Any]  # of all the processes, which take them in turn
    phases: Sequence[int]  # the steps of each; in each the learning rate rises and falls
    uses_bf16: bool
    blends: bool = True  # with its starting weights, by the setting


def fit(work: Workload, settings: TrainSettings, kept: Work, listener: Listener) -> list[float]:
    """Train the model in place, going on from a checkpoint in `kept`. Return each step's loss."""
    recipe = settings.resolved()
    peak, total = recipe["learning_rate"], sum(work.phases)
    blend = recipe["blend"] if work.blends else 1
    trained = [weights for weights in work.model.parameters() if weights.requires_grad]
    starting = [weights.detach().cpu().clone() for weights in trained if blend < 1]
    optimizer = torch.optim.AdamW(trained, peak, weight_decay=0.01, fused=True)
    losses = restore_checkpoint(kept, work.model, optimizer)
    forward: torch.nn.Module = _Forward(work)
    rank, processes = 0, 1
    if distributed.is_initialized():
        rank, processes = distributed.get_rank(), distributed.get_world_size()
        forward = DistributedDataParallel(forward, find_unused_parameters=True)
    steps = zip(_rates(work.phases), islice(work.batches, rank, None, processes), strict=False)
    meter, unread = Meter("Training", "steps", total - len(losses), listener), []
    for step, (rate, batch) in islice(enumerate(steps), len(losses), None):
        optimizer.param_groups[0]["lr"] = peak * rate
        loss = forward(batch, generator(settings.seed, "dropout", f"{step} {rank}").getrandbits(62))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        unread.append(loss.detach())  # reading each loss at once would stall a GPU
        if (step + 1) % settings.checkpoint_steps == 0 or step + 1 == total:
            recent, unread = torch.stack(unread).tolist(), []
            if not math.isfinite(sum(recent)):
                raise TcseError("the loss is no longer a number: lower the learning rate")
            losses += recent
            log.info("Step %d: mean loss %.3f", step + 1, sum(recent) / len(recent))
            if rank == 0 and step + 1 < total:
                save_checkpoint(kept, work.model, optimizer, losses)
        meter.advance()
    with torch.no_grad():
        for weights, start in zip(trained, starting, strict=blend < 1):
            weights.lerp_(start.to(weights.device), 1 - blend)
    return losses


def _rates(phases: Sequence[int]) -> Iterator[float]:
    """Each step's share of the peak learning rate."""
    for steps in phases:
        for step in range(steps):
            rising, falling = (step + 1) / (_WARM_UP * steps), 1 - step / steps
            yield min(1, rising, falling / (1 - _WARM_UP))


class _Forward(torch.nn.Module):
    """One module, since several processes need a step's whole loss to come from one call."""

    def __init__(self, work: Workload) -> None:
        super().__init__()
        self.model, self._loss, self._uses_bf16 = work.model, work.loss, work.uses_bf16

    def forward(self, batch: Any, seed: int) -> torch.Tensor:
        if self._uses_bf16:
            torch.manual_seed(seed)
            try:
                with torch.autocast(self.model.device.type, torch.bfloat16):
                    return self._loss(batch)
            except torch.OutOfMemoryError:
                raise
            except RuntimeError as error:  # DeBERTa v1, for one, masks with fp32's lowest number
                log.info("Training in fp32, since the model fails in bf16: %s", first_line(error))
                self._uses_bf16 = False
        torch.manual_seed(seed)
        return self._loss(batch)

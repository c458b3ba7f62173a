"""The training loop. A step is a function of the seed and its number, so resuming is exact."""

import logging
import math
from collections import UserList
from collections.abc import Iterator, Sequence
from itertools import count, islice, repeat
from typing import NamedTuple

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.state import AcceleratorState

from tcse.common.errors import TcseError
from tcse.common.hashing import generator
from tcse.common.progress import Listener, Meter
from tcse.common.store import Work
from tcse.readers.checkpoints import restore_checkpoint, save_checkpoint
from tcse.readers.objective import Example, Objective
from tcse.readers.reader import Reader
from tcse.schemas.reading import TrainSettings

log = logging.getLogger(__name__)

_WARM_UP = 0.06
_BATCHES_SORTED_TOGETHER = 32


class Tasks(NamedTuple):
    timeqa: Sequence[Example]
    tcse: Sequence[Example]
    replay: Sequence[Example]


class Phase(NamedTuple):
    """Steps over which the learning rate rises and falls, and each task's rows in one."""

    steps: int
    timeqa: int  # for each process
    tcse: int
    replay: int


def make_plan(settings: TrainSettings, timeqa: int, tcse: int, processes: int) -> list[Phase]:
    """From the numbers of examples. An epoch is a pass over TimeQA, if there is any."""
    recipe = settings.resolved()
    batch = recipe["batch_size"]
    steps = settings.max_steps or math.ceil(recipe["epochs"] * (timeqa or tcse) / batch / processes)
    replay = max(1, round(settings.replay_ratio * batch)) if settings.replay else 0
    if not timeqa:
        return [Phase(steps, 0, batch, replay)]
    tcse_batch = max(1, round(settings.tcse_ratio * batch)) if tcse else 0
    if tcse and settings.tcse_steps:
        return [Phase(settings.tcse_steps, 0, tcse_batch, replay), Phase(steps, batch, 0, replay)]
    return [Phase(steps, batch, tcse_batch, replay)]


def fit(
    reader: Reader,
    tasks: Tasks,
    plan: Sequence[Phase],
    settings: TrainSettings,
    checkpoint: Work,
    listener: Listener,
) -> list[float]:
    """Train the reader in place, going on from `checkpoint` if it exists. Return the losses."""
    AcceleratorState._reset_state(reset_partial_state=True)  # it outlives an earlier training
    accelerator = Accelerator(
        cpu=reader.device == "cpu",
        mixed_precision="bf16" if reader.uses_bf16 else "no",
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    recipe, model = settings.resolved(), reader.model
    peak, blend = recipe["learning_rate"], recipe["blend"]
    model.to(accelerator.device).train()
    model.get_input_embeddings().requires_grad_(recipe["train_embeddings"])
    trained = [weights for weights in model.parameters() if weights.requires_grad]
    starting = [weights.detach().cpu().clone() for weights in trained if blend < 1]
    optimizer = torch.optim.AdamW(trained, peak, weight_decay=0.01, fused=True)
    losses = restore_checkpoint(checkpoint, model, optimizer)
    objective = accelerator.prepare(Objective(reader, settings))
    rank, processes = accelerator.process_index, accelerator.num_processes
    total = sum(phase.steps for phase in plan)
    mine = islice(_steps(tasks, plan, settings.seed, rank, processes), len(losses), None)
    meter, unread = Meter("Training", "steps", total - len(losses), listener), []
    for step, (rate, batch) in enumerate(mine, len(losses)):
        torch.manual_seed(generator(settings.seed, "dropout", f"{step} {rank}").getrandbits(62))
        optimizer.param_groups[0]["lr"] = peak * rate
        # DistributedDataParallel would take a plain list apart in search of tensors.
        loss = objective(*map(UserList, batch))
        if loss.requires_grad:
            accelerator.backward(loss)
            accelerator.clip_grad_norm_(trained, 1.0)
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
                save_checkpoint(checkpoint, model, optimizer, losses)
        meter.advance()
    with torch.no_grad():
        for weights, start in zip(trained, starting, strict=blend < 1):
            weights.lerp_(start.to(weights.device), 1 - blend)
    return losses


def _steps(
    tasks: Tasks, plan: Sequence[Phase], seed: int, rank: int, processes: int
) -> Iterator[tuple[float, tuple[list[Example], ...]]]:
    """One process's batches, each with its share of the peak learning rate."""
    for steps, *sizes in plan:
        streams = map(_batches, tasks, sizes, repeat(seed), Tasks._fields)
        mine = islice(zip(*streams, strict=True), rank, steps * processes, processes)
        for step, batch in enumerate(mine):
            rising, falling = (step + 1) / (_WARM_UP * steps), 1 - step / steps
            yield min(1, rising, falling / (1 - _WARM_UP)), batch


def _batches(
    examples: Sequence[Example], size: int, seed: int, name: str
) -> Iterator[list[Example]]:
    """Shuffled for each epoch, with like lengths together so that little is padding."""
    for epoch in count():
        if not size:
            yield []
            continue
        rng, stretch = generator(seed, name, str(epoch)), size * _BATCHES_SORTED_TOGETHER
        shuffled = rng.sample(examples, len(examples))
        for start in range(0, len(shuffled), stretch):
            like = sorted(shuffled[start : start + stretch], key=lambda e: len(e.window.ids))
            batches = [like[n : n + size] for n in range(0, len(like), size)]
            yield from rng.sample(batches, len(batches))

"""Which examples each of a reader's steps takes. They depend only on the seed."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, islice, repeat
from typing import NamedTuple

from tcse.common.hashing import generator
from tcse.readers.losses import ByTask, SpanExample
from tcse.schemas.reading import TrainSettings

_BATCHES_SORTED_TOGETHER = 32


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


def draw_batches(
    examples: ByTask, plan: Sequence[Phase], seed: int, processes: int
) -> Iterator[ByTask]:
    for steps, *sizes in plan:
        streams = map(_of_one_task, examples, sizes, repeat(seed), ByTask._fields)
        yield from islice(map(ByTask, *streams), steps * processes)


def _of_one_task(
    examples: Sequence[SpanExample], size: int, seed: int, name: str
) -> Iterator[list[SpanExample]]:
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

"""The tasks of the answer selection study."""

import logging
from collections.abc import Sequence

from tcse.common.hardware import cores
from tcse.rankers.study.cells import Baseline, Cell
from tcse.rankers.study.plan import Study
from tcse.schemas.settings import Device
from tcse.tasks.pool import Call, Pool, task
from tcse.tasks.progress import ProgressBar

log = logging.getLogger(__name__)

_SHARES = {"Baselines": (5, 25), "Trials": (25, 25), "Selectors": (25, 95)}


@task("Rank with {label}")
def run_ranker(label: str, work: Cell | Baseline, device: Device) -> None:
    import torch

    torch.set_num_threads(min(cores(), torch.get_num_threads()))
    work.run(device)


def run_rankers(
    study: Study, pool: Pool, progress: ProgressBar, stage: str, work: Sequence[Cell | Baseline]
) -> None:
    """Hand a study's unfinished work to the workers."""
    left, device = [each for each in work if not each.is_done()], study.settings.device
    log.info("%s: %d of %d are yet to be run", stage, len(left), len(work))
    meter = progress.stage(stage, "done", len(left), _SHARES[stage])
    calls = (Call({"label": each.name, "work": each, "device": device}, 1) for each in left)
    for _ in pool.map(run_ranker, calls, prefer_gpu=device != "cpu"):
        meter.advance()

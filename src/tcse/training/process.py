"""Train in several processes. `launch` starts torchrun, and torchrun starts this module."""

import gc
import logging
import os
import sys
from pathlib import Path
from pkgutil import resolve_name

from tcse.common.child_processes import child_process
from tcse.common.errors import TcseError
from tcse.schemas.reading import TrainParameters


def launch(kind: type, job: TrainParameters, device: str, processes: int, work: Path) -> str:
    """On loopback. Return the error that a process had for the user, if there was one."""
    (work / "job.json").write_text(job.model_dump_json(), encoding="utf-8")
    (work / "error").write_text("")
    command = [sys.executable, "-m", "torch.distributed.run", f"--nproc-per-node={processes}"]
    command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    command += ["--rdzv-conf=is_host=1", "-m", __name__]
    command += [f"{kind.__module__}:{kind.__name__}", device, str(work)]
    loopback = {"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}
    with child_process(command, loopback | dict(os.environ), sys.stderr) as process:
        process.wait()
    return (work / "error").read_text(encoding="utf-8")


def main(kind: str, device: str, work: str) -> None:
    import torch
    from torch import distributed

    rank, processes = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    if device == "cuda":  # before anything is loaded, so that "cuda" is always this process's GPU
        torch.cuda.set_device(rank)
    distributed.init_process_group("nccl" if device == "cuda" else "gloo")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tcse").setLevel(logging.ERROR if rank else logging.INFO)
    job = TrainParameters.model_validate_json(Path(work, "job.json").read_bytes())
    try:
        training = resolve_name(kind)(job.release, job.out, job.settings)
        training.fit(lambda part, line: None, rank, processes)
    except TcseError as error:
        Path(work, "error").write_text(str(error), encoding="utf-8")
    # The model's wrapper must go first. As the group's last owner it would wait for the group's
    # threads while holding the GIL, which they need.
    gc.collect()
    distributed.destroy_process_group()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Time a command, with everything that it starts."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    peak_megabytes: float  # of all its processes together
    output: str


def measure(command: Sequence[object]) -> Cost:
    started, peak = time.monotonic(), 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        root = psutil.Process(process.pid)
        while True:
            with suppress(psutil.Error):
                family = [root, *root.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(subprocess.TimeoutExpired):
                output = process.communicate(timeout=0.25)[0]
                break
    if process.returncode:
        raise SystemExit(f"{command} failed")
    return Cost(time.monotonic() - started, peak / 1e6, output.strip())

"""Several ways to do one job."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple


class Contest(NamedTuple):
    title: str
    unit: str
    contenders: Mapping[str, Callable[[], float]]  # tcse's is the first


def rate(job: Callable[[], int], clock: Callable[[], float] = time.monotonic) -> float:
    """`job` returns how many things it made."""
    started = clock()
    return job() / (clock() - started)

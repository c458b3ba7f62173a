"""Take a long job in batches, and log its rate and the time that it has left."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
Listener = Callable[[float, str], None]

_SECONDS_BETWEEN_LINES = 10


class Meter:
    """`listener` hears each line too, with the part of the job that is done."""

    def __init__(
        self,
        name: str,
        unit: str,
        total: int | None,
        listener: Listener = lambda part, line: None,
    ) -> None:
        self._name, self._unit, self._total, self._listener = name, unit, total, listener
        self._started = self._logged = time.monotonic()
        self._done = 0

    def advance(self, count: int = 1) -> None:
        self._done += count
        now = time.monotonic()
        if self._done != self._total and now - self._logged < _SECONDS_BETWEEN_LINES:
            return
        self._logged = now
        rate = self._done / max(now - self._started, 1e-3)
        amount = f"{self._done:,}" + (f" of {self._total:,}" if self._total else "")
        line = f"{self._name}: {amount} {self._unit}, {rate:,.{1 if rate > 1 else 2}f} a second"
        if self._total and self._done < self._total and rate:
            line += f", {duration((self._total - self._done) / rate)} left"
        log.info(line)
        self._listener(self._done / self._total if self._total else 0, line)

    def counting(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.advance()


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch

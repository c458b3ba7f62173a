"""Tell the user how a run is going, in the log and in the Prefect UI."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import format_exception
from uuid import UUID

from prefect import get_run_logger
from prefect.artifacts import create_progress_artifact, update_progress_artifact

from tcse.common.errors import TcseError, first_line, without_secrets
from tcse.common.progress import Meter

_SECONDS_BETWEEN_UPDATES = 5


class ProgressBar:
    """A run's progress artifact. Each stage fills its own share of it."""

    def __init__(self, key: str) -> None:
        created = create_progress_artifact(0, key=key, description="Starting")
        assert isinstance(created, UUID)
        self._id, self._updated = created, 0.0

    def show(self, percent: float, description: str) -> None:
        if percent == 100 or time.monotonic() - self._updated > _SECONDS_BETWEEN_UPDATES:
            self._updated = time.monotonic()
            update_progress_artifact(self._id, percent, description=description)

    def stage(self, name: str, unit: str, total: int | None, share: tuple[int, int]) -> Meter:
        start, end = share
        return Meter(
            name, unit, total, lambda part, line: self.show(start + part * (end - start), line)
        )


class _Forwarder(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._run_logger = get_run_logger()

    def emit(self, record: logging.LogRecord) -> None:
        self._run_logger.log(record.levelno, without_secrets(record.getMessage()))


@contextmanager
def logs_in_the_ui() -> Iterator[None]:
    """Send what plain code logs to the flow run's log."""
    logger, handler = logging.getLogger("tcse"), _Forwarder()
    level, propagates = logger.level, logger.propagate
    logger.setLevel(level or logging.INFO)
    logger.addHandler(handler)
    logger.propagate = False  # Prefect's root handler would print each line a second time
    try:
        yield
    except Exception as error:
        # Prefect logs the whole traceback, in which a library's own error may quote a URL.
        if without_secrets(told := "".join(format_exception(error))) != told:
            raise TcseError(first_line(error)) from None
        raise
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
        logger.propagate = propagates

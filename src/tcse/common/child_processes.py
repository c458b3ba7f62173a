"""Run a command for no longer than its owner lives, even if the owner dies by `kill -9`.

The owner holds a pipe to a small process in between. When the pipe closes, that process stops the
command and everything that the command started.
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import psutil


@contextmanager
def child_process(
    command: Sequence[str],
    env: Mapping[str, str],
    output: IO[Any],
    grace_seconds: float = 0,
    remove: Path | None = None,
) -> Iterator[subprocess.Popen[bytes]]:
    """`remove` is a temporary folder that goes when the command does."""
    # In a session of its own, so that it outlives Ctrl-C long enough to record the run's end.
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(grace_seconds), str(remove or ""), *command],
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=subprocess.STDOUT,
        env=env,
        start_new_session=True,
    ) as process:
        yield process


def stop(processes: list[psutil.Process], grace_seconds: float) -> None:
    for signal_name, patience in (("terminate", grace_seconds), ("kill", 1)):
        for process in processes:
            with suppress(psutil.Error):
                getattr(process, signal_name)()
        processes = psutil.wait_procs(processes, patience)[1]


def _main(grace_seconds: str, remove: str, *command: str) -> None:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    over = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: over.set())

    def end_after(wait: Callable[[], object]) -> None:
        wait()
        over.set()

    for wait in (lambda: os.read(0, 1), child.wait):
        threading.Thread(target=end_after, args=[wait], daemon=True).start()
    over.wait()
    stop(psutil.Process().children(recursive=True), float(grace_seconds))
    if remove:
        shutil.rmtree(remove, ignore_errors=True)


if __name__ == "__main__":
    _main(*sys.argv[1:])

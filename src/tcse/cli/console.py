"""How a command behaves in a terminal: short logs on standard error, and a prompt exit."""

import io
import logging
import os
import signal
import sys
import threading

from tcse.common.errors import without_secrets

_EXIT_WITHIN_SECONDS = 6

# Prefect would print each failure's traceback, which the command reports in one line.
_QUIET = {
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "DASK_LOGGING__DISTRIBUTED": "critical",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_VERBOSITY": "error",
    "TRANSFORMERS_VERBOSITY": "error",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "PYTHONWARNINGS": "ignore",
    "DO_NOT_TRACK": "1",
}


def is_debugging() -> bool:
    return bool(os.environ.get("TCSE_DEBUG"))


def log_to_standard_error() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a letter of an example
    logger = logging.getLogger("tcse")
    logger.addHandler(_Stderr())
    logger.setLevel(logging.INFO)
    logger.propagate = False
    if not is_debugging():
        for name, value in _QUIET.items():
            os.environ.setdefault(name, value)


def exit_on_signals() -> None:
    """Unwind on Ctrl-C or SIGTERM, and leave by force if a library holds the exit up."""

    def unwind(number: int, _: object) -> None:
        timer = threading.Timer(_EXIT_WITHIN_SECONDS, _leave, [number])
        timer.daemon = True
        timer.start()
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, unwind)


class _Stderr(logging.Handler):
    """Not a StreamHandler, which Prefect's logging set-up would close."""

    def emit(self, record: logging.LogRecord) -> None:
        warning = "warning: " * (record.levelno >= logging.WARNING)
        print(warning + without_secrets(record.getMessage()), file=sys.stderr, flush=True)


def _leave(number: int) -> None:
    import psutil

    from tcse.common.child_processes import stop

    stop(psutil.Process().children(recursive=True), grace_seconds=1)
    os._exit(128 + number)

"""The tcse command."""

import sys

import typer

from tcse.cli import console, generation, rankers, readers, releases
from tcse.common.errors import GateFailed, TcseError, first_line

_GATE_FAILED = 3  # an error is 1, and a wrong flag 2

app = typer.Typer(
    help="Turn documents or Wikipedia into verified time-sensitive question answering data, "
    "and train and test models on it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for command in (
    generation.generate,
    generation.preview,
    releases.verify,
    releases.show,
    releases.export,
    generation.prune,
    generation.serve,
    readers.train,
    readers.evaluate,
    readers.score,
    readers.chain,
    readers.experiment,
    rankers.study,
    rankers.select,
):
    app.command()(command)


def main() -> None:
    console.log_to_standard_error()
    console.exit_on_signals()
    try:
        app()
    except GateFailed as failure:
        print(failure, file=sys.stderr)
        sys.exit(_GATE_FAILED)
    except Exception as error:
        if console.is_debugging():
            raise
        message = " ".join(str(error).split("\n"))
        if not isinstance(error, TcseError):
            message = f"{type(error).__name__}: {first_line(error)} (TCSE_DEBUG=1 shows where)"
        sys.exit(f"error: {message}")

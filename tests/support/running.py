"""Run the command and the flows as users do."""

import json
import os
import subprocess
import sys
import time
import uuid

import psutil

from tcse.release.release import Release
from tcse.release.verification import Verdict
from tcse.schemas.settings import GenerateSettings

TCSE = [sys.executable, "-m", "tcse"]
SMALL_T5 = {"model": "google/flan-t5-small", "prompt": "Rewrite as a question: Someone {event}."}


def small(**changes):
    return GenerateSettings(questions=SMALL_T5, **changes)


def small_config(folder, **changes):
    path = folder / "small.json"
    path.write_text(json.dumps({"questions": SMALL_T5, **changes}))
    return path


def alone():
    """An environment with no server, in which a command has to start its own."""
    return {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}


def tcse(*arguments, **options):
    command = [*TCSE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=600, **options)


def start(*arguments, log, env=None):
    """Start a command whose descendants `survivors` can find, whatever their parent becomes."""
    mark = uuid.uuid4().hex
    with log.open("w") as output:
        process = subprocess.Popen(
            [*TCSE, *map(str, arguments)],
            stdout=output,
            stderr=output,
            env={**(env or os.environ), "TCSE_TEST_MARK": mark},
            cwd=log.parent,
            start_new_session=True,
        )
    process.mark = mark
    return process


def survivors(process):
    return [
        other
        for other in psutil.process_iter(["environ"])
        if (other.info["environ"] or {}).get("TCSE_TEST_MARK") == process.mark
    ]


def until(condition, seconds=300, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return found


def rows_of(path):
    return list(Release.open(str(path)).rows())


def problems_of(release):
    return Verdict(release).problems

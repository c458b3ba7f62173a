"""A Prefect server of our own, on loopback and without analytics."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import httpx

from tcse.common.cache import cache_root, cached_folder
from tcse.common.child_processes import child_process
from tcse.common.errors import TcseError, first_line
from tcse.common.locations import PRIVATE

PREFECT = [sys.executable, "-P", "-m", "prefect"]
NO_ANALYTICS = {
    "DO_NOT_TRACK": "1",
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "PREFECT_TELEMETRY_ENABLE_RESOURCE_METRICS": "false",
    "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
}

_START_SECONDS = 180


@contextmanager
def temporary_server() -> Iterator[Callable[[], None]]:
    """Point this process at a server, and yield a function that waits until it answers.

    With PREFECT_API_URL set, that is the server. Otherwise a private one starts, so that a local
    run can't fire anyone's triggers. Enter this before Prefect is imported: it reads its settings
    once, and the import then overlaps the server's start.
    """
    if url := os.environ.get("PREFECT_API_URL"):
        yield lambda: check_reachable(url)
        return
    home = Path(tempfile.mkdtemp(prefix="tcse-prefect-"))
    os.environ.setdefault("PREFECT_LOGGING_TO_API_ENABLED", "false")  # no one could read them
    os.environ["TCSE_PRIVATE_SERVER"] = "1"  # nor hear an event
    options = ("--no-services", "--no-ui")
    with own_server(home, free_port(), options, temporary=True) as wait:
        try:
            yield wait
        finally:
            _stop_talking()


def _stop_talking() -> None:
    """Prefect sends events from a thread, which at exit would retry a stopped server."""
    if "prefect.flow_engine" in sys.modules:
        from prefect.events.worker import EventsWorker

        EventsWorker.drain_all(timeout=2)


@contextmanager
def own_server(
    home: Path, port: int, options: tuple[str, ...], temporary: bool = False
) -> Iterator[Callable[[], None]]:
    url, database = f"http://127.0.0.1:{port}/api", home / "prefect.db"
    os.environ.update(
        NO_ANALYTICS,
        PREFECT_HOME=str(home),
        PREFECT_API_URL=url,
        PREFECT_SERVER_DATABASE_CONNECTION_URL=f"sqlite+aiosqlite:///{database}",
        NO_PROXY=",".join(filter(None, ["127.0.0.1", os.environ.get("NO_PROXY")])),
    )
    if "no_proxy" in os.environ:
        os.environ["no_proxy"] += ",127.0.0.1"
    # Creating Prefect's tables takes as long as the rest of its start, so an empty copy is kept.
    empty = f"prefect/{version('prefect')}"
    is_new = not database.exists()
    (home / PRIVATE).mkdir(parents=True, exist_ok=True)
    if is_new and (cache_root() / empty).exists():
        shutil.copyfile(cache_root() / empty / "prefect.db", database)
    env = dict(os.environ)
    if temporary:
        env["PREFECT_SERVER_REGISTER_BLOCKS_ON_START"] = "false"
    command = [*PREFECT, "server", "start", "--host=127.0.0.1", f"--port={port}", *options]
    with (
        (home / PRIVATE / "server.log").open("w+") as output,
        child_process(
            command, env, output, 0 if temporary else 3, home if temporary else None
        ) as server,
    ):

        def wait() -> None:
            if not _comes_up(url, server):
                output.seek(0)
                last = output.read().strip().rpartition("\n")[2]
                raise TcseError(f"Prefect's server didn't start: {last or 'it timed out'}")
            if is_new:
                with suppress(OSError, sqlite3.Error):
                    cached_folder(empty, lambda folder: _copy_database(database, folder))

        yield wait


def check_reachable(url: str) -> None:
    from prefect import get_client

    with get_client(sync_client=True) as client:
        if error := client.api_healthcheck():
            raise TcseError(f"can't reach PREFECT_API_URL ({url}): {first_line(error)}")


def free_port(port: int = 0) -> int:
    try:
        with socket.create_server(("127.0.0.1", port)) as listener:
            return int(listener.getsockname()[1])
    except OSError:
        raise TcseError(f"port {port} is in use: choose another with --port") from None


def _comes_up(url: str, server: subprocess.Popen[bytes]) -> bool:
    deadline = time.monotonic() + _START_SECONDS
    with httpx.Client(trust_env=False) as client:
        while server.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.HTTPError):
                if client.get(f"{url}/health").is_success:
                    return True
            time.sleep(0.05)
    return False


def _copy_database(database: Path, folder: Path) -> None:
    folder.mkdir()
    with closing(sqlite3.connect(database)) as source:
        source.execute("VACUUM INTO ?", (str(folder / "prefect.db"),))

"""Prefect's server, a worker and the deployments, as one command."""

import logging
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path

from tcse.cli.orphans import crash_orphans, worker_name
from tcse.cli.server import NO_ANALYTICS, PREFECT, check_reachable, free_port, own_server
from tcse.common.child_processes import child_process
from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.common.store import check_folder
from tcse.schemas.settings import GenerateParameters
from tcse.sources.config import read_parameters

log = logging.getLogger(__name__)

POOL = "tcse"


def serve_until_stopped(port: int, home: str | None, config: str | None) -> None:
    if config:
        read_parameters(GenerateParameters, config, {})
        os.environ["TCSE_PARAMETERS"] = config
    # The worker's console is the place to see runs start, end and fail.
    os.environ.pop("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", None)
    with ExitStack() as stack:
        if url := os.environ.get("PREFECT_API_URL"):
            os.environ.update(NO_ANALYTICS | dict(os.environ))
            check_reachable(url)
        else:
            folder = (
                Path(home).expanduser().absolute() if home else user_data_path("tcse") / "prefect"
            )
            check_folder(locate(str(folder)))
            log.info("Starting Prefect's server, with its records in %s", folder)
            stack.enter_context(own_server(folder, free_port(port), ()))()
        ui = _create_pool()
        crash_orphans(POOL, is_own_server=not url)
        deploy()
        command = [*PREFECT, "worker", "start", "--pool", POOL, "--type", "process"]
        command += ["--name", worker_name()]
        worker = stack.enter_context(
            child_process(command, os.environ, sys.stderr, grace_seconds=2)
        )
        log.info("Runs start in %s. Ctrl-C stops everything.", Path.cwd())
        print(f"Prefect UI: {ui}", flush=True)
        while worker.poll() is None:
            time.sleep(0.5)
        raise TcseError("Prefect's worker stopped; its last words are above")


def _create_pool() -> str:
    """Make the work pool if it is missing, and return the UI's address."""
    from prefect import get_client
    from prefect.client.schemas.actions import WorkPoolCreate
    from prefect.exceptions import ObjectNotFound
    from prefect.settings import get_current_settings
    from prefect.workers.process import ProcessWorker

    with get_client(sync_client=True) as client:
        try:
            client.read_work_pool(POOL)
        except ObjectNotFound:
            template = ProcessWorker.get_default_base_job_template()
            client.create_work_pool(
                WorkPoolCreate(name=POOL, type="process", base_job_template=template)
            )
    return str(get_current_settings().ui_url)


def deploy() -> None:
    """The prefect.yaml that comes with the package."""
    log.info("Deploying the flows")
    file = str(files("tcse") / "prefect.yaml")
    command = [*PREFECT, "--no-prompt", "deploy", "--all", "--prefect-file", file]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        said = " ".join((done.stdout + done.stderr).split())
        raise TcseError(f"can't deploy the flows: ...{said[-300:]}")

"""`tcse serve` is stopped in the middle of a run, and started again."""

import json
import os
import signal
from contextlib import contextmanager
from glob import glob

from prefect.client.orchestration import SyncPrefectClient
from prefect.client.schemas.actions import DeploymentUpdate
from prefect.client.schemas.schedules import CronSchedule

from support import running
from support.running import SMALL_T5, rows_of, until
from tcse.cli.server import free_port

SAVED = {
    "train/after-generation": {"release": "mine", "out": "m", "settings": {"max_steps": 5}},
    "evaluate/after-training": {"models": ["m"], "data": "mine", "out": "", "settings": {}},
}
DETAILS = {
    "tags": ["board"],
    "description": "Ours.",
    "job_variables": {"working_dir": ".", "env": {"CUDA_VISIBLE_DEVICES": "1"}},
}


@contextmanager
def serving(folder, config):
    (folder / "config.json").write_text(json.dumps(config))
    port, log = free_port(), folder / "serve.log"
    env = running.alone() | {"PREFECT_WORKER_QUERY_SECONDS": "1"}
    flags = ("--port", port, "--home", "prefect", "--config", "config.json")
    process = running.start("serve", *flags, log=log, env=env)
    try:
        until(lambda: "Prefect UI" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        with SyncPrefectClient(f"http://127.0.0.1:{port}/api") as client:
            yield client, client.read_deployment_by_name("generate/weekly")
    finally:
        os.killpg(process.pid, signal.SIGINT)
        process.wait(60)
        until(lambda: not running.survivors(process), 30)


def test_choices_made_in_the_ui_survive_and_a_dead_run_frees_its_slot(home, tmp_path):
    settings = {"questions": SMALL_T5, "announce": False, "compute": {"shard_size": 1}}
    config = {"out": "from-the-file", "settings": settings}
    with serving(tmp_path, config) as (client, weekly):
        (schedule,) = weekly.schedules
        assert (weekly.parameters["out"], schedule.active) == ("from-the-file", False)
        january, july = CronSchedule(cron="0 5 1 1 *"), CronSchedule(cron="0 6 1 7 *")
        client.update_deployment_schedule(weekly.id, schedule.id, active=False, schedule=january)
        client.create_deployment_schedules(weekly.id, [(july, True)])
        chosen = weekly.parameters | {"out": "mine"}
        client.update_deployment(weekly.id, DeploymentUpdate(parameters=chosen))
        for name, parameters in SAVED.items():
            update = DeploymentUpdate(parameters=parameters, concurrency_limit=1, **DETAILS)
            client.update_deployment(client.read_deployment_by_name(name).id, update)
        client.pause_deployment(client.read_deployment_by_name(name).id)
        gpu = client.read_work_queue_by_name("gpu", "tcse")
        client.update_work_queue(gpu.id, concurrency_limit=3)
        dead = client.create_flow_run_from_deployment(weekly.id)
        until(lambda: glob("mine/work/questions/*/*.parquet", root_dir=tmp_path))

    with serving(tmp_path, config) as (client, weekly):
        times = {(each.schedule.cron, each.active) for each in weekly.schedules}
        assert times == {(january.cron, False), (july.cron, True)}
        assert weekly.parameters["out"] == "mine"
        for name, parameters in SAVED.items():
            found = client.read_deployment_by_name(name)
            assert found.parameters == parameters
            assert found.model_dump(include=set(DETAILS)) == DETAILS
            assert not found.global_concurrency_limit  # it would come with a lease
        assert found.paused
        assert client.read_work_queue(gpu.id).concurrency_limit == 3
        assert client.read_flow_run(dead.id).state.is_crashed()
        run = client.create_flow_run_from_deployment(weekly.id)
        until(lambda: client.read_flow_run(run.id).state.is_final(), pause=0.5)
        assert rows_of(tmp_path / "mine") == rows_of(home)
        assert ": 0 articles are new" in (tmp_path / "serve.log").read_text()

    with serving(tmp_path, config | {"out": "changed"}) as (_, weekly):
        assert (weekly.parameters["out"], len(weekly.schedules)) == ("changed", 2)

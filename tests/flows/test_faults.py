"""Each of these starts the real command, and then gets in its way."""

import os
import re
import resource
import signal
import subprocess
import sys
from contextlib import ExitStack
from glob import glob

import pytest
from distributed import Client

from support import running
from support.running import rows_of, small_config, until
from tcse.cli.server import free_port


def start(tmp_path, *flags, env=None):
    config = small_config(tmp_path, compute={"shard_size": 1})
    log = tmp_path / "log"
    return running.start(
        "generate", "--out", "out", "--config", config, *flags, log=log, env=env
    ), log


def wait_for(tmp_path, process, pattern):
    # Unlike Path.glob, this passes over a folder that the run removes as it is listed.
    until(
        lambda: glob(pattern, root_dir=tmp_path / "out/work") or process.poll() is not None,
        pause=0.005,
    )
    assert process.poll() is None, (tmp_path / "log").read_text()


def test_after_kill_9_in_each_stage_the_same_command_gives_the_same_rows(home, tmp_path):
    logs = []
    for stage in ("sentences/*/*", "questions/*/*", "rows/*/*", "runs/*/release/data/*"):
        process, log = start(tmp_path)
        wait_for(tmp_path, process, f"{stage}.parquet")
        process.kill()
        process.wait()
        logs.append(log.read_text())
    process, log = start(tmp_path)
    assert process.wait() == 0
    assert rows_of(tmp_path / "out") == rows_of(home)
    articles, prompts = (
        [int(n) for n in re.findall(rf"(\d+) {unit} are new", "".join([*logs, log.read_text()]))]
        for unit in ("articles", "prompts")
    )
    assert articles[0] > articles[1] > articles[2] == 0
    assert prompts[0] > prompts[1] > prompts[2] == 0


@pytest.mark.parametrize(
    ("number", "workers"), [(signal.SIGINT, 2), (signal.SIGTERM, 1), (signal.SIGKILL, 1)]
)
def test_a_stopped_run_leaves_no_process_behind(tmp_path, number, workers):
    process, log = start(tmp_path, "--workers", workers, env=running.alone())
    wait_for(tmp_path, process, "sentences/*/*.parquet")
    assert len(running.survivors(process)) > 2
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    assert process.wait(60) != 0
    until(lambda: not running.survivors(process), 60)
    assert "Traceback" not in log.read_text()


def test_a_full_disk_gives_a_clear_error_and_keeps_the_latest_release(own_home, home, tmp_path):
    done = running.tcse(
        *("generate", "--out", own_home, "--config", small_config(tmp_path), "--seed", 9),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("error: can't go on writing")
    assert "Traceback" not in done.stderr
    assert rows_of(own_home) == rows_of(home)


def test_on_a_cluster_t5_goes_to_the_gpu_worker_and_a_killed_worker_changes_no_row(home, tmp_path):
    address = f"tcp://127.0.0.1:{free_port()}"
    with ExitStack() as stack:

        def dask(*arguments):
            quiet = ("--no-dashboard", "--dashboard-address=127.0.0.1:0")
            command = [sys.executable, "-X", "faulthandler", "-m", "dask", *arguments, *quiet]
            # Under Python 3.11, Dask's profiler can crash or hang a worker that nothing restarts.
            env = os.environ | {"DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False"}
            process = stack.enter_context(subprocess.Popen(command, env=env))
            stack.callback(process.kill)
            return process

        dask("scheduler", f"--host={address}")
        worker = ("worker", address, "--host=127.0.0.1", "--nthreads=1", "--no-nanny")
        doomed = dask(*worker, "--name=doomed")
        dask(*worker, "--name=gpu", "--resources=GPU=1")
        dask(*worker, "--name=plain")
        client = stack.enter_context(Client(address, timeout=120))
        client.wait_for_workers(3, timeout=120)
        names = {w["name"]: key for key, w in client.scheduler_info()["workers"].items()}

        process, log = start(tmp_path, "--scheduler", address)
        stack.callback(process.kill)
        until(lambda: client.processing()[names["doomed"]] or process.poll() is not None)
        doomed.kill()
        assert process.wait(400) == 0, log.read_text()
        has_t5 = client.run(lambda: "tcse.generation.questions.t5_cpu" in __import__("sys").modules)
    assert has_t5 == {names["gpu"]: True, names["plain"]: False}
    assert rows_of(tmp_path / "out") == rows_of(home)

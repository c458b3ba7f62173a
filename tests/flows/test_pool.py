import os

from prefect import flow, task

from tcse.schemas.settings import ComputeSettings
from tcse.tasks.pool import Call, Pool


def test_local_workers_keep_their_memory_and_leave_our_threads_alone(server, monkeypatch):
    names = ("MALLOC_TRIM_THRESHOLD_", "OMP_NUM_THREADS")
    for name in names:
        monkeypatch.delenv(name, raising=False)

    @task
    def variables():
        return [os.environ.get(name) for name in names]

    @flow
    def ask_a_worker():
        with Pool(ComputeSettings(workers=2)) as pool:
            return [result for _, result in pool.map(variables, [Call({}, 1)])]

    assert ask_a_worker() == [[None, "1"]]
    assert variables.fn() == [None, None]

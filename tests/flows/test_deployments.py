"""Through the real server and worker of `tcse serve`."""

import json
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import pytest
import yaml
from prefect import get_client
from prefect.client.schemas.actions import DeploymentUpdate
from prefect.client.schemas.filters import DeploymentFilter, FlowRunFilter
from prefect.exceptions import PrefectHTTPStatusError
from prefect.settings import PREFECT_API_URL, temporary_settings

from support.running import SMALL_T5, until
from tcse import TcseError
from tcse.cli.server import free_port
from tcse.release.release import Release
from tcse.tasks.events import PUBLISHED, announce
from tcse.tasks.flows import masked

AS_THE_UI_LEAVES_A_SCHEDULE = {
    "settings": {"limit": None, "announce": None, "times": {"first_year": None, "last_year": None}}
}


@pytest.fixture
def client(server):
    with get_client(sync_client=True) as client:
        yield client


def events(client, name):
    wanted = {"filter": {"event": {"name": [name]}}}
    return client.request("POST", "/events/filter", json=wanted).json()["events"]


def finished(client, run):
    until(lambda: client.read_flow_run(run.id).state.is_final(), pause=0.5)
    found = client.read_flow_run(run.id)
    assert found.state.is_completed(), found.state
    return found


def test_a_schedule_publishes_with_the_saved_settings_and_a_reader_is_trained_and_evaluated(
    client, server, home, tiny_reader
):
    training = client.read_deployment_by_name("train/after-generation")
    chosen = {"settings": {"model": tiny_reader, "max_steps": 2}}
    client.update_deployment(training.id, DeploymentUpdate(parameters=chosen))
    weekly = client.read_deployment_by_name("generate/weekly")
    saved = {"out": "out/weekly", "settings": {"questions": SMALL_T5, "seed": 3}}
    client.update_deployment(weekly.id, DeploymentUpdate(parameters=saved))
    soon = datetime.now(UTC) + timedelta(seconds=30)
    schedule = {"interval": 365 * 86_400, "anchor_date": soon.isoformat()}
    made = client.request(
        "POST",
        f"/deployments/{weekly.id}/schedules",
        json=[{"schedule": schedule, "parameters": AS_THE_UI_LEAVES_A_SCHEDULE}],
    )
    client.request("POST", f"/deployments/{weekly.id}/schedule", json={"min_runs": 1})
    runs = client.read_flow_runs(deployment_filter=DeploymentFilter(id={"any_": [weekly.id]}))
    first = min(runs, key=lambda run: run.expected_start_time)
    assert first.auto_scheduled
    assert finished(client, first).name == first.name
    client.delete_deployment_schedule(weekly.id, made.json()[0]["id"])
    release = Release.open(str(server / "out/weekly"))
    assert release.manifest.settings["seed"] == 3
    assert release.manifest.templates == Release.open(str(home)).manifest.templates
    shown = client.read_artifacts(flow_run_filter=FlowRunFilter(id={"any_": [first.id]}))
    (summary,) = (each.data for each in shown if each.key == "generate-release")
    assert f"tcse.load({str(release.root)!r}" in summary
    (settings,) = (each.data for each in shown if each.key == "run-settings")
    assert all(line in settings for line in ("out: out/weekly", "  seed: 3", "preset: default"))
    assert client.read_flow_run(first.id).parameters["settings"] == saved["settings"]
    states = client.read_flow_run_states(first.id)  # a lease that lapsed would cancel the run
    assert not any(each.state_details.deployment_concurrency_lease_id for each in states)

    def published():
        every = events(client, "tcse.dataset.published")
        return [each["payload"]["path"] for each in every if str(server) in each["payload"]["home"]]

    assert until(published, pause=0.5) == [str(release.root)]
    finished(client, client.create_flow_run_from_deployment(weekly.id))  # it has nothing new

    (path,) = until(lambda: list(server.glob("out/evaluations/*/metrics.json")), pause=0.5)
    metrics = json.loads(path.read_text())
    assert metrics["trained_on_tcse"]
    assert metrics["data"] == f"release {release.root.name}"
    assert len(published()) == 1


def test_shown_settings_hold_no_secret():
    request = {"extra_headers": {"X-Id": "s3cret"}, "api_key": "s3cret", "max_tokens": 5}
    shown = masked({"sources": ["https://me:s3cret@host/a.txt?sig=s3cret"], "request": request})
    assert "s3cret" not in str(shown)
    assert (shown["sources"], shown["request"]["max_tokens"]) == (["https://host/a.txt"], 5)


def test_each_queue_runs_one_at_a_time(client):
    limits = {queue.name: queue.concurrency_limit for queue in client.read_work_queues("tcse")}
    assert limits == {"default": 1, "gpu": 1}


def test_prefect_yaml_reads_back_every_parameter_of_every_flow():
    for each in yaml.safe_load((files("tcse") / "prefect.yaml").read_text())["deployments"]:
        names = signature(resolve_name(each["entrypoint"]).fn).parameters
        assert each["parameters"] == {name: f"{{{{ kept.parameters.{name} }}}}" for name in names}


def test_each_automation_says_what_it_starts(client):
    said = {each.name: each.description for each in client.read_automations()}
    assert "train/after-generation" in said["Train on each new release"]
    assert "evaluate/after-training" in said["Evaluate each new model"]


def test_the_package_has_the_repositorys_prefect_yaml():
    ours = Path(__file__).parents[2] / "prefect.yaml"
    assert (files("tcse") / "prefect.yaml").read_bytes() == ours.read_bytes()


def test_an_event_that_no_server_takes_is_an_error_and_not_a_wait(server):
    nowhere = {PREFECT_API_URL: f"http://127.0.0.1:{free_port()}/api"}
    with temporary_settings(nowhere), pytest.raises(TcseError, match="Run again to announce"):
        announce(PUBLISHED, "out/nowhere")


def test_the_form_has_descriptions_and_bounds_and_refuses_a_misspelling(client):
    weekly = client.read_deployment_by_name("generate/weekly")
    workers = weekly.parameter_openapi_schema["definitions"]["ComputeSettings"]["properties"][
        "workers"
    ]
    assert workers["minimum"] == 1
    assert "Dask" in workers["description"]
    with pytest.raises(PrefectHTTPStatusError, match="sead"):
        client.create_flow_run_from_deployment(weekly.id, parameters={"settings": {"sead": 1}})

"""The settings that a deployed run is meant to have, and showing them."""

from typing import Any, TypeVar

from prefect import get_client
from prefect.artifacts import create_markdown_artifact
from prefect.context import FlowRunContext

from tcse.common.pages import render
from tcse.schemas.settings import Settings
from tcse.tasks.flows import masked

S = TypeVar("S", bound=Settings)


def with_saved(settings: S) -> S:
    """Lay a schedule's settings over its deployment's, where Prefect has replaced them whole.

    The UI gives a schedule settings of empty values whenever it is edited, and those mean nothing.
    """
    context = FlowRunContext.get()
    if not context or not (run := context.flow_run) or not run.deployment_id:
        return settings
    given = run.parameters.get("settings")
    if isinstance(given, dict) and (run.auto_scheduled or (given and not _over({}, given))):
        with get_client(sync_client=True) as client:
            saved = client.read_deployment(run.deployment_id).parameters.get("settings") or {}
            settings = type(settings).model_validate(used := _over(saved, given))
            # Or the run's Parameters tab would show the schedule's empty ones.
            client.update_flow_run(run.id, parameters=run.parameters | {"settings": used})
    _show({**(context.parameters or {}), "settings": settings})
    return settings


def _over(saved: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    merged = dict(saved)
    for name, value in given.items():
        if isinstance(value, dict):
            below = saved.get(name)
            value = _over(below if isinstance(below, dict) else {}, value) or None
        if value is not None:
            merged[name] = value
    return merged


def _show(parameters: dict[str, Any]) -> None:
    """A deployment's saved settings may change, so each run keeps its own."""
    dump = parameters["settings"].model_dump
    chosen = parameters | {"settings": dump(mode="json", exclude_defaults=True)}
    page = render("settings.md", chosen=masked(chosen), whole=masked(dump(mode="json")))
    create_markdown_artifact(page, "run-settings", "The settings that this run used")

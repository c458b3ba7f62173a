"""The events that chain the deployments."""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx
from prefect import get_client, runtime
from prefect.client.orchestration import SyncPrefectClient
from prefect.events import Event, Resource
from prefect.exceptions import ObjectNotFound
from prefect.settings import PREFECT_CLIENT_MAX_RETRIES, temporary_settings

from tcse.common.errors import TcseError, first_line
from tcse.common.hashing import digest

log = logging.getLogger(__name__)

PUBLISHED = "tcse.dataset.published"
TRAINED = "tcse.model.trained"

_ASKING = "evaluate/after-generation"
_PATIENCE_SECONDS = 30


def announces(setting: bool | None) -> bool:
    """Unless the settings say otherwise, a run on someone's laptop starts nothing."""
    return bool(runtime.deployment.id) if setting is None else setting


def announce(event: str, path: str, **payload: object) -> bool:
    """Send an event, and return whether the server has it on record.

    Prefect's `emit_event` can't tell: it sends from a thread, which retries for ever.
    """
    if os.environ.get("TCSE_PRIVATE_SERVER"):
        log.warning("%s was not sent: set PREFECT_API_URL to the server that should get it", event)
        return False
    labels = {"prefect.resource.id": f"{event.rpartition('.')[0]}.{digest(path)}"}
    try:
        resource = Resource(labels | ({"tcse.system": "named"} if _names_a_system() else {}))
        _deliver(Event(event=event, resource=resource, payload={"path": path, **payload}))
    except (httpx.HTTPError, TimeoutError) as error:
        raise TcseError(
            f"{path} is finished, but Prefect's server didn't take {event} ({first_line(error)}). "
            "Run again to announce it"
        ) from None
    return True


def _names_a_system() -> bool:
    """A trigger can't read its deployment's settings, so it waits for an event with this label."""
    with _client() as client, suppress(ObjectNotFound):
        settings = client.read_deployment_by_name(_ASKING).parameters.get("settings") or {}
        return bool((settings.get("llm") or {}).get("endpoint"))
    return False


@contextmanager
def _client() -> Iterator[SyncPrefectClient]:
    with (
        temporary_settings({PREFECT_CLIENT_MAX_RETRIES: 1}),
        get_client({"timeout": _PATIENCE_SECONDS / 3}, sync_client=True) as client,
    ):
        yield client


def _deliver(event: Event) -> None:
    """The server answers once the event is in its memory, and stores it some seconds later."""
    wanted = {"filter": {"id": {"id": [str(event.id)]}}}
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with _client() as client:
        client.request("POST", "/events", json=[event.model_dump(mode="json")])
        while not client.request("POST", "/events/filter", json=wanted).json()["events"]:
            if time.monotonic() > deadline:
                raise TimeoutError("it was not stored")
            time.sleep(0.5)

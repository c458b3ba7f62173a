"""The step of prefect.yaml that makes deploying again harmless."""

import json
import os
from typing import Any

from prefect import get_client
from prefect.client.orchestration import PrefectClient
from prefect.client.schemas.actions import DeploymentScheduleCreate
from prefect.client.schemas.schedules import CronSchedule
from prefect.exceptions import ObjectNotFound

from tcse.common.hashing import digest
from tcse.schemas.settings import GenerateParameters
from tcse.sources.config import read_parameters

PARAMETERS_VARIABLE = "TCSE_PARAMETERS"
POOL = "tcse"

# A queue has the limit, and no deployment has: a deployment's limit is held by a lease of five
# minutes, and Prefect cancels a run that fails to renew it, as after a laptop's sleep.
_QUEUES = {
    "default": "Generation. One run at a time, since a dataset's home takes only one.",
    "gpu": "Training and evaluation. One run at a time, since a training takes every GPU.",
}


async def current_choices(
    deployment: str, at_first: dict[str, Any], schedule: dict[str, str] | None = None
) -> dict[str, Any]:
    """What the user has chosen for a deployment, for prefect.yaml to fill in again.

    A new deployment has the parameters `at_first`, and the cron `schedule`, switched off. For
    generation, the file that TCSE_PARAMETERS names replaces the parameters when it has changed:
    the version records what it last held.
    """
    choices: dict[str, Any] = {
        "parameters": at_first,
        "version": "no config",
        "description": "",
        "tags": [],
        # Otherwise a relative `out` would be in a temporary folder that the worker removes.
        "job": {"working_dir": ".", "env": {}},
        "enabled": True,
    }
    async with get_client() as client:
        await _limit_queues(client)
        try:
            found = await client.read_deployment_by_name(deployment)
        except ObjectNotFound:
            if schedule:
                await _create(client, deployment, schedule)
        else:
            triggers = await client.read_resource_related_automations(
                f"prefect.deployment.{found.id}"
            )
            choices = {
                "parameters": at_first | found.parameters,
                "version": found.version or choices["version"],
                "description": found.description or "",
                "tags": found.tags,
                "job": choices["job"] | found.job_variables,
                "enabled": bool(triggers) and all(trigger.enabled for trigger in triggers),
            }
    if deployment.startswith("generate/") and (file := os.environ.get(PARAMETERS_VARIABLE)):
        given = read_parameters(GenerateParameters, file, {})
        values = given.model_dump(mode="json", exclude_unset=True)
        version = f"config {digest(json.dumps(values, sort_keys=True))[:12]}"
        if version != choices["version"]:
            choices |= {"parameters": at_first | values, "version": version}
    return choices


async def _limit_queues(client: PrefectClient) -> None:
    """Only once, which the description records. From then on the limits are the user's."""
    found = {queue.name: queue for queue in await client.read_work_queues(POOL)}
    for name, description in _QUEUES.items():
        queue = found.get(name) or await client.create_work_queue(name, work_pool_name=POOL)
        if queue.description in (None, "", "The work pool's default queue."):
            limit = queue.concurrency_limit or 1
            await client.update_work_queue(
                queue.id, description=description, concurrency_limit=limit
            )


async def _create(client: PrefectClient, deployment: str, schedule: dict[str, str]) -> None:
    """Schedules listed in prefect.yaml would replace the user's at each deploy. This comes once."""
    flow, _, name = deployment.partition("/")
    cron = CronSchedule.model_validate(schedule)
    await client.create_deployment(
        await client.create_flow_from_name(flow),
        name,
        schedules=[DeploymentScheduleCreate(schedule=cron, active=False, slug=name)],
    )

"""The step of prefect.yaml that makes deploying again harmless."""

import os
from typing import Any

from prefect import get_client
from prefect.exceptions import ObjectNotFound

from tcse.schemas.settings import GenerateParameters
from tcse.sources.config import read_parameters

PARAMETERS_VARIABLE = "TCSE_PARAMETERS"


async def current_choices(deployment: str, at_first: dict[str, Any]) -> dict[str, Any]:
    """A deployment's parameters, and whether its schedule and triggers are on.

    A new deployment has the parameters `at_first`. For generation, the file that TCSE_PARAMETERS
    names replaces them.
    """
    choices: dict[str, Any] = {"parameters": at_first, "active": False, "enabled": True}
    async with get_client() as client:
        try:
            found = await client.read_deployment_by_name(deployment)
        except ObjectNotFound:
            pass
        else:
            triggers = await client.read_resource_related_automations(
                f"prefect.deployment.{found.id}"
            )
            choices = {
                "parameters": at_first | found.parameters,
                "active": any(schedule.active for schedule in found.schedules),
                "enabled": all(trigger.enabled for trigger in triggers),
            }
    if deployment.startswith("generate/") and (file := os.environ.get(PARAMETERS_VARIABLE)):
        given = read_parameters(GenerateParameters, file, {})
        choices["parameters"] = at_first | given.model_dump(mode="json", exclude_unset=True)
    return choices

"""Declare a flow whose runs tell Prefect's server no secret."""

import re
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from prefect import Flow, runtime

from tcse.common.errors import without_secrets

P = ParamSpec("P")
T = TypeVar("T")

_SECRET = re.compile(r"key|token$|secret|passw|auth(?!or$)|cookie|credential|header", re.IGNORECASE)


class _DiscreetFlow(Flow[P, T]):
    def serialize_parameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """What the server stores of a call. The run itself keeps the whole values."""
        return dict(masked(super().serialize_parameters(parameters)))


def flow(run_name: str) -> Callable[[Callable[P, T]], Flow[P, T]]:
    """`run_name` is filled in from the parameters. A deployed run keeps the name that it has."""

    def name() -> str:
        if runtime.deployment.id and not runtime.flow_run.parent_flow_run_id:
            return str(runtime.flow_run.name)
        given = runtime.flow_run.parameters
        listed = {n: ", ".join(each) for n, each in given.items() if isinstance(each, list)}
        return without_secrets(run_name.format_map(given | listed))

    return lambda function: _DiscreetFlow(function, flow_run_name=name, persist_result=False)


def masked(value: Any, is_secret: bool = False) -> Any:
    """Without what URLs hold, nor any text under a name such as api_key or extra_headers."""
    if isinstance(value, dict):
        return {k: masked(v, is_secret or bool(_SECRET.search(str(k)))) for k, v in value.items()}
    if isinstance(value, list):
        return [masked(each, is_secret) for each in value]
    if isinstance(value, str):
        return "(hidden)" if is_secret and value else without_secrets(value)
    return value

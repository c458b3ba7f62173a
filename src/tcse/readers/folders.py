"""Find a reader, without loading it."""

from typing import Any

from tcse.common.errors import TcseError
from tcse.common.hub import Model, find_model


def find_reader(name: str, revision: str, new_head: bool = False) -> Model:
    return as_reader(name, *find_model(name, revision), new_head)


def as_reader(name: str, model: Model, config: dict[str, Any], new_head: bool = False) -> Model:
    classes = config.get("architectures") or []
    if classes and not new_head and not any("QuestionAnswering" in each for each in classes):
        raise TcseError(
            f"{name} has no span head (it is a {classes[0]}): choose an extractive reader, "
            "give it a head with tcse train --new-head, or name its --task"
        )
    return model

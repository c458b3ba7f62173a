"""Settings from a YAML, JSON or TOML file, with flags laid over them."""

import difflib
import tomllib
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.sources.streams import open_text

S = TypeVar("S", bound=BaseModel)

_MAX_CHARS = 1_000_000


class _Loader(yaml.SafeLoader):
    """YAML lets the last of two equal keys win, which would hide a mistake."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [str(key.value) for key, _ in node.value]
        if len(set(keys)) < len(keys):
            twice = next(key for key in keys if keys.count(key) > 1)
            raise yaml.MarkedYAMLError(
                problem=f"{twice} is set twice", problem_mark=node.start_mark
            )
        return super().construct_mapping(node, deep)


def _read_file(location: str | None) -> dict[str, Any]:
    if location is None:
        return {}
    path = locate(location)
    with open_text(path) as file:
        text = file.read(_MAX_CHARS + 1)
    if len(text) > _MAX_CHARS:
        raise TcseError(f"{location}: a config file has at most {_MAX_CHARS:,} characters")
    try:
        is_toml = path.suffix.lower() == ".toml"
        values = tomllib.loads(text) if is_toml else yaml.load(text.expandtabs(4), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise TcseError(f"{location}, line {line}: {error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise TcseError(f"{location}: {' '.join(str(error).split())}") from None
    if not isinstance(values, dict | None):
        raise TcseError(f'{location}: expected settings such as "seed: 1"')
    return values or {}


def read_parameters(kind: type[S], config: str | None, flags: Mapping[str, Any]) -> S:
    """A flow's arguments, of which one is `settings`.

    A file may list the settings beside the other arguments, or under "settings" as a deployment
    does. `flags` has dotted names such as "compute.workers"; those that are None are not set.
    """
    fields = kind.model_fields | _section(kind.model_fields["settings"])
    values = _normalised(_read_file(config), fields)
    if isinstance(values.get("settings"), dict):
        values = values.pop("settings") | values
    for name, value in flags.items():
        section, dot, key = name.partition(".")
        if value is not None and not dot:
            values[name] = value
        elif value is not None and isinstance(values.setdefault(section, {}), dict):
            values[section] = {**values[section], key: value}
    own = {name: values.pop(name) for name in kind.model_fields if name in values}
    try:
        return kind.model_validate(own | {"settings": values})
    except ValidationError as error:
        problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    name = ".".join(str(part) for part in problem["loc"] if part != "settings")
    if problem["type"] == "missing":
        raise TcseError(f"no {name} is given: set it on the command line or in a config file")
    if problem["type"] == "extra_forbidden":
        known = [each.removeprefix("settings.") for each in _names(kind)]
        same_key = [each for each in known if each.rpartition(".")[2] == problem["loc"][-1]]
        close = same_key or difflib.get_close_matches(name, known, 1)
        raise TcseError(
            f"unknown setting {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")
        )
    message = problem["msg"].removeprefix("Value error, ")
    raise TcseError(f"bad setting {name}: {message}" if name else f"bad settings: {message}")


def _normalised(values: dict[Any, Any], fields: Mapping[str, FieldInfo]) -> dict[str, Any]:
    """Settings' names in lower case with underscores. A mapping of the user's own stays as it is.

    A setting with no value is left at its default, but no sources are not the sample.
    """
    normal = {}
    for key, value in values.items():
        name = str(key).strip().lower().replace("-", "_")
        if isinstance(value, dict) and name in fields and (inner := _section(fields[name])):
            normal[name] = _normalised(value, inner)
        elif value is not None or name == "sources":
            normal[name] = value
    return normal


def _section(field: FieldInfo) -> dict[str, FieldInfo]:
    """The settings within a setting, if it has any."""
    hints: tuple[Any, ...] = (field.annotation, *get_args(field.annotation))
    return next((hint.model_fields for hint in hints if hasattr(hint, "model_fields")), {})


def _names(kind: type[BaseModel]) -> list[str]:
    names = list(kind.model_fields)
    for name, field in kind.model_fields.items():
        if isinstance(field.default, BaseModel):
            names += [f"{name}.{inner}" for inner in _names(type(field.default))]
    return names

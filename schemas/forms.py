"""Shape a settings class's JSON schema, from which the Prefect UI draws its form."""

from collections.abc import Collection
from typing import Any


def tab(schema: dict[str, Any], title: str, hidden: Collection[str]) -> dict[str, Any]:
    """One branch of an `anyOf`, which the UI shows as a tab. What it hides may still be given."""
    shown = [(name, field) for name, field in schema["properties"].items() if name not in hidden]
    shown.sort(key=lambda each: each[0] not in ("task", "model"))
    return {
        "title": title,
        "type": "object",
        "properties": {name: field | {"position": n} for n, (name, field) in enumerate(shown)},
        "patternProperties": {f"^{name}$": schema["properties"][name] for name in hidden},
        "additionalProperties": False,
    }

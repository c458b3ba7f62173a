"""A system's response as JSON: where its reply is, and the passages that it retrieved."""

from collections.abc import Iterator, Mapping
from typing import Any

_PASSAGES = (
    "retrieved passages contexts context retrieved_contexts retrieval_context source_documents "
    "documents sources source_nodes chunks citations choices.0.message.context.citations"
).split()
_MOST_PASSAGES, _LONGEST, _DEEPEST = 200, 100_000, 6


def field_of(response: Any, path: str) -> Any:
    """Such as "data.0.text". None if it is not there."""
    for name in path.split("."):
        if isinstance(response, list) and name.isdecimal() and int(name) < len(response):
            response = response[int(name)]
        else:
            response = response.get(name) if isinstance(response, Mapping) else None
    return response


def retrieved_in(response: Any, path: str = "") -> list[str]:
    """A passage may be an object, of which all the text counts."""
    fields = (field_of(response, each) for each in ([path] if path else _PASSAGES))
    found: Any = next(filter(None, fields), [])
    passages = found[:_MOST_PASSAGES] if isinstance(found, list | tuple) else [found]
    texts = ("\n".join(_strings(each, _DEEPEST))[:_LONGEST] for each in passages)
    # A file's name alone doesn't tell whether the right part of it was read.
    return [text.encode(errors="replace").decode() for text in texts if " " in text]


def _strings(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif depth and isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(each, depth - 1)

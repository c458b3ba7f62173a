"""A selector needs its vectors and its encoder, but a folder that is shared names no user's path.

So selector.json has "./NAME" for a local one. That is looked for where this machine last had it,
and then in the selector's folder and those above it.
"""

from pathlib import Path

from tcse.common.cache import cache_root
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.schemas.study import SelectorConfig

_FIELDS = ("context", "vectors", "spacy_model")


def without_paths(config: SelectorConfig, key: str) -> SelectorConfig:
    """`key` is the selector's."""
    names = {}
    for field in _FIELDS:
        if (path := Path(getattr(config, field))).is_absolute():
            names[field] = f"./{path.name}"
            (note := _note(key, field)).parent.mkdir(parents=True, exist_ok=True)
            note.write_bytes(bytes(path))
    return config.model_copy(update=names)


def with_paths(config: SelectorConfig, key: str, folder: Path) -> SelectorConfig:
    paths = {}
    for field in _FIELDS:
        if (name := getattr(config, field)).startswith("./"):
            note = _note(key, field)
            places = [Path(note.read_text())] if note.exists() else []
            places += [each / name for each in (folder, *folder.parents, Path.cwd())]
            if not (found := next(filter(Path.exists, places), None)):
                raise TcseError(f"{folder} needs {name[2:]}: put it, or a link to it, in there")
            paths[field] = str(found)
    return config.model_copy(update=paths)


def _note(key: str, field: str) -> Path:
    return cache_root() / "selectors" / digest(key, field)

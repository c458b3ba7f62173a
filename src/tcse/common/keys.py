"""The key of a piece of work: a digest of everything that its output depends on."""

import ast
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path

from tcse.common.hashing import digest

# These carry values without shaping them. A setting is in a key by its value.
_PLUMBING = (
    *(
        f"tcse.common.{m}"
        for m in "cache errors files hub keys locations pages progress store".split()
    ),
    *(f"tcse.schemas.{m}" for m in ("manifest", "reading", "settings", "study")),
)


def work_key(module: str, *inputs: object) -> str:
    """`module` does the work. Its source counts, with that of all that it imports from tcse."""
    return digest(_code(module), *inputs)


@cache
def _code(module: str) -> str:
    """Other libraries count by their versions, and a YAML file beside a module as its source."""
    found, waiting = dict[str, object](), [module]
    while waiting:
        if (name := waiting.pop()) in found or name in _PLUMBING:
            continue
        if not name.startswith("tcse."):
            if (library := name.partition(".")[0]) not in {*sys.stdlib_module_names, *found}:
                with suppress(PackageNotFoundError):
                    found[library] = version(library)
        elif path := _source_of(name):
            found[name] = [
                file.read_bytes() for file in (path, *sorted(path.parent.glob("*.yaml")))
            ]
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    waiting += [alias.name for alias in node.names]
                elif isinstance(node, ast.ImportFrom) and node.module not in _PLUMBING:
                    waiting += [str(node.module), *(f"{node.module}.{a.name}" for a in node.names)]
    return digest(*sorted(found.items()))


def _source_of(module: str) -> Path | None:
    """Found without importing it, since some modules load torch."""
    _, package, *inner = module.split(".")
    spec = find_spec(f"tcse.{package}")
    path = Path(spec.origin if spec and spec.origin else module).parent.joinpath(*inner)
    return next((p for p in (path / "__init__.py", path.with_suffix(".py")) if p.is_file()), None)

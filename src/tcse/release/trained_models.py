"""Which models were trained on a home's releases, so that pruning keeps those releases."""

import json
import logging
import socket
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from upath import UPath

from tcse.common import files
from tcse.common.errors import first_line
from tcse.common.hashing import digest
from tcse.common.locations import PRIVATE
from tcse.release.release import Release
from tcse.schemas.manifest import POINTER

log = logging.getLogger(__name__)

_RECORD = "tcse.json"


class TrainingMark(NamedTuple):
    model: str
    host: str
    started: float


def note_training(release: Release, model: UPath | Path) -> None:
    """Call this as a training starts, so that its release is also kept while it runs."""
    mark = TrainingMark(str(model), socket.gethostname(), time.time())
    try:
        if (release.root.parent.parent / POINTER).exists():
            path = _marks(release) / f"{digest(mark.model, mark.host)}.json"
            files.write_bytes(path, json.dumps(mark._asdict()).encode())
    except Exception as error:  # a home may be read-only, and each file system has its own errors
        log.info("Can't note in its home that this release is in use: %s", first_line(error))


def models_trained_on(release: Release) -> list[str]:
    """Those that are still there, and those on other machines, which can't be looked for."""
    found = {str(path.parent) for path in _records_nearby(release) if _names(path, release)}
    for name in files.files_under(_marks(release)):
        with suppress(ValueError, TypeError):
            mark = TrainingMark(**json.loads((_marks(release) / name).read_bytes()))
            if mark.host != socket.gethostname():
                found.add(f"{mark.model} on {mark.host}")
            elif Path(mark.model).is_dir() and not _is_replaced(mark, release):
                found.add(mark.model)
    return sorted(found)


def forget_trainings(release: Release) -> None:
    files.remove(_marks(release))


def _marks(release: Release) -> UPath:
    return release.root.parent.parent / PRIVATE / "trained-on" / release.root.name


def _records_nearby(release: Release) -> Iterator[Path]:
    """A model that was renamed, or trained by an earlier version, has no mark that leads to it."""
    if files.is_local(release.root):
        beside_the_home = Path(release.root.path).parents[2]
        for pattern in (f"*/{_RECORD}", f"*/*/{_RECORD}"):
            yield from beside_the_home.glob(pattern)


def _is_replaced(mark: TrainingMark, release: Release) -> bool:
    record = Path(mark.model) / _RECORD
    is_finished = record.is_file() and record.stat().st_mtime > mark.started
    return is_finished and not _names(record, release)


def _names(record: Path, release: Release) -> bool:
    with suppress(OSError):
        return release.root.name.encode() in record.read_bytes()
    return False

"""A dataset's home: immutable releases, a pointer to the latest, and reusable work."""

import json
import re
import sqlite3
import time
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress

from upath import UPath

from tcse.common import files, store
from tcse.common.errors import TcseError, first_line
from tcse.common.locations import PRIVATE, locate
from tcse.release.release import Release
from tcse.schemas.manifest import MANIFEST, POINTER

_ABANDONED_AFTER = 14 * 24 * 3600
_RUN = re.compile(r"\d{10}-[0-9a-f]{8}")
_BARE = re.compile(rb'\s*\{\s*"release"\s*:\s*"releases/[\w.-]+"\s*\}\s*')  # only a pointer

# For each shard that a run didn't need whole: the keys that it didn't need, or None for all.
Stale = dict[str, list[str] | None]


class Home:
    def __init__(self, location: str) -> None:
        self.root = locate(location)
        self.work = self.root / "work"

    def check(self) -> None:
        """Before any work is done, refuse a folder that can't take a release."""
        store.check_folder(self.root)
        # The pointer has no receipt, since runs on an object store may write it at the same time.
        pointer = self.root / POINTER
        if pointer.exists() and not (pointer.is_file() and _BARE.fullmatch(pointer.read_bytes())):
            raise store.not_ours(pointer, "was not written by tcse")

    @contextmanager
    def scratch(self) -> Iterator[UPath]:
        """A folder for one run, removed afterwards.

        On a local disk a lock refuses a second run. An object store has no locks, so runs there
        may overlap: they share only files that are named by their content.
        """
        runs = self.work / "runs"
        with store.only_run(self.root):
            for name in {file.partition("/")[0] for file in files.files_under(runs)}:
                is_old = name < str(int(time.time()) - _ABANDONED_AFTER)
                if _RUN.fullmatch(name) and (is_old or files.is_local(self.root)):
                    files.remove(runs / name)
            folder = runs / f"{int(time.time())}-{uuid.uuid4().hex[:8]}"
            try:
                yield folder
            except (OSError, sqlite3.OperationalError) as error:
                place = "the temporary folder" if isinstance(error, sqlite3.Error) else self.root
                raise TcseError(
                    f"can't go on writing to {place}: {first_line(error)}. "
                    "Finished work is kept for the next run"
                ) from error
            finally:
                with suppress(OSError):
                    files.remove(folder)

    def latest(self) -> Release | None:
        try:
            return Release.open(str(self.root))
        except TcseError:
            return None

    def publish(self, release: Release, announce: bool) -> Release:
        """Move a finished release into place, and only then point to it."""
        staged, manifest = release.root, release.manifest
        name = f"releases/{manifest.created:%Y%m%dT%H%M%SZ}-{manifest.content_digest[:8]}"
        if (self.root / name).exists() or not files.is_local(self.root):
            name += f"-{uuid.uuid4().hex[:4]}"
        target = self.root / name
        if files.is_local(self.root):
            target.parent.mkdir(exist_ok=True)
            staged.rename(target)
        else:
            # With no rename, the manifest goes last: a folder without one is not a release.
            for file in [*manifest.checksums, MANIFEST]:
                staged.fs.cp_file((staged / file).path, (target / file).path)
        if announce:
            files.write_bytes(self._owed(target), b"")
        files.write_bytes(self.root / POINTER, json.dumps({"release": name}).encode())
        return Release(target, manifest)

    def forget_rows(self, but: Collection[str]) -> None:
        if files.is_local(self.root):  # elsewhere, another run may be using them
            for folder in (self.work / "rows").iterdir():
                if folder.name not in but:
                    store.Work(folder).clear()

    def note_use(self, stage: str, folders: Mapping[str, Stale]) -> None:
        """Record which of a stage's work the most recent run needs, for pruning."""
        files.write_bytes(self._use(stage), json.dumps(folders).encode())

    def use_of(self, stage: str) -> dict[str, Stale]:
        try:
            return dict(json.loads(self._use(stage).read_bytes()))
        except FileNotFoundError:
            return {}

    def _use(self, stage: str) -> UPath:
        return self.root / PRIVATE / "in-use" / f"{stage}.json"

    def owes_event(self, release: Release) -> bool:
        return self._owed(release.root).exists()

    def settle_event(self, release: Release) -> None:
        self._owed(release.root).unlink(missing_ok=True)

    def _owed(self, release: UPath) -> UPath:
        return self.work / "unannounced" / release.name

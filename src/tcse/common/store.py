"""Every file that tcse keeps has a receipt, with its checksum and the key of the work behind it.

That is the one way in which work is reused, and in which tcse tells its files from the user's.
"""

import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pyarrow as pa
from filelock import FileLock, Timeout
from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError
from tcse.common.locations import PRIVATE
from tcse.schemas.arrow import R, from_table, to_table
from tcse.schemas.manifest import MANIFEST

log = logging.getLogger(__name__)

_SHARD = re.compile(r"[0-9a-f]{64}\.parquet")
_DIGEST = re.compile(r"[0-9a-f]{24}")


def keep(path: UPath, content: bytes | Iterable[bytes] | Path, key: str = "") -> None:
    """Write a file whole, or move a local one into place. It replaces only a file of ours."""
    known = _known(path)
    with files.staged(path, content) as ready:
        # The receipt goes first and keeps the old checksum, so a crash leaves either file known.
        _write_receipt(path, known | {files.checksum(ready): key})


def is_kept(path: UPath, key: str = "") -> bool:
    """Whether the file is as it was kept under this key."""
    return _keys(path).get(files.checksum(path)) == key


def check_folder(folder: UPath, *names: str) -> None:
    """Before any work is done, refuse a folder in which these files can't be kept."""
    real = folder.resolve() if files.is_local(folder) else folder
    for each in (real, *real.parents):
        if _is_release(each):
            raise TcseError(f"{each} is a release, and releases never change")
    files.check_writable(folder)
    for name in names:
        _known(folder / name)


def not_ours(path: UPath, cause: str) -> TcseError:
    return TcseError(
        f"{path} {cause}, and would be replaced: move or delete it, or choose another --out"
    )


@contextmanager
def only_run(folder: UPath) -> Iterator[None]:
    """Refuse a second run in a local folder. An object store has no locks."""
    with ExitStack() as stack:
        if files.is_local(folder):
            try:
                stack.enter_context(FileLock(str(folder / PRIVATE / "lock"), timeout=0))
            except Timeout:
                raise TcseError(f"another run is writing to {folder}") from None
        yield


def _is_release(folder: UPath) -> bool:
    with suppress(Exception):  # each file system has errors of its own
        return b'"content_digest"' in (folder / MANIFEST).read_bytes()
    return False


def _known(path: UPath) -> dict[str, str]:
    """The checksum and key of the file that is there now, which must be ours."""
    keys = _keys(path)
    if not path.exists():
        return {}
    if path.is_file() and (old := files.checksum(path)) in keys:
        return {old: keys[old]}
    unknown = f"was not written by tcse, or has no receipt in {PRIVATE}/"
    raise not_ours(path, "has changed since tcse wrote it" if keys else unknown)


def _receipt(path: UPath) -> UPath:
    return path.parent / PRIVATE / f"{path.name}.receipt"


def _write_receipt(path: UPath, keys: Mapping[str, str]) -> None:
    files.write_bytes(_receipt(path), json.dumps(keys).encode())


def _keys(path: UPath) -> dict[str, str]:
    path.fs.invalidate_cache()  # another process may have written it
    try:
        return dict(json.loads(_receipt(path).read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return {}


class Work:
    """A folder, named by its key, of files that can be made again. A damaged one is not done."""

    def __init__(self, folder: UPath) -> None:
        self.folder = folder

    def get(self, name: str) -> bytes | None:
        keys = _keys(path := self.folder / name)
        with suppress(FileNotFoundError):
            if files.sha256(content := path.read_bytes()) in keys:
                return content
            log.warning("%s is damaged, and will be made again", path)
            path.unlink()
        return None

    def __setitem__(self, name: str, content: bytes) -> None:
        """Whatever has this name here is ours, even if it is damaged."""
        with files.staged(path := self.folder / name, content):
            _write_receipt(path, {**_keys(path), files.sha256(content): ""})

    def once(self, name: str, make: Callable[[], bytes]) -> bytes:
        if (content := self.get(name)) is None:
            self[name] = content = make()
        return content

    def add(self, record: type[R], records: Sequence[R]) -> str:
        return self.add_table(to_table(record, records))

    def add_table(self, table: pa.Table) -> str:
        """Keep a shard, and return its name. That is its checksum, so workers can't collide."""
        content = files.table_bytes(table)
        self[name := f"{files.sha256(content)}.parquet"] = content
        return name

    def table(self, shard: str) -> pa.Table | None:
        return files.parquet_table(content) if (content := self.get(shard)) else None

    def discard(self, name: str) -> None:
        (self.folder / name).unlink(missing_ok=True)
        _receipt(self.folder / name).unlink(missing_ok=True)

    def shards(self) -> list[str]:
        return [name for name in files.files_under(self.folder) if _SHARD.fullmatch(name)]

    def clear(self) -> None:
        """Remove the items that are named by a digest, and then the folder if that empties it."""
        if not _DIGEST.fullmatch(self.folder.name):
            return
        for name in files.files_under(self.folder):
            if _SHARD.fullmatch(name) or _DIGEST.fullmatch(name):
                (self.folder / name).unlink(missing_ok=True)
        files.remove(self.folder / PRIVATE)
        if files.is_local(self.folder):
            with suppress(OSError):
                Path(self.folder.path).rmdir()

    def records(self, record: type[R], *shards: str) -> Iterator[R]:
        """Of the given shards, or else of all."""
        for name in shards or self.shards():
            if (table := self.table(name)) is not None:
                yield from from_table(record, table)

"""Remove a home's old releases, and the work that its most recent run didn't need."""

import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError
from tcse.common.store import Work, only_run
from tcse.release.home import Home, Stale
from tcse.release.release import Release
from tcse.release.trained_models import forget_trainings, models_trained_on
from tcse.schemas.manifest import MANIFEST, POINTER

_RELEASE = re.compile(r"(\d{8}T\d{6}Z-[0-9a-f]{8}(?:-[0-9a-f]{4})?)/" + re.escape(MANIFEST))
_WORK = re.compile(r"([a-z]+)/([0-9a-f]{24})/(?:[0-9a-f]{64}\.parquet|[0-9a-f]{24})")
_SMALL, _MERGED = 100_000, 32_000_000  # bytes: of a shard on disk, and of merged ones in memory


def prune_home(location: str, keep: int | None, dry_run: bool) -> list[str]:
    home = Home(location)
    if Release.open(location).root == home.root:
        raise TcseError(f"{home.root} is a release: give its home, the folder with {POINTER}")
    with nullcontext() if dry_run else only_run(home.root):
        return list(prune(home, keep, dry_run))


def prune(home: Home, keep: int | None, dry_run: bool = False) -> Iterator[str]:
    """Say what goes, as it goes. With no `keep`, every release stays. The caller holds the lock."""
    verb = "would remove" if dry_run else "removed"
    for release in _old_releases(home, keep) if keep else ():
        if models := models_trained_on(release):
            yield f"kept {release.root}, since a model was trained on it: {', '.join(models)}"
            continue
        if foreign := _foreign_file(release):
            yield f"kept {release.root}, since tcse didn't write its {foreign} as it is"
            continue
        size = release.root.fs.du(release.root.path)
        if not dry_run:
            _remove_release(home, release)
        yield f"{verb} {release.root} ({_amount(size)})"
    if size := _prune_work(home, dry_run):
        yield f"{verb} work that the last run didn't use ({_amount(size)})"


def _old_releases(home: Home, keep: int) -> list[Release]:
    latest, found = Release.open(str(home.root)), []
    for name in filter(None, map(_RELEASE.fullmatch, files.files_under(home.root / "releases"))):
        with suppress(TcseError):  # one that can't be read can't be told to be ours
            found.append(Release.open(str(home.root / "releases" / name[1])))
    others = (release for release in found if release.root.name != latest.root.name)
    return sorted(others, key=lambda release: release.manifest.created, reverse=True)[keep - 1 :]


def _foreign_file(release: Release) -> str:
    checksums = release.manifest.checksums
    names = (name for name in files.files_under(release.root) if name != MANIFEST)
    return next((n for n in names if files.checksum(release.root / n) != checksums.get(n)), "")


def _remove_release(home: Home, release: Release) -> None:
    """The manifest goes last, so that a pruning that is cut off can go on."""
    for name in [*release.manifest.checksums, MANIFEST]:
        (release.root / name).unlink(missing_ok=True)
    home.settle_event(release)
    forget_trainings(release)
    if files.is_local(release.root):
        for folder in [*Path(release.root.path).iterdir(), Path(release.root.path)]:
            with suppress(OSError):
                folder.rmdir()


def _prune_work(home: Home, dry_run: bool) -> int:
    """Return the bytes that go."""
    size, found = 0, filter(None, map(_WORK.fullmatch, files.files_under(home.work)))
    for stage, key in sorted({(each[1], each[2]) for each in found}):
        work, stale = Work(home.work / stage / key), home.use_of(stage).get(key)
        if stale is None:
            size += work.folder.fs.du(work.folder.path)
            if not dry_run:
                work.clear()
        elif stale:
            size += _compact(work, stale, dry_run)
    return size


def _compact(work: Work, stale: Stale, dry_run: bool) -> int:
    """Write shards again without their stale items, and merge the small ones."""
    size, tables, old = 0, list[pa.Table](), list[str]()

    def flush() -> None:
        if not dry_run:
            new = work.add_table(pa.concat_tables(tables)) if tables else ""
            for name in set(old) - {new}:
                work.discard(name)
        tables.clear()
        old.clear()

    for shard in work.shards():
        stored, keys = _size(work.folder / shard), stale.get(shard, [])
        if keys is None:
            size += stored
            old.append(shard)
        elif (keys or stored < _SMALL) and (table := work.table(shard)) is not None:
            is_stale = pc.is_in(table["key"], pa.array(keys, pa.string()))
            tables.append(table.filter(pc.invert(is_stale)))
            size += stored - stored * len(tables[-1]) // max(1, len(table))
            old.append(shard)
        if sum(each.nbytes for each in tables) > _MERGED:
            flush()
    if size:
        flush()
    return size


def _size(path: UPath) -> int:
    return int(path.stat().st_size)


def _amount(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 100_000 else f"{size / 1e3:,.1f} kB"

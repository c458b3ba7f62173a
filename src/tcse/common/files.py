"""Whole-file reads and writes that leave nothing half done, on any fsspec file system."""

import hashlib
import tempfile
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path
from typing import TypeVar, cast

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, ValidationError
from upath import UPath

from tcse.common.errors import TcseError, first_line
from tcse.schemas.arrow import R, from_table, to_table

M = TypeVar("M", bound=BaseModel)


def is_local(path: UPath) -> bool:
    return isinstance(path, Path)


def check_writable(folder: UPath) -> None:
    """Try a small write. A local folder that doesn't exist yet is not made."""
    try:
        nearest = next(f for f in (folder, *folder.parents) if not is_local(f) or f.exists())
        probe = nearest / f".probe-{uuid.uuid4().hex}"
        if is_local(nearest) and not nearest.is_dir():
            raise NotADirectoryError(f"{nearest} is a file")
        write_bytes(probe, b"")
        probe.unlink()
    except Exception as error:  # each file system has errors of its own
        cause = getattr(error, "strerror", None) or first_line(error)
        raise TcseError(f"can't write to {folder}: {cause}") from error


def write_bytes(path: UPath, content: bytes) -> None:
    with staged(path, content):
        pass


@contextmanager
def staged(path: UPath, content: bytes | Iterable[bytes] | Path) -> Iterator[Path]:
    """Yield the content as a local file, and then rename or upload that to `path`."""
    folder = Path(path.path).parent if is_local(path) else Path(tempfile.gettempdir())
    folder.mkdir(parents=True, exist_ok=True)
    temporary = content if isinstance(content, Path) else folder / f".{uuid.uuid4().hex}.tmp"
    try:
        if not isinstance(content, Path):
            with temporary.open("wb") as file:
                file.writelines([content] if isinstance(content, bytes) else content)
        yield temporary
        if is_local(path):
            temporary.replace(path.path)
        else:
            path.fs.put_file(str(temporary), path.path)  # an object store's put is atomic
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def in_memory() -> Iterator[UPath]:
    """A folder that is on no disk."""
    try:
        yield (folder := UPath(f"memory://{uuid.uuid4().hex}"))
    finally:
        remove(folder)


def parquet_bytes(
    record: type[R], records: Sequence[R], metadata: dict[str, str] | None = None
) -> bytes:
    return table_bytes(to_table(record, records).replace_schema_metadata(metadata))


def table_bytes(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd")
    return bytes(sink.getvalue())


def write_records(path: UPath, record: type[R], records: Sequence[R]) -> None:
    write_bytes(path, parquet_bytes(record, records))


def parquet_table(content: bytes, columns: list[str] | None = None) -> pa.Table:
    return pq.ParquetFile(pa.BufferReader(content)).read(columns, use_threads=False)


def read_records(path: UPath, record: type[R]) -> Iterator[R]:
    return from_table(record, parquet_table(path.read_bytes()))


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def checksum(path: UPath | Path) -> str:
    """A file's SHA-256, or "" if there is no such file."""
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(cast(BufferedReader, file), "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return ""


def files_under(folder: UPath) -> list[str]:
    """Relative paths of all files, as they are now: another process may have written them."""
    folder.fs.invalidate_cache()
    return sorted(found[len(folder.path) :].lstrip("/") for found in folder.fs.find(folder.path))


def remove(folder: UPath) -> None:
    """Remove a folder and its contents, whose names are taken literally and not as patterns."""
    with suppress(FileNotFoundError, NotADirectoryError):
        if is_local(folder):
            folder.fs.rm(folder.path, recursive=True)
        else:
            for name in files_under(folder):
                folder.fs.rm_file((folder / name).path)


def read_record(path: UPath | Path, kind: type[M]) -> M:
    """A JSON record, such as a model's tcse.json."""
    try:
        record = kind.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise TcseError(f"can't read {path}: {first_line(error)}") from error
    if (version := getattr(record, "format_version", 1)) > 1:
        raise TcseError(f"{path} has format {version}: upgrade tcse")
    return record

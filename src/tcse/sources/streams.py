"""Open a file, compressed or not, as bytes or text."""

import bz2
import gzip
import io
import json
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any, AnyStr

import pyarrow as pa
from upath import UPath

from tcse.common.errors import TcseError, first_line
from tcse.common.faults import is_transient
from tcse.common.locations import is_on_the_web

# By content, since TimeQA's ".gzip" and files unpacked by a browser belie their suffix.
_OPENERS: dict[bytes, Any] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda stream, mode: pa.CompressedInputStream(stream, "zstd"),
}
_COMPRESSED = (".gz", ".gzip", ".bz2", ".xz", ".zst")
MAX_LINE_CHARS = 32_000_000


def inner_name(path: UPath) -> str:
    """The file's name without a compression suffix."""
    return path.stem if path.suffix.lower() in _COMPRESSED else path.name


@contextmanager
def open_bytes(path: UPath) -> Iterator[io.BufferedReader]:
    # One request for the whole of it, since a web server need not serve ranges.
    options = {"block_size": 0} if is_on_the_web(path) else {}
    with open_stored(path, **options) as file, ExitStack() as stack:
        stream = io.BufferedReader(file)
        for magic, opener in _OPENERS.items():
            if stream.peek(8).startswith(magic):
                stream = io.BufferedReader(stack.enter_context(opener(stream, "rb")), 65536)
                break
        yield stream


@contextmanager
def open_stored(path: UPath, **options: Any) -> Iterator[Any]:
    """The file as it is stored. Errors raised while it is read become a message that names it."""
    try:
        with path.open("rb", **options) as file:
            yield file
    except FileNotFoundError as error:
        # fsspec says so of a remote file, whatever kept it from getting it.
        if error.__cause__:
            raise TcseError(f"can't read {path}: {first_line(error.__cause__)}") from error
        raise TcseError(f"no such file: {path}") from None
    except UnicodeError:
        raise TcseError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except (EOFError, zlib.error, lzma.LZMAError) as error:
        raise TcseError(f"{path} is cut off or damaged: {first_line(error)}") from error
    except Exception as error:
        if isinstance(error, TcseError) or not (isinstance(error, OSError) or is_transient(error)):
            raise
        raise TcseError(f"can't read {path}: {first_line(error)}") from error


@contextmanager
def open_text(path: UPath, errors: str = "strict") -> Iterator[IO[str]]:
    with open_bytes(path) as stream:
        yield io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors)


def head(path: UPath, size: int = 4096) -> str:
    """Enough of any file to tell its format by."""
    with open_text(path, "replace") as text:
        return text.read(size).lstrip()


def numbered_lines(path: UPath) -> Iterator[tuple[int, str]]:
    with open_text(path) as text:
        yield from lines_of(str(path), text.readline)


def lines_of(name: str, readline: Callable[[int], AnyStr]) -> Iterator[tuple[int, AnyStr]]:
    number = 1
    while line := readline(MAX_LINE_CHARS + 1):
        if len(line) > MAX_LINE_CHARS:
            raise TcseError(f"{name}, line {number}: over {MAX_LINE_CHARS:,} characters long")
        yield number, line
        number += 1

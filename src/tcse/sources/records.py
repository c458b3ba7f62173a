"""Read records from JSON, CSV and Parquet, each with its place in the file for error messages."""

import csv
import json
import re
import tarfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any, NamedTuple

import ijson
import pyarrow.parquet as pq
from upath import UPath

from tcse.common.errors import TcseError, first_line
from tcse.sources.streams import (
    MAX_LINE_CHARS,
    head,
    lines_of,
    numbered_lines,
    open_bytes,
    open_text,
)

Records = Iterator[tuple[str, dict[str, Any]]]

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
MAX_JSON_DEPTH = 100

_HEADER_WITHIN = 20
_LONGEST_HEADER = 5000
_SEPARATORS = "\t;|,"  # a name is likeliest to hold a comma
# An object that goes on past its first line, or SQuAD's, whose one line can be very long.
_NOT_LINES = re.compile(r'\{\s*\n|\{.*(?:[\[{]\s*\n|,\s*\n\s*")|\{\s*"(?:version|data)"')


class Header(NamedTuple):
    """A line of a delimited file that may be its header."""

    line: int
    separator: str
    names: list[str]  # in lower case


def json_records(path: UPath) -> Records:
    """JSON Lines, an array of objects, or objects indented over several lines."""
    start = head(path)
    if start.startswith("[") or _NOT_LINES.match(start):
        return _objects(_streamed(path, is_array=start.startswith("[")))
    return _objects(_lines(str(path), numbered_lines(path)))


def tar_records(path: UPath) -> Records:
    """The JSON Lines files of an archive, which is read in place."""
    has_json = False
    try:
        with open_bytes(path) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                name = PurePosixPath(member.name).name.lower()
                is_json = member.isfile() and name.endswith(JSON_SUFFIXES) and name[0] != "."
                if is_json and (file := archive.extractfile(member)):
                    has_json, place = True, f"{path}, {member.name}"
                    lines = lines_of(place, file.readline)
                    yield from _objects(_lines(place, lines))
    except tarfile.TarError as error:
        raise TcseError(f"{path} is cut off or damaged: {first_line(error)}") from error
    if not has_json:
        raise TcseError(f"{path} holds no JSON Lines file: unpack it, and give the folder")


def csv_records(path: UPath, columns: set[str], quoting: Any = csv.QUOTE_MINIMAL) -> Records:
    """Rows below the first line that names the given columns, whatever separates them."""
    found = next((each for each in first_rows(path) if columns.issubset(each.names)), None)
    if not found:
        wanted = " and ".join(map(repr, sorted(columns)))
        raise TcseError(f"{path}: no header with {wanted} in its first {_HEADER_WITHIN} lines")
    skipped, separator, header = found
    if twice := [column for column in columns if header.count(column) > 1]:
        raise TcseError(f"{path}, line {skipped}: two columns are named {twice[0]!r}")
    csv.field_size_limit(MAX_LINE_CHARS)
    lines = (line for _, line in islice(numbered_lines(path), skipped, None))
    reader = csv.reader(
        lines, delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True
    )
    try:
        for cells in reader:
            place = f"{path}, line {skipped + reader.line_num}"
            if any(cell.strip() for cell in cells[len(header) :]):
                raise TcseError(f"{place}: more cells than columns; is a {separator!r} unquoted?")
            if any(cell.strip() for cell in cells) and _names(cells) != header:
                yield place, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise TcseError(f"{path}, line {skipped + reader.line_num}: broken CSV: {error}") from error


def first_rows(path: UPath) -> Iterator[Header]:
    """Each line is sniffed alone: a caption may stand above the header, and prose below it."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    for number, whole in islice(numbered_lines(path), _HEADER_WITHIN):
        if line := whole[:_LONGEST_HEADER].rstrip():
            separator = ","  # of a single column
            with suppress(csv.Error):
                separator = sniffer.sniff(re.sub("[\"' ]", "", line), _SEPARATORS).delimiter
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            yield Header(number, separator, _names(cells))


@contextmanager
def open_parquet(path: UPath) -> Iterator[pq.ParquetFile]:
    try:
        with path.open("rb") as file:
            yield pq.ParquetFile(file, buffer_size=1 << 20)
    except Exception as error:  # each file system has errors of its own
        raise TcseError(f"can't read {path} as Parquet: {first_line(error)}") from error


def parquet_records(path: UPath, row_groups: range | None = None) -> Records:
    with open_parquet(path) as table:
        chosen = row_groups or range(table.num_row_groups)
        above = sum(table.metadata.row_group(n).num_rows for n in range(chosen.start))
        batches = table.iter_batches(64, list(chosen), use_threads=False)
        rows = chain.from_iterable(batch.to_pylist() for batch in batches)
        for number, row in enumerate(rows, above + 1):
            yield f"{path}, row {number}", {key.lower(): value for key, value in row.items()}


def _objects(values: Iterable[tuple[str, Any]]) -> Records:
    for place, value in values:
        if not isinstance(value, dict):
            raise TcseError(f"{place}: expected a JSON object")
        yield place, {key.strip().lower(): field for key, field in value.items()}


def _lines(name: str, lines: Iterable[tuple[int, str | bytes]]) -> Iterator[tuple[str, Any]]:
    for number, raw in lines:
        place, line = f"{name}, line {number}", raw if isinstance(raw, str) else raw.decode()
        if line := line.lstrip("\ufeff").strip():
            try:
                value = json.loads(line, strict=False)
            except ValueError as error:
                raise TcseError(f"{place}: broken JSON: {getattr(error, 'msg', error)}") from None
            except RecursionError:
                raise _too_deep(place) from None
            if _depth(value) > MAX_JSON_DEPTH:
                raise _too_deep(place)
            yield place, value


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, dict | list)]:
        depth += 1
        level = [v for each in level for v in (each.values() if isinstance(each, dict) else each)]
    return depth


def _too_deep(place: str) -> TcseError:
    return TcseError(f"{place}: the JSON is nested too deeply (over {MAX_JSON_DEPTH} levels)")


def _streamed(path: UPath, is_array: bool) -> Iterator[tuple[str, Any]]:
    """Not `ijson.items`, which spells out each value's path: that is quadratic in the depth."""
    number, depth, builder = 1, 0, ijson.ObjectBuilder()
    with open_text(path) as text:
        options = {"multiple_values": True, "use_float": True, "buf_size": 1 << 18}
        utf8 = SimpleNamespace(read=lambda size: text.read(size).encode())  # as ijson wants it
        try:
            for event, value in ijson.basic_parse(utf8, **options):
                before = depth
                depth += event.startswith("start_") - event.startswith("end_")
                if depth > MAX_JSON_DEPTH:
                    raise _too_deep(f"{path}, record {number}")
                if is_array and before + depth == 1:
                    continue  # the array's own bracket
                builder.event(event, value)
                if depth <= is_array:
                    yield f"{path}, record {number}", builder.value
                    number, builder = number + 1, ijson.ObjectBuilder()
        except ijson.JSONError as error:
            raise TcseError(f"{path}, record {number}: broken JSON: {first_line(error)}") from None


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().strip('"').lower() for cell in cells]

"""Articles from a file, in whichever format it has."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath
from typing import Any, Literal

from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError
from tcse.common.titles import without_folders
from tcse.schemas.settings import ColumnSettings
from tcse.schemas.work import Article
from tcse.sources import dumps, tables, timeqa, wikimedia
from tcse.sources.documents import (
    CONVERTERS,
    MAX_DOCUMENT_BYTES,
    as_article,
    converted_document,
    plain_document,
)
from tcse.sources.fact_files import is_fact_file, read_fact_file
from tcse.sources.folders import PROSE_SUFFIXES, list_files
from tcse.sources.records import JSON_SUFFIXES, Records, json_records, parquet_records, tar_records
from tcse.sources.streams import head, inner_name, open_bytes, open_text

MAX_ARTICLE_CHARS = 2_100_000  # just above MediaWiki's own limit for a page
USUAL_COLUMNS = ColumnSettings()

DOCUMENT_SUFFIXES = (*PROSE_SUFFIXES, *CONVERTERS, ".txt", ".csv", ".tsv")

Format = Literal[
    "parquet", "tar", "table", "json", "docs", "xml", "text", "document", "empty", "unknown"
]
RECORD_READERS = {"json": json_records, "parquet": parquet_records, "tar": tar_records}

_DATA = (*JSON_SUFFIXES, ".csv", ".tsv", ".parquet", ".xml", ".txt")


class UnknownFormat(TcseError):
    pass


def expand(source: str) -> list[UPath]:
    """A source's files of data, without the notes that lie beside them in a folder."""
    found = [
        file.path
        for file in list_files(source)
        if not file.passed_over
        and (not file.name or "*" in source or inner_name(file.path).lower().endswith(_DATA))
    ]
    if not found:
        raise TcseError(f"{source} holds no file of data ({', '.join(_DATA)})")
    return found


def format_of(path: UPath, columns: ColumnSettings = USUAL_COLUMNS) -> Format:
    suffix = PurePosixPath(inner_name(path)).suffix.lower()
    if suffix == ".parquet":
        return "parquet"
    if suffix in (".tar", ".tgz"):
        return "tar"
    if suffix in (".csv", ".tsv"):
        return "table"
    if suffix in PROSE_SUFFIXES:
        return "text"
    if suffix in CONVERTERS:
        return "document"
    start = head(path)
    if suffix in JSON_SUFFIXES or re.match(r'(?:\[\s*)?\{\s*"', start):
        return "json"
    if start.startswith("<doc "):
        return "docs"
    if suffix.startswith(".xml") or "<mediawiki" in start[:200]:
        return "xml"
    if not start:
        return "empty"
    if suffix == ".txt" or (not suffix and "\0" not in start):
        return "table" if tables.is_table(path, columns) else "text"
    return "unknown"


def read_file(
    path: UPath, columns: ColumnSettings = USUAL_COLUMNS, name: str = "", kept: UPath | None = None
) -> Iterator[Article]:
    """`name` is the file's within its folder. `kept` is where conversions are reused."""
    name = str(PurePosixPath(name).parent / inner_name(path))
    match kind := format_of(path, columns):
        case "docs":
            return dumps.read_docs(path)
        case "xml":
            return dumps.read_xml(path)
        case "text":
            with open_text(path) as file:
                text = file.read(MAX_ARTICLE_CHARS + 1)
            return iter([plain_document(name, text)])
        case "document":
            with open_bytes(path) as stream:
                return iter([converted_document(name, stream.read(MAX_DOCUMENT_BYTES + 1), kept)])
        case "table" if is_fact_file(path):
            return iter([read_fact_file(path, name, only_edits=False)])
        case "table" if not tables.holds_articles(path, columns) and tables.has_dates(path):
            return iter([as_article(name, tables.as_markdown(path, MAX_ARTICLE_CHARS))])
        case "empty":
            return iter(())
        case "unknown":
            known = ", ".join((*_DATA, ".md", *CONVERTERS, ".tar"))
            raise UnknownFormat(f"{path}: unknown format; save it as one of {known}")
        case "table":
            return articles_of(tables.table_records(path, columns), columns)
    return articles_of(RECORD_READERS[kind](path), columns)


def document_of(name: str, content: bytes, kept: UPath | None = None) -> Article:
    """For a file that is not on a disk."""
    with files.in_memory() as folder:
        (path := folder / PurePosixPath(name).name).write_bytes(content)
        try:
            found = list(islice(read_file(path, name=name, kept=kept), 2))
        except TcseError as error:
            raise TcseError(str(error).replace(str(path), name)) from None
    if len(found) > 1 or (found and not found[0].file):
        raise TcseError(f"{name} holds articles, and is no single document")
    return found[0] if found else plain_document(name, "")


def articles_of(records: Records, columns: ColumnSettings) -> Iterator[Article]:
    pages: set[str] = set()
    for place, record in records:
        if "text" not in record and (page := timeqa.read_page(place, record)):
            if page.title not in pages:
                pages.add(page.title)
                yield page._replace(title=_string(page.title), text=_string(page.text))
        elif not wikimedia.is_dump_record(record) or columns.text.lower() in record:
            yield _article(place, record, columns)
        elif fields := wikimedia.article_fields(place, record):
            yield _article(place, fields, USUAL_COLUMNS)


def _article(place: str, record: dict[str, Any], columns: ColumnSettings) -> Article:
    title_column, text_column = tables.choose_columns(place, record, columns)
    if not isinstance(record[text_column], str | None):
        raise TcseError(f"{place}: {text_column!r} is not a string")
    revision = record.get("revision") or record.get("revid")
    title, text = " ".join(_string(record[title_column]).split()), _string(record[text_column])
    text = text.removeprefix(title + "\n").strip()
    url, date = _string(record.get("url")), _string(record.get("date"))
    return Article(without_folders(title), text, url, _string(revision), date)


def _string(value: Any) -> str:
    # JSON may hold half of a surrogate pair, which nothing downstream can store.
    return "" if value is None else str(value).strip().encode(errors="replace").decode()

"""Page titles as people give them: bare, as pasted URLs, or listed in a file."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from upath import UPath

from tcse.common.errors import TcseError
from tcse.schemas.settings import ColumnSettings
from tcse.sources import timeqa, wikimedia
from tcse.sources.files import (
    RECORD_READERS,
    USUAL_COLUMNS,
    UnknownFormat,
    format_of,
    read_file,
)
from tcse.sources.records import csv_records, first_rows
from tcse.sources.streams import head, numbered_lines
from tcse.sources.tables import missing_column

ARTICLE_URL = re.compile(r"(?:https?://)?(?:([\w-]+)\.)?(?:m\.)?wikipedia\.org/", re.IGNORECASE)

_MAX_TITLE_CHARS = 255
_MARKUP = re.compile(r"^\s*[{\[<]|\[\[|\{\{|</\w|^==|^%PDF|[\0\ufffd]")
_PROSE = re.compile(r"(?:\S+ ){3,}\S*(?:[a-z]{3}|\d{4}) ?\.(?: |$)")


def title_of(entry: str) -> str:
    entry = entry.strip()
    if site := ARTICLE_URL.match(entry):
        if (site[1] or "en").lower() not in ("en", "www", "m"):
            raise TcseError(f"{entry}: tcse reads English articles only")
        url = urlsplit(entry[site.end() - 1 :])
        named = parse_qs(url.query).get("title")
        if not named and not url.path.startswith("/wiki/"):
            raise TcseError(f"{entry}: the address names no article")
        entry = named[0] if named else unquote(url.path.removeprefix("/wiki/"))
    return " ".join(entry.partition("#")[0].replace("_", " ").split())


def read_titles(path: UPath, columns: ColumnSettings = USUAL_COLUMNS) -> Iterator[str]:
    """One title or URL on each line, or a table's column of titles. "#" starts a comment."""
    kind, column = format_of(path, columns), columns.title.strip().lower() or "title"
    if kind in (*RECORD_READERS, "docs", "xml"):  # whose lines must not be sent as titles
        return titles_in(path, columns)
    if kind == "table" or any(column in row.names and row.names[1:] for row in first_rows(path)):
        entries = (record.get(column, "") for _, record in csv_records(path, {column}))
    else:
        entries = (_unquoted(line.strip()) for _, line in numbered_lines(path))
    return filter(None, map(title_of, entries))


def titles_in(path: UPath, columns: ColumnSettings = USUAL_COLUMNS) -> Iterator[str]:
    """The titles that a file lists, or those of the articles or questions that it holds."""
    kind = format_of(path, columns)
    if kind in RECORD_READERS:
        for place, record in RECORD_READERS[kind](path):
            yield from _titles_of_record(place, record, columns)
    elif kind in ("docs", "xml", "document"):
        yield from (article.title for article in read_file(path))
    elif kind in ("table", "empty") or _has_only_titles(path):
        yield from read_titles(path, columns)
    elif kind == "text":
        yield from (article.title for article in read_file(path))
        # A list may have titles that read as sentences, such as "Dr. Jekyll and Mrs. Hyde".
        if _is_mostly_titles(path):
            yield from read_titles(path)
    elif _is_mostly_titles(path):
        yield from read_titles(path)
    else:
        raise UnknownFormat(f"{path} is neither a list of titles nor a file of articles")


def _titles_of_record(place: str, record: dict[str, Any], columns: ColumnSettings) -> list[str]:
    if wikimedia.is_dump_record(record):
        fields = wikimedia.article_fields(place, record)
        return [str(fields["title"])] if fields else []
    if isinstance(record.get("data"), list):  # SQuAD
        articles = (each if isinstance(each, dict) else {} for each in record["data"])
        return [title for each in articles for title in _titles_of_record(place, each, columns)]
    for column in (columns.title.strip().lower(), "title"):
        if column and column in record:
            return [str(record[column])] if record[column] is not None else []
    if page := timeqa.read_page(place, record):
        return [page.title]
    raise missing_column(place, record, "title", columns.title or "title")


def _first_lines(path: UPath) -> list[str]:
    return [line for line in head(path).splitlines() if line.strip() and line[0] != "#"]


def _has_only_titles(path: UPath) -> bool:
    return bool(head(path)) and all(map(_could_be_title, _first_lines(path)))


def _is_mostly_titles(path: UPath) -> bool:
    """Most lines could be titles, and none is markup or a paragraph."""
    lines = _first_lines(path)
    has_markup = any(_MARKUP.search(line) or len(line) > _MAX_TITLE_CHARS for line in lines)
    return not has_markup and 2 * sum(map(_could_be_title, lines)) > len(lines)


def _could_be_title(line: str) -> bool:
    return len(line) <= _MAX_TITLE_CHARS and not (_PROSE.search(line) or _MARKUP.search(line))


def _unquoted(line: str) -> str:
    """A spreadsheet saves "Albert, Prince Consort" in quotation marks."""
    is_quoted = len(line) > 2 and line[0] == line[-1] == '"'
    return line[1:-1].replace('""', '"') if is_quoted else line

"""A delimited file: which columns hold its articles, or whether it is itself a document."""

import csv
import io
from collections import Counter
from collections.abc import Collection

from upath import UPath

from tcse.common.errors import TcseError
from tcse.schemas.settings import ColumnSettings
from tcse.sources.documents.marks import Converted, table
from tcse.sources.records import Records, csv_records, first_rows
from tcse.sources.streams import open_text
from tcse.time.forms import written_dates

TEXT_COLUMNS = ("text", "markdown", "content", "body")

_LONGEST_NAME, _LONGEST_CELL = 60, 200


def choose_columns(place: str, found: Collection[str], named: ColumnSettings) -> tuple[str, str]:
    """The title's column and the text's. A named one that is missing is an error, not a default."""
    chosen = []
    for setting, candidates in _candidates(named).items():
        if not (column := next((each for each in candidates if each in found), "")):
            raise missing_column(place, found, setting, candidates[0])
        chosen.append(column)
    return chosen[1], chosen[0]


def missing_column(place: str, found: Collection[str], setting: str, wanted: str) -> TcseError:
    listed = ", ".join(repr(name[:_LONGEST_NAME]) for name in list(found)[:20]) or "none"
    return TcseError(
        f"{place}: no {wanted!r} field (its columns are: {listed}); "
        f"name the right one with the setting columns.{setting}"
    )


def table_records(path: UPath, named: ColumnSettings) -> Records:
    """The rows of a delimited file, whose header may lie below a caption."""
    rows = [row.names for row in first_rows(path)]
    header = next((row for row in rows if _names_articles(row, named)), None)
    likeliest = header or max(filter(_could_be_header, rows), key=len, default=[])
    return csv_records(path, set(choose_columns(str(path), likeliest, named)))


def is_table(path: UPath, named: ColumnSettings) -> bool:
    """Whether a text file has a header of articles, or is a spreadsheet's tab-separated text."""
    rows = list(first_rows(path))
    if any(_names_articles(row.names, named) for row in rows):
        return True
    is_grid = len({(row.separator, len(row.names)) for row in rows}) == 1 < len(rows)
    return is_grid and rows[0].separator == "\t" and _could_be_header(rows[0].names)


def holds_articles(path: UPath, named: ColumnSettings) -> bool:
    """By its header, or by cells that are too long for anything else."""
    rows = [row.names for row in first_rows(path)]
    has_prose = sum(max(map(len, row), default=0) > _LONGEST_CELL for row in rows) > len(rows) / 3
    return has_prose or any(_names_articles(row, named) for row in rows)


def has_dates(path: UPath) -> bool:
    """In cells of their own, and not within sentences."""
    cells = (cell.title() for row in first_rows(path) for cell in row.names if len(cell) < 40)
    return any(2 * sum(d.end - d.start for d in written_dates(c)) > len(c) for c in cells)


def as_markdown(path: UPath, most_chars: int) -> Converted:
    """Its separator is the one that parts most of its first lines."""
    seen = Counter(row.separator for row in first_rows(path) if len(row.names) > 1)
    with open_text(path) as file:
        lines = io.StringIO(file.read(most_chars + 1))
    reader = csv.reader(lines, delimiter=max(seen or ",", key=lambda sign: seen[sign]))
    try:
        return Converted(table((reader.line_num, cells) for cells in reader), "line")
    except csv.Error as error:
        raise TcseError(f"{path}, line {reader.line_num}: broken CSV: {error}") from error


def _candidates(named: ColumnSettings) -> dict[str, tuple[str, ...]]:
    title, text = named.title.strip().lower(), named.text.strip().lower()
    return {"text": (text,) if text else TEXT_COLUMNS, "title": (title or "title",)}


def _names_articles(row: list[str], named: ColumnSettings) -> bool:
    has_both = all(set(names).intersection(row) for names in _candidates(named).values())
    return has_both and not row[-1].endswith(".")  # or it is a sentence with commas


def _could_be_header(row: list[str]) -> bool:
    is_short = all(len(cell) <= _LONGEST_NAME for cell in row)
    return is_short and any(row[:-1] or row) and not row[-1].endswith(".")

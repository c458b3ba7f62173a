"""Which columns of a table hold its articles, and whether a .txt file is a table."""

from collections.abc import Collection

from upath import UPath

from tcse.common.errors import TcseError
from tcse.schemas.settings import ColumnSettings
from tcse.sources.records import Records, csv_records, first_rows

TEXT_COLUMNS = ("text", "markdown", "content", "body")

_LONGEST_NAME = 60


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


def _candidates(named: ColumnSettings) -> dict[str, tuple[str, ...]]:
    title, text = named.title.strip().lower(), named.text.strip().lower()
    return {"text": (text,) if text else TEXT_COLUMNS, "title": (title or "title",)}


def _names_articles(row: list[str], named: ColumnSettings) -> bool:
    has_both = all(set(names).intersection(row) for names in _candidates(named).values())
    return has_both and not row[-1].endswith(".")  # or it is a sentence with commas


def _could_be_header(row: list[str]) -> bool:
    is_short = all(len(cell) <= _LONGEST_NAME for cell in row)
    return is_short and any(row[:-1] or row) and not row[-1].endswith(".")

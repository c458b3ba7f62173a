"""Excel as Markdown: a table for each sheet, with its cells as they are shown."""

import datetime
import io
import re
from collections.abc import Iterator
from typing import Any

import openpyxl

from tcse.common.errors import TcseError
from tcse.sources.documents.marks import Converted, table
from tcse.sources.documents.office import properties

_MOST_CELLS = 1_000_000


def convert(content: bytes) -> Converted:
    title, date = properties(content)
    book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    parts = []
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        is_named = not re.fullmatch(r"(?i)(?:sheet|table)? ?\d*", sheet.title)
        parts += [f"## {sheet.title}\n"] * is_named + [table(_rows(sheet))]
    return Converted("\n".join(parts), "line", title, date)


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # which may claim a million empty rows
    cells = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if (cells := cells + len(row)) > _MOST_CELLS:
            raise TcseError(f"is too large: a sheet has over {_MOST_CELLS:,} cells")
        yield number, list(map(_shown, row))


def _shown(cell: Any) -> str:
    value, form = cell.value, cell.number_format or ""
    if isinstance(value, datetime.date):
        return value.isoformat()[: 10 if "d" in form.lower() else 7]
    if not isinstance(value, int | float) or isinstance(value, bool):
        return "" if value is None else str(value)
    value *= 100 if "%" in form else 1
    decimals, grouping = re.search(r"\.(0+)", form), "," * ("#,#" in form)
    number = format(value, grouping + (f".{len(decimals[1])}f" if decimals else ".12g"))
    sign = re.search(r"[£€¥]|(?<!\[)\$", form)
    return f"{sign[0] if sign else ''}{number}{'%' * ('%' in form)}"

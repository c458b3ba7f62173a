"""What every converter returns: Markdown, with marks that say where each part came from."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tcse.schemas.work import Layout

_MARK = re.compile("\ue000(\\d{1,9})\ue001")  # in Unicode's private use area


class Converted(NamedTuple):
    text: str
    unit: str  # that its marks count
    title: str = ""
    date: str = ""


def mark(number: int) -> str:
    """For the start of a line or a page."""
    return f"\ue000{number}\ue001"


def without_marks(converted: Converted) -> tuple[str, Layout]:
    first, *rest = _MARK.split(converted.text.encode(errors="replace").decode())
    offset, marks = len(first), []
    for number, piece in zip(rest[::2], rest[1::2], strict=True):
        marks.append((offset, int(number)))
        offset += len(piece)
    return first + "".join(rest[1::2]), Layout(converted.unit, marks)


def table(rows: Iterable[tuple[int, Sequence[str]]]) -> str:
    """Each row with its line or page. Rows above the first with several cells are a caption."""
    filled = [(number, cells) for number, cells in rows if any(map(str.strip, cells))]
    counts = [sum(map(bool, map(str.strip, cells))) for _, cells in filled]
    header = next((n for n, count in enumerate(counts) if count > 1), len(filled))
    lines = [f"{mark(n)}{_cell(' '.join(cells))}\n" for n, cells in filled[:header]]
    width = max((len(cells) for _, cells in filled[header:]), default=0)
    for at, (number, cells) in enumerate(filled[header:]):
        padded = [*map(_cell, cells), *[""] * (width - len(cells))]
        lines.append(f"{mark(number)}| {' | '.join(padded)} |")
        lines += ["|" + "---|" * width] * (not at)
    return "\n".join(lines) + "\n"


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")

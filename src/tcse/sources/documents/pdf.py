"""PDF as Markdown. Headings are told by their type, and paragraphs by the gaps between lines."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError

from tcse.common.errors import TcseError
from tcse.sources.documents.marks import Converted, mark, table
from tcse.text.spans import Text
from tcse.text.wrapping import STOP, joined

_MOST_PAGES = 1000
_SPACE = 0.15  # of the type's size: a wider gap parts two words
_WORDS: dict[str, Any] = {"x_tolerance_ratio": _SPACE, "use_text_flow": True}
_BULLET = re.compile(r"(?:[•●○▪■◦‣·\uf0b7\uf0a7]|\(cid:127\)|[-–*](?= )) ?")
_LONGEST_HEADING = 120
_LONGEST_NOTE, _NOTE_REACH = 3, 15  # lines


class _Line(NamedTuple):
    """A line of type, or a whole ruled table, which has no size."""

    page: int
    cells: list[str]  # parted by wide gaps
    size: float = 0
    is_bold: bool = False
    top: float = 0
    width: float = 0


def convert(content: bytes) -> Converted:
    try:
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            if len(pdf.pages) > _MOST_PAGES:
                raise TcseError(f"is too large: it has over {_MOST_PAGES:,} pages")
            lines, told = [line for page in pdf.pages for line in _lines(page)], pdf.metadata
    except pdfplumber.utils.exceptions.PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise TcseError("is locked with a password") from None
        raise
    if not lines:
        raise TcseError("has no text: if it is a scan, run OCR on it first")
    made = re.match(r"(?:D:)?(\d{4})(\d\d)(\d\d)", str(told.get("CreationDate", "")))
    text = "".join(_markdown(_without_margins(lines))).strip()
    return Converted(
        text, "page", str(told.get("Title", "")), "-".join(made.groups()) if made else ""
    )


def _lines(page: Any) -> Iterator[_Line]:
    """In the order in which they were set, which keeps a page's columns apart."""
    ruled = [each for each in page.find_tables() if len(each.rows) > 1 and len(each.columns) > 1]
    rows: list[list[Any]] = []
    for word in page.extract_words(return_chars=True, **_WORDS):
        is_beside = rows and abs(word["bottom"] - rows[-1][-1]["bottom"]) < word["height"] / 2
        if is_beside and word["x0"] > rows[-1][-1]["x0"]:
            rows[-1].append(word)
        elif word["upright"]:
            rows.append([word])
    told = set()
    for words in _with_side_notes(rows):
        x, y = words[0]["x0"] + 1, words[0]["top"] + words[0]["height"] / 2
        within = (t for t in ruled if t.bbox[0] <= x <= t.bbox[2] and t.bbox[1] <= y <= t.bbox[3])
        if not (holder := next(within, None)):
            yield _line(page.page_number, words)
        elif holder.bbox not in told:
            told.add(holder.bbox)
            cells = ([cell or "" for cell in row] for row in holder.extract(**_WORDS))
            yield _Line(page.page_number, [table((page.page_number, row) for row in cells)])
    page.close()


def _with_side_notes(rows: list[list[Any]]) -> list[list[Any]]:
    """A few short lines that are set beside an earlier one, as a CV's dates are, end that one."""
    placed, waiting = list[list[Any]](), rows[::-1]
    while waiting:
        first = (note := [waiting.pop()])[0][0]
        level = (
            row for row in placed[-_NOTE_REACH:] if abs(row[0]["bottom"] - first["bottom"]) < 2
        )
        beside = next((row for row in level if row[-1]["x1"] < first["x0"]), None)
        while (
            beside
            and waiting
            and waiting[-1][0]["x0"] > beside[-1]["x1"]
            and len(note) <= _LONGEST_NOTE
        ):
            note.append(waiting.pop())
        if beside and len(note) <= _LONGEST_NOTE:
            beside += (word | {"opens_a_cell": not n} for row in note for n, word in enumerate(row))
        else:
            placed += note
    return placed


def _line(page: int, words: list[Any]) -> _Line:
    chars = [char for word in words for char in word["chars"]]
    size = Counter(round(char["size"], 1) for char in chars).most_common(1)[0][0]
    cells = [""]
    for before, word in pairwise([words[0], *words]):
        is_apart = word["x0"] - before["x1"] > 1.5 * size or word.get("opens_a_cell")
        if is_apart and not _BULLET.fullmatch(cells[-1]):
            cells.append("")
        # A small digit is a footnote's mark.
        kept = (
            c["text"] for c in word["chars"] if not c["text"].isdigit() or c["size"] > 0.8 * size
        )
        cells[-1] = f"{cells[-1]} {''.join(kept)}".strip()
    is_bold = all("bold" in str(char["fontname"]).lower() for char in chars)
    return _Line(page, cells, size, is_bold, words[0]["top"], words[-1]["x1"] - words[0]["x0"])


def _without_margins(lines: list[_Line]) -> list[_Line]:
    """A running head or foot stands at one height on most pages, and differs only in digits."""
    keys = [(round(line.top), re.sub(r"\d+", "", " ".join(line.cells))) for line in lines]
    counts, ends = Counter(keys), {0, len(lines) - 1}
    for n, (a, b) in enumerate(pairwise(lines)):
        ends |= {n - 1, n, n + 1, n + 2} if a.page != b.page else set()
    return [
        line
        for n, (line, key) in enumerate(zip(lines, keys, strict=True))
        if n not in ends
        or len(line.cells) > 2
        or counts[key] <= max(2, lines[-1].page / 3)
        or not line.size
    ]


def _markdown(lines: list[_Line]) -> Iterator[str]:
    sizes = Counter[float]()
    for line in lines:
        sizes[line.size] += len(line.cells[0]) * bool(line.size)
    body = sizes.most_common(1)[0][0] if sizes else 0
    larger = sorted((size for size in sizes if size > 1.1 * body), reverse=True)
    groups: list[list[_Line]] = []
    for line in lines:
        if groups and _goes_on(groups[-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    for group in groups:
        first = group[0]
        if len(first.cells) > 1 and len(group) > 1:
            yield "\n" + table((line.page, line.cells) for line in group)
            continue
        words = [", ".join(line.cells) for line in group]
        opening, is_short = "", sum(map(len, words)) < _LONGEST_HEADING
        if bullet := _BULLET.match(words[0]):
            opening, words[0] = "- ", words[0][bullet.end() :]
        elif is_short and (first.size in larger or (first.is_bold and not STOP.search(words[-1]))):
            opening = "#" * min(6, 1 + sum(size > first.size for size in larger)) + " "
        pages = [0, *(line.page for line in group)]
        marked = [mark(b) * (a != b) + w for (a, b), w in zip(pairwise(pages), words, strict=True)]
        yield f"\n{opening}{joined(list(map(Text.of, marked))).words}\n"


def _goes_on(group: list[_Line], line: _Line) -> bool:
    last = group[-1]
    if not line.size or not last.size or len(line.cells) != len(last.cells):
        return False
    if len(line.cells) > 1:
        return True
    if (line.size, line.is_bold) != (last.size, last.is_bold) or _BULLET.match(line.cells[0]):
        return False
    is_open = not STOP.search(last.cells[0])
    if line.top < last.top:  # in the next column, or on the next page
        return is_open and line.cells[0][:1].islower()
    if line.top - last.top > 1.6 * line.size:
        return is_open and line.cells[0][:1].islower()
    return is_open or last.width > 0.85 * max(each.width for each in (*group[-3:], line))

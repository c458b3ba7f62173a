"""HTML as Markdown."""

import copy
import re
from typing import Any

import lxml.html
from bs4 import UnicodeDammit
from markdownify import markdownify

from tcse.sources.documents.marks import Converted, mark

_NOT_CONTENT = (
    "//script|//style|//nav|//noscript|//template|//svg|//img|//button|//select|//head"
    "|//body/header[nav]|//body/footer|//*[@hidden]|//*[@role='navigation']|//del|//s|//strike"
)
_DATES = "date dc.date dcterms.date dcterms.issued article:published_time pubdate".split()
_NOTE = re.compile(r"\[?[\d*†,]{1,5}\]?")
_WIDEST = 100  # columns


def convert(content: bytes) -> Converted:
    source = UnicodeDammit(content, is_html=True, user_encodings=["utf-8"]).unicode_markup or ""
    root = parsed(re.sub(r"^\s*<\?xml[^>]*>", "", source))
    meta = {
        (each.get("name") or each.get("property") or "").lower(): each.get("content") or ""
        for each in root.iter("meta")
    }
    title = meta.get("og:title") or root.findtext(".//title") or ""
    date = next((meta[name][:30].partition("T")[0] for name in _DATES if name in meta), "")
    for block in root.iter(
        "p", "li", "td", "th", "caption", "dt", "dd", *(f"h{n}" for n in range(1, 7))
    ):
        if (block.text or "").strip():
            block.text = mark(block.sourceline) + block.text.lstrip()
        elif len(block) and (block[0].text or "").strip():
            block[0].text = mark(block.sourceline) + block[0].text.lstrip()
    return Converted(as_markdown(root), "line", title, date)


def parsed(source: str) -> Any:
    return lxml.html.document_fromstring(source.strip() or "<p></p>")


def as_markdown(root: Any) -> str:
    notes = [each for each in root.iter("sup") if _NOTE.fullmatch(each.text_content().strip())]
    for unread in [*root.xpath(_NOT_CONTENT), *notes]:  # or "2020" and note 3 become "2020.3"
        unread.drop_tree()
    for each in root.iter("table"):
        _repeat_merged_cells(each)
    return markdownify(
        lxml.html.tostring(root, encoding="unicode"),
        heading_style="atx",
        bullets="-",
        strip=["a"],
        wrap=True,
        wrap_width=None,
        table_infer_header=True,
    ).strip()


def _repeat_merged_cells(table: Any) -> None:
    """Markdown has no merged cells, and without this those after one would shift."""
    above: dict[int, tuple[Any, int]] = {}  # by column: a cell, and the rows that it still spans
    for row in table.xpath("./tr|./*/tr"):
        own, cells = row.xpath("./td|./th")[::-1], list[Any]()
        is_a_title = len(own) == 1 and not above
        while (own or len(cells) in above) and len(cells) < _WIDEST:
            if len(cells) in above:
                (cell, rows), columns = above.pop(len(cells)), 1
            else:
                cell = own.pop()
                rows, columns = (_span(cell, name) for name in ("rowspan", "colspan"))
            for _ in range(1 if is_a_title else columns):
                above |= {len(cells): (cell, rows - 1)} if rows > 1 else {}
                cells.append(copy.deepcopy(cell))
        row[:] = cells


def _span(cell: Any, name: str) -> int:
    given = cell.attrib.pop(name, "").strip()
    return min(max(1, int(given)), _WIDEST) if given.isdecimal() and len(given) < 9 else 1

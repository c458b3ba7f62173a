"""Wikimedia's JSON dumps: CirrusSearch, and Enterprise with a body or with structured contents."""

import json
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from lxml import etree

from tcse.common.errors import TcseError

_Record = dict[str, Any]

# "enwiki" and "zh_yuewiki" are Wikipedias. "commonswiki" and "enwikiquote" are not.
_WIKIPEDIA = re.compile(r"((?:[a-z]{2,3}|simple)(?:_[a-z]+)*)wiki")
_CIRRUS_FIELDS = ("source_text", "opening_text", "content_model", "page_type", "wiki")
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_NO_PROSE = ("table", "figure", "blockquote", "style", "script", "sup", "math")


def is_dump_record(record: _Record) -> bool:
    return _is_index_line(record) or _is_cirrus(record) or _is_enterprise(record)


def article_fields(place: str, record: _Record) -> _Record | None:
    """The title, text, url and revision. None for an index line, a redirect or another page."""
    if _is_index_line(record):
        return None
    try:
        return _from_cirrus(record) if _is_cirrus(record) else _from_enterprise(record)
    except (KeyError, TypeError, ValueError, AttributeError, AssertionError, RecursionError):
        raise TcseError(f"{place}: a record of a Wikimedia dump whose page can't be read") from None


def _is_index_line(record: _Record) -> bool:
    return len(record) == 1 and isinstance(record.get("index"), dict)


def _is_cirrus(record: _Record) -> bool:
    has_namespace = str(record.get("namespace")).isdecimal()
    return has_namespace and any(field in record for field in _CIRRUS_FIELDS)


def _is_enterprise(record: _Record) -> bool:
    has_page = "article_body" in record or "sections" in record or "is_part_of" in record
    return has_page and "name" in record and "title" not in record


def _from_cirrus(record: _Record) -> _Record | None:
    if int(record["namespace"]) != 0 or record.get("page_type") == "redirect":
        return None
    title, url = record["title"], ""
    if wiki := _WIKIPEDIA.fullmatch(record.get("wiki") or ""):
        page = quote(title.replace(" ", "_"), errors="replace")
        url = f"https://{wiki[1].replace('_', '-')}.wikipedia.org/wiki/{page}"
    # `text` is one line with no headings, in which the references follow the prose.
    text = record.get("source_text") or record.get("text")
    return {"title": title, "text": text, "url": url, "revision": record.get("version")}


def _from_enterprise(record: _Record) -> _Record | None:
    if (record.get("namespace") or {}).get("identifier"):
        return None
    body, sections = record.get("article_body") or {}, record.get("sections") or []
    text = body.get("wikitext") or _paragraphs(body.get("html") or "")
    if not text:  # in Parquet, the sections may be JSON text
        text = "\n\n".join(_parts(json.loads(sections) if isinstance(sections, str) else sections))
    revision = (record.get("version") or {}).get("identifier")
    return {"title": record["name"], "text": text, "url": record.get("url"), "revision": revision}


def _parts(parts: list[_Record], level: int = 2) -> Iterator[str]:
    for part in parts:
        if part.get("type") == "paragraph":
            yield part.get("value") or ""
        elif part.get("type", "section") == "section":
            if part.get("name") not in (None, "", "Abstract"):
                yield _heading(part["name"], level)
            yield from _parts(part.get("has_parts") or [], min(level + 1, 6))


def _heading(text: str, level: int) -> str:
    return f"{'=' * level} {text} {'=' * level}"


def _paragraphs(html: str) -> str:
    """The headings and paragraphs of a page's HTML."""
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    page = etree.fromstring(f"<body>{html}".encode(errors="replace"), parser)
    etree.strip_elements(page, *_NO_PROSE, with_tail=False)
    for line_break in page.iter("br"):
        line_break.text = " "
    blocks = []
    for block in page.iter("p", *_HEADINGS):
        if text := " ".join(str(block.xpath("string()")).split()):
            blocks.append(text if block.tag == "p" else _heading(text, int(block.tag[1])))
    return "\n\n".join(blocks)

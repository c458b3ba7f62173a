"""MediaWiki XML dumps and WikiExtractor's <doc> output."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from upath import UPath

from tcse.common.errors import TcseError, first_line
from tcse.schemas.work import Article, Version
from tcse.sources.history import History
from tcse.sources.streams import numbered_lines, open_bytes

_CHUNK = 1 << 16
_LONGEST_TAG = 4000
_REDIRECT = re.compile(r"\s*+#REDIRECT", re.IGNORECASE)
_ATTRIBUTE = re.compile(r' (\w++)="(.*?)"(?= \w++="|>$)')


def read_xml(path: UPath) -> Iterator[Article]:
    with open_bytes(path) as stream:
        yield from parse_xml(path, iter(partial(stream.read, _CHUNK), b""))


def parse_xml(path: UPath, chunks: Iterable[bytes]) -> Iterator[Article]:
    """Each article as wikitext, with its revisions. Redirects and other pages are skipped.

    Each page is forgotten once it is passed, which mwxml doesn't do.
    """
    base, namespaces, text, revision = "", set[str](), "", ""
    history = History()
    events = _events(path, chunks)
    _, root = next(events)
    if _name(root) != "mediawiki":
        raise TcseError(f"{path} is not a MediaWiki dump: it opens with <{_name(root)[:40]}>")
    for element in (element for event, element in events if event == "end"):
        match _name(element):
            case "siteinfo":
                base = element.findtext("{*}base", "").rpartition("/")[0]
                namespaces = {
                    each.text for each in element.iterfind(".//{*}namespace") if each.text
                }
            case "revision":
                text, revision = element.findtext("{*}text", ""), element.findtext("{*}id", "")
                day, note = element.findtext("{*}timestamp", ""), element.findtext("{*}comment", "")
                history.add(Version(day.strip()[:10], text, note))
                element.clear()
            case "page":
                title = element.findtext("{*}title", "").replace("_", " ")
                prefix, colon, _ = title.partition(":")  # an old dump has no <ns>
                is_article = element.findtext("{*}ns", "0").strip() == "0" and not (
                    colon and prefix in namespaces
                )
                is_redirect = element.find("{*}redirect") is not None or _REDIRECT.match(text)
                if is_article and not is_redirect and element.find("{*}revision") is not None:
                    url = f"{base}/{quote(title.replace(' ', '_'))}" if base else ""
                    yield history.of(Article(title, text, url, revision.strip()))
                history = History()
                root.clear()


def _events(path: UPath, chunks: Iterable[bytes]) -> Iterator[Any]:
    parser: Any = XMLPullParser(("start", "end"))
    try:
        for chunk in chunks:
            parser.feed(chunk)
            yield from parser.read_events()
        parser.close()
        yield from parser.read_events()
    except ParseError as error:
        cause = first_line(error)[:120]
        raise TcseError(f"{path} is cut off, or is not a MediaWiki dump: {cause}") from error


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def read_docs(path: UPath) -> Iterator[Article]:
    attributes: dict[str, str] | None = None
    lines: list[str] = []
    for number, line in numbered_lines(path):
        if attributes is None:
            if line.startswith("<doc "):
                attributes, lines = dict(_ATTRIBUTE.findall(line.strip()[:_LONGEST_TAG])), []
            elif line.strip():
                raise TcseError(f"{path}, line {number}: expected <doc ...>")
        elif line.strip() == "</doc>":
            title = html.unescape(attributes.get("title", ""))
            text = html.unescape("".join(lines)).strip().removeprefix(title + "\n").strip()
            url, revision = attributes.get("url", ""), attributes.get("revid", "")
            yield Article(title, "" if text == title else text, url, revision)
            attributes = None
        else:
            lines.append(line)
    if attributes is not None:
        raise TcseError(f"{path} is cut off: its last <doc> doesn't end")

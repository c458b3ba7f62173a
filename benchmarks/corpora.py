"""Larger corpora from a small one, in the forms that Wikipedia comes in."""

import bz2
import json
import re
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from tcse.common.locations import locate
from tcse.common.progress import batched
from tcse.sources.files import read_file
from tcse.time.forms import MONTH

Article = dict[str, str]

_SUFFIXES = ("ia", "on", "el", "ar", "us", "en", "ix", "am", "or", "it")
_PROPER_NOUN = re.compile(rf"(?<=[a-z] )(?!{MONTH})[A-Z][a-z]{{2,}}\b")
_PAGES_A_STREAM, _PAGES_A_ROW_GROUP = 100, 1000  # as Wikimedia and the Hub have them


def copy(source: str, number: int) -> Iterator[Article]:
    """Each copy has proper nouns of its own, so that few of its templates are duplicates."""
    suffix = _SUFFIXES[number]
    for article in read_file(locate(source)):
        text = _renamed(article.text, suffix, keep=article.title)
        yield {"title": f"{article.title} ({suffix})", "text": text}


def _renamed(text: str, suffix: str, keep: str) -> str:
    return _PROPER_NOUN.sub(lambda word: word[0] + ("" if word[0] in keep else suffix), text)


def write(articles: Iterable[Article], path: Path) -> Path:
    """As its name says: Parquet, a multistream dump, or JSON Lines."""
    if path.suffix == ".parquet":
        table = pa.Table.from_pylist(list(articles))
        pq.write_table(table, path, row_group_size=_PAGES_A_ROW_GROUP)
    elif path.suffix == ".bz2":
        pages = map("".join, batched(map(_page, articles), _PAGES_A_STREAM))
        streams = ("<mediawiki>\n", *pages, "</mediawiki>\n")
        path.write_bytes(b"".join(bz2.compress(stream.encode()) for stream in streams))
    else:
        path.write_text("".join(json.dumps(article) + "\n" for article in articles))
    return path


def _page(article: Article) -> str:
    title, text = escape(article["title"]), escape(article["text"])
    revision = f"<revision><id>1</id><text>{text}</text></revision>"
    return f"<page><title>{title}</title><ns>0</ns>{revision}</page>\n"

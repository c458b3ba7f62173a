"""Articles wait for spaCy in Parquet files, so that their text needn't pass through the flow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from upath import UPath

from tcse.common import files
from tcse.common.hashing import digest
from tcse.generation.privacy import public_url
from tcse.schemas.arrow import from_table, to_table
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article, Entry, Page
from tcse.time.documents import clear_date
from tcse.time.periods import iso_start

_LONGEST_DATE = 60
_LONG = ("text", "layout", "history")  # what a page has and its entry lacks
_ARTICLES, _CHARS = 1000, 4_000_000  # the most in a file


def entry_of(article: Article | Drop, shard: str = "") -> Entry:
    """`article` may be one that a source gave up on."""
    key = digest(article.title, article.text)
    if isinstance(article, Drop):
        return Entry(key, article.title, reason=article.reason, detail=article.text)
    written = article.date[:_LONGEST_DATE]
    date = iso_start(moment) if written and (moment := clear_date(written)) else ""
    key, doubt = digest(key, date) if date else key, "" if date else written
    key = (
        digest(key, article.file, article.layout, article.history)
        if article.file or article.history
        else key
    )
    url, text_key = (
        public_url(article.url),
        digest(" ".join(article.text.split()) or article.history),
    )
    told = article.title, url, article.revision, date, article.file
    return Entry(key, *told, text_key, shard, detail=doubt)


def write_articles(articles: Iterable[Article | Drop], folder: UPath, name: str) -> Iterator[str]:
    """Yield the name of each file as it is written."""
    articles = iter(articles)
    for file in (f"{name}-{number}.articles" for number in count()):
        entries, texts, chars = [], [], 0
        for article in articles:
            entries.append(entry_of(article, file))
            texts.append([getattr(article, name, "") for name in _LONG])
            if len(entries) == _ARTICLES or (chars := chars + sum(map(len, texts[-1]))) > _CHARS:
                break
        if not entries:
            return
        table = to_table(Entry, entries)
        for column, values in zip(_LONG, zip(*texts, strict=True), strict=True):
            table = table.append_column(column, pa.array(values, pa.string()))
        files.write_bytes(folder / file, files.table_bytes(table))
        yield file


def entries_in(path: UPath) -> Iterator[Entry]:
    with path.open("rb") as file:
        return from_table(Entry, pq.ParquetFile(file).read(Entry._fields, use_threads=False))


def pages_of(entries: Sequence[Entry], folder: UPath) -> Iterator[Page]:
    for file, some in groupby(entries, lambda entry: entry.shard):
        table = files.parquet_table((folder / file).read_bytes(), list(Page._fields))
        places = pc.index_in(pa.array([entry.key for entry in some]), table["key"])
        yield from from_table(Page, table.take(places))

"""A source's file, or a piece of one that a worker can read beside the others."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from upath import UPath

from tcse.common.errors import TcseError
from tcse.common.faults import is_transient
from tcse.schemas.settings import ColumnSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article
from tcse.sources import dumps, multistream
from tcse.sources.files import MAX_ARTICLE_CHARS, UnknownFormat, articles_of, format_of, read_file
from tcse.sources.folders import SourceFile
from tcse.sources.records import open_parquet, parquet_records
from tcse.sources.streams import open_stored

# The reasons of drops that stand for a file. The text of each names the file and the cause.
UNREAD = ("no_article_in_file", "unknown_format", "unreadable_file")


class Piece(NamedTuple):
    file: SourceFile
    whole: int = 0  # the file's bytes
    size: int = 0  # its own, roughly
    kind: str = "file"  # or "row groups" of Parquet, or "streams" of a dump
    part: range = range(0)  # of the row groups, or of the bytes in which the streams start

    def is_here(self) -> bool:
        """Whether this machine has the file too."""
        with suppress(OSError):
            return bool(self.file.passed_over or self.file.path.stat().st_size == self.whole)
        return False

    def articles(
        self, columns: ColumnSettings, kept: UPath | None = None
    ) -> Iterator[Article | Drop]:
        """A folder's file that can't be read is a drop. A connection that fails is not."""
        (path, name, passed_over), count = self.file, 0
        try:
            for article in () if passed_over else self._read(columns, kept):
                count += 1
                yield usable(article)
        except TcseError as error:
            if not name or is_transient(error):
                raise
            reason = "unknown_format" if isinstance(error, UnknownFormat) else "unreadable_file"
            cause = str(error).replace(str(path), name).replace(path.path, name)
            yield Drop(
                "articles", reason, name, cause + " (those before it were read)" * (count > 0)
            )
        else:
            if name and not count and self.kind == "file":
                cause = passed_over or "holds no article"
                yield Drop("articles", "no_article_in_file", name, f"{name} {cause}")

    def _read(self, columns: ColumnSettings, kept: UPath | None) -> Iterator[Article]:
        path = self.file.path
        if self.kind == "file":
            yield from read_file(path, columns, self.file.name, kept)
        elif self.kind == "row groups":
            yield from articles_of(parquet_records(path, self.part), columns)
        else:
            with open_stored(path) as stored:
                xml = multistream.xml_of(stored, self.part.start, self.part.stop)
                yield from dumps.parse_xml(path, xml)


def usable(article: Article) -> Article | Drop:
    if len(article.text) > MAX_ARTICLE_CHARS or len(article.title) > 1000:
        return Drop("articles", "article_too_long", article.title[:1000], "")
    if not article.title:  # it decides the split, and says whose name to keep out
        return Drop("articles", "no_title", "", article.text[:200])
    if not article.text.strip() and not article.history:
        return Drop("articles", "empty_article", article.title, "")
    # macOS stores a file's name with its accents apart, and sentences are read with them joined.
    return article._replace(title=unicodedata.normalize("NFC", article.title))


def cut(file: SourceFile, size: int, columns: ColumnSettings) -> list[Piece]:
    """Pieces of about `size` bytes, in the file's order. Other formats can only be read whole."""
    if file.passed_over:
        return [Piece(file)]
    whole = 0
    with suppress(TcseError), open_stored(file.path) as stored:  # reading it will tell the cause
        whole = stored.seek(0, os.SEEK_END)
        kind = format_of(file.path, columns) if whole > size else None
        if kind == "parquet":
            return list(_row_groups(file, whole, size))
        if kind == "xml" and multistream.is_multistream(stored):
            parts = (range(start, start + size) for start in range(0, whole, size))
            return [Piece(file, whole, size, "streams", part) for part in parts]
    return [Piece(file, whole, whole)]


def _row_groups(file: SourceFile, whole: int, size: int) -> Iterator[Piece]:
    with open_parquet(file.path) as table:
        first = total = 0
        for number in range(count := table.num_row_groups):
            group = table.metadata.row_group(number)
            total += sum(group.column(n).total_compressed_size for n in range(group.num_columns))
            if total >= size or number + 1 == count:
                yield Piece(file, whole, total, "row groups", range(first, number + 1))
                first, total = number + 1, 0

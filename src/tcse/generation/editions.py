"""Documents that are dated editions of each other become one, with a history."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from upath import UPath

from tcse.common.words import plain_words
from tcse.generation.article_files import entries_in, pages_of, write_articles
from tcse.generation.steps import Step, Table
from tcse.schemas.work import Article, Entry, Page, Version
from tcse.sources.history import History
from tcse.text.spans import Text
from tcse.time.forms import written_dates
from tcse.time.periods import iso_start
from tcse.time.reading import find_times

_NUMBERING = re.compile(
    r"(?i)\b(?:v|rev|version|revision|edition)?\.? ?\d[\d.]*(?:st|nd|rd|th)?\b"
    r"|\b(?:edition|final|old|new|current|latest|archived?|revised|updated)\b"
)
_RECORDS = re.compile(r"(?i)minutes|agenda|notes|invoice|receipt|newsletter|report|statement")
_ALIKE = 0.5  # of the shorter one's pairs of words


class _Edition(NamedTuple):
    work: str  # what its title shares with the others'
    date: str
    key: str


def join_editions(articles: Step[Entry], folder: UPath) -> None:
    """The latest takes the place of all. `folder` has the files of pages."""
    editions = Table(_Edition)
    for entry in articles.kept.where("file != '' OR date != ''"):
        # The minutes of two meetings are alike, and neither replaces the other.
        if not _RECORDS.search(entry.title) and (date := _date_of(entry)):
            editions.add([_Edition(" ".join(plain_words(_undated(entry.title))), date, entry.key)])
    shared = "work IN (SELECT work FROM t GROUP BY 1 HAVING min(date) < max(date)) ORDER BY 1, 2, 3"
    for number, (_, found) in enumerate(groupby(editions.where(shared), lambda each: each.work)):
        dates = {each.key: each.date for each in found}
        pages = pages_of([articles.kept[key] for key in dates], folder)
        for part, run in enumerate(_runs(page._replace(date=dates[page.key]) for page in pages)):
            articles.kept.db.executemany("DELETE FROM t WHERE key = ?", [[p.key] for p in run])
            for earlier in run[:-1]:
                articles.drop("articles", "earlier_edition", earlier.title)
            history = History(Version(page.date, page.text, file=page.file) for page in run)
            latest = Article(*run[-1][1:])
            latest = latest._replace(title=_undated(latest.title) or latest.title)
            for name in write_articles([history.of(latest)], folder, f"editions-{number}-{part}"):
                articles.kept.add(entries_in(folder / name))


def _date_of(entry: Entry) -> str:
    """One in the file's name is meant to tell editions apart, where properties may be copied."""
    for words in (entry.file.rpartition(".")[0], entry.title):
        spaced = re.sub(r"(?<!\d)[-_./]|[-_./](?!\d)|[_/]", " ", words).title()
        for time in find_times(spaced)[-1:]:
            named = iso_start(time.period.a)
            return entry.date if entry.date.startswith(named) else named
    return entry.date


def _undated(title: str) -> str:
    spaced = re.sub(r"(?<!\d)[-_]|[-_](?!\d)", " ", title)
    dates = [(d.start, d.end) for d in written_dates(spaced.title()) if d.year]
    words = _NUMBERING.sub("", Text.of(spaced).without(dates).words)
    return " ".join(re.sub(r"\(\W*\)", "", words).split()).strip(" ,:–—-")


def _runs(pages: Iterator[Page]) -> Iterator[Sequence[Page]]:
    """Two or more in a row, of which each is later than the last, and much like it."""
    run, last = list[Page](), set[tuple[str, str]]()
    for page in pages:
        words = [word for word in plain_words(page.text) if not word.isdigit()]
        pairs = set(pairwise(words))
        is_alike = len(pairs & last) > _ALIKE * min(len(pairs), len(last))
        if run and (page.history or not is_alike or page.date == run[-1].date):
            yield from [run] * (len(run) > 1)
            run = []
        run, last = [*run, page] if not page.history else [], pairs
    yield from [run] * (len(run) > 1)

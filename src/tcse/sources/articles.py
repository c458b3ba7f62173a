"""Every kind of source, as one stream of articles."""

import logging
import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.resources import files

from tcse.common.errors import TcseError
from tcse.common.locations import locate, public_name
from tcse.common.store import Work
from tcse.common.titles import title_key, without_folders
from tcse.schemas.manifest import Exclusion
from tcse.schemas.settings import SAMPLE, ColumnSettings, GenerateSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article
from tcse.sources.files import USUAL_COLUMNS, UnknownFormat, format_of, read_file, title_of_file
from tcse.sources.folders import SourceFile, list_files
from tcse.sources.pieces import UNREAD, Piece, usable
from tcse.sources.streams import head
from tcse.sources.titles import ARTICLE_URL, read_titles, title_of, titles_in
from tcse.sources.wikipedia import Wikipedia, contact_of

log = logging.getLogger(__name__)


def check_sources(sources: Sequence[str], settings: GenerateSettings) -> None:
    """Refuse what can be known to be wrong without reading much."""
    if not sources:
        raise TcseError(f"the list of sources is empty: add one, or {SAMPLE} for the sample")
    for kind, target in map(_kind_of, sources):
        if kind != "file":
            contact_of(settings.wikipedia)
        if kind == "titles":
            head(locate(target))
        elif (
            kind == "file" and not (first := list_files(target, settings.wikipedia.contact)[0]).name
        ):
            next(read_file(first.path, settings.columns), None)
    for source in settings.exclude_from:
        list_files(source.removeprefix("titles:"))


def source_name(source: str) -> str:
    """A name fit to publish: no folders of the user's, and no credentials."""
    if source == SAMPLE:
        return source
    kind, target = _kind_of(source)
    return public_name(target) if kind in ("file", "titles") else f"{kind}:{target}"


def excluded_titles(
    titles: Sequence[str], sources: Sequence[str], columns: ColumnSettings = USUAL_COLUMNS
) -> set[str]:
    """The keys of some titles, and of the pages or titles in some files."""
    listed = list(map(title_of, titles))
    for file in (f for source in sources for f in list_files(source.removeprefix("titles:"))):
        if file.name and not file.passed_over and format_of(file.path) == "text":
            listed.append(title_of_file(file.path))  # a document may look like a list
        try:
            listed += () if file.passed_over else titles_in(file.path, columns)
        except UnknownFormat:
            if not file.name:
                raise
            log.warning("Exclusions: not read: %s, whose format is unknown", file.name)
    return {title_key(without_folders(title)) for title in listed}


class Corpus:
    def __init__(self, settings: GenerateSettings, journal: Work) -> None:
        self._settings, self._journal = settings, journal
        self._contact = settings.wikipedia.contact
        self._lists = [
            (public_name(s), excluded_titles([], [s], settings.columns))
            for s in settings.exclude_from
        ]
        if settings.exclude_titles:
            self._lists.append(("exclude_titles", excluded_titles(settings.exclude_titles, [])))
        self._excluded = set[str]().union(*(keys for _, keys in self._lists))
        self._met: set[str] = set()
        self._left = settings.limit

    def exclusions(self) -> list[Exclusion]:
        return [
            Exclusion(name=name, listed=len(keys), excluded=len(keys & self._met))
            for name, keys in self._lists
        ]

    def files(self, source: str) -> list[SourceFile]:
        """Those of a source of articles, or none if it names pages of Wikipedia."""
        kind, target = _kind_of(source)
        return list_files(target, self._contact) if kind == "file" else []

    def read(self, source: str) -> Iterator[Article | Drop]:
        """Up to the run's limit, towards which a file that is not read doesn't count."""
        found = self._read(source)
        while self._left != 0 and (article := next(found, None)):
            yield self.screen(article)
            if self._left and not (isinstance(article, Drop) and article.reason in UNREAD):
                self._left -= 1
                if not self._left:
                    log.info("Articles: stopped at the limit of %s", self._settings.limit)

    def _read(self, source: str) -> Iterator[Article | Drop]:
        kind, target = _kind_of(source)
        if kind == "file":
            for file in list_files(target, self._contact):
                yield from Piece(file).articles(self._settings.columns)
            return
        for title in self._titles(kind, target):
            is_wanted = title_key(title) not in self._excluded
            yield self._wikipedia.article(title) if is_wanted else Article(title, "")

    def close(self) -> None:
        if "_wikipedia" in vars(self):
            self._wikipedia.close()

    @cached_property
    def _wikipedia(self) -> Wikipedia:
        return Wikipedia(self._settings.wikipedia, self._journal)

    def _titles(self, kind: str, target: str) -> Iterator[str]:
        if kind == "category":
            return self._wikipedia.category_titles(target)
        return (
            read_titles(locate(target), self._settings.columns)
            if kind == "titles"
            else iter([target])
        )

    def excludes(self, title: str) -> bool:
        if is_listed := bool(self._excluded) and title_key(title) in self._excluded:
            self._met.add(title_key(title))
        return is_listed

    def screen(self, article: Article | Drop) -> Article | Drop:
        if self.excludes(article.title):
            return Drop("articles", "excluded", article.title, "")
        return article if isinstance(article, Drop) else usable(article)


def _kind_of(source: str) -> tuple[str, str]:
    """("file", path), ("titles", path), ("wikipedia", title) or ("category", name).

    It goes by the name alone, so that no file's content is sent anywhere unless the user says so.
    """
    if not source.strip():
        raise TcseError("a source is blank: name a file, a folder or a page")
    if source == SAMPLE:
        return "file", str(files("tcse.sources") / "sample.jsonl")
    prefix, colon, rest = source.partition(":")
    prefix = prefix.strip().lower() if colon else ""
    if prefix == "titles":
        return prefix, rest
    is_address = ARTICLE_URL.match(source) and not os.path.exists(source)  # as in a saved site
    if prefix in ("wikipedia", "category") or is_address:
        title = title_of(rest if prefix in ("wikipedia", "category") else source)
        if not title:
            raise TcseError(f"the source {source!r} names no page")
        is_category = prefix == "category" or title.lower().startswith("category:")
        return "category" if is_category else "wikipedia", title
    return "file", source

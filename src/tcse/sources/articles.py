"""Every kind of source, as one stream of articles."""

import logging
import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from importlib.resources import files

from upath import UPath

from tcse.common.errors import TcseError
from tcse.common.locations import locate, public_name
from tcse.common.store import Work
from tcse.common.titles import title_key, without_folders
from tcse.schemas.manifest import Exclusion
from tcse.schemas.settings import SAMPLE, ColumnSettings, GenerateSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article
from tcse.sources.fact_files import read_fact_file
from tcse.sources.files import USUAL_COLUMNS, format_of, read_file
from tcse.sources.folders import SourceFile, list_files
from tcse.sources.git import check_repository, read_repository
from tcse.sources.pieces import UNREAD, Piece, usable
from tcse.sources.streams import head
from tcse.sources.titles import ARTICLE_URL, read_titles, title_of, titles_in
from tcse.sources.wikipedia import Wikipedia, contact_of

log = logging.getLogger(__name__)

SAMPLES = {SAMPLE: "sample.jsonl", "sample:company": "company"}
_EDITS = "edits"


def check_sources(sources: Sequence[str], settings: GenerateSettings) -> None:
    """Refuse what can be known to be wrong without reading much."""
    if settings.facts:
        read_fact_file(locate(settings.facts), settings.facts, only_edits=False)
    if not sources:
        raise TcseError(f"the list of sources is empty: add one, or {SAMPLE} for the sample")
    for kind, target in map(_kind_of, sources):
        if kind == "git":
            check_repository(target)
        elif kind != "file":
            contact_of(settings.wikipedia)
        if kind == "titles":
            head(locate(target))
        elif kind == "file":
            first = list_files(target, settings.wikipedia.contact)[0]
            if not first.name and format_of(first.path) != "document":  # converting is slow
                next(read_file(first.path, settings.columns), None)
    for source in settings.exclude_from:
        list_files(source.removeprefix("titles:"))


def with_facts(sources: Sequence[str], settings: GenerateSettings) -> list[str]:
    """The file of facts edits the sources, or takes the place of the default one."""
    if not settings.facts:
        return list(sources)
    return (
        [settings.facts] if list(sources) == [SAMPLE] else [*sources, f"{_EDITS}:{settings.facts}"]
    )


def source_name(source: str) -> str:
    """A name fit to publish: no folders of the user's, and no credentials."""
    if source in SAMPLES:
        return source
    kind, target = _kind_of(source)
    if kind == "git":
        return f"git:{public_name(locate(target))}"
    return public_name(target) if kind in ("file", "titles", _EDITS) else f"{kind}:{target}"


def excluded_titles(
    titles: Sequence[str], sources: Sequence[str], columns: ColumnSettings = USUAL_COLUMNS
) -> set[str]:
    """The keys of some titles, and of the pages or titles in some files."""
    listed = list(map(title_of, titles))
    for file in (f for source in sources for f in list_files(source.removeprefix("titles:"))):
        if file.passed_over:
            continue
        if file.name and format_of(file.path) == "text":
            listed += (a.title for a in read_file(file.path))  # a document may look like a list
        try:
            listed += titles_in(file.path, columns)
        except TcseError as error:
            # A document that can't be read gives no rows either, but half a file of articles does.
            if not file.name or format_of(file.path) not in ("document", "unknown"):
                raise
            log.warning("Exclusions: not read: %s", str(error).replace(str(file.path), file.name))
    return {title_key(without_folders(title)) for title in listed}


class Corpus:
    def __init__(
        self, settings: GenerateSettings, journal: Work, converted: UPath | None = None
    ) -> None:
        self._settings, self._journal, self._converted = settings, journal, converted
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
        """Those of a source of articles, or none if it names a repository or pages of Wikipedia."""
        kind, target = _kind_of(source)
        edits = self._settings.facts and locate(self._settings.facts)
        listed = list_files(target, self._contact) if kind == "file" else []
        return [file for file in listed if not file.name or file.path != edits]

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
            for file in self.files(source):
                yield from Piece(file).articles(self._settings.columns, self._converted)
            return
        if kind == _EDITS:
            yield read_fact_file(locate(target), public_name(target), only_edits=True)
            return
        if kind == "git":
            yield from read_repository(target, self._converted)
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
    """("file", path), ("titles", path), ("git", path), ("wikipedia", title) or ("category", name).

    It goes by the name alone, so that no file's content is sent anywhere unless the user says so.
    """
    if not source.strip():
        raise TcseError("a source is blank: name a file, a folder or a page")
    if source in SAMPLES:
        return "file", str(files("tcse.sources") / SAMPLES[source])
    prefix, colon, rest = source.partition(":")
    prefix = prefix.strip().lower() if colon else ""
    if prefix in ("titles", "git", _EDITS):
        return prefix, rest
    is_address = ARTICLE_URL.match(source) and not os.path.exists(source)  # as in a saved site
    if prefix in ("wikipedia", "category") or is_address:
        title = title_of(rest if prefix in ("wikipedia", "category") else source)
        if not title:
            raise TcseError(f"the source {source!r} names no page")
        is_category = prefix == "category" or title.lower().startswith("category:")
        return "category" if is_category else "wikipedia", title
    return "file", source

"""Where a release's text came from."""

import logging
from collections.abc import Iterable
from typing import Any, NamedTuple

from tcse.common.hashing import digest
from tcse.generation.article_files import entry_of
from tcse.generation.method import add_article
from tcse.generation.privacy import Privacy, is_wikipedias
from tcse.generation.steps import Step, Table
from tcse.release.licences import hub_id
from tcse.schemas.manifest import Exclusion, SourceVersion
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Entry
from tcse.sources.articles import Corpus, source_name
from tcse.sources.pieces import UNREAD

log = logging.getLogger(__name__)

_UNCLEAR_DATE = (
    'Dates in %s such as %r, of %r, are unclear, so "last year" can\'t count from them: '
    "write them as 2024-01-31"
)


class Provenance(NamedTuple):
    sources: list[SourceVersion]
    exclusions: list[Exclusion]

    def license(self, settings: GenerateSettings) -> str:
        """As the Hugging Face Hub spells it."""
        if settings.license.strip():
            return hub_id(settings.license)
        is_wikipedia = {s.from_wikipedia for s in self.sources if s.articles} == {"all"}
        return "cc-by-sa-4.0" if is_wikipedia else "unknown"


def record_sources(
    corpus: Corpus, sources: Iterable[tuple[str, Iterable[Entry]]], privacy: Privacy
) -> tuple[Step[Entry], Provenance]:
    """`sources` has each source's articles, in their order."""
    articles, read = Step(Table(Entry, "key")), []
    for source, entries in sources:
        count, unread, contents, on_wikipedia, undated = 0, 0, "", set(), None
        for entry in entries:
            if entry.reason in UNREAD:
                log.warning("Not read: %s", entry.detail)
                unread += 1
            elif entry.reason == "fetch_failed":
                log.warning("Not fetched: %r (%s)", entry.title, entry.detail)
            elif corpus.excludes(entry.title):
                entry = entry_of(Drop("articles", "excluded", entry.title, ""))
            elif not entry.reason:
                on_wikipedia.add(is_wikipedias(entry.url))
                undated = undated or (entry if entry.detail else None)
            privacy.add(entry)
            add_article(articles, entry)
            count, contents = count + 1, digest(contents, entry.key)
        share: Any = "some" if len(on_wikipedia) > 1 else "all" if any(on_wikipedia) else "none"
        name = source_name(source)
        read.append(SourceVersion(name=name, articles=count, digest=contents, from_wikipedia=share))
        missed = f"; files not read: {unread:,}" if unread else ""
        log.info("Articles: %s read from %s%s", f"{count - unread:,}", name, missed)
        if undated:
            log.warning(_UNCLEAR_DATE, name, undated.detail, undated.title)
    for each in corpus.exclusions():
        line = f"excluded {each.excluded:,} of {each.listed:,} listed in {each.name}"
        if each.excluded:
            log.info("Articles: %s", line)
        else:
            log.warning("NOTHING WAS EXCLUDED (%s). Are its titles those of the sources?", line)
    return articles, Provenance(read, corpus.exclusions())

"""Where a release's text came from, and what may be said of it in public."""

import logging
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tcse.common.errors import without_secrets
from tcse.common.hashing import digest
from tcse.common.locations import public_name
from tcse.generation.article_files import entry_of
from tcse.generation.method import add_article
from tcse.generation.steps import Step, Table
from tcse.schemas.manifest import Exclusion, Recipe, SourceVersion
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Entry
from tcse.sources.articles import Corpus, source_name

log = logging.getLogger(__name__)

_WIKIPEDIA = re.compile(r"https?://(?:[\w-]+\.)*wikipedia\.org(?:[/?]|$)", re.IGNORECASE)
# An article's own address often needs its query, as in "?curid=12".
_HAS_SECRET = re.compile(r"://[^/]*@|[?&][\w-]*(?:token|sig|key|secret|pass|auth|credential)", re.I)


class Provenance(NamedTuple):
    sources: list[SourceVersion]
    exclusions: list[Exclusion]

    def license(self, settings: GenerateSettings) -> str:
        """As the Hugging Face Hub spells it."""
        is_wikipedia = {s.from_wikipedia for s in self.sources if s.articles} == {"all"}
        given = "-".join(settings.license.lower().split())
        return given or ("cc-by-sa-4.0" if is_wikipedia else "unknown")


def record_sources(
    corpus: Corpus, sources: Iterable[tuple[str, Iterable[Entry]]]
) -> tuple[Step[Entry], Provenance]:
    """`sources` has each source's articles, in their order."""
    articles, read = Step(Table(Entry, "key")), []
    for source, entries in sources:
        count, contents, on_wikipedia = 0, "", set()
        for entry in entries:
            if corpus.excludes(entry.title):
                entry = entry_of(Drop("articles", "excluded", entry.title, ""))
            if not entry.reason:
                on_wikipedia.add(bool(_WIKIPEDIA.match(entry.url)))
                if _HAS_SECRET.search(entry.url):
                    entry = entry._replace(url=without_secrets(entry.url))
            add_article(articles, entry)
            count, contents = count + 1, digest(contents, entry.key)
        share: Any = "some" if len(on_wikipedia) > 1 else "all" if any(on_wikipedia) else "none"
        read.append(
            SourceVersion(
                name=source_name(source), articles=count, digest=contents, from_wikipedia=share
            )
        )
        log.info("Articles: %s read from %s", f"{count:,}", read[-1].name)
    for each in corpus.exclusions():
        line = f"excluded {each.excluded:,} of {each.listed:,} listed in {each.name}"
        if each.excluded:
            log.info("Articles: %s", line)
        else:
            log.warning("NOTHING WAS EXCLUDED (%s). Are its titles those of the sources?", line)
    return articles, Provenance(read, corpus.exclusions())


def public_recipe(settings: GenerateSettings) -> Recipe:
    """The recipe without the user's folders and secrets."""

    def model(name: str) -> str:
        return public_name(name) if Path(name).expanduser().is_absolute() else name

    recipe = settings.recipe()
    return recipe | {
        "exclude_titles": [
            without_secrets(t) if _HAS_SECRET.search(t) else t for t in settings.exclude_titles
        ],
        "exclude_from": list(map(public_name, settings.exclude_from)),
        "spacy_model": model(settings.spacy_model),
        "questions": recipe["questions"] | {"model": model(settings.questions.model)},
    }


def public_drops(drops: Iterable[Drop], settings: GenerateSettings) -> Iterator[Drop]:
    return (d if settings.drops == "text" else Drop(d.stage, d.reason, "", "") for d in drops)

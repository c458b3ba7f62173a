"""Text that is not Wikipedia's enters a release only where a row needs it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pyarrow.compute as pc
from upath import UPath

from tcse.common import files
from tcse.common.errors import without_secrets
from tcse.common.locations import public_name
from tcse.generation.steps import Local, Table
from tcse.schemas.arrow import values_of
from tcse.schemas.manifest import Recipe
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Entry, Event

_WIKIPEDIA = re.compile(r"https?://(?:[\w-]+\.)*wikipedia\.org(?:[/?]|$)", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?|ftp)://|www\.|doi:|urn:", re.IGNORECASE)
# An article's own address often needs its query, as in "?curid=12".
_HAS_SECRET = re.compile(r"://[^/]*@|[?&][\w-]*(?:token|sig|key|secret|pass|auth|credential)", re.I)
_OF_LIVE_PAGES = ("fetch_failed", "missing_page")


class _Title(NamedTuple):
    title: str
    is_wikipedias: bool


def is_wikipedias(url: str) -> bool:
    return bool(_WIKIPEDIA.match(url))


def public_url(url: str) -> str:
    """A `file:` URL, a path or a bucket's address tells of the user's machine, and is left out."""
    return _without_secret(url) if _ADDRESS.match(url) else ""


def _without_secret(text: str) -> str:
    return without_secrets(text) if _HAS_SECRET.search(text) else text


class Privacy(Local):
    """What a run may publish, going by its articles' addresses and the setting `drops`."""

    def __init__(self, settings: GenerateSettings) -> None:
        self._settings, self._titles = settings, Table(_Title, "title, is_wikipedias")
        self._is_private = lru_cache(1)(self._look_up)  # drops come in the order of their titles
        self.has_private_text = False

    def add(self, entry: Entry) -> None:
        if self._settings.drops != "text":
            is_public = is_wikipedias(entry.url) or entry.reason in _OF_LIVE_PAGES
            self._titles.add([_Title(entry.title, is_public)])
            self.has_private_text |= not (is_public or entry.reason)

    def _look_up(self, title: str) -> bool:
        return bool(self._titles.count("*", "title = ? AND NOT is_wikipedias", title))

    def recipe(self) -> Recipe:
        """Without the user's folders and secrets, or the titles of private articles left out."""
        settings, recipe = self._settings, self._settings.recipe()

        def model(name: str) -> str:
            return public_name(name) if Path(name).expanduser().is_absolute() else name

        excluded = [] if self.has_private_text else settings.exclude_titles
        return recipe | {
            "exclude_titles": list(map(_without_secret, excluded)),
            "exclude_from": list(map(public_name, settings.exclude_from)),
            "facts": settings.facts and public_name(settings.facts),
            "spacy_model": model(settings.spacy_model),
            "questions": recipe["questions"] | {"model": model(settings.questions.model)},
        }

    def public_drops(self, drops: Iterable[Drop]) -> Iterator[Drop]:
        for drop in drops:
            yield drop._replace(title="", text="") if self.withholds(drop.title) else drop

    def withholds(self, title: str) -> bool:
        """Whether an article is named in the release only if a row needs it."""
        return self._settings.drops == "counts" or self._is_private(title)

    def save_private_drops(self, drops: Iterable[Drop], path: UPath) -> bool:
        """Return whether there are any. They replace those of the last run."""
        private = (drop._asdict() for drop in drops if self._is_private(drop.title))
        lines = (json.dumps(drop, ensure_ascii=False).encode() + b"\n" for drop in private)
        with files.staged(path, lines) as written:
            return written.stat().st_size > 0

    def listed(self, events: Sequence[Event], rows: bytes) -> list[Event]:
        """Of a block's private templates, those that its rows name or quote. `rows` is Parquet."""
        if not self.has_private_text:
            return list(events)
        table = files.parquet_table(rows, ["template_id", "candidates", "title", "context"])
        partners = pc.struct_field(pc.list_flatten(table["candidates"]), "template_id")
        named = {*values_of(table["template_id"].unique()), *values_of(partners.unique())}
        asked = {event.timeline for event in events if event.template_id in named} - {""}
        excerpts, passages = table.filter(pc.field("title") != ""), defaultdict(set)
        for title, context in zip(*map(values_of, excerpts.columns[2:]), strict=True):
            passages[title].add(context)
        return [
            event
            for event in events
            if event.template_id in named
            or event.timeline in asked  # each of its values tells whether an answer is stale
            or is_wikipedias(event.url)
            or any(event.sentence in passage for passage in passages[event.title])
        ]

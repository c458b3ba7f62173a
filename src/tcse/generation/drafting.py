"""From pages to their drafts, and from all the drafts to the sentences that are kept."""

import logging
from collections.abc import Callable, Iterable
from itertools import groupby, islice
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from tcse.common.hashing import digest
from tcse.generation.copies import Copies
from tcse.generation.presets.protocol import Preset, Reconcile
from tcse.generation.steps import Step, Table
from tcse.schemas.arrow import values_of
from tcse.schemas.work import Draft, Entry, Page
from tcse.verify.identity import template_id

log = logging.getLogger(__name__)

_COPIES_NAMED = 20


class _Statement(NamedTuple):
    key: str  # of its sentence and its fact
    article: str
    title: str


def draft_pages(pages: Iterable[Page], drafter: Callable[[Page], list[Draft]]) -> list[Draft]:
    """Each with what follows from its article's text and title, which is all that is kept."""
    return [
        draft._replace(title=page.title, template_id=_id_of(draft))
        for page in pages
        for draft in drafter(page)
    ]


def _id_of(draft: Draft) -> str:
    return "" if draft.reason else draft.template_id or template_id(draft.context_template)


class Drafts:
    """Takes whole articles' drafts in any order. It drops the refused, repeated and disputed."""

    def __init__(self, articles: Step[Entry]) -> None:
        self._articles, self._sound = articles, Table(Draft)
        self._step = Step(Table(Draft, "template_id"), articles)
        self._copies, self._statements = Copies(articles.kept), Table(_Statement, "key")
        self._dated_articles = self._dated = 0
        self._strikes: list[tuple[str, ...]] = []

    def add(self, drafts: pa.Table) -> None:
        is_dated, is_sound = pc.field("sentence") != "", pc.field("reason") == ""
        self._copies.add(dated := drafts.select(["key", "title", "sentence"]).filter(is_dated))
        self._dated_articles += len(dated["key"].unique())
        self._dated += len(dated)
        self._sound.add_columns(drafts.filter(is_sound).columns)
        strikes = drafts.select(["reason", "fact_key"]).filter(
            ~is_sound & (pc.field("fact_key") != "")
        )
        self._strikes += zip(*map(values_of, strikes.columns), strict=True)
        refused = drafts.select(["reason", "title", "sentence", "position"]).filter(~is_sound)
        stages = pc.if_else(pc.equal(refused["sentence"], ""), "articles", "sentences")
        self._step.dropped.add_columns([stages, *refused.columns])

    def choose(self, preset: Preset) -> Step[Draft]:
        step, articles = self._step, self._articles
        if preset.reconcile:  # first, since a near copy may differ just where it matters
            self._reconcile(preset.reconcile)
        copies = self._find_copies()
        # In the order of titles, so that the order of the sources doesn't decide which copy stays.
        in_order = self._sound.where("1 ORDER BY title, key, position")
        for key, drafts in groupby(in_order, lambda draft: draft.key):
            entry = articles.kept[key]
            for draft in drafts:
                if not (reason := draft.reason or "copy_of_article" * (key in copies)):
                    asked_in = self._asked_in(draft) if preset.fact_of else ""
                    kept = draft._replace(url=entry.url, revision=entry.revision, asked_in=asked_in)
                    reason = "" if step.kept.add([kept]) else "duplicate_template"
                if reason:
                    step.drop("sentences", reason, draft.title, draft.sentence, draft.position)
        read = articles.kept.count() + articles.dropped.count()
        step.counted = [
            ("articles", "articles", read, self._dated_articles),
            ("sentences", preset.unit, self._dated, step.kept.count()),
        ]
        return step

    def _reconcile(self, reconcile: Reconcile) -> None:
        db = self._sound.db
        db.execute("CREATE INDEX timelines ON t (timeline)")
        db.execute("CREATE INDEX unowned ON t (unowned)")
        if self._strikes:
            db.execute("CREATE INDEX facts ON t (fact_key)")
            db.executemany(
                "UPDATE t SET reason = ?, timeline = '' WHERE fact_key = ?", self._strikes
            )
        shared = "SELECT timeline FROM t WHERE timeline != '' GROUP BY 1"
        for (timeline,) in db.execute(shared).fetchall():
            given = list(self._sound.where("timeline = ? ORDER BY title, key, position", timeline))
            unowned = max(draft.unowned for draft in given) or None
            alike = list(self._sound.where("timeline = ? OR unowned = ?", unowned, timeline))
            if (drafts := reconcile(given, alike)) != given:
                db.execute("DELETE FROM t WHERE timeline = ?", [timeline])
                self._sound.add(drafts)
            if sides := {draft.key: draft.title for draft in drafts if draft.reason == "conflict"}:
                titles = sides if len(sides) > 1 else {draft.key: draft.title for draft in given}
                self._step.conflicts.add(tuple(titles.values()))
        for conflict in sorted(self._step.conflicts):
            named = " and ".join(map(repr, conflict))
            log.warning("Conflict: %s disagree, so neither statement is asked about", named)

    def _find_copies(self) -> dict[str, str]:
        copies, articles = self._copies.originals(), self._articles.kept
        for pair in islice(copies.items(), _COPIES_NAMED):
            titles = (articles[key].title for key in pair)
            log.warning("Copies: %r repeats %r, and gives no rows", *titles)
        if len(copies) > _COPIES_NAMED:
            log.warning("Copies: %s articles in all repeat another", f"{len(copies):,}")
        return copies

    def _asked_in(self, draft: Draft) -> str:
        """A fact that an earlier article states alike stays, since it bears on its neighbours."""
        key = digest(draft.sentence, draft.context_template)
        if self._statements.add([_Statement(key, draft.key, draft.title)]):
            return ""
        first = self._statements[key]
        return "" if first.article == draft.key else first.title

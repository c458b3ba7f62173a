"""Verify a run's rows, publish them, and say so."""

import logging
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial, reduce
from importlib.metadata import version
from typing import NamedTuple

from prefect import runtime
from prefect.artifacts import create_markdown_artifact

from tcse.common.errors import without_secrets
from tcse.common.hashing import digest
from tcse.common.locations import locate, private_folder
from tcse.common.pages import as_markdown, render
from tcse.generation.coverage import file_counts
from tcse.generation.method import blocks
from tcse.generation.provenance import Provenance
from tcse.generation.reasons import explain
from tcse.generation.steps import Step, Table
from tcse.release import staging, summary
from tcse.release.changed_answers import changed_answers
from tcse.release.release import Release
from tcse.release.shard_check import ShardCheck, rules_of
from tcse.release.verification import file_problems
from tcse.schemas.manifest import Manifest, SplitCounts
from tcse.schemas.tables import SPLITS
from tcse.schemas.work import Event, RowShard
from tcse.tasks import events
from tcse.tasks.pool import Call, task
from tcse.tasks.run import Run
from tcse.tasks.shards import check_shard

log = logging.getLogger(__name__)


class _Listed(NamedTuple):
    split: str
    title: str


@task("Verify and publish")
def publish(run: Run, provenance: Provenance, templates: Step[Event], rows: Step[RowShard]) -> str:
    paths = [locate(shard.path) for shard in rows.kept.where("1 ORDER BY key")]
    # It ignores revisions and source sentences, which can change while the rows don't.
    texts = ((t.split, t.context_template, t.question_template, t.detail) for t in templates.kept)
    recipe, license_ = run.privacy.recipe(), provenance.license(run.settings)
    terms = recipe, license_, run.privacy.has_private_text
    contents = digest(*terms, reduce(digest, texts, ""), [path.name for path in paths])
    release = previous = run.home.latest()
    if release and release.manifest.content_digest == contents and not any(file_problems(release)):
        log.info("The rows and settings are unchanged, so the latest release stands")
    else:
        log.info("Verifying every row")
        run.progress.show(92, "Verifying")
        manifest = Manifest(
            created=datetime.now(UTC),
            content_digest=contents,
            settings=recipe,
            versions=_versions(run),
            sources=provenance.sources,
            exclusions=provenance.exclusions,
            license=license_,
            content_ids=True,
            distinct_texts=True,
            counts={split: SplitCounts() for split in SPLITS},
            funnel=rows.funnel(),
        )
        _stage(run, staged := Release(run.staging / "release", manifest), templates, rows)
        release = run.home.publish(staged, events.announces(run.settings.announce))
    _show(release, previous, path := without_secrets(str(release.root)), sorted(rows.conflicts))
    private = private_folder(run.home.root) / "drops.jsonl"
    if run.privacy.save_private_drops(rows.drops(), private):
        log.info("The text that was dropped is not in the release. It is in %s", private)
    _announce(run, release)
    run.home.forget_rows(but=run.home.use_of("rows"))
    run.progress.show(100, f"{release.manifest.rows:,} rows in {as_markdown(path)}")
    return str(release.root)


def _stage(run: Run, release: Release, templates: Step[Event], rows: Step[RowShard]) -> None:
    articles, counts = Table(_Listed, "title, split"), release.manifest.counts
    for whole in blocks(templates.kept, run.settings):
        drawn = locate(rows.kept[whole.name].path).read_bytes()
        block = whole._replace(events=run.privacy.listed(whole.events, drawn))
        staging.add_shard(release, block.name, block.templates, block.facts(run.preset), drawn)
        counts[block.name.partition("-")[0]].withheld += len(whole.events) - len(block.events)
        articles.add({_Listed(event.split, event.title) for event in block.events})
    for split in SPLITS:
        counts[split].articles = articles.count("*", "split = ?", split)

    def public(title: str) -> str:
        is_listed = articles.count("*", "title = ?", title)
        return title if is_listed or not run.privacy.withholds(title) else ""

    release.manifest.conflicts = [list(map(public, titles)) for titles in sorted(rows.conflicts)]
    if run.preset.fact_of:
        counted = file_counts(templates, rows, run.preset.fact_of)
        release.manifest.files = [f for f in counted if f.rows or run.settings.drops != "counts"]
    staging.add_drops(release, run.privacy.public_drops(rows.drops()))
    staging.complete(release, partial(_check_on_workers, run), run.preset.about, explain)


def _versions(run: Run) -> dict[str, str]:
    models = dict(zip(("question_model", "small_model"), run.authors or (), strict=False))
    models |= run.editors._asdict() if run.editors else {}
    models |= run.askers._asdict() if run.askers else {}
    libraries = ("spacy", "transformers", "ctranslate2") if models else ("spacy",)
    return {
        "tcse": version("tcse"),
        **run.preset.drafter.versions(run.settings),
        **{name: model.revision for name, model in models.items() if model},
        **{name: version(name) for name in libraries},
    }


def _check_on_workers(run: Run, release: Release, shards: Sequence[str]) -> Iterator[ShardCheck]:
    shared = {"root": str(release.root), "rules": rules_of(release.manifest)}
    calls = (Call({"shard": shard, **shared}, 1) for shard in shards)
    return (check for _, check in run.pool.map(check_shard, calls))


def _announce(run: Run, release: Release) -> None:
    """The event is owed until it is sent, so a run that dies just before it doesn't lose it."""
    if events.announces(run.settings.announce) and run.home.owes_event(release):
        details = {"home": str(run.home.root), "rows": release.manifest.rows}
        if events.announce(events.PUBLISHED, str(release.root), **details):
            run.home.settle_event(release)


def _show(
    release: Release, previous: Release | None, path: str, conflicts: Sequence[Sequence[str]]
) -> None:
    for line in summary.lines(release.manifest):
        log.info(line)
    for split in ("validation", "test"):
        if release.manifest.settings["splits"][split] and not release.manifest.counts[split].rows:
            log.warning(
                "The %s split is empty: give more articles, or a larger splits.%s", split, split
            )
    values = {
        "manifest": release.manifest,
        "path": path,
        "load": f'import tcse\n\nrows = tcse.load({path!r}, "train")',
        "explain": explain,
        "conflicts": conflicts,
        "nature": summary.nature(release.manifest),
        "examples": summary.examples(release, 6),
    }
    # In Markdown, since the UI cuts a table's cells off.
    for key, page, description in (
        ("release", "run", "The release, and how to load it"),
        ("funnel", "funnel", "What was kept and dropped"),
        ("samples", "samples", "Sample rows"),
    ):
        text = render(f"release/pages/{page}.md", **values)
        create_markdown_artifact(text, f"generate-{key}", description)
    change = summary.change(release, previous)
    create_markdown_artifact(change, "generate-change", "Change from the previous release")
    if previous and previous.root != release.root and release.shards("facts"):
        changed = list(changed_answers(release, previous))
        log.info("Answers that have changed since the last release: %s", f"{len(changed):,}")
        text = render("release/pages/answers.md", changed=changed)
        create_markdown_artifact(text, "generate-answers", "The answers that changed")
    if runtime.deployment.id:  # the command prints it
        log.info("The release is %s. In Python: tcse.load(%r, 'train')", path, path)

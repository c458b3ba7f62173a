"""A release's card and its report."""

from collections.abc import Callable

from tcse.common.pages import render
from tcse.release import licences, summary
from tcse.release.release import Release
from tcse.release.timelines import Timelines, place_of
from tcse.schemas.arrow import descriptions, from_table
from tcse.schemas.tables import KINDS, REASONING, TABLES, Candidate, Drop, Span

_LONGEST_SETTING = 5000
_SHARDS_DRAWN = 20


def card(release: Release, about: str) -> str:
    manifest = release.manifest
    splits = [split for split, counts in manifest.counts.items() if counts.rows]
    data_files = [{"split": split, "path": f"data/{split}-*.parquet"} for split in splits]
    front_matter = {
        "pretty_name": "TCSE: time-sensitive question answering",
        **licences.card_fields(manifest.settings["license"].strip() or manifest.license),
        "language": ["en"],
        "task_categories": ["question-answering"],
        "task_ids": ["extractive-qa"],
        "tags": ["extracted" if manifest.is_extracted else "synthetic", "temporal-reasoning"],
        **({"configs": [{"config_name": "default", "data_files": data_files}]} if splits else {}),
    }
    columns = {
        name: descriptions(record) for name, record in TABLES.items() if release.shards(name)
    }
    columns["candidates"] = descriptions(Candidate)
    has_spans = "facts" in columns or manifest.settings.get("level", 1) > 1
    columns |= {"spans": descriptions(Span)} if has_spans else {}
    shown = {n: v for n, v in manifest.settings.items() if len(str(v)) < _LONGEST_SETTING}
    return render(
        "release/pages/card.md",
        front_matter=front_matter,
        manifest=manifest,
        examples=summary.examples(release, len(manifest.kinds)),
        kinds=KINDS,
        reasoning=REASONING,
        about=about,
        recipe=shown,
        too_long=[name for name in manifest.settings if name not in shown],
        columns=columns,
    )


def report(release: Release, explain: Callable[[str], str]) -> str:
    """`explain` gives a reason for a drop in plain words."""
    reasons: dict[tuple[str, str], str] = {}
    for name in release.shards("drops")[:1]:
        for drop in from_table(Drop, release.read(name)):
            reasons.setdefault((drop.stage, drop.reason), drop.text[:300] or drop.title)
    examples = summary.examples(release, 8)
    return render(
        "release/pages/report.html",
        manifest=release.manifest,
        examples=examples,
        reasons=reasons,
        timelines=list(Timelines(release, release.shards("data")[:_SHARDS_DRAWN]).drawn()),
        place_of=place_of,
        explain=explain,
        nature=summary.nature(release.manifest),
        kinds=KINDS,
    )

"""The pages that people read: a release's card and its report."""

import re
from functools import cache
from typing import Any

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from tcse.schemas.arrow import descriptions
from tcse.schemas.tables import KINDS, TABLES, Candidate
from tcse.store import summary
from tcse.store.release import Release

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&#!~$]")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)


def card(release: Release) -> str:
    manifest = release.manifest
    splits = [split for split, counts in manifest.counts.items() if counts.rows]
    data_files = [{"split": split, "path": f"data/{split}-*.parquet"} for split in splits]
    front_matter = {
        "pretty_name": "TCSE: time-sensitive question answering",
        "license": "cc-by-sa-4.0",
        "language": ["en"],
        "task_categories": ["question-answering"],
        "task_ids": ["extractive-qa"],
        "tags": ["synthetic", "temporal-reasoning"],
        **({"configs": [{"config_name": "default", "data_files": data_files}]} if splits else {}),
    }
    columns = {name: descriptions(record) for name, record in TABLES.items()}
    return render(
        "card.md",
        front_matter=_yaml(front_matter),
        manifest=manifest,
        examples=summary.examples(release, len(manifest.kinds)),
        kinds=KINDS,
        columns=columns | {"candidates": descriptions(Candidate)},
    )


def report(release: Release) -> str:
    reasons: dict[tuple[str, str], str] = {}
    for name in release.shards("drops")[:1]:
        for drop in release.read(name).to_pylist():
            reasons.setdefault((drop["stage"], drop["reason"]), drop["text"][:300] or drop["title"])
    examples = summary.examples(release, 8)
    return render(
        "report.html", manifest=release.manifest, examples=examples, reasons=reasons, kinds=KINDS
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tcse.store", "templates"),
        autoescape=lambda name: str(name).endswith(".html.jinja"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"n": "{:,}".format, "md": as_markdown, "yaml": _yaml, "fenced": _fenced}
    return environment


def as_markdown(text: object) -> str:
    """Text that stays text in Markdown."""
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(str(text).split()))


def _yaml(values: dict[str, Any]) -> str:
    return yaml.safe_dump(values, sort_keys=False, allow_unicode=True, width=1000).strip()


def _fenced(code: str, language: str) -> str:
    fence = "`" * max([2, *map(len, re.findall("`+", code))]) + "`"
    return f"{fence}{language}\n{code}\n{fence}"

"""Assemble a release in a private folder. Only one that passes verification gets a manifest."""

from collections.abc import Callable, Iterable, Sequence

import pyarrow.compute as pc

from tcse.common import files
from tcse.common.errors import TcseError
from tcse.common.progress import batched
from tcse.release import card
from tcse.release.release import Release
from tcse.release.verification import Checker, Verdict
from tcse.schemas.manifest import MANIFEST
from tcse.schemas.tables import Drop, Fact, Template

_DROPS_PER_SHARD = 20_000


def add_shard(
    release: Release,
    name: str,
    templates: Sequence[Template],
    facts: Sequence[Fact] | None,
    rows: bytes,
) -> None:
    """`rows` is Parquet. Only some presets have facts."""
    _add(release, f"data/{name}", rows)
    _add(release, f"templates/{name}", files.parquet_bytes(Template, templates))
    if facts is not None:
        _add(release, f"facts/{name}", files.parquet_bytes(Fact, facts))
    table = files.parquet_table(rows, ["answers", "kind"])
    counts = release.manifest.counts[name.partition("-")[0]]
    counts.templates += len(templates)
    for kind in table["kind"].unique().to_pylist():
        answers = pc.struct_field(table.filter(pc.field("kind") == kind)["answers"], "text")
        counts.add(kind, len(answers), len(pc.list_flatten(answers)))


def add_drops(release: Release, drops: Iterable[Drop]) -> None:
    _add(release, "drops/part-00000.parquet", files.parquet_bytes(Drop, []))
    for number, some in enumerate(batched(drops, _DROPS_PER_SHARD)):
        _add(release, f"drops/part-{number:05d}.parquet", files.parquet_bytes(Drop, some))


def complete(release: Release, checker: Checker, about: str, explain: Callable[[str], str]) -> None:
    """Verify it, and write its pages and manifest. `about` is the preset's part of the card."""
    manifest = release.manifest
    if (verdict := Verdict(release, checker)).problems:
        raise TcseError(
            f"nothing was published: verification found {verdict.problem_count:,} problems, "
            f"such as {verdict.problems[0]}"
        )
    manifest.blind_rules, manifest.floors = verdict.blind_rules, verdict.floors
    _add(release, "README.md", card.card(release, about).encode())
    _add(release, "report.html", card.report(release, explain).encode())
    manifest.checksums = dict(sorted(manifest.checksums.items()))
    files.write_bytes(release.root / MANIFEST, manifest.model_dump_json(indent=2).encode() + b"\n")


def _add(release: Release, name: str, content: bytes) -> None:
    files.write_bytes(release.root / name, content)
    release.manifest.checksums[name] = files.sha256(content)

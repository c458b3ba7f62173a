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

# Its name, its templates, its facts if the preset has any, and its rows as Parquet.
Shard = tuple[str, Sequence[Template], Sequence[Fact] | None, bytes]


def stage(
    release: Release,
    shards: Iterable[Shard],
    drops: Iterable[Drop],
    checker: Checker,
    about: str,
    explain: Callable[[str], str],
) -> None:
    """Write the files, and complete the manifest. `about` is the preset's part of the card."""
    manifest = release.manifest

    def add(name: str, content: bytes) -> None:
        files.write_bytes(release.root / name, content)
        manifest.checksums[name] = files.sha256(content)

    for name, templates, facts, rows in shards:
        add(f"data/{name}", rows)
        add(f"templates/{name}", files.parquet_bytes(Template, templates))
        if facts is not None:
            add(f"facts/{name}", files.parquet_bytes(Fact, facts))
        table, split = files.parquet_table(rows, ["answers", "kind"]), name.partition("-")[0]
        manifest.counts[split].templates += len(templates)
        for kind in table["kind"].unique().to_pylist():
            answers = pc.struct_field(table.filter(pc.field("kind") == kind)["answers"], "text")
            manifest.counts[split].add(kind, len(answers), len(pc.list_flatten(answers)))
    add("drops/part-00000.parquet", files.parquet_bytes(Drop, []))
    for number, some in enumerate(batched(drops, _DROPS_PER_SHARD)):
        add(f"drops/part-{number:05d}.parquet", files.parquet_bytes(Drop, some))

    if (verdict := Verdict(release, checker)).problems:
        raise TcseError(
            f"nothing was published: verification found {verdict.problem_count:,} problems, "
            f"such as {verdict.problems[0]}"
        )
    manifest.blind_rules, manifest.floors = verdict.blind_rules, verdict.floors
    add("README.md", card.card(release, about).encode())
    add("report.html", card.report(release, explain).encode())
    manifest.checksums = dict(sorted(manifest.checksums.items()))
    files.write_bytes(release.root / MANIFEST, manifest.model_dump_json(indent=2).encode() + b"\n")

"""Check a release from its files alone: rows, splits, counts and checksums."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby, pairwise

import pyarrow as pa
from upath import UPath

from tcse.core import verify_rich
from tcse.core.blind import BlindRules
from tcse.core.verify import row_problems, template_problems
from tcse.schemas.arrow import R, from_table, schema_of
from tcse.schemas.manifest import Manifest, SplitCounts
from tcse.schemas.tables import SPLITS, TABLES, Drop, Row, Template
from tcse.store import files
from tcse.store.release import Release

_PROBLEMS_KEPT = 20


class Verdict:
    """What verification found. It holds one shard at a time, and keeps ids on disk."""

    def __init__(self, root: UPath, manifest: Manifest) -> None:
        self.problems: list[str] = []
        self.problem_count = 0
        self._root, self._manifest = root, manifest
        self._counts = {split: SplitCounts() for split in SPLITS}
        self._paired = 0
        self._blind = BlindRules()
        self._report("", file_problems(Release(root, manifest)))
        present = set(files.files_under(root))
        with closing(sqlite3.connect("")) as self._db:
            self._db.execute("CREATE TABLE templates (id, split, title, context)")
            self._db.execute("CREATE TABLE rows (id)")
            self._db.execute("CREATE TABLE twins (id)")
            tables = (name.partition("/") for name in present if name.endswith(".parquet"))
            for shard in sorted({s for table, _, s in tables if table in ("data", "templates")}):
                self._check_shard(shard)
            self._report("", self._leaks())
        drops = (name for name in sorted(present) if name.startswith("drops/"))
        dropped = Counter((d.stage, d.reason) for name in drops for d in self._read(name, Drop))
        self._report("manifest.json", self._miscounts(dropped))
        self.blind_rules = self._blind.scores()

    def _report(self, where: str, problems: Iterable[str]) -> int:
        before = self.problem_count
        for problem in problems:
            self.problem_count += 1
            if len(self.problems) < _PROBLEMS_KEPT:
                self.problems.append(f"{where}: {problem}" if where else problem)
        return self.problem_count - before

    def _read(self, name: str, record: type[R]) -> Iterator[R]:
        try:
            table = files.parquet_table((self._root / name).read_bytes())
        except (OSError, pa.ArrowException):
            self._report(name, ["it can't be read as Parquet"])
            return
        if not table.schema.equals(schema_of(record)):
            self._report(name, ["its columns are not those of the format"])
        elif any(map(_has_nulls, table.combine_chunks().columns)):
            self._report(name, ["it has missing values"])
        else:
            for batch in table.to_batches(2000):
                yield from from_table(record, batch)

    def _check_shard(self, shard: str) -> None:
        split = shard.partition("-")[0]
        if split not in SPLITS:
            self._report(shard, ["its name is that of no split"])
            return
        counts, rule = self._counts[split], self._manifest.settings.get("times", {}).get("rule")
        listed = list(self._read(f"templates/{shard}", Template))
        for template in listed:
            misplaced = [] if template.split == split else [f"it is filed under {split}"]
            problems = [*template_problems(template), *misplaced]
            self._report(f"template {template.template_id}", problems)
        self._db.executemany(
            "INSERT INTO templates VALUES (?, ?, ?, ?)",
            ((t.template_id, split, t.title, t.context_template) for t in listed),
        )
        templates, asked = {t.template_id: t for t in listed}, set()
        is_rich = self._manifest.settings.get("preset") == "rich"
        for group, rows in groupby(self._read(f"data/{shard}", Row), lambda row: row.group_id):
            if group:
                rows = iter(twins := list(rows))
                self._report(f"group {group}", verify_rich.twin_problems(twins))
                self._db.execute("INSERT INTO twins VALUES (?)", (group,))
            for row in rows:
                if is_rich:
                    found = verify_rich.row_problems(row, templates)
                else:
                    found = row_problems(row, templates, rule)
                if not self._report(f"row {row.id}", found):
                    self._blind.add(row)
                self._db.execute("INSERT INTO rows VALUES (?)", (row.id,))
                asked.add(row.template_id)
                counts.add(row.kind, 1, bool(row.answers.text))
        counts.templates += len(listed)
        self._paired += len(asked)

    def _leaks(self) -> Iterator[str]:
        for what, query in {
            "the row id {!r} occurs twice": "SELECT id FROM rows GROUP BY 1 HAVING count(*) > 1",
            "the group {!r} is scattered": "SELECT id FROM twins GROUP BY 1 HAVING count(*) > 1",
            "the template id {!r} occurs twice": "SELECT id FROM templates GROUP BY 1"
            " HAVING count(*) > 1",
            "the template {!r} occurs twice": "SELECT context FROM templates GROUP BY 1"
            " HAVING count(*) > 1",
            "the article {!r} is in two splits": "SELECT title FROM templates GROUP BY 1"
            " HAVING count(DISTINCT split) > 1",
        }.items():
            yield from (what.format(found) for (found,) in self._db.execute(query))
        query = "SELECT split, count(DISTINCT title) FROM templates GROUP BY 1"
        for split, articles in self._db.execute(query):
            self._counts[split].articles = articles

    def _miscounts(self, dropped: Counter[tuple[str, str]]) -> Iterator[str]:
        manifest = self._manifest
        for split, counts in self._counts.items():
            if counts != manifest.counts.get(split):
                yield f"the counts of {split} should be {counts}"
        stated = {(s.name, why): n for s in manifest.funnel for why, n in s.dropped.items()}
        if stated != dropped:
            yield "the funnel's reasons disagree with the drops table"
        for stage in manifest.funnel:
            if stage.entered != stage.kept + sum(stage.dropped.values()):
                yield f"in the stage {stage.name}, kept and dropped don't add up"
        # The first stage counts articles, and the others count sentences.
        if any(before.kept != after.entered for before, after in pairwise(manifest.funnel[1:])):
            yield "a stage of the funnel doesn't start from what the one before it kept"
        last = [(stage.entered, stage.kept) for stage in manifest.funnel[-1:]]
        if last != [(manifest.templates, self._paired)]:
            yield "the funnel doesn't end in the release's templates"


def file_problems(release: Release) -> Iterator[str]:
    """Files that are missing, changed or added."""
    present, checksums = set(files.files_under(release.root)), release.manifest.checksums
    for name, checksum in checksums.items():
        if name not in present:
            yield f"{name}: it is missing"
        elif files.sha256((release.root / name).read_bytes()) != checksum:
            yield f"{name}: its checksum is not the manifest's"
    for name in sorted(present.difference(checksums)):
        if name.partition("/")[0] in TABLES and name.endswith(".parquet"):
            yield f"{name}: it is not in the manifest"


def _has_nulls(column: pa.Array | pa.ChunkedArray) -> bool:
    if isinstance(column, pa.ChunkedArray):
        return any(map(_has_nulls, column.chunks))
    if pa.types.is_struct(column.type):
        return bool(column.null_count) or any(map(_has_nulls, column.flatten()))
    return bool(column.null_count) or (
        pa.types.is_list(column.type) and _has_nulls(column.flatten())
    )

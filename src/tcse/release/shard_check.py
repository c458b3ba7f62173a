"""The part of verification that needs only one shard, so that any worker can do it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

import pyarrow as pa
from upath import UPath

from tcse.common import files
from tcse.common.faults import is_transient
from tcse.release.blind import BlindRules
from tcse.release.floors import FloorRules
from tcse.release.reworded import plain, rewording_problems
from tcse.schemas.arrow import R, conformed, from_table, schema_of
from tcse.schemas.manifest import Manifest, Recipe, SplitCounts
from tcse.schemas.tables import SPLITS, Fact, Row, Template
from tcse.verify.excerpts import Evidence
from tcse.verify.identity import group_id, row_id
from tcse.verify.presets import checks_of, row_problems, twin_problems

_PROBLEMS_KEPT = 20


class Rules(NamedTuple):
    """What a shard's check needs of the manifest."""

    recipe: Recipe
    content_ids: bool
    rows: int


def rules_of(manifest: Manifest) -> Rules:
    return Rules(manifest.settings, manifest.content_ids, manifest.rows)


class Findings:
    """The first few problems, and the number of all."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.problem_count = 0

    def _include(self, other: "Findings") -> None:
        self.problems = [*self.problems, *other.problems][:_PROBLEMS_KEPT]
        self.problem_count += other.problem_count

    def _report(self, where: str, problems: Iterable[str]) -> int:
        before = self.problem_count
        for problem in problems:
            self.problem_count += 1
            if len(self.problems) < _PROBLEMS_KEPT:
                self.problems.append(f"{where}: {problem}" if where else problem)
        return self.problem_count - before

    def _read(self, root: UPath, name: str, record: type[R]) -> Iterator[R]:
        return from_table(record, self._table(root, name, record))

    def _table(self, root: UPath, name: str, record: type) -> pa.Table:
        """Empty if it can't be read."""
        try:
            table = conformed(record, files.parquet_table((root / name).read_bytes()))
        except (OSError, pa.ArrowException, KeyError, AttributeError) as error:
            if is_transient(error):
                raise
            self._report(name, ["it is not Parquet with the columns of the format"])
        else:
            if not any(map(_has_nulls, table.combine_chunks().columns)):
                return table
            self._report(name, ["it has missing values"])
        return schema_of(record).empty_table()


class ShardCheck(Findings):
    """A shard's problems, with the tallies and ids that are compared across shards."""

    def __init__(self, root: UPath, shard: str, rules: Rules) -> None:
        super().__init__()
        self.split = shard.partition("-")[0]
        self.counts, self.blind = SplitCounts(), BlindRules()
        self.floors = FloorRules(rules.rows)
        self.templates: list[tuple[str, str, str]] = []  # id, title and context
        self.row_ids: list[str] = []
        self.group_ids: list[str] = []
        self.asked: set[str] = set()
        self.quoted: list[str] = []  # the statements of the source that rows ask about
        if self.split not in SPLITS:
            self._report(shard, ["its name is that of no split"])
            return
        listed = list(self._read(root, f"templates/{shard}", Template))
        checks, evidence = checks_of(rules.recipe["preset"]), None
        if checks.has_facts:
            evidence = self._check_facts(root, shard, listed)
        elif (root / f"facts/{shard}").exists():
            self._report(f"facts/{shard}", ["its preset has no facts"])
        for template in listed:
            misplaced = [] if template.split == self.split else [f"it is filed under {self.split}"]
            problems = [*checks.template_problems(template), *misplaced]
            self._report(f"template {template.template_id}", problems)
            # An article may state a fact twice.
            context = template.template_id if evidence else template.context_template
            self.templates.append((template.template_id, template.title, context))
        self.counts.templates = len(listed)
        rows = self._read(root, f"data/{shard}", Row)
        self._check_rows(rows, {t.template_id: t for t in listed}, rules, evidence)
        if evidence:
            self._report(f"data/{shard}", evidence.present_problems())
            asked = (t for t in listed if t.template_id in self.asked)
            self.quoted = [f"{t.context_template}, in {t.sentence}" for t in asked]

    def _check_facts(self, root: UPath, shard: str, templates: Sequence[Template]) -> Evidence:
        evidence = Evidence(facts := list(self._read(root, f"facts/{shard}", Fact)))
        if len(facts) != len(templates):
            self._report(f"facts/{shard}", ["it doesn't have one fact for each template"])
        for fact, template in zip(facts, templates, strict=False):
            self._report(f"fact {fact.template_id}", evidence.fact_problems(fact, template))
        return evidence

    def _check_rows(
        self,
        shard: Iterable[Row],
        templates: dict[str, Template],
        rules: Rules,
        evidence: Evidence | None,
    ) -> None:
        for group, rows in groupby(shard, lambda row: row.group_id):
            if group:
                rows = iter(twins := list(rows))
                self._report(f"group {group}", twin_problems(list(map(plain, twins))))
                self.group_ids.append(group)
            for row in rows:
                found = chain(
                    row_problems(plain(row), templates, rules.recipe, evidence),
                    rewording_problems(row, rules.recipe),
                    _unfit(row, rules),
                )
                if not self._report(f"row {row.id}", found):
                    self.blind.add(row)
                    self.floors.offer(row)
                self.row_ids.append(row.id)
                self.asked.add(row.template_id)
                self.counts.add(row.kind, 1, bool(row.answers.text))


def _unfit(row: Row, rules: Rules) -> Iterator[str]:
    """What is wrong with a row under any preset."""
    if not rules.content_ids:
        if not row.id.startswith(f"{row.template_id}-"):
            yield "its id is not that of its template"
    elif row.id != row_id(row) or row.group_id not in ("", group_id(row)):
        yield "its id or its group_id is not that of its content"
    is_wanted = row.answers.text or rules.recipe["unanswerable"]
    if not is_wanted or not (row.reasoning or row.specifier in rules.recipe["specifiers"]):
        yield "the settings ask for no such row"


def _has_nulls(column: pa.Array | pa.ChunkedArray) -> bool:
    if isinstance(column, pa.ChunkedArray):
        return any(map(_has_nulls, column.chunks))
    if pa.types.is_struct(column.type):
        return bool(column.null_count) or any(map(_has_nulls, column.flatten()))
    return bool(column.null_count) or (
        pa.types.is_list(column.type) and _has_nulls(column.flatten())
    )

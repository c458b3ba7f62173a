"""Check a release from its files alone: rows, splits, counts and checksums."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import pairwise

import pyarrow.compute as pc

from tcse.common import files
from tcse.release.blind import BlindRules
from tcse.release.floors import FloorRules, agree
from tcse.release.release import Release
from tcse.release.shard_check import Findings, ShardCheck, rules_of
from tcse.schemas.manifest import BlindScores, SplitCounts
from tcse.schemas.settings import SplitSettings
from tcse.schemas.tables import SPLITS, TABLES, Drop
from tcse.verify.identity import split_of

_HAS_TEXT = (pc.field("title") != "") | (pc.field("text") != "")

Checker = Callable[[Release, Sequence[str]], Iterable[ShardCheck]]


def _in_turn(release: Release, shards: Sequence[str]) -> Iterator[ShardCheck]:
    return (ShardCheck(release.root, shard, rules_of(release.manifest)) for shard in shards)


class Verdict(Findings):
    """What verification found. It holds one shard at a time, and keeps ids on disk."""

    def __init__(self, release: Release, checker: Checker = _in_turn) -> None:
        super().__init__()
        root, self._manifest = release.root, release.manifest
        self._counts = {split: SplitCounts() for split in SPLITS}
        self._paired = 0
        self._blind, self._floors = BlindRules(), FloorRules()
        self._report("", file_problems(release))
        present = set(files.files_under(root))
        with closing(sqlite3.connect("")) as self._db:
            self._db.execute("CREATE TABLE templates (split, id, title, context)")
            self._db.execute("CREATE TABLE quoted (split, statement)")
            self._db.execute("CREATE TABLE rows (id)")
            self._db.execute("CREATE TABLE twins (id)")
            tables = (name.partition("/") for name in present if name.endswith(".parquet"))
            shards = sorted({s for table, _, s in tables if table in TABLES and table != "drops"})
            for check in checker(release, shards):
                self._add(check)
            self._report("", self._leaks())
            self._report("", self._misplaced())
        dropped: Counter[tuple[str, str]] = Counter()
        for name in sorted(name for name in present if name.startswith("drops/")):
            drops = self._table(root, name, Drop)
            tally = drops.group_by(["stage", "reason"], use_threads=False).aggregate(
                [([], "count_all")]
            )
            dropped.update({(r["stage"], r["reason"]): r["count_all"] for r in tally.to_pylist()})
            if self._manifest.settings.get("drops") == "counts" and len(drops.filter(_HAS_TEXT)):
                self._report("drops", ["it has text, where the settings ask for counts"])
        self.blind_rules, self.floors = self._blind.scores(), self._floors.scores()
        self._report("manifest.json", self._miscounts(dropped))

    def _add(self, check: ShardCheck) -> None:
        self._include(check)
        if counts := self._counts.get(check.split):
            counts.merge(check.counts)
        self._paired += len(check.asked)
        self._blind.merge(check.blind)
        self._floors.merge(check.floors)
        templates = ((check.split, *template) for template in check.templates)
        self._db.executemany("INSERT INTO templates VALUES (?, ?, ?, ?)", templates)
        if self._manifest.distinct_texts:
            quoted = ((check.split, statement) for statement in check.quoted)
            self._db.executemany("INSERT INTO quoted VALUES (?, ?)", quoted)
        for table, ids in (("rows", check.row_ids), ("twins", check.group_ids)):
            self._db.execute(
                f"INSERT INTO {table} SELECT value FROM json_each(?)", [json.dumps(ids)]
            )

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
            "the text {!r} is in two splits": "SELECT statement FROM quoted GROUP BY 1"
            " HAVING count(DISTINCT split) > 1",
        }.items():
            yield from (what.format(found) for (found,) in self._db.execute(query))
        query = "SELECT split, count(DISTINCT title) FROM templates GROUP BY 1"
        for split, articles in self._db.execute(query):
            self._counts[split].articles = articles

    def _misplaced(self) -> Iterator[str]:
        """A split that would hold a single template gives it to train."""
        settings = self._manifest.settings
        shares = SplitSettings.model_construct(**{"seed": settings["seed"]} | settings["splits"])
        spare = Counter(split for split, counts in self._counts.items() if not counts.templates)
        query = "SELECT title, split, count(*) FROM templates WHERE title != '' GROUP BY 1, 2"
        for title, split, templates in self._db.execute(query):
            if (own := split_of(title, shares)) != split:
                spare[own] -= templates
                if split != "train" or spare[own] < 0:
                    yield f"the article {title!r} belongs in {own}, and not in {split}"

    def _miscounts(self, dropped: Counter[tuple[str, str]]) -> Iterator[str]:
        manifest = self._manifest
        for split, counts in self._counts.items():
            counts.withheld = manifest.counts.get(split, counts).withheld  # the funnel checks it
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
        if [sum(s.articles for s in manifest.sources)] != [s.entered for s in manifest.funnel[:1]]:
            yield "the funnel doesn't start from the sources' articles"
        stated_scores, found = _figures(manifest.blind_rules), _figures(self.blind_rules)
        if any(abs(score - found.get(rule, -1)) > 0.11 for rule, score in stated_scores.items()):
            yield "the blind rules' scores are not those of the rows"
        if not agree(manifest.floors, self.floors):
            yield "the floors are not those of the rows"
        last = [(stage.entered, stage.kept) for stage in manifest.funnel[-1:]]
        if last != [(manifest.templates + manifest.withheld, self._paired)]:
            yield "the funnel doesn't end in the release's templates"


def _figures(scores: BlindScores) -> dict[str, float]:
    chance = {"chance": scores.chance} if scores.find_answer else {}
    return scores.find_answer | scores.tell_answerable | chance


def file_problems(release: Release) -> Iterator[str]:
    """Files that are missing, changed or added."""
    present, checksums = set(files.files_under(release.root)), release.manifest.checksums
    for name, checksum in checksums.items():
        if name not in present:
            yield f"{name}: it is missing"
        elif files.checksum(release.root / name) != checksum:
            yield f"{name}: its checksum is not the manifest's"
    for name in sorted(present.difference(checksums)):
        if name.partition("/")[0] in TABLES and name.endswith(".parquet"):
            yield f"{name}: it is not in the manifest"

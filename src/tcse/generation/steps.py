"""What a stage returns: the records that it kept, and those that it dropped."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, Generic, NamedTuple

import pyarrow as pa

from tcse.schemas.arrow import R, values_of
from tcse.schemas.manifest import Stage
from tcse.schemas.tables import Drop


class Local:
    """Prefect sends a stage's arguments along with each of its tasks. Workers get None."""

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        return type(None), ()


class Table(Local, Generic[R]):
    """Records in a temporary SQLite file, so that memory doesn't grow with the corpus."""

    def __init__(self, record: type[R], unique: str = "") -> None:
        fields = list(record._fields)  # type: ignore[attr-defined]
        self.record = record
        self._insert = f"INSERT OR IGNORE INTO t VALUES ({', '.join('?' * len(fields))})"
        # An empty name makes a file that vanishes with the process, even after kill -9.
        self.db = sqlite3.connect("", check_same_thread=False)
        self.db.execute("PRAGMA journal_mode = OFF")
        columns = [*fields, f"UNIQUE ({unique})"] if unique else fields
        self.db.execute(f"CREATE TABLE t ({', '.join(columns)})")

    def add(self, records: Iterable[R]) -> int:
        """Return how many were new."""
        return self.db.executemany(self._insert, records).rowcount

    def add_columns(self, columns: Sequence[pa.ChunkedArray]) -> None:
        """Without making a record of each row, which is most of the cost."""
        self.db.executemany(self._insert, zip(*map(values_of, columns), strict=True))

    def where(self, clause: str, *values: object) -> Iterator[R]:
        rows = self.db.execute(f"SELECT * FROM t WHERE {clause}", values)
        return map(partial(tuple.__new__, self.record), rows)

    def __getitem__(self, key: str) -> R:
        return next(self.where("key = ?", key))

    def count(self, what: str = "*", clause: str = "1", *values: object) -> int:
        query = f"SELECT count({what}) FROM t WHERE {clause}"
        return int(self.db.execute(query, values).fetchone()[0])

    def __iter__(self) -> Iterator[R]:
        return self.where("1 ORDER BY rowid")


class Checklist:
    """Which of a table's keys still have to be done."""

    def __init__(self, items: Table[R]) -> None:
        self._items = items
        items.db.execute("DROP TABLE IF EXISTS open")
        items.db.execute("CREATE TABLE open (key PRIMARY KEY) WITHOUT ROWID")
        items.db.execute("INSERT INTO open SELECT key FROM t ORDER BY key")

    def tick(self, keys: Sequence[str]) -> list[str]:
        """Return those that were wanted, and not yet done."""
        query = "DELETE FROM open WHERE key IN (SELECT value FROM json_each(?)) RETURNING key"
        return [key for (key,) in self._items.db.execute(query, [json.dumps(keys)])]

    def __len__(self) -> int:
        return int(self._items.db.execute("SELECT count(*) FROM open").fetchone()[0])

    def left(self) -> Iterator[Any]:
        return self._items.where("EXISTS (SELECT 1 FROM open WHERE key = t.key) ORDER BY rowid")


class _Dropped(NamedTuple):
    stage: str
    reason: str
    title: str
    text: str
    position: int  # in its article


class Step(Local, Generic[R]):
    """`earlier` is the step whose records entered this one."""

    def __init__(self, kept: Table[R], earlier: "Step[Any] | None" = None) -> None:
        self.kept, self.dropped = kept, Table(_Dropped)
        self.history: list[Step[Any]] = [*(earlier.history if earlier else ()), self]
        self.counted: list[tuple[str, str, int, int]] = []  # stage, unit, entered and kept
        # The titles of each set of documents that disagree.
        self.conflicts: set[tuple[str, ...]] = earlier.conflicts if earlier else set()

    def drop(self, stage: str, reason: str, title: str, text: str = "", position: int = 0) -> None:
        self.dropped.add([_Dropped(stage, reason, title, text, position)])

    def drops(self) -> Iterator[Drop]:
        """Its own, after those of the earlier steps, in an order that no worker's speed changes."""
        query = "SELECT stage, reason, title, text FROM t ORDER BY title, position, text, reason"
        rows = chain.from_iterable(step.dropped.db.execute(query) for step in self.history)
        return map(partial(tuple.__new__, Drop), rows)

    def funnel(self) -> list[Stage]:
        """What entered and left each stage is counted, so the drops can be checked against it."""
        dropped: dict[str, dict[str, int]] = defaultdict(dict)
        counts, query = (
            Counter[tuple[str, str]](),
            "SELECT stage, reason, count(*) FROM t GROUP BY 1, 2",
        )
        for step in self.history:
            counts.update({(stage, why): n for stage, why, n in step.dropped.db.execute(query)})
        for (stage, reason), count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
            dropped[stage][reason] = count
        return [
            Stage(name=name, unit=unit, entered=entered, kept=kept, dropped=dropped[name])
            for step in self.history
            for name, unit, entered, kept in step.counted
        ]

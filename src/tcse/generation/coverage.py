"""What each of a run's files gave, in counts and reasons alone."""

from collections import Counter
from collections.abc import Callable

from tcse.common import files
from tcse.common.locations import locate
from tcse.generation.steps import Step
from tcse.schemas.arrow import values_of
from tcse.schemas.manifest import FileCounts
from tcse.schemas.tables import Fact
from tcse.schemas.work import Event, RowShard
from tcse.sources.pieces import UNREAD

_MOST_FILES = 2000


def file_counts(
    templates: Step[Event], rows: Step[RowShard], fact_of: Callable[[Event], Fact]
) -> list[FileCounts]:
    """Drops know only their titles, so files that share a title share a line."""
    query = (
        "SELECT title, group_concat(file, ', ') FROM t WHERE file != '' "
        "GROUP BY 1 ORDER BY 2 LIMIT ?"
    )
    named = rows.history[0].kept.db.execute(query, [_MOST_FILES])
    counts = {title: FileCounts(file=file) for title, file in named}
    for drop in rows.drops():
        if drop.reason in UNREAD and len(counts) < _MOST_FILES:
            counts[drop.title] = FileCounts(file=drop.title, unread=drop.reason)
        elif (own := counts.get(drop.title)) and drop.stage == "articles":
            own.unread = drop.reason * (drop.reason != "earlier_edition")
        elif own and drop.stage != "candidates":
            own.missed[drop.reason] = own.missed.get(drop.reason, 0) + 1
    asked = Counter[str]()
    for shard in rows.kept if counts else ():
        asked.update(
            values_of(files.parquet_table(locate(shard.path).read_bytes(), ["template_id"])[0])
        )
    for fact in map(fact_of, templates.kept if counts else ()):
        if own := counts.get(fact.title):
            own.facts, own.rows = own.facts + 1, own.rows + asked[fact.template_id]
    return sorted(counts.values(), key=lambda each: each.file)

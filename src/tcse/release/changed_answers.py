"""The questions to which two releases give different answers."""

from collections.abc import Iterator
from typing import NamedTuple

from tcse.release.release import Release
from tcse.release.timelines import Timelines
from tcse.schemas.arrow import from_table
from tcse.schemas.tables import Row


class ChangedAnswer(NamedTuple):
    question: str
    before: str
    now: str
    place: str


def changed_answers(release: Release, previous: Release) -> Iterator[ChangedAnswer]:
    before = {row.question_id: row.answers.text for row in previous.rows() if row.question_id}
    for shard in release.shards("data") if before else ():
        rows = from_table(Row, release.read(shard))
        changed = [r for r in rows if before.get(r.question_id, r.answers.text) != r.answers.text]
        timelines = Timelines(release, [shard] if changed else [])
        for row in changed:
            places = (v.place for v in timelines.values_for(row) if v.verdict == "right")
            old, new = ("".join(each) for each in (before[row.question_id], row.answers.text))
            yield ChangedAnswer(row.question, old, new, next(places, ""))

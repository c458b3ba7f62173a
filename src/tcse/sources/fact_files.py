"""The CSV in which a user reads the timelines, and adds, corrects or strikes their facts."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from upath import UPath

from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.schemas.work import Article, Layout
from tcse.sources.documents import title_of_file
from tcse.sources.records import csv_records, first_rows
from tcse.time.notation import writes_day_first
from tcse.time.periods import iso_start
from tcse.time.reading import read_moment
from tcse.time.resolving import Context

EDITS = json.dumps(Layout("edits"))  # the layout of the article that holds them, as JSON
COLUMNS = (
    "subject attribute value start end question aliases strike file heading line page id".split()
)
ALIAS_SEPARATOR = "; "

_NEEDED = {"subject", "attribute", "value", "start"}
_IS_NO = ("", "no", "n", "false", "0")


class Edit(NamedTuple):
    subject: str
    attribute: str
    value: str  # empty if it only strikes
    start: str
    end: str
    question: str = ""
    aliases: str = ""
    timeline: str = ""  # that it was exported from, if its subject and attribute are as they were
    strikes: str = ""  # the key of a document's fact
    line: int = 0

    def id_of(self, key: str) -> str:
        """It tells whether a row has been edited since it was exported."""
        return f"t{self.timeline}.{key}.{digest(*self[:2])[:6]}.{digest(*self[:7])[:8]}"


def fact_key(subject: str, relation: str, value: str, day: str) -> str:
    """What a fact keeps from one run to the next. `day` is its start, or else its end."""
    return digest(subject, relation, value, day)[:16]


def is_fact_file(path: UPath) -> bool:
    return any(_NEEDED.issubset(row.names) for row in first_rows(path))


def read_fact_file(path: UPath, name: str, only_edits: bool) -> Article:
    """Beside the documents, an unedited row says nothing: they may have changed."""
    rows = list(_rows(path))
    unedited = {
        own_id
        for edit, own_id, is_struck in rows
        if not is_struck and _is_as_exported(edit, own_id)
    }
    timelines = {edit[:2]: edit.timeline for edit, _, _ in rows if edit.timeline}
    edits = []
    for edit, own_id, is_struck in rows:
        if only_edits and not is_struck and _is_as_exported(edit, own_id):
            continue
        # A row that was copied to add a fact leaves its original standing.
        strikes = "" if own_id in unedited else "".join(own_id.split(".")[1:2])
        if is_struck and not strikes and only_edits:
            strikes = fact_key(*edit[:3], edit.start or edit.end)
        timeline = timelines.get(edit[:2], "")
        edits.append(
            edit._replace(value=edit.value * (not is_struck), strikes=strikes, timeline=timeline)
        )
    return Article(title_of_file(name), json.dumps(edits), file=name, layout=EDITS)


def _is_as_exported(edit: Edit, own_id: str) -> bool:
    return own_id.endswith(edit.id_of("").rpartition("..")[2])


def _rows(path: UPath) -> Iterator[tuple[Edit, str, bool]]:
    """Each with its id, and whether it is struck."""
    records = [
        (
            place,
            {
                name: " ".join((record.get(name) or "").removeprefix("'").split())
                for name in COLUMNS
            },
        )
        for place, record in csv_records(path, _NEEDED)
    ]
    days = " ".join(f"{cells['start']} {cells['end']}" for _, cells in records)
    context = Context(iso_months=True, day_first=writes_day_first(days))
    for place, cells in records:
        start, end = (_iso(cells[name], context, place) for name in ("start", "end"))
        is_struck = cells["strike"].lower() not in _IS_NO or bool(
            cells["id"] and not cells["value"]
        )
        if not is_struck and not (cells["attribute"] and cells["value"] and (start or end)):
            raise TcseError(f"{place}: a fact needs an attribute, a value, and a start or an end")
        if end and end < start[: len(end)]:
            raise TcseError(f"{place}: it ends before it starts")
        edit = Edit(
            cells["subject"],
            cells["attribute"],
            cells["value"],
            start,
            end,
            cells["question"],
            cells["aliases"],
        )
        timeline, _, names, *_ = [*cells["id"].removeprefix("t").split("."), "", ""]
        is_its_own = names == edit.id_of("").split(".")[2]
        yield (
            edit._replace(timeline=timeline * is_its_own, line=int(place.rpartition(" ")[2])),
            cells["id"],
            is_struck,
        )


def _iso(written: str, context: Context, place: str) -> str:
    if written.lower() in ("", "-", "present", "now", "current", "ongoing"):
        return ""
    found = read_moment(written, context)
    if not found or (found.grain == "year" and len(written) > 4):
        raise TcseError(f"{place}: the date {written!r} is unclear: write it as 2024-01-31")
    return iso_start(found)

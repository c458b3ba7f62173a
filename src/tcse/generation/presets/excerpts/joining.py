"""Put one timeline together, from whichever documents tell of it."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from tcse.common.words import plain_words
from tcse.generation.presets.excerpts import conflicts
from tcse.generation.presets.excerpts.edits import STRUCK
from tcse.generation.presets.excerpts.records import Record
from tcse.schemas.tables import Span
from tcse.schemas.work import Draft
from tcse.text.amounts import as_amount
from tcse.time.periods import Days, Period
from tcse.time.spelling import spell_moment

_VALUES_CHECKED = 4  # of a timeline, against a model's question


def reconcile(drafts: Sequence[Draft], alike: Sequence[Draft]) -> list[Draft]:
    """Each value ends where the next begins. What is repeated or disputed gets a reason."""
    records = [Record.loaded(draft.detail) for draft in drafts]
    if not any(record.is_of_a_timeline for record in records):
        return (
            conflicts.reconcile(drafts)
            if len({draft.key for draft in drafts}) > 1
            else list(drafts)
        )
    members = {n: joined for n, record in enumerate(records) if (joined := _as_a_member(record))}
    reasons = _overruled(members) | _of_several_things(members)
    order = sorted(members.keys() - reasons.keys(), key=lambda n: (members[n].time.possible, n))
    reasons |= _repeated(members, order)
    order = [n for n in order if n not in reasons]
    members |= _ended(members, order)
    reasons |= {n: "entry_with_no_known_value" for n in order if not members[n].fact.value}
    reasons |= dict.fromkeys(
        disputed := _disputed(members, [n for n in order if n not in reasons]), "conflict"
    )
    kept = [n for n in order if n not in reasons]
    # The user's own wording counts for most, and then the fullest.
    by_weight = sorted(
        kept, key=lambda n: (members[n].fact.writer == "user", len(members[n].holds))
    )
    worded = next((members[n] for n in reversed(by_weight) if members[n].holds), None)
    unworded = "" if worded else _for_a_model([members[n] for n in kept])
    # All are filed under one title, which decides their split.
    title = min(draft.title for draft in drafts)
    others = [Record.loaded(draft.detail) for draft in alike]
    doubts, joined_drafts = [members[n].time.possible for n in disputed[:50]], []
    for n, draft in enumerate(drafts):
        if n in members:
            record = members[n]._replace(
                doubts=[*members[n].doubts, *doubts, *_superseded(members[n], others)]
            )
            record = (
                record._replace(holds=worded.holds, holds_now=worded.holds_now)
                if worded
                else record
            )
            is_lone = not worded and not unworded
            reason = reasons.get(n, "no_question_for_it" * is_lone)
            draft = record.drafted(draft)._replace(
                reason=reason, unworded=unworded, title=draft.title if reason else title
            )
        joined_drafts.append(draft)
    return joined_drafts


def is_same_value(one: str, other: str) -> bool:
    a, b = as_amount(one), as_amount(other)
    return a.equals(b) if a and b else plain_words(one) == plain_words(other)


def _as_a_member(record: Record) -> Record | None:
    """A known relation's fact joins too, if it is a state or the beginning of one."""
    if record.is_of_a_timeline:
        return record
    is_a_start = record.time.word == "in" and record.aspect == "begins"
    if (
        not record.shown
        or record.value_at < 0
        or not (is_a_start or record.time.word in ("from", "since"))
    ):
        return None
    is_open = is_a_start or record.fact.kind == "implied"
    return record._replace(
        fact=record.fact._replace(
            kind="attribute", end_span=Span() if is_open else record.fact.end_span
        ),
        time=Period("since", record.time.a, record.time.a) if is_open else record.time,
        aspect="begins",
        happens="",
        holds="",
        passage=Span(),
        group=record.fact.timeline,
    )


def _overruled(members: dict[int, Record]) -> dict[int, str]:
    """The user's value replaces a document's that begins with it."""
    own = {r.time.possible.first for r in members.values() if r.fact.writer == "user"}
    return {
        n: STRUCK
        for n, record in members.items()
        if record.fact.writer != "user" and record.time.possible.first in own
    }


def _of_several_things(members: dict[int, Record]) -> dict[int, str]:
    """A table with two amounts for one time lacks the column that tells whose each is."""
    amounts = defaultdict(set)
    for record in members.values():
        if (amount := as_amount(record.fact.value)) and amount.unit:
            amounts[record.group, record.time].add(amount[2:])
    mixed = {group for (group, _), found in amounts.items() if len(found) > 1}
    return {n: "unknown_subject" for n, record in members.items() if record.group in mixed}


def _repeated(members: dict[int, Record], order: list[int]) -> dict[int, str]:
    """A value that is stated again while it holds. One that says where it ends is the better."""
    repeated = dict[int, str]()
    before: Record | None = None
    untils = [n for n in order if members[n].time.word == "until"]
    for n in (n for n in order if members[n].time.word != "until"):
        own = members[n]
        if (
            before
            and is_same_value(before.fact.value, own.fact.value)
            and (before.time.possible.holds(own.time.possible) or before.time.a == own.time.a)
        ):
            repeated[n] = "repeats_a_fact"
        else:
            before = own
    starts = [members[n].time.possible.first for n in order]
    for n in untils:
        previous = order[bisect_right(starts, members[n].time.possible.last - 1) - 1]
        is_known = (
            members[previous].time.word != "until" or members[previous].time == members[n].time
        )
        if (
            previous != n
            and is_known
            and is_same_value(members[previous].fact.value, members[n].fact.value)
        ):
            repeated[n] = "repeats_a_fact"
    return repeated


def _ended(members: dict[int, Record], order: list[int]) -> dict[int, Record]:
    begun = [n for n in order if members[n].time.word != "until"]
    starts, ended = [members[n].time.a.possible.first for n in begun], {}
    for n in begun:
        record = members[n]
        at = bisect_right(starts, record.time.a.possible.last)
        if record.time.word == "since" and at < len(begun):
            end = members[begun[at]].time.a
            fact = record.fact._replace(end_span=Span(spell_moment(end)))
            ended[n] = record._replace(
                fact=fact, time=Period("from", record.time.a, end), aspect="begins"
            )
    return ended


def _disputed(members: dict[int, Record], order: list[int]) -> list[int]:
    """Two documents' values for one time. A day of a handover is in both periods."""
    disputed, holding = set[int](), list[int]()
    if len({members[n].fact.article for n in order}) < 2:
        return []
    for n in (n for n in order if members[n].time.word != "until"):
        own = members[n]
        holding = [
            m for m in holding[-50:] if members[m].time.sure.last >= own.time.a.possible.first
        ]
        for m in holding:
            other = members[m]
            is_alike = other.time.a == own.time.a or other.time.sure.meets(own.time.sure)
            differs = not is_same_value(own.fact.value, other.fact.value)
            is_the_users = "user" in (own.fact.writer, other.fact.writer)
            if is_alike and differs and other.fact.article != own.fact.article and not is_the_users:
                disputed |= {m, n}
        holding.append(n)
    return sorted(disputed)


def _superseded(own: Record, others: Sequence[Record]) -> list[Days]:
    """A memo that names no product may tell of a change to the one whose page this is."""
    later = (
        other.time.possible
        for other in others
        if other.time.possible.first >= own.time.possible.first
        and other.fact.article != own.fact.article
        and not is_same_value(other.fact.value, own.fact.value)
    )
    return [] if own.fact.writer == "user" else sorted(set(filter(own.time.possible.meets, later)))


def _for_a_model(records: Sequence[Record]) -> str:
    """Each value with its statement under its headings. One alone is not worth a model's time."""
    by_value = {record.fact.value: record for record in records}
    if len(by_value) < 2:
        return ""
    chosen = list(by_value.values())[-_VALUES_CHECKED:]
    statements = [(re.sub(r"^Version of [^:]*: ", "", r.shown), r.fact.value) for r in chosen]
    return json.dumps([[line.lstrip("# ") for line in chosen[-1].above], statements])

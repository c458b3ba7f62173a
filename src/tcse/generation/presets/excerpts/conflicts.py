"""Documents that give one subject two values at one time. Neither is asked about."""

from collections.abc import Sequence
from itertools import combinations

from tcse.facts.claims import HOLDER
from tcse.facts.timelines import ONE_AT_A_TIME
from tcse.generation.presets.excerpts.asking import is_same_value
from tcse.generation.presets.excerpts.records import Record
from tcse.schemas.work import Draft
from tcse.time.periods import Days

_MOST_COMPARED = 500


def reconcile(drafts: Sequence[Draft]) -> list[Draft]:
    """The drafts are of one timeline. What another document says of it is a doubt to each."""
    if len(drafts) > _MOST_COMPARED:
        return [draft._replace(reason="answer_in_doubt") for draft in drafts]
    records = [Record.loaded(draft.detail) for draft in drafts]
    disputed, doubts = set[int](), [set[Days]() for _ in drafts]
    for (m, one), (n, other) in combinations(enumerate(records), 2):
        if one.fact.article != other.fact.article and not is_same_value(one, other):
            doubts[m].add(other.time.possible)
            doubts[n].add(one.time.possible)
            disputed |= {m, n} if _disagree(one, other) else set()
    for own, fact in zip(doubts, (record.fact for record in records), strict=True):
        own |= {
            records[n].time.possible for n in disputed if records[n].fact.article == fact.article
        }
    return [
        draft._replace(
            reason="conflict" * (n in disputed),
            detail=record._replace(doubts=[*record.doubts, *sorted(doubts[n])]).dumped(),
        )
        for n, (draft, record) in enumerate(zip(drafts, records, strict=True))
    ]


def _disagree(one: Record, other: Record) -> bool:
    """A year of a handover is in both periods, and is no conflict."""
    if one.family not in (HOLDER, *ONE_AT_A_TIME):
        return False
    a, b = one.time, other.time
    is_alike = a.a == b.a and a.word == b.word
    return (
        is_alike
        or ("in" not in (a.word, b.word) and a.sure.meets(b.sure))
        or any(x.word != "in" and x.sure.holds(y.possible) for x, y in ((a, b), (b, a)))
    )

"""Choose a time at which one fact, and no rival, answers a question."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.generation.presets.excerpts.records import Record
from tcse.schemas.settings import Specifier
from tcse.text.verbs import participle
from tcse.time.matching import matches
from tcse.time.periods import Days, Grain, Period, moment, moment_of, years

_FIRST_YEAR, _LAST_YEAR = 1000, 2099


class Asked(NamedTuple):
    stem: str
    time: Period
    is_state: bool  # it asks about a period, and not about an event or a beginning


def judged_by(record: Record, is_state: bool) -> Period:
    """Asked who joined when, a reader looks at an implied period's beginning alone."""
    time = record.time
    return Period("in", time.a, time.a) if record.fact.kind == "implied" and not is_state else time


def is_same_value(one: Record, other: Record) -> bool:
    """As "Leeds" and "Leeds United" may be."""
    a, b = (set(plain_words(record.fact.value)) for record in (one, other))
    return a <= b or b <= a


def ask(
    record: Record, rivals: Sequence[Record], words: Sequence[Specifier], rng: random.Random
) -> Asked | None:
    """The first safe question. Those at times that the text doesn't spell out come first."""
    others = [rival for rival in rivals if not is_same_value(rival, record)]
    for asked in _offers(record, bool(others), rng):
        time = asked.time
        is_in_range = time.a.start.year >= _FIRST_YEAR and time.b.start.year <= _LAST_YEAR
        if time.word not in words or not is_in_range or is_in_doubt(record, asked):
            continue
        if all(is_ruled_out(judged_by(rival, asked.is_state), time) for rival in others):
            return asked
    return None


def is_in_doubt(record: Record, asked: Asked) -> bool:
    doubts = [*record.doubts, *(record.state_doubts if asked.is_state else ())]
    return any(Days(*days).meets(asked.time.possible) for days in doubts)


def is_ruled_out(fact: Period, asked: Period) -> bool:
    """A period that only touches an end of "from 1991 to 1994" is not what that asks about."""
    if asked.word == "from" and fact.word in ("from", "since", "until"):
        ends_first = fact.word != "since" and fact.b.possible.last <= asked.a.possible.last
        ends_first &= fact.word == "until" or fact.a.possible.last < asked.a.possible.first
        begins_last = fact.word != "until" and fact.a.possible.first >= asked.b.possible.first
        begins_last &= fact.word == "since" or fact.b.possible.first > asked.b.possible.last
        if ends_first or begins_last:
            return True
    return matches(fact, asked) is False


def _offers(record: Record, has_rivals: bool, rng: random.Random) -> Iterator[Asked]:
    time = record.time
    inside = list(_inside(time, record.years[1], rng)) if record.holds else []
    yield from (Asked(record.holds, each, True) for each in inside if matches(time, each))
    if record.happens:
        start = judged_by(record, False)
        offered = _around(
            start, has_rivals, record.aspect in ("once", "seen") or record.family == "event", rng
        )
        yield from (Asked(record.happens, each, False) for each in offered if matches(start, each))
    if record.holds and time.word in ("from", "until"):
        yield Asked(record.holds, time, True)
    elif record.holds and (perfect := _in_the_perfect(record.holds, record.fact.subject)):
        yield Asked(perfect, time, True)


def _in_the_perfect(stem: str, subject: str) -> str:
    """As "since" needs it."""
    before, _, after = stem.partition(subject)
    if before.endswith(" did "):
        verb, space, rest = after.lstrip().partition(" ")
        return f"{before[:-4]}has {subject} {participle(verb)}{space}{rest}"
    if before.endswith(" was ") and after:
        return f"{before[:-4]}has {subject} been{after}"
    if found := re.match(r"(Who|What) (?:(was)|\w+ed) ", stem):
        return stem.replace(" was ", " has been ", 1) if found[2] else f"Who has {stem[4:]}"
    return ""


def _inside(time: Period, latest: int, rng: random.Random) -> Iterator[Period]:
    """What goes on is taken to last until the article's latest year begins."""
    if time.word not in ("from", "since"):
        return
    first = time.a.possible.last + 1
    last = time.b.possible.first - 1 if time.word == "from" else years(latest, latest).first - 1
    for _ in range(6 * (first <= last)):
        grains: tuple[Grain, ...] = ("year", "year", "month")
        grain = rng.choice(grains)
        a, b = sorted(
            (moment_of(rng.randint(first, last), grain) for _ in "ab"), key=lambda m: m.sure
        )
        words: tuple[Specifier, ...] = ("in", "in", "between", "from")
        word = rng.choice(words) if a != b else "in"
        yield Period(word, a, a if word == "in" else b)


def _around(
    time: Period, has_rivals: bool, is_narrow: bool, rng: random.Random
) -> Iterator[Period]:
    a, b = time.a.start.year, time.b.end.year
    wider = [
        Period("between", moment(a - rng.randint(1, reach)), moment(b + rng.randint(1, reach)))
        for reach in (3, 1)
    ]
    if has_rivals:
        gap = rng.randint(1, 2)
        before, after = moment(b + gap), moment(a - gap)
        wider += [Period("before", before, before), Period("after", after, after)]
    coarser = [moment_of(time.a.possible.first, "year")]
    coarser += [moment_of(time.a.possible.first, "month")] * (time.a.grain == "day")
    unspelt = [Period("in", each, each) for each in coarser if each != time.a and a == b]
    unspelt = unspelt * 2 + ([] if is_narrow or (unspelt and not has_rivals) else wider)
    rng.shuffle(unspelt)
    yield from unspelt
    yield time

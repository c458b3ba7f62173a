"""Cross a right and a wrong event with a right and a wrong time, to make BC, CC, TC and BI."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations

from tcse.common.hashing import generator
from tcse.generation.presets.pairing import LABEL, NO_ANSWER, Entry
from tcse.generation.presets.point.times import Timing, draw_timing, natural_wording, papers_wording
from tcse.generation.presets.years import around
from tcse.generation.templates.names import draw_name
from tcse.generation.templates.slots import fill
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import TIME, Answers, Candidate, Row
from tcse.schemas.work import Event

_LEAST_GAP, _NEIGHBOURS = 6, 16
_ORDERS = {size: list(permutations(range(size))) for size in (1, 2, 4)}


def draw_rows(
    events: Sequence[Event],
    settings: GenerateSettings,
    wording: Callable[[str, str], str] = natural_wording,
) -> Iterator[list[Row]]:
    """Each event's rows, or none if no other event here is unlike it."""
    entries, times = [Entry.of(event) for event in events], settings.resolved_times()
    by_year = sorted(entries, key=_year)
    kinds = (True, False) if settings.unanswerable else (True,)
    wanted = [(specifier, answerable) for specifier in settings.specifiers for answerable in kinds]
    for entry in entries:
        rng, rows = generator(settings.seed, "rows", entry.event.template_id), []
        if times.near_source:
            partners = _contemporaries(rng, entry, by_year, len(wanted))
        else:
            partners = _partners(rng, entry, entries, len(wanted))
        for partner, (name, answerable) in zip(partners, wanted, strict=False):
            years = around(times, (entry.event, partner.event), _LEAST_GAP)
            timing = draw_timing(
                rng, years, name, answerable, wording(name, entry.event.question_template)
            )
            rows.append(_row(rng, entry, partner, name, answerable, timing))
        yield rows


def draw_papers_rows(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    return draw_rows(events, settings, papers_wording)


def _year(entry: Entry) -> int:
    return entry.event.year


def _contemporaries(
    rng: random.Random, entry: Entry, by_year: list[Entry], count: int
) -> list[Entry]:
    """Partners from about the same years, so that one passage's years suit both events."""
    first, last = (side(by_year, _year(entry), key=_year) for side in (bisect_left, bisect_right))
    reach = min(_NEIGHBOURS, 2 + len(by_year) // 16)
    near = by_year[max(0, first - reach) : last + reach]
    return _partners(rng, entry, near, count) or _partners(rng, entry, by_year, count)


def _partners(rng: random.Random, entry: Entry, pool: list[Entry], count: int) -> list[Entry]:
    found = []
    for _ in range(20 * count):
        other = pool[int(rng.random() * len(pool))]
        if other is not entry and entry.is_unlike(other):
            found.append(other)
            if len(found) == count:
                return found
    fit = [other for other in pool if other is not entry and entry.is_unlike(other)]
    return rng.choices(fit, k=count) if fit else []


def _row(
    rng: random.Random,
    right: Entry,
    wrong: Entry,
    specifier: str,
    answerable: bool,
    timing: Timing,
) -> Row:
    cells = [
        (event, time, LABEL[event is right.event, in_time])
        for event in (right.event, wrong.event)
        for time, in_time in timing.times
        # Where every time is right, only leaving the event out makes a row unanswerable.
        if answerable or not (in_time and event is right.event)
    ]
    orders = _ORDERS[len(cells)]
    avoid, used = right.words | wrong.words, set[str]()
    sentences, candidates, answers, start = [], [], NO_ANSWER, 0
    for index in orders[int(rng.random() * len(orders))]:
        event, time, label = cells[index]
        name = draw_name(rng, event.gender, avoid, used)
        sentence = fill(event.context_template, name, time)
        end = start + len(sentence)
        sentences.append(sentence)
        candidates.append(Candidate(label, start, end, name, time, event.template_id, name))
        if label == "BC":
            answers = Answers((name,), (start + sentence.index(name),))
        start = end + 1
    asked = right.event
    return Row(
        "",
        asked.question_template.replace(TIME, timing.asked),
        " ".join(sentences),
        answers,
        specifier,
        timing.asked,
        asked.template_id,
        candidates,
    )

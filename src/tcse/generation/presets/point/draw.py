"""Cross a right and a wrong event with a right and a wrong time, to make BC, CC, TC and BI."""

import random
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import permutations

from tcse.common.hashing import generator
from tcse.generation.presets.pairing import LABEL, NO_ANSWER, Pairable
from tcse.generation.presets.point.times import DrawnYears, draw_years
from tcse.generation.presets.years import around
from tcse.generation.templates.names import draw_name
from tcse.generation.templates.slots import fill
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import TIME, Answers, Candidate, Row
from tcse.schemas.work import Event
from tcse.time.spelling import spell, spell_for_an_event

_LEAST_GAP, _NEIGHBOURS = 6, 16
_ORDERS = {size: list(permutations(range(size))) for size in (1, 2, 4)}


def draw_rows(
    events: Sequence[Event], settings: GenerateSettings, in_papers_words: bool = False
) -> Iterator[list[Row]]:
    """Each event's rows, or none if no other event here is unlike it."""
    entries, times = [Pairable.of(event) for event in events], settings.resolved_times()
    by_year = sorted(entries, key=_year)
    kinds = (True, False) if settings.unanswerable else (True,)
    wanted = [(specifier, answerable) for specifier in settings.specifiers for answerable in kinds]
    for entry in entries:
        rng, rows = generator(settings.seed, "rows", entry.event.template_id), []
        # After a passive, "by" would seem to name who did it.
        by = not any(word in entry.event.question_template for word in (" was ", " by "))
        if times.near_source:
            partners = _contemporaries(rng, entry, by_year, len(wanted))
        else:
            partners = _partners(rng, entry, entries, len(wanted))
        for partner, (word, answerable) in zip(partners, wanted, strict=False):
            near = around(times, (entry.event, partner.event), _LEAST_GAP)
            years = draw_years(rng, near, word, answerable)
            said = spell(years.asked) if in_papers_words else spell_for_an_event(years.asked, by)
            rows.append(_row(rng, entry, partner, answerable, years, said))
        yield rows


def draw_papers_rows(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    return draw_rows(events, settings, in_papers_words=True)


def _year(entry: Pairable) -> int:
    return entry.event.year


def _contemporaries(
    rng: random.Random, entry: Pairable, by_year: list[Pairable], count: int
) -> list[Pairable]:
    """Partners from about the same years, so that one passage's years suit both events."""
    first, last = (side(by_year, _year(entry), key=_year) for side in (bisect_left, bisect_right))
    reach = min(_NEIGHBOURS, 2 + len(by_year) // 16)
    near = by_year[max(0, first - reach) : last + reach]
    return _partners(rng, entry, near, count) or _partners(rng, entry, by_year, count)


def _partners(
    rng: random.Random, entry: Pairable, pool: list[Pairable], count: int
) -> list[Pairable]:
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
    right: Pairable,
    wrong: Pairable,
    answerable: bool,
    years: DrawnYears,
    said: str,
) -> Row:
    times = [(spell(period), in_time) for period, in_time in years.stated]
    cells = [
        (event, time, LABEL[event is right.event, in_time])
        for event in (right.event, wrong.event)
        for time, in_time in times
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
        asked.question_template.replace(TIME, said),
        " ".join(sentences),
        answers,
        years.asked.word,
        said,
        asked.template_id,
        candidates,
    )

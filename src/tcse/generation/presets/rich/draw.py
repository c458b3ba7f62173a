"""Groups of twin rows: one passage, and questions that differ only in their time."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence

from tcse.common.hashing import generator
from tcse.common.words import plain_words
from tcse.generation.presets.pairing import LABEL, NO_ANSWER, Pairable
from tcse.generation.presets.rich import wording
from tcse.generation.presets.rich.casting import (
    Lineup,
    Part,
    cast_implied,
    cast_people,
    cast_timeline,
)
from tcse.generation.presets.rich.pool import Pool
from tcse.generation.presets.rich.timings import (
    SPECIFIERS,
    DrawnTimes,
    Shape,
    count_facts,
    draw_timing,
)
from tcse.generation.presets.years import around
from tcse.generation.templates.names import draw_name
from tcse.generation.templates.slots import fill, object_slot
from tcse.schemas.settings import GenerateSettings, Specifier
from tcse.schemas.tables import NAME, TIME, Answers, Candidate, Row
from tcse.schemas.work import Event
from tcse.time.periods import within

# Groups of a kind for each template of the block, and the most that one template may give. Text
# has few states and timelines, and real questions ask mostly about those.
_GROUPS: dict[tuple[str, Shape], tuple[float, int]] = {
    ("point", "points"): (1, 1),
    ("period", "periods"): (0.6, 14),
    ("timeline", "points"): (0.3, 8),
    ("timeline", "periods"): (0.5, 140),
    ("implied", "implied"): (0.15, 30),
}
_LEAST_GAP = 16  # years that four periods need


def draw_rows(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    """Each template's rows, or none if there is nothing here to combine it with."""
    pool = Pool(events, settings.resolved_times().near_source)
    sources = Counter(kind for event in events for kind in kinds_of(event))
    for entry in pool.entries:
        rng, rows = generator(settings.seed, "rich rows", entry.event.template_id), list[Row]()
        for kind, shape in kinds_of(entry.event):
            if kind not in settings.kinds:
                continue
            words = [word for word in SPECIFIERS[shape] if word in settings.specifiers]
            rng.shuffle(words)
            share, most = _GROUPS[kind, shape]
            count = min(most, math.ceil(share * len(events) / sources[kind, shape]))
            for number in range(count if words else 0):
                group = f"{entry.event.template_id}-{kind}-{number}"
                word = words[number % len(words)]
                if drawn := _draw(rng, pool, entry, kind, shape, word, settings):
                    rows += _rows(rng, pool, *drawn, kind, group, settings)
        yield rows


def why_no_rows(event: Event, settings: GenerateSettings) -> str:
    is_wanted = any(kind in settings.kinds for kind, _ in kinds_of(event))
    return "no_partner" if is_wanted else "kind_not_chosen"


def kinds_of(event: Event) -> Iterator[tuple[str, Shape]]:
    """The kinds of row that a template can be asked in."""
    is_state = event.aspect == "state"
    kind = "timeline" if event.asks_object else "period" if is_state else "point"
    yield kind, "periods" if is_state else "points"
    if event.relation and not is_state:
        yield "implied", "implied"


def _draw(
    rng: random.Random,
    pool: Pool,
    entry: Pairable,
    kind: str,
    shape: Shape,
    word: Specifier,
    settings: GenerateSettings,
) -> tuple[Lineup, DrawnTimes] | None:
    cast, may_last = None, False
    if kind not in ("point", "period"):
        choose = cast_implied if kind == "implied" else cast_timeline
        count = count_facts(rng, word, 4)
        cast = choose(rng, pool, entry, count) or choose(rng, pool, entry, 2)  # if objects are few
    elif wrong := pool.wrong_event(rng, entry):
        cast = cast_people(rng, entry, wrong, count_facts(rng, word, 3))
        may_last = all(
            wording.has_a_perfect(each.event.context_template, each.event.question_template)
            for each in (entry, wrong)
        )
    if not cast:
        return None
    events = (part.entry.event for part in cast.right + cast.wrong)
    times = around(settings.resolved_times(), events, _LEAST_GAP)
    timing = draw_timing(rng, times, shape, word, len(cast.right), may_last)
    return timing and (cast, timing)


def _rows(
    rng: random.Random,
    pool: Pool,
    cast: Lineup,
    timing: DrawnTimes,
    kind: str,
    group: str,
    settings: GenerateSettings,
) -> Iterator[Row]:
    context, placed = _passage(rng, pool, cast, timing, kind, settings.filler)
    twins = [twin for twin in timing.twins if settings.unanswerable or twin.target is not None]
    rng.shuffle(twins)  # so that a row's place doesn't tell whether there is an answer
    for asked, target in twins:
        candidates = [
            candidate._replace(label=LABEL[is_right, fact == target])
            for candidate, is_right, fact in placed
        ]
        answers = NO_ANSWER
        for c in candidates:
            if c.label == "BC":
                answers = Answers((c.answer,), (context.index(c.answer, c.start),))
        time = wording.spell_question(rng, asked)
        yield Row(
            "",
            cast.question.replace(TIME, time),
            context,
            answers,
            asked.word,
            time,
            cast.asked.event.template_id,
            candidates,
            kind,
            group if len(twins) > 1 else "",
        )


def _passage(
    rng: random.Random, pool: Pool, cast: Lineup, timing: DrawnTimes, kind: str, filler: int
) -> tuple[str, list[tuple[Candidate, bool, int]]]:
    """The text, and each candidate with whether its event is right and which fact's time it has."""
    halves: tuple[list[tuple[Part, str, bool, int]], ...] = ([], [])
    for number, fact in enumerate(timing.facts):
        parts = (cast.right[number], cast.wrong[number])
        if kind == "implied" and parts[0].entry.event.aspect == "event":
            fact = within(fact.a)
        time = wording.spell_fact(rng, fact, tuple(p.entry.event.context_template for p in parts))
        for half, part in zip(halves, parts, strict=True):
            half.append((part, time, half is halves[0], number))
    dated = [sentence for half in rng.sample(halves, 2) for sentence in half]
    if kind != "implied" and rng.random() < 0.5:
        rng.shuffle(dated)

    before: list[list[str]] = [[] for _ in range(len(dated) + 1)]
    for text in _fillers(rng, pool, cast, filler):
        rng.choice(before).append(text)
    context, placed = "", []
    for (part, time, is_right, number), undated in zip(dated, before, strict=False):
        context += "".join(f"{text} " for text in undated)
        event, start = part.entry.event, len(context)
        template = event.context_template.replace(object_slot(event.object_type), part.object)
        template = wording.in_the_perfect(template) if time.startswith("since") else template
        context += fill(template, part.name, time)
        candidate = Candidate(
            "", start, len(context), part.name, time, event.template_id, part.answer
        )
        placed.append((candidate, is_right, number))
        context += " "
    return (context + " ".join(before[-1])).rstrip(), placed


def _fillers(rng: random.Random, pool: Pool, cast: Lineup, count: int) -> Iterator[str]:
    """Other people's unlike events, with their times taken out."""
    parts = cast.right + cast.wrong
    named = frozenset(plain_words(" ".join(part.name for part in parts))) if count else frozenset()
    for entry, template in rng.sample(pool.fillers, min(len(pool.fillers), 10 * count)):
        if not count:
            return
        if not cast.asked.is_unlike(entry):
            continue
        text = template.replace(
            NAME, draw_name(rng, entry.event.gender, entry.words | named, set())
        )
        if not any(part.name in text or part.answer in text for part in parts):
            count -= 1
            yield text

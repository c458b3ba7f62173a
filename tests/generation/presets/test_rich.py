import re
from collections import Counter
from itertools import chain, groupby
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.examples import EVENTS, template_of
from tcse.common.words import plain_words
from tcse.generation.rows import draw_block
from tcse.release.blind import BlindRules
from tcse.schemas.scores import Prediction, Question
from tcse.schemas.settings import GenerateSettings, Kind
from tcse.schemas.tables import Answers
from tcse.schemas.work import Event
from tcse.scoring.metrics import measure
from tcse.verify.presets import row_problems, twin_problems

KINDS = get_args(Kind)
PLACES = "Avon Brest Cork Derby Essen Faro Ghent Hull Izmir Jena Kiel Lyon".split()
STATES = [
    f"{verb} {thing}"
    for verb, things in (("taught", "law art Greek maths"), ("kept", "bees pigs goats hens"))
    for thing in things.split()
] + ["ran inns", "ran mills", "ran banks", "ran farms"]
TIMELINES = [
    ("lived in [PLACE]", "Where did [NAME] live", "state"),
    ("moved to [PLACE]", "Where did [NAME] move", "event"),
    ("relocated to [PLACE]", "Where did [NAME] relocate", "event"),
]
RICH = [
    *EVENTS,
    *(
        Event(f"s{n}", "", f"[NAME] {text} [TIME].", f"Who {text} [TIME]?", "", text, text, "state")
        ._replace(object=place, object_type="place")
        for n, (text, place) in enumerate(zip(STATES, PLACES, strict=True))
    ),
    *(
        Event(f"o{n}", "", f"[NAME] {text} [TIME].", f"{asks} [TIME]?", "", "", "", aspect)
        ._replace(object="Avon", object_type="place", relation="residence")
        for n, (text, asks, aspect) in enumerate(TIMELINES)
    ),
]  # fmt: skip
TEMPLATES = {event.template_id: template_of(event) for event in RICH}


def rows(**changes):
    return draw_block(RICH, GenerateSettings(preset="rich", **changes))


def problems(some_rows):
    found = [
        problem for row in some_rows for problem in row_problems(row, TEMPLATES, {"preset": "rich"})
    ]
    groups = (list(twins) for name, twins in groupby(some_rows, lambda r: r.group_id) if name)
    return found + [problem for twins in groups for problem in twin_problems(twins)]


@settings(max_examples=15)
@given(st.integers(), st.sampled_from([6, 30, 60]), st.sampled_from([0, 3]))
def test_the_verifier_agrees_with_every_drawn_label(seed, gap, filler):
    drawn = rows(seed=seed, times={"max_gap": gap}, filler=filler)
    assert {row.kind for row in drawn} == set(KINDS)
    assert problems(drawn) == []


def test_only_the_chosen_kinds_are_drawn():
    assert {row.kind for row in rows(kinds="Timeline")} == {"timeline"}


@pytest.mark.parametrize(
    "damage",
    [
        lambda row: row._replace(answers=Answers([], [])),
        lambda row: row._replace(context=row.context + " It ended in 1900."),
        lambda row: row._replace(context=" " + row.context),
        lambda row: row._replace(kind="point" if row.kind != "point" else "period"),
        lambda row: row._replace(question=row.question.replace(row.question_time, "in 1700")),
        lambda row: row._replace(candidates=[c._replace(label="BI") for c in row.candidates]),
    ],
)
@pytest.mark.parametrize("kind", KINDS)
def test_the_verifier_notices_damage(kind, damage):
    row = next(row for row in rows(kinds=kind) if row.answers.text)
    assert list(row_problems(damage(row), TEMPLATES, {"preset": "rich"}))


def test_rules_that_ignore_the_question_get_chance():
    rules = BlindRules()
    for row in chain.from_iterable(rows(seed=seed) for seed in range(30)):
        rules.add(row)
    scores = rules.scores()
    assert all(abs(score - scores.chance) < 3 for score in scores.find_answer.values())


def scored(some_rows, pick):
    questions = [
        Question(*r[:3], *r.answers, r.template_id, r.specifier, r.candidates, r.kind, r.group_id)
        for r in some_rows
    ]
    return measure(questions, {r.id: Prediction(r.id, pick(r), False) for r in some_rows})


def test_the_gold_answers_are_consistent_and_a_rule_that_skips_the_number_is_not():
    def by_direction(row):
        asked = set(plain_words(row.question.replace(row.question_time, "")))
        overlap = {
            c: len(asked & set(plain_words(row.context[c.start : c.end]))) for c in row.candidates
        }
        best = [c for c in row.candidates if overlap[c] == max(overlap.values())]
        pick = max if row.specifier in ("after", "since") else min
        return pick(best, key=lambda c: c.time.rstrip("s)")[-4:]).answer

    gold = scored(rows(), lambda row: "".join(row.answers.text))
    assert (gold.consistency, gold.tcas, set(gold.by_kind)) == (100, 100, set(KINDS))
    shortcut = scored(rows(), by_direction)
    assert shortcut.consistency == 0
    assert shortcut.ta > 50


def test_an_answer_in_filler_counts_for_neither_time_nor_context():
    def in_filler(row):
        text = row.context
        for candidate in reversed(row.candidates):
            text = text[: candidate.start] + text[candidate.end :]
        return " ".join(text.split()[:2])

    drawn = rows(filler=2, kinds="point")
    assert Counter(bool(in_filler(row)) for row in drawn)[False] == 0
    scores = scored(drawn, in_filler)
    assert (scores.ta, scores.ca) == (0, 0)


def test_years_lie_near_those_of_the_sources():
    drawn = draw_block(
        [event._replace(year=1500) for event in RICH], GenerateSettings(preset="rich")
    )
    years = [
        int(year) for row in drawn for year in re.findall(r"\d{4}", row.context + row.question)
    ]
    assert 1470 <= min(years) < 1490 < 1510 < max(years) <= 1530

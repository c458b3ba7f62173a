"""Levels 2 to 4 of histories: the rows that are drawn, and the verifier that solves them again."""

import json
import re
from collections import Counter
from functools import cache
from itertools import groupby

import pytest
from pydantic import ValidationError

import tcse
from support.examples import SAMPLE
from tcse.generation.preview import templates_of
from tcse.generation.rows import draw_block
from tcse.release import export_chats
from tcse.release.blind import BlindRules
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import REASONING, Span
from tcse.schemas.work import Article
from tcse.scoring.data import question_of
from tcse.scoring.metrics import measure
from tcse.scoring.predictions import from_mapping
from tcse.verify.levels import row_problems
from tcse.verify.presets import twin_problems


def level(number, **settings):
    return GenerateSettings(preset="histories", level=number, **settings)


@cache
def events():
    articles = [Article(page["title"], page["text"]) for page in SAMPLE]
    found = list(templates_of(articles, level(1)).kept)
    return [found[n % len(found)]._replace(template_id=f"{n:04}") for n in range(1200)]


@cache
def rows_of(number):
    return draw_block(events()[: {2: 1200, 3: 100, 4: 21}[number]], level(number))


def problems(row, settings):
    try:
        return list(row_problems(row, settings))
    except ValueError as error:
        return [str(error)]


@pytest.mark.parametrize("number", [2, 3, 4])
def test_every_row_is_solved_again_from_its_text(number):
    rows, recipe = rows_of(number), level(number).recipe()
    assert len({row.id for row in rows}) == len(rows) > 30
    assert [problem for row in rows for problem in problems(row, recipe)] == []
    twins = [list(each) for group, each in groupby(rows, lambda row: row.group_id) if group]
    assert twins
    assert not [problem for each in twins for problem in twin_problems(each)]
    for row in rows:
        for text, start in zip(*row.answers, strict=True):
            assert row.context[start:].startswith(text)
            assert text not in row.question


@pytest.mark.parametrize("number", [2, 3])
def test_each_kind_is_drawn_and_no_blind_rule_finds_the_answer(number):
    rows, blind = rows_of(number), BlindRules()
    assert {row.reasoning for row in rows} == set(REASONING[number])
    assert {row.steps for row in rows} == ({1, 2} if number == 2 else {2, 3, 4})
    assert 0.05 < sum(not row.answers.text for row in rows) / len(rows) < 0.22
    for row in rows:
        blind.add(row)
    scores = blind.scores()
    assert all(abs(score - scores.chance) < 3 for score in scores.find_answer.values())


@pytest.mark.parametrize("words", [2500, 12_000])
def test_level_4_has_the_length_that_is_asked_for(words):
    rows = draw_block(events()[:2], level(4, words=words))
    assert rows
    assert all(0.9 * words < len(row.context.split()) <= words for row in rows)


@pytest.mark.parametrize("number", [2, 3, 4])
def test_the_settings_are_kept_to(number):
    times = {"first_year": 1500, "last_year": 1570, "max_gap": 9}
    settings = level(number, unanswerable=False, times=times)
    rows = draw_block(events()[:8], settings)
    years = {int(y) for row in rows for y in re.findall(r"\d{4}", row.context + row.question)}
    assert min(years) >= 1500
    assert max(years) <= 1570
    assert all(row.answers.text and not problems(row, settings.recipe()) for row in rows)
    assert rows == draw_block(events()[:8], settings)
    assert rows != draw_block(events()[:8], settings.model_copy(update={"seed": 1}))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"level": 2, "preset": "rich"}, "level needs the histories preset"),
        ({"level": 5}, "less than or equal to 4"),
        ({"level": 3, "words": 5000}, "words needs level 4"),
        ({"level": 4, "words": 100_001}, "less than or equal to 100000"),
        ({"level": 2, "filler": 3}, "filler needs level 1"),
        ({"level": 2, "times": {"first_year": 1990, "max_gap": 6}}, "70 years or more"),
        ({"catalogue": {"levels": {"wordings": {"when": ["once <value>"]}}}}, "needs the slots"),
        ({"catalogue": {"levels": {"chains": [["town", "ship"]]}}}, "leads from town to ship"),
    ],
)
def test_settings_that_dont_fit_are_refused(settings, message):
    with pytest.raises(ValidationError, match=message):
        GenerateSettings(**{"preset": "histories"} | settings)


def test_a_value_of_the_corpus_may_bring_its_own_article():
    given = {"relation": "party", "subject": "politician", "context_template": "[NAME] joined {}."}
    names = [f"The {letter}ale Party" for letter in "BCDGHKMPSTVWY"]
    found = [
        event._replace(**given, object=names[n % 13]) for n, event in enumerate(events()[:300])
    ]
    rows, recipe = draw_block(found, level(2)), level(2).recipe()
    assert any("ale Party" in text for row in rows for text in row.answers.text)
    assert not any(problems(row, recipe) for row in rows)


def test_a_new_post_takes_one_line_of_a_catalogue():
    more = {
        "kinds": {"light": {"names": ["<surname> Light"], "links": ["keeper", "owner"]}},
        "links": {"keeper": {"value": "person", "role": ["keeper", "keepers"]}},
        "chains": [["light", "company"]],
    }
    for number in (2, 3):
        settings = level(number, catalogue={"levels": more})
        rows, recipe = draw_block(events()[:40], settings), settings.recipe()
        assert any("keeper" in row.question for row in rows)
        assert not any(problems(row, recipe) for row in rows)


@pytest.mark.parametrize("number", [2, 3])
def test_the_verifier_refuses_each_kind_of_wrong_row(number):
    recipe = level(number).recipe()
    rows = [row for row in rows_of(number) if row.answers.text][:60]
    for row in rows:
        wrong = next(each for each in row.candidates if each.label == "CC")
        listed = {span.start for span in row.support}
        unused = next((c for c in row.candidates if c.start not in listed), None)
        spare = unused and Span(row.context[unused.start : unused.end], unused.start, unused.end)
        labels = [c._replace(label="BI") if c is wrong else c for c in row.candidates]
        others = [s for s in row.support if not s.start <= row.answers.answer_start[0] < s.end]
        for message, changed in {
            "its answer is": row._replace(answers=row.answers._replace(text=[wrong.answer])),
            "doesn't settle": row._replace(support=others),
            "is spare": row._replace(support=[*row.support, spare]),
            "is CC, not BI": row._replace(candidates=labels),
            "reasoning, steps": row._replace(steps=row.steps + 1),
            "follows no wording": row._replace(context=f"{row.context} All this is wrong."),
        }.items():
            assert any(message in each for each in problems(changed, recipe)), message


def test_a_worked_reply_lists_the_support_and_earns_the_whole_reward():
    rows = rows_of(3)[:40]
    for row, line in zip(rows, export_chats.chat(rows, is_worked=True), strict=True):
        completion = json.loads(line)["completion"]
        assert all(span.text in completion[0]["content"] for span in row.support)
        assert tcse.reward(completion, json.loads(next(export_chats.lm_eval([row])))) == 1


def test_scores_are_broken_down_by_reasoning_and_by_steps():
    rows = [row for row in rows_of(3) if row.answers.text][:300]
    answers = {row.id: row.answers.text[0] if row.steps == 2 else "Nobody" for row in rows}
    metrics = measure(list(map(question_of, rows)), from_mapping(answers))
    assert {name: s.em for name, s in metrics.by_steps.items()} == {
        "2 steps": 100,
        "3 steps": 0,
        "4 steps": 0,
    }
    assert {name: s.n for name, s in metrics.by_reasoning.items()} == Counter(
        row.reasoning for row in rows
    )

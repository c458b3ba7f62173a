import re
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.examples import EVENTS, TEMPLATES
from tcse.facts.census import gender_of
from tcse.generation.rows import draw_block
from tcse.release.blind import BlindRules
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Answers
from tcse.sources.questions import specifier_of
from tcse.verify.presets import row_problems


def rows(events=EVENTS, **settings):
    return draw_block(events, GenerateSettings(**settings))


@given(st.integers(), st.sampled_from(["literal", "ongoing"]), st.integers(6, 12))
def test_the_verifier_agrees_with_every_drawn_label(seed, rule, gap):
    drawn = rows(seed=seed, times={"rule": rule, "max_gap": gap})
    assert len(drawn) == 14 * len(EVENTS)
    assert [
        problem
        for row in drawn
        for problem in row_problems(row, TEMPLATES, {"preset": "default", "times": {"rule": rule}})
    ] == []


def test_the_paper_preset_has_its_years_and_no_wrong_time_for_after():
    for row in rows(preset="paper"):
        years = [int(time[-4:]) for time in (row.question_time, *(c.time for c in row.candidates))]
        assert 1400 <= min(years) <= max(years) <= min(1610, min(years) + 10)
        if row.specifier in ("after", "since"):
            labels = sorted(c.label for c in row.candidates)
            assert labels == (["BC", "TC"] if row.answers.text else ["TC"])


def test_a_one_off_event_is_asked_about_as_a_person_would_but_not_in_the_paper_preset():
    def wordings(preset):
        drawn = [row for row in rows(preset=preset) if row.specifier in ("since", "until", "from")]
        assert all(specifier_of(row.question) == row.specifier for row in drawn)
        return {re.sub(r"\d{4}", "Y", row.question_time) for row in drawn}

    assert wordings("paper") == {"since Y", "until Y", "from Y to Y"}
    assert wordings("default") == {
        "in Y or later",
        "by Y",
        "in Y or earlier",
        "at some point from Y to Y",
    }


DATED = [event._replace(year=1700 + 5 * n) for n, event in enumerate(EVENTS)]


def years_of(some_rows):
    return [int(year) for row in some_rows for year in re.findall(r"\d{4}", row.context)]


@pytest.mark.parametrize(
    ("events", "times", "first", "last"),
    [
        (DATED, {}, 1670, 1750),
        (DATED, {"first_year": 1900}, 1900, 2020),
        ([event._replace(year=2019) for event in EVENTS], {}, 2013, 2025),
        ([event._replace(year=1001) for event in EVENTS], {}, 1000, 1060),
    ],
)
def test_years_lie_near_the_sources_unless_limits_are_set(events, times, first, last):
    years = years_of(rows(events, times=times))
    assert first <= min(years) < max(years) <= last


def test_the_true_year_does_not_favour_bc():
    true, hits = {event.template_id: event.year for event in DATED}, []
    for row in (row for seed in range(60) for row in rows(DATED, seed=seed) if row.answers.text):
        nearest = min(row.candidates, key=lambda c: abs(int(c.time[-4:]) - true[c.template_id]))
        hits.append(nearest.label == "BC")
    assert sum(hits) / len(hits) == pytest.approx(0.25, abs=0.03)


def test_a_recipe_gives_the_same_rows_again():
    for settings in (GenerateSettings(), GenerateSettings(times={"last_year": 1990})):
        assert rows(DATED, **settings.recipe()) == draw_block(DATED, settings)


def test_names_agree_with_the_pronouns():
    names = [c.name for row in rows() for c in row.candidates if c.template_id == "t3"]
    assert {gender_of(name.split()[0].lower()) for name in names} == {"female"}


def test_two_ways_of_telling_one_event_are_never_paired():
    baptised = EVENTS[0]._replace(event_terms="baptise", context_terms="baptise")
    assert rows([EVENTS[2], baptised]) == []


def blind_scores(some_rows):
    rules = BlindRules()
    for row in some_rows:
        rules.add(row)
    return rules.scores()


def test_rules_that_ignore_the_question_get_chance():
    scores = blind_scores(chain.from_iterable(rows(seed=seed) for seed in range(100)))
    assert all(abs(score - 25) < 3 for score in scores.find_answer.values())
    assert all(abs(score - 50) < 3 for score in scores.tell_answerable.values())


def test_the_blind_rules_notice_a_giveaway():
    assert blind_scores(rows(specifiers=["before"])).find_answer["earlier year"] == 50


def relabelled(row):
    swap = {"BC": "CC", "CC": "BC"}
    return row._replace(
        candidates=[c._replace(label=swap.get(c.label, c.label)) for c in row.candidates]
    )


@pytest.mark.parametrize(
    "damage",
    [
        relabelled,
        lambda row: row._replace(
            answers=Answers(row.answers.text, [row.answers.answer_start[0] + 1])
        ),
        lambda row: row._replace(answers=Answers([], [])),
        lambda row: row._replace(context=" " + row.context),
        lambda row: row._replace(context=row.context + " More."),
        lambda row: row._replace(question=row.question.replace("before", "after")),
        lambda row: row._replace(candidates=row.candidates[:3]),
    ],
)
def test_the_verifier_notices_damage(damage):
    row = rows(specifiers=["before"])[0]
    assert list(
        row_problems(damage(row), TEMPLATES, {"preset": "default", "times": {"rule": "literal"}})
    )

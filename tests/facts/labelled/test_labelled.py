"""The facts that are read from the labelled texts, and the scorer that judges them."""

import importlib
from pathlib import Path

import pytest

from tcse.schemas.tables import Fact, Span

# Precision and recall, as `python -m benchmarks.facts` prints them. Raise them as they rise.
FLOORS = {
    "prose": (98.6, 72.5),
    "list": (98.8, 75.2),
    "table": (99.2, 75.6),
    "trap": (98.5, 73.6),
}
TEXT = "Ida Crane chaired Elm Works from May 1990 to 1998. Crane sold it to Oak Group in 2004."
LABELS = ["Chair | Ida Crane | 1990-05..1998", "owner | Oak Group | 2004.."]


@pytest.fixture(scope="module")
def scorer():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parents[3])
        return importlib.import_module("benchmarks.facts")


@pytest.fixture(scope="module")
def verdicts(scorer):
    return scorer.judge_all(scorer.FILES)


def judged(scorer, *lines):
    """Each line is a fact's subject, relation, value, start and end."""
    labels = [scorer.label_of(line, "Elm Works") for line in LABELS]
    blank = Fact._make(
        Span("", 0, 0) if name.endswith(("span", "sentence")) else "" for name in Fact._fields
    )
    names = "subject", "relation", "value", "start", "end"
    facts = [blank._replace(**dict(zip(names, line.split("|"), strict=True))) for line in lines]
    return scorer.judge(scorer.Case("Elm Works", "prose", "", TEXT, labels), facts)


@pytest.mark.parametrize("group", FLOORS)
def test_precision_and_recall_do_not_fall(scorer, verdicts, group):
    figures, (precision, recall) = scorer.figures(verdicts, group), FLOORS[group]
    advice = "`python -m benchmarks.facts --errors` lists the false and the missed facts"
    assert round(figures.precision, 1) >= precision, advice
    assert round(figures.recall, 1) >= recall, advice


def test_the_scorer_notices_a_false_and_a_missing_fact(scorer):
    verdict = judged(
        scorer, "Elm Works|chair|Ida Crane|1990-05|1998", "Elm Works|owner|Ash Ltd|2004|"
    )
    assert [fact.value for fact in verdict.false] == ["Ash Ltd"]
    assert [label.value for label in verdict.missed] == ["Oak Group"]
    figures = scorer.figures([verdict], "prose")
    assert (figures.precision, figures.recall) == (50, 50)


@pytest.mark.parametrize(
    "line",
    [
        "Oak Group|chair|Ida Crane|1990-05|1998",
        "Elm Works|owner|Ida Crane|1990-05|1998",
        "Elm Works|deputy chair|Ida Crane|1990-05|1998",
        "Ida Crane|office|deputy chair|1990-05|1998",
        "Elm Works|chair|Ida Crane|1990-06|1998",
        "Elm Works|chair|Ida Crane|1990-05|2004",
        "Elm Works|chair|Ida Crane|1998|",
        "Elm Works|owner|Oak Group|2004|2010",
        "Elm Works|owner|Group|2004|",
        "Elm Works|acquisition|Oak Group|2004|",
    ],
)
def test_one_wrong_part_makes_a_fact_false(scorer, line):
    verdict = judged(scorer, line)
    assert verdict.false
    assert not verdict.found


@pytest.mark.parametrize(
    ("line", "is_found"),
    [
        ("Elm Works|chairman|Crane|1990-05|1998", True),
        ("Ida Crane|office|chair of Elm Works|1990-05|1998", True),
        ("Elm Works|was sold to|the Oak Group of Leeds|2004|", True),
        ("Oak Group|acquisition|Elm Works|2004|", True),
        ("Elm Works|chair|Ida Crane|1990-05|", False),
        ("Elm Works|chair|Ida Crane|1990|1998", False),
        ("Elm Works|listed|Ida Crane|1990-05|1998", False),
    ],
)
def test_other_words_cost_nothing_and_vagueness_costs_recall(scorer, line, is_found):
    verdict = judged(scorer, line)
    assert not verdict.false
    assert bool(verdict.found) == is_found

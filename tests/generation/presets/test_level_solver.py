"""The verifier's reading of levels 2 to 4, on a passage that the sampler didn't write."""

import pytest

from tcse.schemas.catalogue import built_in
from tcse.verify.levels.grammar import Grammar
from tcse.verify.levels.passage import Passage
from tcse.verify.levels.solver import Solver, UnsettledError

GRAMMAR = Grammar(built_in().levels)
TEXT = """Leeds City
Leeds City has had three coaches in all. Eve Roe coached Leeds City from 1955 to 1964. \
Ada Lee coached Leeds City for five years, starting in 1950. \
Tom Fry coached Leeds City for two years, ending nine years after Dunn Steel bought Leeds City. \
Voss Motors owned Leeds City from 1948 to 1959. Dunn Steel owned Leeds City from 1959 to 1975.

Dunn Steel
Ian Orr chaired Dunn Steel from 1955 to 1970. \
Una Kay chaired Dunn Steel for six years, starting eleven years after Dunn Steel bought Leeds City.

Correction: Ian Orr stepped down as chair of Dunn Steel in 1962, not in 1970."""


def answer(question, hidden=""):
    at = TEXT.index(hidden) if hidden else -1
    solver = Solver(Passage(TEXT, GRAMMAR), {}, {at})
    return solver.outcome(GRAMMAR.parse(question)).answer


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Who succeeded Ada Lee as coach of Leeds City", "Eve Roe"),
        ("Who preceded Tom Fry as coach of Leeds City", "Eve Roe"),
        ("Who was the last coach of Leeds City", "Tom Fry"),
        ("Who was the shortest-serving coach of Leeds City", "Tom Fry"),
        ("Who owned Leeds City while Ada Lee was its coach", "Voss Motors"),
        ("Who coached Leeds City two years before Voss Motors sold it", "Eve Roe"),
        ("Who owned Leeds City when its longest-serving coach stepped down", "Dunn Steel"),
        ("In 1961, who chaired the firm that then owned Leeds City", "Ian Orr"),
        (
            "When Eve Roe became coach of Leeds City, who chaired the firm that then owned "
            "the club",
            "",
        ),
        (
            "Six years after Eve Roe became coach of Leeds City, who chaired the club's owner",
            "Ian Orr",
        ),
        ("Who coached Leeds City the longest", "Eve Roe"),
        ("In 1972, who chaired the firm that then owned Leeds City", "Una Kay"),
        ("In 1965, who chaired the firm that then owned Leeds City", ""),
    ],
)
def test_it_answers_as_a_careful_reader_does(question, expected):
    assert answer(question) == expected


@pytest.mark.parametrize(
    ("question", "hidden"),
    [
        ("Who coached Leeds City in 1955", ""),  # at a change
        ("Who owned Leeds City while Eve Roe was its coach", ""),  # two did
        ("Who coached Leeds City just before Tom Fry", ""),  # two years lie between
        ("Who was the first owner of Leeds City", ""),  # there may have been others
        ("Who was the first coach of Leeds City", "Tom Fry coached"),
        ("Who coached Leeds City when Una Kay became chair of Dunn Steel", "Una Kay chaired"),
    ],
)
def test_it_gives_no_answer_that_the_statements_leave_open(question, hidden):
    with pytest.raises(UnsettledError):
        answer(question, hidden)


def test_two_dates_that_count_from_one_event_need_no_date_for_it():
    question = "Who coached Leeds City eight years after Dunn Steel bought it"
    assert answer(question) == answer(question, "Dunn Steel owned") == "Tom Fry"

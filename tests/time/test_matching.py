from datetime import date

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tcse.time.matching import matches, may_answer
from tcse.time.periods import Period, moment_of
from tcse.time.reading import find_times

FIRST, LAST = date(1915, 1, 1).toordinal(), date(1935, 12, 31).toordinal()
moments = st.builds(
    moment_of,
    st.integers(date(1920, 1, 1).toordinal(), date(1924, 12, 31).toordinal()),
    st.sampled_from(["day", "month", "year", "year", "early", "late", "decade"]),
)


@st.composite
def times(draw, words):
    word, a = draw(st.sampled_from(words.split())), draw(moments)
    b = draw(moments) if word in ("between", "from") else a
    assume(a == b if word not in ("between", "from") else a.possible.last < b.possible.first)
    return Period(word, a, b)


def days_of(time, generous):
    """Day by day, on the widest or the narrowest reading of its words."""
    a, b = time.a.possible, time.b.possible
    start, end = (a.first, b.last) if generous else (a.last + 1, b.first - 1)
    named = time.a.possible if generous else time.a.sure
    test = {
        "in": lambda day: named.first <= day <= named.last,
        "before": lambda day: day < a.first,
        "after": lambda day: day > a.last,
        "since": lambda day: day >= start,
        "until": lambda day: day <= end,
    }.get(time.word, lambda day: start <= day <= end)
    return set(filter(test, range(FIRST, LAST)))


@settings(max_examples=300)
@given(times("in from between since until"), times("in before after since until between from"))
def test_the_rule_agrees_with_counting_days(fact, asked):
    verdict, widest = matches(fact, asked), days_of(fact, True)
    assert (verdict is False) == widest.isdisjoint(days_of(asked, True))
    if verdict:
        within = widest <= days_of(asked, False)
        throughout = fact.word != "in" and days_of(asked, True) <= days_of(fact, False)
        assert within or throughout or fact.a == asked.a or fact.b == asked.b


@pytest.mark.parametrize(
    ("word", "month", "expected"),
    [("in", (1831, 9), True), ("in", (1835, 3), None), ("in", (1836, 1), False)],
)
def test_a_month_in_the_last_year_of_a_period_is_disputed(word, month, expected):
    ends = (moment_of(date(year, 1, 1).toordinal(), "year") for year in (1829, 1835))
    asked = moment_of(date(*month, 1).toordinal(), "month")
    assert matches(Period("from", *ends), Period(word, asked, asked)) is expected


@pytest.mark.parametrize(
    ("fact", "asked", "literal", "successive", "ongoing"),
    [
        ("from 1961 to 1967", "from 1961 to 1967", True, True, True),
        ("from 1961 to 1967", "from 1967 to 1972", None, False, True),
        ("from 1961 to 1967", "in 1961", None, True, True),
        ("from 1961 to 1967", "in 1967", None, None, True),
        ("from 1961 to 1967", "before 1964", None, True, True),
        ("since 1961", "until 1961", None, False, True),
        ("in 1961", "in 1972", False, False, True),
        ("in 1961", "before 1961", False, False, False),
    ],
)
def test_the_rules_differ_at_the_ends(fact, asked, literal, successive, ongoing):
    fact, asked = (find_times(words)[0].period for words in (fact, asked))
    verdicts = [matches(fact, asked, rule) for rule in ("literal", "successive", "ongoing")]
    assert verdicts == [literal, successive, ongoing]


@pytest.mark.parametrize(
    ("stated", "asked", "expected"),
    [
        ("on 3 May 1928", "in the late 1920s", True),
        ("in 1921", "in the mid 1920s", False),
        ("on May 3, 1928", "In Jun 1928", False),
        ("from 1829 to 1835", "in Sep 1831", True),
        ("from 1829 to 1835", "from 1835 to 1840", False),
        ("since July 1938", "in 1939", True),
        ("in 1891", "in 1891 or later", True),
        ("in 1892", "by 1891", False),
        ("in 1891", "before 1891", False),
    ],
)
def test_times_are_read_and_matched(stated, asked, expected):
    assert may_answer(stated, asked) is expected


def test_an_event_that_never_ends_answers_any_later_time():
    assert may_answer("in 1500", "after 1510", never_ends=True)
    assert not may_answer("in 1500", "before 1490", never_ends=True)

import pytest

from tcse.time.forms import may_have_a_time, written_dates
from tcse.time.periods import iso_end, iso_start, moment
from tcse.time.reading import find_times, read_moment, read_on
from tcse.time.resolving import Context

DATED = Context(date=moment(2021, 1, 1), fiscal_year_end=6)


def read(words, context=DATED):
    """Each time as "word start..end"."""
    periods = [each.period for each in find_times(words, context)]
    ends = [dict.fromkeys((iso_start(p.a), iso_end(p.b))) for p in periods]
    return ", ".join(f"{p.word} {'..'.join(e)}" for p, e in zip(periods, ends, strict=True))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("on Monday, 7th June 1954", "in 1954-06-07"),
        ("on June 7 , 1954", "in 1954-06-07"),
        ("on 7\u00a0June\n1954", "in 1954-06-07"),
        ("IN JUNE 1954", "in 1954-06"),
        ("on Christmas Day 1954", "in 1954-12-25"),
        ("1954-06-07T08:00:00Z", "in 1954-06-07"),
        ("on 1954-Jun-07", "in 1954-06-07"),
        ("07-Jun-54", "in 1954-06-07"),
        ("on 27/06/1954", "in 1954-06-27"),
        ("on 6/27/1954", "in 1954-06-27"),
        ("on 06/07/1954", "in 1954"),
        ("06/1954 - 03/1960", "from 1954-06..1960-03"),
        ("2003-11", "in 2003-11"),
        ("2003–11", "from 2003..2011"),
        ("1993-97", "from 1993..1997"),
        ("1998–02", "from 1998..2002"),
        ("from 2008-09 to 2013-04", "from 2008-09..2013-04"),
        ("from March to July 2011", "from 2011-03..2011-07"),
        ("from November to January 2011", "from 2010-11..2011-01"),
        ("on Oct 4-6, 2011", "from 2011-10-04..2011-10-06"),
        ("between 4 and 6 October 2011", "from 2011-10-04..2011-10-06"),
        ("30 December 2011 – 2 January", "from 2011-12-30..2012-01-02"),
        ("from 1930 until her death in 1941", "from 1930..1941"),
        ("in March and April 1930", "in 1930-03, in 1930-04"),
        ("Sept. 2011 - Present", "since 2011-09"),
        ("from 2011 to today", "since 2011"),
        ("(2011–)", "since 2011"),
        ("She came in 2011 to present the cup", "in 2011"),
        ("in the second quarter of 2011", "in 2011-04..2011-06"),
        ("4Q11", "in 2011-10..2011-12"),
        ("from Q2 to Q4 2011", "from 2011-04..2011-12"),
        ("in H2 2011", "in 2011-07..2011-12"),
        ("3Q FY12", "in 2012-01..2012-03"),
        ("in CY2012", "in 2012"),
        ("in FY12", "in 2011-07..2012-06"),
        ("in the 2011/12 financial year", "in 2011-07..2012-06"),
        ("in Q1 of fiscal 2012", "in 2011-07..2011-09"),
        ("in the year ended 30 September 2012", "in 2011-10..2012-09"),
        ("in the late 1930s", "in 1935..1939"),
        ("in AD 540", "in 0540"),
        ("It shut in 1931.12 The next", "in 1931"),
        ("In 1931 he taught from April to May.", "in 1931, from 1931-04..1931-05"),
        ("It rose in November 1931. In January it fell.", "in 1931-11, in 1932-01"),
        ("In 1931 she left. Twenty-one years later she came.", "in 1931, in 1952"),
        ("On 28 February 1931 it rose, and fell the next day.", "in 1931-02-28, in 1931-03-01"),
        ("In May 1931 it won the 1928 cup. In June it lost.", "in 1931-05, in 1928, in 1931-06"),
        ("It shut yesterday", "in 2020-12-31"),
        ("It shut in May last year", "in 2020-05"),
        ("It shut last October", "in 2020-10"),
        ("It shut on 5 December", "in 2020-12-05"),
        ("It will shut on 5 December", "in 2021-12-05"),
        ("It shut three years ago", "in 2018"),
        ("The herd grew from 1340 to 1875 in 1931", "in 1931"),
        ("It was sold in 1931 to 1400 people", "in 1931"),
        ("In 1931 prices fell", "in 1931"),
        ("1931–1935 sales manager", "from 1931..1935"),
        ("In 1931 BP came", "in 1931"),
    ],
)
def test_a_time_is_read(words, expected):
    assert read(words) == expected
    assert may_have_a_time(words)


@pytest.mark.parametrize(
    "words",
    [
        "from 1620 to 1585 BC",
        "between 1620 and 1585 B.C.E.",
        "in May 1310 AH",
        "on 9 May 1457 BC",
        "It is 1850 metres long",
        "It sells in 1800 shops",
        "It had a population of 1875",
        "It cost $1999",
        "at 1520 Mill Lane",
        "in Room 2011",
        "Call 555-01-2011",
        "version 2011.4",
        "He was met by April Dunne",
        "in her last year at school",
        "on 30 February 2011",
        "two years later",
    ],
)
def test_what_is_no_time_of_ours_is_left_out(words):
    assert read(words) == ""


def test_nothing_counts_from_the_clock():
    assert read("It shut last year, or yesterday, or in May.", Context()) == ""


def test_nothing_counts_from_another_era():
    assert read("It was dug in 1931. It fell in 612 BC, and burnt a year later.") == "in 1931"


@pytest.mark.parametrize(
    ("words", "span", "flags"),
    [
        ("It shut early in 1931.", "early in 1931", ""),
        ("She took over in 1931.", "in 1931", ""),
        ("It shut some time in 1931.", "in 1931", "is_vague"),
        ("1931: it shut", "1931", "is_bare"),
        ("with effect from May 1931", "with effect from May 1931", "only_begins"),
        ("It shut in about 1931.", "in about 1931", "is_vague"),
        ("It shut by 1931.", "by 1931", "is_vague"),
        ("It shut in 1931 or 1932.", "in 1931 or 1932", "is_vague"),
        ("It shut in 1931 at the latest.", "in 1931", "is_vague"),
        ("It shut in the 1930s.", "in the 1930s", "is_vague"),
        ("It shut in 2008-09.", "in 2008-09", "is_vague"),
        ("It shut in FY2011.", "in FY2011", "is_vague"),
        ("It shut in the 1931 season.", "in the 1931", "is_attribute"),
    ],
)
def test_a_mention_says_how_far_to_trust_it(words, span, flags):
    (found,) = find_times(words)
    names = ("is_bare", "only_begins", "is_vague", "is_attribute")
    assert words[found.start : found.end] == span
    assert " ".join(name for name in names if getattr(found, name)) == flags


def test_a_mention_says_what_it_borrowed():
    first, context = read_on("It opened in 1931.", DATED)
    rest = find_times("It shut in May, was sold in FY2011, and burnt last year.", context)
    assert [each.borrows for each in first + rest] == ["", "anchor", "fiscal", "date"]


def test_a_quarter_is_in_doubt_where_the_fiscal_year_is_not_the_calendars():
    assert [find_times("in Q2 2011", c)[0].is_vague for c in (DATED, Context())] == [True, False]


def test_a_cell_is_a_moment_only_if_it_holds_nothing_else():
    assert read_moment(" 2011-10-04 00:00:00") == moment(2011, 10, 4)
    assert read_moment("2008-09", Context(iso_months=True)) == moment(2008, 9)
    assert read_moment("Oct-11") == moment(2011, 10)
    assert [read_moment(cell) for cell in ("2011 (planned)", "2011–2013", "")] == [None] * 3


def test_dates_that_cannot_be_resolved_are_still_found():
    words = "It shut that year, as in 612 BC"
    assert [words[d.start : d.end] for d in written_dates(words)] == ["that year", "612 BC"]

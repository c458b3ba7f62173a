import calendar
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tcse.text.sentences import YEAR, tidy
from tcse.time.phrases import tells_a_time, time_phrases, without_times, year_in

SPELLINGS = [
    "in {y}",
    "in {m} {y}",
    "on {d} {m} {y}",
    "on {m} {d}, {y}",
    "on {iso}",
    "on {iso:%Y/%m/%d}",
    "in the spring of {y}",
    "at the end of {y}",
]
SHAPES = ("point", "period", "loose")
WORDS = "in on from to and or the early May 3 1950 1951 216 BC s - – , . / ? season between".split()


@given(
    st.dates(date(1000, 1, 1), date(2099, 12, 31)),
    st.sampled_from(SPELLINGS),
    st.sampled_from([" BC", " or later", "0", " and 1955"]),
)
def test_a_date_is_found_whole_unless_what_follows_changes_it(day, spelling, spoiler):
    time = spelling.format(y=day.year, m=calendar.month_name[day.month], d=day.day, iso=day)
    (found,) = time_phrases(text := tidy(f"She left {time}."), "point")
    assert (text[: found.start], text[found.end :]) == ("She left ", ".")
    assert year_in(text[found.start : found.end]) == day.year
    assert not time_phrases(tidy(f"She left {time}{spoiler}."), "point")


@given(st.lists(st.sampled_from(WORDS), max_size=8), st.sampled_from(WORDS[:3]), st.booleans())
def test_every_time_phrase_holds_a_year(words, word, is_spaced):
    text = (" " if is_spaced else "").join([*words, f" {word} 1950", *words])
    for time in time_phrases(text, *SHAPES):
        assert year_in(text[time.start : time.end])


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("She left again in Q3 1950.", "point: again in Q3 1950"),
        ("She led it from March to July 1950.", "period: from March to July 1950"),
        ("She led it until her death in 1950.", "period: until her death in 1950"),
        ("She led it in the late 1950s.", "period: in the late 1950s"),
        ("She left around 1950.", "loose: around 1950"),
        ("She won in 1950 and 1954.", "loose: in 1950 and 1954"),
        ("She left for the 1950–51 season.", "loose: for the 1950–51 season"),
        ("She won in 1950, 1952 and 1954.", ""),
        ("She won in May and June 1950.", ""),
        ("She won in the 1950 election.", ""),
        ("She left as early as 1950.", ""),
        ("She has led it since 1950.", ""),
    ],
)
def test_a_phrase_has_a_shape(sentence, expected):
    found = time_phrases(sentence, *SHAPES)
    assert "".join(f"{shape}: {sentence[start:end]}" for shape, start, end in found) == expected


def test_a_day_in_digits_is_put_into_words_if_it_has_one_reading():
    assert tidy("On 25.03.2016, 03/25/2016 and 03/04/2016.") == (
        "On 25 March 2016, 25 March 2016 and 03/04/2016."
    )
    assert YEAR.findall("25.03.2016 3.1416 12,1999 21999 1999") == ["2016", "1999"]


def test_any_word_of_time_is_noticed():
    assert all(map(tells_a_time, ("in Q3", "last year", "on Friday", "a week later", "in 44 BC")))
    assert not tells_a_time("She built 3 mills")


def test_times_can_be_cut_out():
    text = "In May 1950, Ann (1920 – 1990) left at some point from 1951 to 1953."
    assert without_times(text) == "Ann left."

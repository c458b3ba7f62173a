import calendar
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from tcse.text.dates import LOOSE, PERIOD, POINT
from tcse.text.sentences import YEAR, tidy

SPELLINGS = [
    "in {y}",
    "in {m} {y}",
    "on {d} {m} {y}",
    "on {m} {d}, {y}",
    "on {iso}",
    "in the spring of {y}",
    "at the end of {y}",
]
WORDS = "in on from to and or the early May 3 1950 1951 216 BC s - – , . / ? season between".split()


@given(
    st.dates(date(1000, 1, 1), date(2099, 12, 31)),
    st.sampled_from(SPELLINGS),
    st.sampled_from(["s", " BC", "–55", " or later", "0", ".5"]),
)
def test_a_date_is_found_whole_unless_what_follows_changes_it(day, spelling, spoiler):
    time = spelling.format(y=day.year, m=calendar.month_name[day.month], d=day.day, iso=day)
    found = POINT.search(text := tidy(f"She left {time}."))
    assert (text.replace(found[0], "_"), YEAR.findall(found[0])) == ("She left _.", [str(day.year)])
    assert not POINT.search(tidy(f"She left {time}{spoiler}."))


@given(st.lists(st.sampled_from(WORDS), max_size=8), st.sampled_from(WORDS[:3]), st.booleans())
def test_every_time_phrase_holds_a_year(words, word, is_spaced):
    text = (" " if is_spaced else "").join([*words, f" {word} 1950", *words])
    for time in (found for times in (POINT, PERIOD, LOOSE) for found in times.finditer(text)):
        assert YEAR.search(time[0])

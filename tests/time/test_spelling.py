from itertools import product

import pytest

from tcse.time.periods import Period, moment, moment_of, months_to
from tcse.time.reading import find_times
from tcse.time.spelling import Style, spell, spell_dashed

DAY = moment(1921, 5, 3)
MOMENTS = [
    *(
        moment_of(DAY.sure.first, grain)
        for grain in ("day", "month", "quarter", "half", "year", "decade", "early", "mid", "late")
    ),
    *(months_to(1921, 5, grain) for grain in ("quarter", "half", "fiscal")),
]


def test_a_period_is_spelt_as_people_write_it():
    assert spell(Period("in", DAY, DAY)) == "on 3 May 1921"
    assert spell(Period("from", moment(1921), moment(1938, 9)), Style(short=True)) == (
        "from 1921 to Sep 1938"
    )
    assert spell_dashed(moment(1921), moment(1938), abbreviates=True) == "1921–38"
    assert spell_dashed(DAY, None) == "3 May 1921 – present"


@pytest.mark.parametrize("a", MOMENTS, ids=lambda each: each.grain)
def test_what_is_spelt_is_read_back_with_no_context(a):
    periods = [Period(word, a, a) for word in ("in", "before", "until", "after", "since")]
    periods.append(Period("from", a, moment(1938, 9, 30)))
    for period, *style in product(periods, (False, True), (False, True)):
        assert [each.period for each in find_times(spell(period, Style(*style)))] == [period]

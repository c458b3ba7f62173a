import datetime

import pytest

import tcse
from tcse.time.documents import dateline, fiscal_year_end
from tcse.time.periods import iso_start


@pytest.mark.parametrize(
    ("top", "date"),
    [
        ("Posted on 2 June 2020", "2020-06-02"),
        ("---\ntitle: Notes\ndate: '2020-06-02T09:00:00Z'\n---", "2020-06-02"),
        ("# Notes\n\n**Last updated:** June 2020", "2020-06"),
        ("Updated 9 May 2022\nPublished 2 June 2020", "2020-06-02"),
        ("HULL, June 2, 2020 – The mill has shut.", "2020-06-02"),
        ("2 June 2020\n\nDear all,", "2020-06-02"),
        ("Published in 1931, the book sold well.", None),
        ("2 June 2020: the mill shut.", None),
        ("Date of birth: 2 June 1980", None),
    ],
)
def test_a_document_may_give_its_date_at_the_top(top, date):
    found = dateline(f"{top}\n\nThe mill is old.")
    assert (found and iso_start(found.date)) == date


@pytest.mark.parametrize(
    ("text", "month"),
    [
        ("Our fiscal year ends on September 30.", 9),
        ("The financial year runs from 1 July to 30 June.", 6),
        ("Its fiscal year begins in February.", 1),
        ("| Fiscal year end | 31 May |", 5),
        ("Its fiscal year ended in May. Its fiscal year ends in June.", None),
        ("The school year ends in July.", None),
    ],
)
def test_a_document_may_say_when_its_fiscal_year_ends(text, month):
    found = fiscal_year_end(text)
    assert (found and found.month) == month


def test_times_gives_each_date_with_its_place():
    text = "It opened in May 1931.\n\nIn July it shut. It let rooms in Q4 1950, and 1960–present."
    found = tcse.times(text)
    assert found.fillna("").to_numpy().tolist() == [
        ["May 1931", 13, "1931-05", "1931-05"],
        ["July", 27, "1931-07", "1931-07"],
        ["Q4 1950", 57, "1950-10", "1950-12"],
        ["1960–present", 70, "1960", ""],
    ]
    assert list(tcse.times("").columns) == ["text", "offset", "start", "end"]


def test_times_learns_a_documents_notation_and_fiscal_year():
    text = "Our fiscal year ends in May. Sent 03/04/2012, paid 28/04/2012, booked in FY2012."
    assert list(tcse.times(text).start) == ["2012-04-03", "2012-04-28", "2011-06"]
    assert tcse.times("It was booked in FY2012.").empty


@pytest.mark.parametrize(
    "date", ["2020-06-02", datetime.date(2020, 6, 2), datetime.datetime(2020, 6, 2, 23, 59)]
)
def test_times_counts_from_the_given_date(date):
    assert list(tcse.times("It shut yesterday.", date).start) == ["2020-06-01"]


@pytest.mark.parametrize(
    ("text", "date"), [(None, None), (b"1931", None), ("", "soon"), ("", "03/04/2012"), ("", 3.5)]
)
def test_times_refuses_bad_input(text, date):
    with pytest.raises(tcse.TcseError):
        tcse.times(text, date)

import re
from pathlib import Path

import pytest

import tcse
from tcse.generation.preview import preview_source, settings_for

YEAR = re.compile(r"\b\d{4}\b")
TEXTS = Path(__file__).parent / "texts"
MILL = "The mill was bought by Harker Textiles in 1921, and passed to the Dunn family in 1938."


def read(text, title="Ada Wells"):
    return tcse.preview(text, title, "excerpts")


def told(text, title="Ada Wells"):
    return {(f.subject, f.value, f.time) for f in read(text, title).facts.itertuples() if f.value}


@pytest.mark.parametrize(
    ("name", "title"), [("company.md", "Brightwater Foods"), ("cv.txt", "Maria Keller")]
)
def test_a_document_gives_rows_from_half_of_its_dates_or_more(name, title):
    found = preview_source(str(TEXTS / name), title, settings_for("excerpts", "rules"))
    text = (TEXTS / name).read_text()
    asked = found.facts[found.facts["template_id"].isin(found.rows["template_id"])]
    years = [year.start() for year in YEAR.finditer(text)]
    covered = [y for y in years if any(s["start"] <= y < s["end"] for s in asked["time_span"])]
    assert len(covered) >= len(years) / 2 > 4
    for row in found.rows.itertuples():
        assert text.startswith(row.context, row.context_start)
        assert title in row.question


def test_a_period_is_asked_about_at_a_time_that_the_text_does_not_spell_out():
    [row] = [r for r in read(MILL, "Aire Mill").rows.itertuples() if "owned" in r.question]
    assert list(row.answers["text"]) == ["Harker Textiles"]
    assert all(1921 < int(year[0]) < 1938 for year in YEAR.finditer(row.question))
    assert [c["label"] for c in row.candidates] == ["BC", "CC"]


@pytest.mark.parametrize(
    ("text", "value", "time"),
    [
        ("Ada Wells is a judge. She moved to Leeds on 3 May 1921.", "Leeds", "on 3 May 1921"),
        ("Ada Wells is a footballer.\n\nClubs\n1991–94 Leeds", "Leeds", "from 1991 to 1994"),
        (
            "Ada Wells moved to York in 1950. Two years later she married Tom Reed.",
            "Tom Reed",
            "in 1952",
        ),
    ],
)
def test_pronouns_days_lists_and_relative_times(text, value, time):
    assert ("Ada Wells", value, time) in told(text)


@pytest.mark.parametrize(
    "sentence",
    [
        "She did not move to Leeds in 1921.",
        "She planned to move to Leeds in 1921.",
        "Her brother moved to Leeds in 1921.",
        "She moved to Leeds in 1921 or 1922.",
    ],
)
def test_what_the_text_does_not_say_of_the_subject_is_no_fact(sentence):
    assert not [fact for fact in told(f"Ada Wells is a judge. {sentence}") if "Ada Wells" in fact]


def test_no_question_has_two_answers():
    text = "Ada Wells is a judge. She moved to Leeds in 1921. She moved to York in 1921."
    assert len(told(text)) == 2
    assert read(text).rows.empty


@pytest.mark.parametrize(
    "text",
    [
        "In 1992 she performed at Carnegie Hall, at the Holland Festival and at Metki Hall.",
        "She received a Genie Award nomination in 2005.",
        "She visited Ethiopia, Eritrea, and Kenya in 2000.",
        "In 1904 she founded the Mission scientifique du Maroc.",
        "She was appointed as the Head of Work with Law Enforcement Bodies in 1998.",
        "She married a French Catholic in 1816.",
        "Honours\nRunner-Up 2016–17",
    ],
)
def test_a_part_of_an_answer_is_not_asked_for(text):
    questions = read(f"Ada Wells is a footballer.\n\n{text}").rows["question"]
    whole_events = ("What did Ada Wells do", "What happened to Ada Wells")
    assert all(question.startswith(whole_events) for question in questions)


def test_a_verb_with_a_prefix_is_one_verb():
    rows = read("Ada Wells is a producer. In 2007, Wells co-founded Impact Partners.").rows
    assert rows["question"][0].startswith("What did Ada Wells co-found ")
    assert list(rows["answers"][0]["text"]) == ["Impact Partners"]


def test_a_verb_that_two_subjects_may_share_is_told_of_neither():
    text = (
        "Ada Wells is a coach. She took over after Bo Lund resigned and won the Voss Cup in 2008."
    )
    assert not told(text)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Ada Wells (born 3 May 1966 in Ripon, England) is a judge.", "Ripon, England"),
        ("Ada Wells is a chemist. She joined the faculty at SUNY Oswego in 1981.", "SUNY Oswego"),
    ],
)
def test_the_answer_is_the_whole_name_and_no_more(text, answer):
    assert [list(each["text"]) for each in read(text).rows["answers"]] == [[answer]]


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("She was made a Commander of the Order of the Oak in 1953.", "position"),
        ("She was successively Dean and finally President from 1919 to 1924.", "position"),
        ("In 2020, she was appointed to the Arts Board She was awarded a medal.", "body"),
        ("On 2015–16 Hill League she Joined as a Midfielder", "team"),
        ('She was the editor of "" from 1987 to 1993.', "position"),
        ("She joined the office of Helmut Kohl in 1999.", "join"),
        ("Week 1 of Division B took place from 6 May 2018 until 15 May 2018.", "do"),
        ("In July 2018, Bo Lund defeated Al Roy. Bo then defeated Ed Fry in May 2018.", "in 2018"),
    ],
)
def test_what_is_misleading_or_empty_is_not_asked(text, asked):
    found = read(f"Ada Wells is a footballer.\n\n{text}")
    assert not [question for question in found.rows["question"] if f" {asked}" in question]


@pytest.mark.parametrize(
    ("sentence", "values"),
    [
        ("She made her debut in 1987 in a 1–1 draw with Blackburn Rovers.", set()),
        ("She made her debut in a friendly with Mexico in 1987.", set()),
        ("She made her debut with Leeds in a draw with York in 1987.", {"Leeds"}),
        ("She signed a contract in London with Arsenal in 1987.", {"Arsenal"}),
    ],
)
def test_an_opponent_is_not_ones_own_team(sentence, values):
    facts = read(f"Ada Wells is a footballer. {sentence}").facts
    assert set(facts[facts["relation"].isin(["debut for", "team"])]["value"]) == values


@pytest.mark.parametrize(
    ("sentence", "post"),
    [
        ("She served as deputy under-secretary from 1998 to 2005.", "deputy under-secretary"),
        ("In 2020 she was appointed Deputy to the Governor.", "Deputy to the Governor"),
        ("She served as a Senator for two terms from 1999 until 2003.", "Senator"),
        ("She was Priest in charge from 1914 to 1916.", "Priest in charge"),
        ("In 2020 she was appointed Minister to France.", "Minister to France"),
        ("She served as Senator for Ohio from 1999 until 2003.", "Senator for Ohio"),
    ],
)
def test_a_post_is_whole_and_no_more(sentence, post):
    assert [value for _, value, _ in told(f"Ada Wells is a judge. {sentence}")] == [post]


def test_quoted_words_with_no_capital_name_no_subject():
    text = 'Dirty John is a series. On 24 August 2018, a "first look" still image was released.'
    assert read(text, "Dirty John").rows.empty


@pytest.mark.parametrize(
    ("series", "is_told"),
    [("worked for SKF in Tokyo", False), ("lived in Tokyo", True)],
)
def test_the_next_in_a_series_is_of_the_first_ones_kind(series, is_told):
    text = f"Ada Wells is a judge. She {series} from 1971 to 1974 and in Madrid from 1974 to 1985."
    assert ("Madrid" in [each["text"][0] for each in read(text).rows["answers"]]) == is_told

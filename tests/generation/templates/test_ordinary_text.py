"""The damage that real corpora carry, from the article's text to its template."""

import textwrap

import pytest

from tcse.generation.templates.drafts import draft_points
from tcse.schemas.catalogue import built_in
from tcse.schemas.work import Page
from tcse.text.parser import load_parser


def drafts(text, title="Edith Varley"):
    return draft_points(Page("key", title, text), load_parser("en_core_web_sm"), built_in())


def outcomes(text, title="Edith Varley"):
    return [draft.reason or draft.event for draft in drafts(text, title)]


MENDED = {
    "Varley moved to Leeds in 1920.Her sister stayed.": "moved to Leeds",
    "She flew gliders.[2]Varley moved to Leeds in1920.": "moved to Leeds",
    "In 1920,she joined theRoyal Navy.": "joined the Royal Navy",
    "In 1920, she married Sgt. J.H. Coombes.": "married Sgt. J.H. Coombes",
    "In 1920, she climbed Mt. Rainier with Prof. Lund.": "climbed Mt. Rainier with Prof. Lund",
    "In 1920, she moved to Washington, D.C. She liked it.": "moved to Washington, D.C.",
    "In 1950, she starred in Oklahoma! on Broadway.": "starred in Oklahoma! on Broadway",
    "In 1990, she joined Wham! Records as a clerk.": "joined Wham! Records as a clerk",
    "In 1990, she directed Orbit: Last Light.": "directed Orbit: Last Light",
    "She joined Lyle &amp;amp; Sons in&nbsp;1920.": "joined Lyle & Sons",
    "She bought O&#39;Neill Farm in 1920.": "bought O'Neill Farm",
    "**Varley** joined [Avon Air](https://example.org/a_(b)) in 1920.[^1]": "joined Avon Air",
    "She wrote _Low Tide_ in 1920.": "wrote Low Tide",
    "She wrote <i>Low Tide</i> in 1920.": "wrote Low Tide",
    "In 1920 , she won a 1 @,@ 500 @-@ mile air race .": "won a 1,500-mile air race",
    "In 1920 , she wrote `` Low Tide '' -LRB- a novel -RRB- .": 'wrote "Low Tide"',
    "On 1920-11-05, she moved to Leeds.": "moved to Leeds",
    "She moved to Leeds on 5/11/1920.": "moved to Leeds",
    "Notes\nA note of 1900.\n\nLast years\nShe moved to Leeds in 1920.": "moved to Leeds",
    "Sources.\nA note of 1900.\nLast years.\nShe moved to Leeds in 1920.": "moved to Leeds",
    "In 1920, she once again became mayor of Leeds.": "became mayor of Leeds",
    "She visited Leeds again in 1920.": "visited Leeds",
    "In 1920, she moved to Newcastle upon Tyne.": "moved to Newcastle upon Tyne",
    "In 1920, she signed a 3year lease in Leeds.": "signed a 3-year lease in Leeds",
    "She left school and joined the navy in 1920.": "joined the navy",
    "In 1920, she joined the band Low Tide.": "joined the band Low Tide",
}


@pytest.mark.parametrize("text", MENDED)
def test_what_can_be_mended_gives_its_whole_event(text):
    assert outcomes(text) == [MENDED[text]]


SPOILT = {
    "In 1920, she swam  in a single day.": "markup",
    "In 1920, she bought CafÃ© Royal.": "markup",
    "In 1920, she signed a contract with as a pilot.": "words_missing",
    "In 1920, she served aboard as a nurse.": "words_missing",
    "In 1920, she received for her first novel.": "words_missing",
    "She moved to Leeds in 1920 or so.": "no_time_phrase",
    "She moved to Leeds in 1920 at the latest.": "no_time_phrase",
    "She visited Leeds in 1920, 1924 and 1930.": "no_time_phrase",
    "She moved to Leeds in 1920, probably.": "hedged",
    "According to legend, she moved to Leeds in 1920.": "hedged",
    "She objected to a merger in 1920 of two schools.": "time_dates_something_else",
    "Varley was listed on the London Stock Exchange in 1920.": "event_of_a_thing",
    "Varley born in Leeds in 1920.": "words_missing",
    "She scored first goal against Leeds in 1920.": "words_missing",
    "She was born in Leeds and ordained a priest in 1995.": "time_dates_something_else",
    "In 1920, she attempted a reconciliation.": "needs_context",
    "In 1920, she became the club's treasurer.": "needs_context",
    "She made a promise in 1920 to return to Leeds.": "incomplete_event",
    "[" * 50_000: "markup_too_deep",
}


@pytest.mark.parametrize("text", SPOILT, ids=lambda text: text[:60])
def test_what_cannot_be_mended_is_dropped(text):
    assert outcomes(text) == [SPOILT[text]]


def test_a_hole_in_the_tail_costs_only_the_tail():
    (draft,) = drafts("She won a gold medal in 1920, with a jump of.")
    assert draft.context_template == "[NAME] won a gold medal [TIME]."


@pytest.mark.parametrize("width", [40, 55, 72, 80, 100])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_wrapped_text_gives_the_same_drafts(width, between):
    paragraphs = [
        "Early life",
        "Edith Varley was an English pilot and a writer of travel books. In 1921, she co-founded "
        "the Northern Gliding Society with Dr. Miriam Holt. She became organist of St. Anne's "
        "Church in 1924. Varley published The Long Way North on 3 March 1930.",
        "Later years",
        "In 1950, she was appointed director of the Royal Aeronautical Society. She died in 1971.",
    ]
    wrapped = between.join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert drafts(wrapped) == drafts(between.join(paragraphs))
    assert [draft.reason for draft in drafts(wrapped)] == [""] * 5


@pytest.mark.parametrize(
    "name",
    [
        "Harriet Bowles",
        "Chiamaka Nwachukwu",
        "Srinivasan Raghunathan",
        "Song Meihua",
        "Tsai Kuan-ting",
        "Nasser al-Qahtani",
        "Inés de la Barrera",
    ],
)
def test_a_name_from_any_language_is_kept_on_a_page_with_another_title(name):
    text = f"{name} opened a clinic in 1988. In 1990, {name} sold her house."
    assert outcomes(text, "Minutes 4") == ["opened a clinic", "sold her house"]
    assert drafts(text, "Minutes 4")[1].gender == "female"


@pytest.mark.parametrize(
    "text",
    [
        "Okoro Logistics opened a clinic in 1988.",
        "Merrill Lynch opened a clinic in 1988.",
        "Sierra Leone opened a clinic in 1988.",
        "San Remo opened a clinic in 1988.",
        "Alder Voss is a Danish shipping firm. Alder Voss opened a clinic in 1988.",
    ],
)
def test_a_firm_or_a_place_is_no_stranger(text):
    assert outcomes(text, "Minutes 4") == ["subject_not_a_person"]


@pytest.mark.parametrize(
    ("title", "lead"),
    [
        ("Anna Roe", "Anna Roe was a three-masted schooner launched at Hull."),
        ("Anna Roe", "She was laid down at Hull."),
        ("Anna Roe (barque)", ""),
        ("Tom Roe", "Tom Roe was an Irish racehorse and sire."),
        ("Tom Roe", "Tom Roe is a fictional detective."),
    ],
)
def test_a_ship_an_animal_or_a_character_is_no_person(title, lead):
    pronoun = "He" if title == "Tom Roe" else "She"
    text = f"{lead} {pronoun} visited Cork in 1880. {title[:8]} visited Oslo in 1881."
    assert outcomes(text, title) == ["subject_not_a_person"] * 2


@pytest.mark.parametrize("trade", ["racehorse trainer", "ship captain", "film and stage actress"])
def test_someone_who_works_with_such_things_is_a_person(trade):
    assert outcomes(f"Edith Varley was a {trade}. She visited Cork in 1880.") == ["visited Cork"]

import pytest

from tcse.generation.templates.drafts import draft_points
from tcse.generation.templates.rules import CLAUSE_RULES, TEXT_RULES
from tcse.schemas.catalogue import built_in
from tcse.schemas.work import Page
from tcse.text.parser import load_parser


def drafts(text, title="Edith Varley"):
    return draft_points(Page("key", title, text), load_parser("en_core_web_sm"), built_in())


@pytest.mark.parametrize(
    ("sentence", "template", "event"),
    [
        (
            "Edith Varley joined the navy in 1901.",
            "[NAME] joined the navy [TIME].",
            "joined the navy",
        ),
        ("In March 2004, she won a medal.", "[TIME], [NAME] won a medal.", "won a medal"),
        (
            "Varley married a pilot on 12 May 1931.",
            "[NAME] married a pilot [TIME].",
            "married a pilot",
        ),
        ("However, she sold the farm in 1950.[3]", "[NAME] sold the farm [TIME].", "sold the farm"),
        ("In 1950 , she moved to Łódź .", "[TIME], [NAME] moved to Łódź.", "moved to Łódź"),
        (
            "In 1950, she traveled to Japan,China, the Philippines and Guam.",
            "[TIME], [NAME] traveled to Japan, China, the Philippines and Guam.",
            "traveled to Japan, China, the Philippines and Guam",
        ),
        (
            "Varley joined No. 5 Squadron in 1940, and left it in 1944.",
            "[NAME] joined No. 5 Squadron [TIME].",
            "joined No. 5 Squadron",
        ),
    ],
)
def test_the_whole_name_and_the_whole_time_are_masked(sentence, template, event):
    (draft,) = drafts(sentence)
    assert (draft.reason, draft.context_template, draft.event) == ("", template, event)
    assert (draft.sentence, draft.gender) == (sentence, "female")


REFUSED = {
    "sentence_too_long": "Varley bought a " + "very " * 130 + "big house in 1901.",
    "markup": "Varley joined the [NAME] society in 1901.",
    "harms_a_name": "In 1901, he was accused of sexually assaulting a maid.",
    "not_a_sentence": "Varley at home in 1901",
    "no_time_phrase": "Varley taught music from 1901 to 1905.",
    "joint_subject": "In 1901, Varley and her sister opened a school.",
    "subject_not_a_person": "The council closed the school in 1901.",
    "unknown_referent": "She was a poet, and her fame grew. He joined the navy in 1901.",
    "event_of_a_thing": "Varley was annexed near Belfast in 1901.",
    "number_is_no_year": 'She played six games in 1950 "Apertura" season.',
    "time_dates_something_else": "Varley wrote about the flood in 1901.",
    "broken_clause": 'In 1901, "at last", she joined the navy.',
    "negated": "Varley did not join the navy in 1901.",
    "not_a_past_event": "Varley had joined the navy in 1901.",
    "hedged": "Varley probably joined the navy in 1901.",
    "planned_not_done": "In 1901, she planned to join the navy.",
    "reported_speech": "In 1901, she described the war as a mistake.",
    "embedded_clause": "In 1901, she met the man who built the bridge.",
    "vague_event": "Varley returned in 1901.",
    "incomplete_event": "In 1901, she was asked by the Pope to appoint, with help, a new bishop.",
    "event_too_long": "In 1901, she bought a house" + " near the old mill" * 7 + ".",
    "words_missing": "In 1901, she threw a distance of at the Paris games.",
    "needs_context": "Varley joined the plot in 1901.",
    "faulty_grammar": "In 1901, she played for Peru national team.",
    "second_time": "In 1901, she won the 1900 Paris prize.",
    "dangling_reference": "Varley sold it to a museum in 1901.",
    "real_name_remains": "She founded the Varley Institute in 1901.",
}


@pytest.mark.parametrize("reason", REFUSED)
def test_an_unsound_sentence_is_dropped_with_its_reason(reason):
    assert [draft.reason for draft in drafts(REFUSED[reason])] == [reason]


@pytest.mark.parametrize(
    ("sentence", "outcome"),
    [
        ("Varley beat Ann Lee in 1950, who took the loss badly.", "[NAME] beat Ann Lee [TIME]."),
        ("Varley moved to Leeds in 1950, and opening a shop.", "[NAME] moved to Leeds [TIME]."),
        ("Varley joined the navy already in 1950.", "[NAME] joined the navy [TIME]."),
        ("In 1950, she joined Avon F.C..", "[TIME], [NAME] joined Avon F.C."),
        ("In 1950, she earned a degree in film.", "[TIME], [NAME] earned a degree in film."),
        ("In 1950, she sold quickly her farm.", "faulty_grammar"),
        ("Varley won Avon Poetry Prize in 1950.", "faulty_grammar"),
        ("She competed in 1500 metres races.", "no_time_phrase"),
    ],
)
def test_a_slip_of_the_sources_is_mended_or_dropped(sentence, outcome):
    assert [draft.reason or draft.context_template for draft in drafts(sentence)] == [outcome]


def test_a_choice_of_years_dates_nothing():
    assert drafts("Varley died in 1608 or early 1609.")[0].reason == "no_time_phrase"


def test_every_rule_has_an_example():
    assert {rule.__name__ for rule in TEXT_RULES + CLAUSE_RULES} <= set(REFUSED)


def test_lists_and_reference_sections_are_left_out():
    text = (
        "== Life ==\nShe won a medal in 1901.\n* She won a cup in 1902.\n"
        "== References ==\nShe wrote a book in 1903.\n== Legacy ==\nShe founded a school in 1904."
    )
    assert [draft.event for draft in drafts(text)] == ["won a medal", "founded a school"]


def test_a_company_with_a_persons_name_is_no_person():
    text = "Thomas Cook is a British company that sells travel. Thomas Cook hired a pilot in 1931."
    assert [draft.reason for draft in drafts(text, "Thomas Cook")] == ["subject_not_a_person"]


def test_an_article_with_no_date_says_so():
    assert [draft.reason for draft in drafts("She kept bees.")] == ["no_dated_sentence"]

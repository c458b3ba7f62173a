from tcse.generation.presets.rich.drafts import draft_clauses
from tcse.schemas.catalogue import built_in
from tcse.schemas.work import Page
from tcse.text.parser import load_parser


def rich(text):
    found = draft_clauses(
        Page("key", "Edith Varley", text), load_parser("en_core_web_sm"), built_in()
    )
    return {d.reason or d.context_template: (d.aspect, d.inverted) for d in found}


def test_a_state_takes_a_period_and_gives_a_timeline():
    assert rich("She served as governor from 1829 to 1835.") == {
        "[NAME] served as governor [TIME].": ("state", ""),
        "[NAME] served as [POSITION] [TIME].": ("state", "What did [NAME] serve as"),
    }


def test_a_hedge_goes_with_its_period():
    found = rich("She lived in Paris at least from 1901 to 1905.")
    assert next(iter(found)) == "[NAME] lived in Paris [TIME]."


def test_a_one_off_event_takes_no_period():
    assert list(rich("She won three medals from 1901 to 1905.")) == ["period_of_no_state"]


def test_each_dated_clause_is_a_template():
    assert list(rich("She joined the navy in 1901 and won a medal in 1904.")) == [
        "[NAME] joined the navy [TIME].",
        "[NAME] won a medal [TIME].",
    ]


def test_words_that_belong_to_an_object_go_with_it():
    found = rich("She graduated from the University of Texas at Austin in 1950.")
    assert list(found)[1:] == ["[NAME] graduated from [SCHOOL] [TIME]."]

"""What a document is about."""

import pytest

from tcse.facts.topic import read_topic
from tcse.schemas.catalogue import built_in
from tcse.text.parser import load_parser


def topic(title, text):
    return read_topic(title, text, built_in(), load_parser("en_core_web_sm").is_common_word)


FILE_NAMES = [
    "Board pack March",
    "Board Pack March",
    "minutes-2019-final",
    "Q3 update",
    "Key Dates",
    "Meeting Notes",
    "April 2020",
    "Scan0042",
    "Annual Report FY21",
    "Document (3)",
    "notes",
    "Q3 report (final)",
    "Project Plan",
]


@pytest.mark.parametrize("title", FILE_NAMES)
@pytest.mark.parametrize("heading", ["", "{}\n", "# {}\nAppointments\n"])
def test_a_files_name_is_no_subject(title, heading):
    text = heading.format(title) + "Ada Roe became chairman in March 2019. It was a good year."
    assert topic(title, text).name == ""


@pytest.mark.parametrize("title", FILE_NAMES)
@pytest.mark.parametrize(
    "opening", ["Avon Mills is a paper company.", "# Avon Mills", "Avon Mills was founded in 1901."]
)
def test_such_a_file_is_about_the_name_that_it_opens_with(title, opening):
    assert topic(title, f"{opening}\nIt bought a wharf in 1950.").name == "Avon Mills"


@pytest.mark.parametrize(
    ("title", "text", "name"),
    [
        ("Edith March", "She joined the navy in 1901.", "Edith March"),
        ("Varley Report", "The Varley Report was a study of ports.", "the Varley Report"),
        ("Edith Varley CV", "Experience\n1901–1905 Avon Mills", "Edith Varley"),
        ("avon-mills-2019", "Avon Mills bought a wharf in 1950.", "Avon Mills"),
        ("Tarn Rovers", "| 1950 | Ada Roe |", "Tarn Rovers"),
        ("Aire Mill", "The mill was sold in 1921.", "Aire Mill"),
        ("Board pack", "The board pack was sent out in 2019.", ""),
    ],
)
def test_a_title_that_is_a_name_stays(title, text, name):
    assert topic(title, text).name == name


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Anna Roe was a three-masted schooner launched at Hull. She met a gale.", "ship"),
        ("Anna Roe was a 1,200-ton packet. She sailed to Cork, where she was sold.", "ship"),
        ("Anna Roe was one of six sloops built for the navy. She served in Malta.", "ship"),
        ("Anna Roe sailed from Hull. She ran aground off Cork, and she was sold.", ""),
        ("Anna Roe (1971–1990) was an Irish-bred racehorse. She won six races.", ""),
        ("Anna Roe (foaled 1971) was a show jumper. She won six cups.", ""),
        ("Anna Roe (1971–1990) was a champion sprinter. He was sired by Tom. He won.", ""),
        ("Anna Roe (born 2001) is a bay mare. She won six races.", ""),
    ],
)
def test_a_ship_or_a_horse_is_no_person(text, kind):
    found = topic("Anna Roe", text)
    assert (found.nature, found.is_person, found.kind) == ("personified", False, kind)


@pytest.mark.parametrize(
    "text",
    [
        "Anna Roe is a fashion label. Anna Roe opened a shop in 1990.",
        "Anna Roe is a maker of shoes. It opened a shop in 1990.",
        "Anna Roe was founded in 1950. Anna Roe opened a shop in 1990.",
        "Anna Roe opened a shop in 1990. The company has ten now.",
        "Anna Roe opened a shop in 1990. Tom Lee became CEO of Anna Roe in 1992.",
        "Anna Roe Ltd sells shoes. Anna Roe opened a shop in 1990.",
    ],
)
def test_a_firm_with_a_persons_name_is_a_thing(text):
    assert topic("Anna Roe", text).nature == "thing"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Anna Roe is a singer and actor.", "musician"),
        ("Anna Roe was a racehorse trainer. She won six cups.", "person"),
        ("Anna Roe was a ship captain. She sailed the Tern, and her cargo was tea.", "person"),
        ("Anna Roe was a nun. She was born in Cork.", "person"),
        ("Anna Roe opened a shop in 1990.", "person"),
    ],
)
def test_a_person_has_the_kind_of_her_first_calling(text, kind):
    found = topic("Anna Roe", text)
    assert (found.is_person, found.kind, found.pronouns - {"i"}) == (True, kind, {"she"})


@pytest.mark.parametrize(
    ("text", "is_hers"),
    [
        ("Anna was ill. In 1840, Anna's aunt died. Roe left, for Tom Roe was poor.", False),
        ("Anna was ill. In 1840, Anna's aunt died. Roe left Cork.", True),
        ("Roe was ill. In 1840, Roe's aunt died. Roe left, for Tom Roe was poor.", True),
    ],
)
def test_a_relatives_surname_is_not_that_of_one_who_goes_by_her_given_name(text, is_hers):
    found = topic("Anna Roe", f"Anna Roe was a singer. {text}")
    assert found.is_named("Roe") is is_hers
    assert all(map(found.is_named, ("Anna", "Anna Roe")))
    assert is_hers or "Roe" not in found.others

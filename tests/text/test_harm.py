"""What is never told of an invented name."""

import pytest

from tcse.schemas.catalogue import built_in
from tcse.schemas.catalogue.wordings import expansions
from tcse.text.harm import harms_a_name

HARMS = {
    "justice": "was arrested in Leeds|was found guilty|pleaded no contest|was jailed|was fined $500"
    "|stood trial|was tried for theft|faced charges|served a two-year term|was questioned",
    "crime": "killed a guard|robbed a bank|embezzled the funds|was caught drunk driving"
    "|beat his wife|took bribes|forged a will|ran a Ponzi scheme",
    "sex": "was linked to sex crimes|admitted sexual battery|groped a colleague|molested a pupil"
    "|exposed himself on a train|had an affair",
    "disgrace": "was struck off|failed a drugs test|was banned for life|resigned over a gift"
    "|went bankrupt|was expelled from Eton",
    "illness": "died of cancer|died in Leeds of a fever|died from a fall|had a stroke|fell ill"
    "|suffered a heart attack|was treated for depression|contracted malaria|had knee surgery"
    "|was taken to hospital|took her own life|entered rehab|retired for health reasons",
}


@pytest.mark.parametrize("event", [e for events in HARMS.values() for e in events.split("|")])
def test_each_kind_of_harm_is_seen(event):
    assert harms_a_name(f"In 1950, Ada Roe {event}.")


@pytest.mark.parametrize(
    "event",
    [
        "took charge of the school",
        "died at the age of eighty",
        "died at the Battle of Jena",
        "won the shot put",
        "won the time trial in Crimea",
        "moved to Essex",
        "became a warrant officer",
        "joined the Institute of Cancer Research",
        "was contracted to Sony",
    ],
)
def test_a_harmless_event_in_like_words_stands(event):
    assert not harms_a_name(f"In 1950, Ada Roe {event}.")


def test_the_catalogue_tells_no_harm_of_a_person():
    catalogue = built_in()
    people = [subject for subject in catalogue.subjects.values() if not subject.names]
    relations = [catalogue.relations[name] for each in people for name in each.relations]
    wordings = [w for each in people for w in each.events]
    wordings += [w for each in relations for w in (*each.holds, *each.begins, *each.ends)]
    assert {form for w in wordings for form in expansions(w) if harms_a_name(form)} == set()

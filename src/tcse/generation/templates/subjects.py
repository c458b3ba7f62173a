"""The reasons to drop a sentence for its subject."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tcse.common.words import plain_words, word_set
from tcse.facts.census import is_given_name, is_surname
from tcse.facts.names import HONORIFICS, PARTICLES, is_a_place, is_full_name
from tcse.facts.nature import is_shown_as_a_thing
from tcse.facts.topic import Topic
from tcse.generation.templates.clause import Clause

if TYPE_CHECKING:
    from tcse.text.parser import Parser

# Capitalised words or a pronoun, at the start or after a comma or a year, and not a possessive.
_OPENING = re.compile(
    r"(?:^(?:\w+ (?=[A-Z]|s?he\b))??|, |\d{4} )"
    r"(?=([Ss]?[Hh]e\b|(?:(?:[^\Wa-z\d][\w.'’\u0300-\u036f-]*+"
    rf"|(?:al|el)-\w++|{'|'.join(sorted(PARTICLES))})[ ,])++)(?<!['’]s ))"
)
_DONE_TO_THINGS = word_set(
    """launch build lay commission decommission recommission scrap sink refit demolish found
    establish incorporate form dissolve liquidate acquire rename christen publish open close
    manufacture torpedo wreck break foal tow rebuild construct annex geld sire breed scuttle buy
    delist"""
)
_DONE_BY_THINGS = word_set("sink disband merge capsize founder reopen premiere air dock anchor")
_DONE_BY_PEOPLE = word_set(
    "marry remarry divorce graduate study resign emigrate immigrate enlist enrol enroll teach write"
)
_DONE_TO_PEOPLE = word_set("marry ordain knight baptize baptise arrest educate imprison")


def may_have_a_person_as_subject(text: str, topic: Topic) -> bool:
    """A cheap test that saves parsing: "he", "she" or a name stands where a subject could."""
    for phrase in _OPENING.findall(text):
        words = plain_words(phrase)
        if words in (["he"], ["she"]) or is_full_name(words):
            return True
        if topic.is_person and not topic.words.isdisjoint(words):
            return True
    return False


def sounds_like_a_person(clause: Clause, parser: Parser) -> bool:
    """Whether a full name that the article is not about is a person's.

    spaCy takes many unfamiliar names for firms, and most of those are not English. So it is asked
    only about names whose every word it was trained on.
    """
    from spacy.tokens import Doc

    words, name = clause.subject_words, [token.text for token in clause.subject]
    if is_a_place(words) or is_shown_as_a_thing(clause.subject.text, clause.topic.text):
        return False
    verbs = _DONE_TO_PEOPLE if clause.head.dep_ == "nsubjpass" else _DONE_BY_PEOPLE
    if clause.verb.lemma_ in verbs:
        return True
    if clause.topic.nature == "personified":  # the names on a horse's page are mostly other horses'
        return False
    is_regnal = is_given_name(words[0]) and bool(re.fullmatch("[ivx]+", words[-1]))
    if is_regnal or clause.verb.lemma_ in ("die", "bear") or words[0] in HONORIFICS:
        return True
    if all(map(parser.is_common_word, words)) and not is_surname(words[-1]):
        return False
    if not all(parser.is_familiar_word(word) for word in name):
        return True
    # A neutral sentence, so that a name fares the same whatever is said of it.
    frame = Doc(clause.doc.vocab, words=[*name, "joined", "the", "board", "in", "1998", "."])
    return parser.tag_entities(frame)[len(name) - 1].ent_type_ == "PERSON"


def joint_subject(clause: Clause) -> bool:
    """In "Varley and her sister opened a school", no one name answers the question."""
    before = clause.doc[max(clause.subject.start - 1, 0) : clause.subject.start]
    return bool(clause.head.conjuncts) or before.text in ("and", "&", "or")


def subject_not_a_person(clause: Clause) -> bool:
    """A firm, a place, a ship, an animal, or anything else with no person's name."""
    topic, words = clause.topic, clause.subject_words
    if clause.is_pronoun:
        may_be_the_thing = topic.nature == "thing" and (
            clause.gender == "female" or not topic.gender
        )
        return topic.nature == "personified" or may_be_the_thing
    if not all(_is_part_of_a_name(word) for word in clause.subject.text.split()):
        return True
    if clause.is_topic:
        is_known = (topic.words | HONORIFICS | PARTICLES).issuperset(words)
        return not is_known and not is_full_name(words)
    is_the_thing = not topic.is_person and topic.words.issuperset(words)
    return is_the_thing or not clause.is_stranger


def _is_part_of_a_name(word: str) -> bool:
    is_possessive = word.endswith(("'s", "’s", "s'", "s’"))
    return not is_possessive and (word[0].isupper() or word.partition("-")[0] in PARTICLES)


def unknown_referent(clause: Clause) -> bool:
    """A "she" in a man's biography: without her name, it can't be kept out of the template."""
    return clause.is_pronoun and clause.gender != clause.topic.gender


def event_of_a_thing(clause: Clause) -> bool:
    """ "She was launched" and "Holden merged" are no person's events."""
    lemma = clause.verb.lemma_
    if clause.head.dep_ == "nsubjpass":
        if lemma == "list":
            return any(token.lower_ in ("exchange", "nasdaq") for token in clause.complement)
        is_officer = lemma == "commission" and clause.gender == "male"
        return lemma in _DONE_TO_THINGS and not is_officer
    return lemma in _DONE_BY_THINGS and not any(t.dep_ == "dobj" for t in clause.verb.rights)

"""The reasons to drop a sentence that points outside itself: at a time, a name or a context."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tcse.common.words import plain_words, word_set
from tcse.facts.names import name_parts
from tcse.generation.templates.clause import Clause
from tcse.time.phrases import tells_a_time

if TYPE_CHECKING:
    from spacy.tokens import Token

_ANAPHORS = word_set(
    """it its itself they them their theirs themselves this these those there here such latter
    same him both either neither respectively similar likewise so thus too instead however
    i we us our my me you your other others another further additional"""
)
# With "the" and nothing else, these leave a reader asking "which one?". "The army" doesn't.
_ONE_OF_MANY = word_set(
    """club team side band group plot project plan film movie picture show series programme program
    book novel album song single play piece production work manuscript score libretto script
    documentary trilogy soundtrack role part post position job office appointment title seat award
    prize nomination race match game fight tournament competition contest event tour trip voyage
    expedition mission campaign operation attack battle raid landing conference convention meeting
    ceremony exhibition committee commission council organization organisation association society
    alliance sect order league party unit regiment battalion squadron division ship vessel
    battleship boat aircraft building house property estate site castle cottage camp town village
    city area region district county colony island parish see diocese school college academy
    institute institution department magazine newspaper paper journal station bill ban case matter
    issue subject incident affair crime charge offer deal agreement contract treaty proposal
    decision move record patent disease couple pair boy girl man woman family earl duke bishop
    archbishop designer composer director manager winner cast election examination exam course
    letter report article story idea venture business franchise scheme trial task latter former
    territory convoy
    villa mansion heat round launch exile
    conservatory palace library museum monastery studio label province"""
)
_SAYS_LITTLE = word_set(
    "new old same whole entire original late young upcoming special inaugural two three four"
)
# As the whole of an event, these leave a reader asking "with whom?" or "about what?".
_NEEDS_MORE = word_set(
    """reconciliation desire letter memorandum piece post offer opponent attention concern patience
    wish mind total peak time reputation image activity controversy backlash pushback scrutiny
    evidence speech statement lesson record work service training idea plan attempt effort change
    return visit trip decision request proposal interest problem success setback observer role
    part headline notoriety recognition lyric leave duty position view opinion complaint appeal"""
)
_WITHOUT_A_MEASURE = word_set("more fewer less")


def has_unexplained_noun(clause: Clause, tokens: Sequence[Token]) -> bool:
    """Whether there is a "the club" with no name, "of" or clause after it to say which."""
    doc = clause.doc
    for article in (token for token in tokens if token.text == "the" and token not in clause.time):
        at = article.i + 1
        while at + 1 < len(doc) and doc[at].text in _SAYS_LITTLE:
            at += 1
        if at < len(doc) and doc[at].text.islower() and doc[at].lemma_ in _ONE_OF_MANY:
            after = [t for t in tokens if t.i > at and t not in clause.time and t.text != ","]
            if not after or not _says_which(after[0]):
                return True
    return False


def _says_which(token: Token) -> bool:
    if token.text in ("'s", "’s", "."):
        return False
    is_named = not token.text.islower() or token.pos_ in ("NOUN", "ADJ") or token.tag_ == "VBN"
    return is_named or token.text in ("of", "that", "which")


def has_other_time(clause: Clause, tokens: Sequence[Token]) -> bool:
    outside = (t for t in tokens if not clause.time.start <= t.i < clause.time.end)
    return tells_a_time("".join(token.text_with_ws for token in outside))


def has_dangling_word(clause: Clause, tokens: Sequence[Token]) -> bool:
    return any(
        token.text in _ANAPHORS
        or token.lower_ in clause.foreign_pronouns
        or (token.text == "her" and token.tag_ == "PRP")
        or (token.text == "that" and token.tag_ == "DT")
        for token in tokens
    )


def has_real_name(clause: Clause, tokens: Sequence[Token]) -> bool:
    private = clause.topic.private if clause.topic.is_person or clause.is_pronoun else frozenset()
    if not clause.is_pronoun:
        # A surname that is also a title, such as King or Bishop, is private all the same.
        private |= name_parts(clause.subject_words) | {clause.subject_words[-1]}
    undated = (token for token in tokens if token not in clause.time)  # "May" is a name too
    capitalised = " ".join(token.text for token in undated if not token.text.islower())
    return not private.isdisjoint(plain_words(capitalised))


def _dated_part(clause: Clause) -> list[Token]:
    return clause.kept(clause.start, clause.end)


def second_time(clause: Clause) -> bool:
    """Another date, or a span of years that one year can't hold."""
    lasts = any(t.text in ("years", "decades", "seasons") for t in clause.predicate)
    return lasts or has_other_time(clause, _dated_part(clause))


def dangling_reference(clause: Clause) -> bool:
    """ "it", "there" or "him" point at a sentence that the passage won't have."""
    return has_dangling_word(clause, _dated_part(clause))


def real_name_remains(clause: Clause) -> bool:
    return has_real_name(clause, _dated_part(clause))


def needs_context(clause: Clause) -> bool:
    """ "joined the plot" and "attempted a reconciliation" mean little without their article."""
    complement = clause.complement
    words = {token.text for token in complement}
    if has_unexplained_noun(clause, complement) or (
        words & _WITHOUT_A_MEASURE and "than" not in words
    ):
        return True
    nouns = [token for token in complement if token.pos_ in ("NOUN", "PROPN")]
    is_bare = len(nouns) == 1 and not any(token.pos_ == "ADJ" for token in complement)
    return is_bare and nouns[0].text.islower() and nouns[0].lemma_ in _NEEDS_MORE

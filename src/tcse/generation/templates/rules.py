"""The reasons to drop a sentence. Each is a function, and its name is the reason on record."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tcse.common.words import word_set
from tcse.generation.templates import damage, references, subjects
from tcse.generation.templates.clause import Clause, inner_verbs
from tcse.text.harm import harms_a_name

if TYPE_CHECKING:
    from spacy.tokens import Token

MAX_PREDICATE_WORDS = 24

_REPORTING = word_set(
    """say state tell remark comment note recall remember claim argue explain add observe suggest
    believe think feel describe call consider regard refer admit reflect recount quote predict"""
)
_INTENDING = word_set(
    "plan hope intend expect schedule want wish mean suppose slate presume rumor rumour report"
)
_WHOLE_EVENTS = word_set(
    """bear die retire marry remarry divorce graduate resign abdicate emigrate immigrate enlist
    knight ordain baptize baptise crown arrest execute assassinate murder canonize canonise
    consecrate excommunicate exile imprison pardon demobilize demobilise matriculate debut
    beatify ennoble drown"""
)
_NEGATIONS = word_set("not n't never no neither nor nothing none")
_HEDGES = word_set(
    """probably possibly likely perhaps allegedly reportedly supposedly apparently presumably maybe
    purportedly reputedly seemingly ostensibly arguably evidently thereabouts"""
)
_HEARSAY = word_set("rumour rumor rumours rumors legend tradition")
# What was said or done comes later, in a clause that the question would leave out.
_TOLD_BY_A_CLAUSE = word_set("surprise shock inform hint warn confirm reveal announce learn hear")
_NOT_A_PLACE_OR_ROLE = word_set(
    """about regarding concerning over through throughout between since from of by for with
    against on"""
)
_EVENT_NOUNS = word_set(
    """death birth murder assassination execution arrest retirement resignation defeat victory
    outbreak invasion collapse fall loss attack coup revolution revolt rebellion uprising riot
    disaster flood fire earthquake massacre accident crash closure departure arrival return
    release publication election reelection re-election marriage wedding divorce accession
    coronation founding foundation creation formation opening completion end start beginning
    performance service work role action effort success achievement event visit trip decision"""
)
_TAKES_AN_INFINITIVE = word_set(
    "desire promise attempt decision plan offer request order permission chance opportunity bid"
)
_FUNCTION_TAGS = ("DT", "IN", "TO", "CC", "PRP$", "POS", "HYPH", "WDT", "WP", "WRB", "MD")


def broken_clause(clause: Clause) -> bool:
    """Something other than an aside between commas parts the subject from its verb."""
    doc, subject = clause.doc, clause.subject
    between = doc[subject.end : clause.start]
    if not doc[clause.start].text[0].islower():
        return True
    if len(between) and not (len(between) > 2 and between[0].text == between[-1].text == ","):
        return True
    before = doc[: subject.start]
    opens_cleanly = not len(before) or before[-1].text == "," or clause.time.end == subject.start
    if not opens_cleanly and not all(t.pos_ in ("ADV", "CCONJ") for t in before):
        return True
    return any(t.text in '"“”;:' for t in before)


def not_a_past_event(clause: Clause) -> bool:
    """Present tense, "would join", "had joined" and "was living" don't happen at the time."""
    auxiliaries = [t.lower_ for t in clause.predicate if t.i < clause.verb.i and t.pos_ == "AUX"]
    if auxiliaries == ["was"]:
        return clause.verb.tag_ not in ("VBN", "VBD")
    return bool(auxiliaries) or clause.verb.tag_ not in ("VBD", "VBN")


def negated(clause: Clause) -> bool:
    """Everyone else in a passage would answer "Who did not ...?" too."""
    return any(token.text in _NEGATIONS for token in clause.predicate)


def hedged(clause: Clause) -> bool:
    """The source itself is unsure of the event or of its time."""
    doc, time = clause.doc, clause.time
    opening = {token.lower_ for token in doc[: clause.start]}
    after_time = doc[time.end : time.end + 3]
    is_afterthought = (
        len(after_time) == 3 and after_time[1].text in _HEDGES and after_time[2].is_punct
    )
    is_hearsay = bool(opening & (_HEDGES | _HEARSAY)) or {"according", "some"} <= opening
    return is_hearsay or is_afterthought or any(t.text in _HEDGES for t in clause.predicate)


def planned_not_done(clause: Clause) -> bool:
    """ "was due to retire" and "hoped to return" may never have happened."""
    following = [token.lower_ for token in clause.complement[:2]]
    if clause.verb.lemma_ in ("be", "set") and following[:1] in (["to"], ["due"], ["about"]):
        return True
    return clause.verb.lemma_ in _INTENDING and "to" in following


def reported_speech(clause: Clause) -> bool:
    """An opinion or a quotation."""
    is_active = clause.head.dep_ == "nsubj"
    if clause.verb.lemma_ in _REPORTING and (is_active or clause.verb.lemma_ != "call"):
        return True
    after = clause.doc[clause.verb.i + 1 : clause.end + 2]
    quoted = re.findall(r'["“]([^"”]*)', " ".join(t.text for t in after))[::2]
    if any(len(words := q.split()) > 8 or (words and words[0].islower()) for q in quoted):
        return True
    rest = clause.doc[clause.end :]
    link = next((token for token in rest if token.pos_ in ("SCONJ", "VERB", "AUX")), clause.verb)
    has_clause = link.text in ("that", "when")
    return rest[:1].text == ":" or (has_clause and clause.verb.lemma_ in _TOLD_BY_A_CLAUSE)


def time_dates_something_else(clause: Clause) -> bool:
    """The time belongs to another verb, or to a noun such as "the flood"."""
    doc, time = clause.doc, clause.time
    if clause.is_fronted:
        # In "After the war ended in 1918, he" and "In 1918, when X, he" only the second stands.
        before, after = doc[: time.start], doc[time.end : clause.subject.start]
        if len(before) and len(after) > 1:
            return True
        if len(before) and before[-1].text != ",":
            return not all(t.pos_ in ("ADV", "CCONJ") for t in before)
        return bool(inner_verbs(list(before))) or (len(after) > 1 and after[0].text != ",")
    if not clause.verb.i < time.start < clause.end:
        return True
    between = list(doc[clause.verb.i + 1 : time.start])
    if between and doc[time.end : time.end + 1].text == "of" and clause.verb.lemma_ != "die":
        return True  # "objected to the launch in 1909 of a league"
    begins = clause.verb.lemma_ in ("begin", "start") and between and between[0].pos_ != "ADP"
    verbs = [t for t in inner_verbs(between) if not (begins and t.dep_ == "xcomp")]
    return bool(verbs) or _follows_another_event(between)


def _follows_another_event(between: Sequence[Token]) -> bool:
    """ "was honoured for his victory in 1904", "wrote about the flood in 1904"."""
    return any(
        token.lower_ in ("about", "regarding", "concerning")
        or (
            token.lemma_.lower() in _EVENT_NOUNS
            and token.dep_ == "pobj"
            and token.head.lower_ in _NOT_A_PLACE_OR_ROLE
        )
        for token in between
    )


def number_is_no_year(clause: Clause) -> bool:
    """ "played in 1950 Apertura season": a noun follows, and the number is part of it."""
    doc, end = clause.doc, clause.time.end
    if end == len(doc) or end == clause.subject.start:
        return False
    is_named = doc[end].text[0].isupper() or (
        doc[end].text in '"“' and doc[end - 1].whitespace_ == " "
    )
    return is_named or doc[end].pos_ in ("NOUN", "ADJ", "NUM", "SYM")


def embedded_clause(clause: Clause) -> bool:
    """In "Who met the man who died before 1977?" the time belongs to the wrong verb."""
    complement = clause.complement
    if any(t.tag_ in ("WDT", "WP", "WP$", "WRB") or t.text == "that" for t in complement):
        return True
    verbs = inner_verbs(complement)
    return len(verbs) > 1 or not all(
        (t.tag_ == "VB" and t.dep_ == "xcomp") or (t.tag_ == "VBG" and t == complement[0])
        for t in verbs
    )


def vague_event(clause: Clause) -> bool:
    """ "Who returned?" and "Who was young?" ask about nothing in particular."""
    lemma, complement = clause.verb.lemma_, clause.complement
    if lemma in ("be", "remain", "seem", "do", "continue"):
        is_one_of = complement[0].text == "one" if complement else False
        has_name = not all(token.text.islower() for token in complement)
        is_something = any(t.dep_ == "attr" for t in complement) and (has_name or not is_one_of)
        return lemma != "be" or not is_something
    has_content = any(t.pos_ in ("NOUN", "PROPN") or t.dep_ == "acomp" for t in complement)
    return not has_content and lemma not in _WHOLE_EVENTS


def incomplete_event(clause: Clause) -> bool:
    """The predicate stops in mid-phrase, or inside a quotation."""
    predicate = clause.predicate
    last = predicate[-1]
    if sum(t.text in '"“”' for t in predicate) % 2:
        return True
    if last.tag_ in _FUNCTION_TAGS and last.text.islower():
        return True
    if last.tag_ == "VBG" and predicate[-2:-1] and predicate[-2].text == ",":
        return True  # "made a film, financing and directing it"
    if _goes_on_after_the_time(clause):
        return True
    if last.tag_ == "VB" and [t.tag_ for t in clause.doc[last.i + 1 : last.i + 3]] == [",", "IN"]:
        return True  # "was told to appoint, with the king's consent, a bishop"
    if (
        last.text in ("year", "month", "week", "day")
        and predicate[-3:-2]
        and predicate[-3].text == "a"
    ):
        return True  # "signed a one year, two-way contract"
    # A word whose head lies beyond the cut has lost it, as "a" in "a once great team".
    return (
        last.dep_ in ("amod", "compound", "nmod", "nummod", "det", "poss")
        and last.head.i >= clause.end
    )


def _goes_on_after_the_time(clause: Clause) -> bool:
    """ "made a promise in 1904 to return", "wrote to the king in 1904 that he was ill"."""
    last, rest = clause.predicate[-1], clause.doc[clause.predicate[-1].i + 1 :]
    following = next((token for token in rest if token not in clause.time), last)
    if following.text == "that":
        return following.pos_ == "SCONJ" or all(t.text.islower() for t in clause.complement)
    return following.tag_ == "TO" and last.lemma_ in _TAKES_AN_INFINITIVE


def event_too_long(clause: Clause) -> bool:
    """Over MAX_PREDICATE_WORDS words."""
    return sum(not token.is_punct for token in clause.predicate) > MAX_PREDICATE_WORDS


TEXT_RULES: tuple[Callable[[str], bool], ...] = (
    damage.sentence_too_long,
    damage.markup,
    damage.not_a_sentence,
    harms_a_name,
)

CLAUSE_RULES: tuple[Callable[[Clause], bool], ...] = (
    subjects.joint_subject,
    subjects.subject_not_a_person,
    subjects.unknown_referent,
    subjects.event_of_a_thing,
    number_is_no_year,
    time_dates_something_else,
    broken_clause,
    negated,
    not_a_past_event,
    hedged,
    planned_not_done,
    reported_speech,
    embedded_clause,
    vague_event,
    incomplete_event,
    event_too_long,
    damage.words_missing,
    damage.faulty_grammar,
    references.second_time,
    references.dangling_reference,
    references.real_name_remains,
    references.needs_context,
)

"""What a subject did or what befell it, where no frame fits: the verb's own phrase is the value."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tcse.common.words import word_set
from tcse.facts.prose.clauses import Predicate, Sentence
from tcse.facts.prose.phrases import Phrase
from tcse.facts.prose.subjects import Subject
from tcse.facts.topic import Topic
from tcse.time.reading import Mention

_LONGEST = 100
# These say enough with no more words: "was demolished", "closed".
_BEFALLS = word_set(
    """found establish form create build construct complete open reopen close demolish destroy
    rebuild restore renovate remodel expand enlarge extend abolish dissolve disband abandon launch
    commission decommission scrap sink wreck capture release reissue publish announce cancel
    discontinue inaugurate consecrate dedicate incorporate unveil install erect introduce approve
    ratify repeal enact withdraw electrify nationalise nationalize privatise privatize sell
    activate deactivate inactivate reactivate refurbish discover excavate damage charter suspend
    dismantle raze relaunch"""
)
_BEFALLS_PEOPLE = word_set(
    "ordain knight arrest baptize baptise execute imprison wound beatify canonize exile re-elect"
)
_HAPPENS = word_set("open reopen close disband dissolve sink collapse premiere conclude end")
_DONE_BY_PEOPLE = word_set("retire resign graduate emigrate")
# These tell of no event, or of none that a reader would give as what the subject did.
_NO_EVENT = word_set(
    """be have bear die see include cover span remain continue use say state report describe
    consider know call feature contain comprise consist hold stay live serve spend find believe
    mention list rank rate note exist lie stand reside own employ belong plan schedule expect
    represent work play attend study teach decide agree try attempt hope claim feel think age"""
)
_TURNS = ("from", "to", "into")  # "released from prison" is not "released"
_CHANGES = word_set(
    "add build construct install demolish restore rebuild remodel erect remove open"
)
_SITES = word_set(
    """building station park fort abbey monastery cathedral temple estate farm ranch mosque house
    mansion manor palace theatre theater chapel synagogue mill"""
)
# What may follow a verb's phrase that is whole.
_OVER = re.compile(
    r"[\"”]?(?:[.;]|$|,[\"”]? (?!and |or |the )[a-z]+ (?!and )"
    r"| (?:after|before|following|when|where)\b"
    r"|,? (?:and|but) (?:was |then |later )?(?:[a-z]+ed|became|began|won|took|made)\b)"
)
_LEANS_ON_MORE = re.compile(
    r"\d{4}|,|\b(?:it|them|him|this|that|these|those|there|also|again|same|another|such)\b"
    r"| (?:effective|starting|beginning|only|early|late|later|back|from)$"
)
_ACTORS = ("company", "club", "institution", "association", "school", "formation", "ship")


def event_of(
    sentence: Sentence,
    clause: Predicate,
    found: Sequence[Phrase],
    when: Mention,
    subject: Subject,
    topic: Topic,
) -> tuple[int, int, str] | None:
    """Where the value starts and ends, and the question for it."""
    verb, words, last = clause.verb, sentence.words, sentence.doc[clause.rest - 1]
    start, end = verb.idx, last.idx + len(last)
    if verb.tag_ not in ("VBD", "VBN") or "-" in clause.lemma or words.startswith(" that ", end):
        return None
    if words.startswith(("took place", "taken place"), start):
        return None
    if words[:start].lower().endswith(" as ") or words[:start] == "As ":
        return None
    is_person = "person" in subject.kinds
    if clause.is_passive:
        is_whole = clause.lemma in (_BEFALLS_PEOPLE if is_person else _BEFALLS)
    else:
        is_whole = clause.lemma in (_DONE_BY_PEOPLE if is_person else _HAPPENS)
    has_object = bool(found) and not found[0].preposition.strip("-")
    told = [phrase for phrase in found if not start < when.start < phrase.end]
    whole = _whole_phrase(sentence, told, start, when) if clause.lemma not in _NO_EVENT else None
    is_specific = any(start < a < (whole or 0) for a, _ in sentence.names)
    if whole and (is_specific or (has_object and not clause.is_passive)):
        end = whole
    elif not is_whole or has_object or any(p.preposition in _TURNS for p in found[:2]):
        return None
    if _LEANS_ON_MORE.search(words[start:end]) or words.count('"', start, end) % 2:
        return None
    if clause.is_passive or (is_whole and not has_object and not is_person):
        return start, end, f"What happened to {subject.name}"
    is_an_actor = (
        is_person or not subject.is_topic or topic.kind in _ACTORS or "band" in topic.nouns
    )
    return (start, end, f"What did {subject.name} do") if is_an_actor else None


def _whole_phrase(
    sentence: Sentence, told: Sequence[Phrase], start: int, when: Mention
) -> int | None:
    """Where a verb's phrase ends: at its time, or with its clause. A part of one may mislead."""
    if not told or told[-1].is_one_of_many:
        return None
    words, end = sentence.words, told[-1].end
    is_over = _OVER.match(words, end)
    if when.start > start:
        if told[0].preposition and re.match(r", (?:the|an?) ", words[when.end :]):
            return None  # its object comes after the time
        is_over = re.fullmatch(r",? ", words[end : when.start])
    if is_over and end - start <= _LONGEST:
        return end
    # Only where and on what occasion it happened can be left out.
    for phrase, following in pairwise(told):
        is_named = any(phrase.end - 1 <= b <= phrase.end for _, b in sentence.names)
        if is_named and following.preposition in ("at", "in", "during"):
            return phrase.end if phrase.end - start <= _LONGEST else None
    return None


def is_a_change_to(topic: Topic, clause: Predicate, part: str) -> bool:
    """As in "A south wing was added", on a building's page."""
    is_a_building = topic.kind in ("building", "school") or not _SITES.isdisjoint(topic.nouns)
    is_plain = re.fullmatch(r"(?:An?|The|an?|the|[Tt]wo|[Tt]hree)(?: [a-z-]+){1,4}", part)
    is_whole = part.rpartition(" ")[2] in (*topic.nouns, "building", "structure", "work", "site")
    is_changed = clause.is_passive and clause.lemma in _CHANGES
    return bool(topic.name and is_a_building and is_plain) and is_changed and not is_whole

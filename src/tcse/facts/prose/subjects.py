"""Who or what a clause is about."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from tcse.facts.names import is_a_persons_name
from tcse.facts.prose.clauses import Sentence
from tcse.facts.topic import Topic

if TYPE_CHECKING:
    from spacy.tokens import Token

_PERSONAL = ("he", "she", "it", "they", "we", "i")
_SEAT = re.compile(r"(?i:(?:(?:the|its|our) )?(?:headquarters|head office))")
_AFTER_A_PARTNER = re.compile(r"[A-Z]\w+ and (?:[\w-]+ ){0,3}$")
_NO_NAME = re.compile(r"(?:An?|His|Her|Its|Two|Three|Four|Five|Six) ")
_POINTS_BACK = re.compile(r"(?i:\b(?:this|these|that|those|both|latter|former|same|such|other)\b)")


class Subject(NamedTuple):
    name: str
    start: int
    end: int
    kinds: frozenset[str] = frozenset()  # person or thing, and any kind of the catalogue
    is_topic: bool = False
    is_named: bool = False  # fully enough for a question


def as_topic(topic: Topic, start: int = 0, end: int = 0) -> Subject:
    kinds = frozenset({"person" if topic.is_person else "thing", topic.kind})
    return Subject(topic.name, start, end, kinds, True, True)


def resolve(sentence: Sentence, head: Token, topic: Topic, is_in_focus: bool) -> Subject | None:
    """None if it can't be told."""
    called = (c for c in head.rights if c.dep_ == "appos" and sentence.name_at(c))
    head = head if sentence.name_at(head) or head.tag_ != "NN" else next(called, head)
    words, name = sentence.words, sentence.name_at(head)
    if head.lower_ in _PERSONAL and (not name or name[1] - name[0] == len(head)):
        is_own = head.lower_ in topic.pronouns and is_in_focus
        if head.lower_ in ("i", "we"):  # unless it is in someone's speech
            is_own = head.lower_ in topic.pronouns and not re.search(r"[\"“:]", words[: head.idx])
        for earlier in head.doc[: head.i]:
            if earlier.dep_ in ("nsubj", "nsubjpass") and earlier.lower_ not in ("it", head.lower_):
                other = sentence.name_at(earlier)
                mention = words[slice(*other)] if other else f"the {earlier.text}"
                if topic.is_named(mention):
                    is_own = head.lower_ in topic.pronouns
                elif not topic.is_person or other or earlier.left_edge.tag_ == "PRP$":
                    is_own = False
        return as_topic(topic, head.idx, head.idx + len(head)) if is_own and topic.name else None
    start, end = head.left_edge.idx, head.idx + len(head)
    lead = head.head.left_edge.idx if head.dep_ == "appos" else start
    start = max([start, *(when.end + 1 for when in sentence.times if when.end <= head.idx)])
    start, end = (min(start, name[0]), name[1]) if name else (start, end)
    is_joint = any(child.dep_ == "conj" and child.idx >= end for child in head.rights)
    if name and not any(verb.i < head.i for verb in sentence.verbs):
        is_joint |= bool(_AFTER_A_PARTNER.search(words[: name[0]]))
    is_part = words.startswith(" of ", end)
    if is_joint or is_part:
        last = head.right_edge
        end = start + len(
            re.split(r",| who | which | that ", words[start : last.idx + len(last)])[0]
        )
    mention = words[start:end].strip(' "“”,')
    if topic.kind == "company" and topic.name and _SEAT.fullmatch(mention):
        return as_topic(topic, start, end) if head.head.lemma_ in ("move", "relocate") else None
    if topic.name and not topic.is_person and topic.is_named(mention):
        return as_topic(topic, *(name if name and not is_joint and not is_part else (start, end)))
    if name and not is_joint and not is_part:
        own = words[slice(*name)]
        is_kin = topic.is_person and re.search(r"(?i)\b(?:his|her)\b|['’]s ", words[lead : name[0]])
        if topic.is_named(own) and not is_kin:
            return as_topic(topic, *name) if topic.name else None
        is_person = is_a_persons_name(own)
        article = "the " * words[: name[0]].lower().endswith("the ")
        is_full = " " in own.removeprefix("The ") and not (own.islower() or _NO_NAME.match(own))
        if not is_full and own in topic.others:
            own, is_full, is_person = topic.others[own], True, " " in topic.others[own]
        is_full &= not re.match(r" (?:to|for|in|and|at|on|&) (?:the )?[A-Z]", words[name[1] :])
        kinds = frozenset({"person" if is_person else "thing"})
        own = re.sub("^The ", "the ", own) if not name[0] else own
        return Subject(article + own, *name, kinds, is_named=is_full and not is_kin)
    is_vague = head.pos_ not in ("NOUN", "PROPN") or _POINTS_BACK.search(mention)
    return None if is_vague or not 0 < len(mention) < 80 else Subject(mention, start, end)

"""The later clauses of a sentence, each rewritten as a sentence of its own."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tcse.common.words import word_set
from tcse.text.sentences import YEAR

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_OWN_CLAUSE = re.compile(
    r"(?:;|, (?:and|but|although|though|where|after which|while)"
    r"|[a-z],? (?:until|before|when|after))"
    r" (?=(?:(?:in|on|from|between) [\w ,]{,30}?\d{4},? )?(?:s?he|[A-Z]\w+) [a-z])"
)
# "was born in Lisbon and ordained a priest"
_PASSIVE_WITH_OBJECT = word_set(
    """ordained appointed elected re-elected named made created consecrated crowned awarded granted
    promoted commissioned declared proclaimed voted offered"""
)
_MAIN_CLAUSE_FOLLOWS = re.compile(
    r", (?:s?he|it|they|the|his|her|[A-Z]\w+) (?:\w+ )?(?:was|\w+ed)\b"
)


def later_clauses(text: str, doc: Doc | None) -> list[str]:
    """Without a parse, only those that have a subject of their own."""
    return [*_own_clauses(text), *(_joined_clauses(doc) if doc else ())]


def _own_clauses(text: str) -> Iterator[str]:
    """ "... until he retired in 1904." gives "He retired in 1904."."""
    for link in _OWN_CLAUSE.finditer(text):
        before, rest = text[: link.start()], text[link.end() :]
        is_last = not _MAIN_CLAUSE_FOLLOWS.search(re.sub(r"^[a-z]+ [\w ,]*?\d{4},", "", rest))
        if is_last and before.count(" ") >= 3 and before.count('"') % 2 == 0:
            yield rest[0].upper() + rest[1:]


def _joined_clauses(doc: Doc) -> Iterator[str]:
    """ "He left school and joined the navy in 1904." gives "He joined the navy in 1904."."""
    root = next(token for token in doc if token.dep_ == "ROOT")
    subject = next((t for t in root.lefts if t.dep_ in ("nsubj", "nsubjpass")), None)
    for token in doc[1:-3]:
        if token.text not in ("and", "but") or doc[: token.i].text.count('"') % 2:
            continue
        rest = doc[token.i + 1 :]
        verb = next((t for t in rest if t.pos_ in ("VERB", "AUX")), None)
        if verb is None or not YEAR.search(rest.text):
            continue
        before = doc[rest.start : verb.i]
        if subject is not None and _shares_subject(verb, root, subject):
            name = doc[subject.left_edge.i : subject.i + 1].text
            name = name.lower() if subject.pos_ == "PRON" else name
            is_dated = len(before) > 1 and before[0].pos_ == "ADP" and YEAR.search(before.text)
            if is_dated:
                text = f"{before.text} {name} {doc[verb.i :].text}"
            elif all(t.pos_ == "ADV" for t in before):
                text = f"{name} {rest.text}"
            else:
                continue
            yield text[0].upper() + text[1:]


def _shares_subject(verb: Token, root: Token, subject: Token) -> bool:
    """In "was arrested and imprisoned", the second verb can't stand without the first's "was"."""
    head = verb.head if verb.dep_ == "auxpass" else verb
    if head not in root.conjuncts or verb.tag_ != "VBD":
        return False
    if any(t.dep_ in ("nsubj", "nsubjpass") for t in head.lefts):
        return False
    earlier = [root, *(t for t in root.conjuncts if t.i < head.i)]
    if any(t.dep_ in ("nsubj", "nsubjpass") and t != subject for e in earlier for t in e.lefts):
        return False
    has_auxiliary = any(t.dep_ in ("aux", "auxpass") for e in earlier for t in e.lefts)
    is_active = verb.text not in _PASSIVE_WITH_OBJECT and any(t.dep_ == "dobj" for t in head.rights)
    return verb.pos_ == "AUX" or not has_auxiliary or is_active

"""Write a clause out as a context template and as the event that its question asks about."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tcse.common.words import word_set
from tcse.generation.templates.clause import Clause
from tcse.generation.templates.damage import has_hole, lacks_an_article
from tcse.generation.templates.objects import Slot, completes_object, could_rival
from tcse.generation.templates.references import (
    has_dangling_word,
    has_other_time,
    has_real_name,
    has_unexplained_noun,
)
from tcse.generation.templates.slots import object_slot
from tcse.schemas.tables import NAME, TIME

if TYPE_CHECKING:
    from spacy.tokens import Token

MAX_TEMPLATE_WORDS = 45

_LONGEST_TAIL = 20  # a longer one seldom makes sense without its article
_LONGEST_AFTER_OBJECT = 20
_AFTER_A_COMMA = ("VERB", "SCONJ", "CCONJ", "ADP")
_PARTICULAR = word_set(
    """which who whose whom first second third last final only time day days week weeks month
    months year decade life remained stayed"""
)


def context_tokens(clause: Clause) -> list[Token]:
    """The predicate and its tail, or the predicate alone if the tail can't stand in a passage."""
    tail = list(clause.doc[clause.end :])
    whole = clause.kept(clause.start, len(clause.doc))
    unfit = (
        has_other_time(clause, tail)
        or has_dangling_word(clause, tail)
        or has_real_name(clause, tail)
        or has_unexplained_noun(clause, tail)
        or has_hole(clause, whole)
        or lacks_an_article(tail)
        or _is_adrift(clause, tail)
        or (clause.end == clause.time.end and [token.tag_ for token in tail[:1]] == ["VBN"])
        or any(token.text in ("!", "?", "but", "although", "though", "again") for token in tail)
        or any(token.text in (";", ":", "—", "–", '"', "“", "”") for token in tail)
        or any(token.dep_ == "conj" and token.tag_ in ("VBZ", "VBP") for token in tail)
        or sum(not token.is_punct for token in tail) > _LONGEST_TAIL
        or any(token.text in ("has", "have", "according") for token in tail)
        or sum(not token.is_punct for token in whole) > MAX_TEMPLATE_WORDS
    )
    return clause.kept(clause.start, clause.end) if unfit else whole


def _is_adrift(clause: Clause, tail: list[Token]) -> bool:
    """ "beat Ann Lee in 1950, who had ...", or "moved to Leeds, and opening a shop"."""
    tags = [token.tag_ for token in tail if not token.is_punct][:2]
    return tags == ["CC", "VBG"] or (
        tags[:1] in (["WP"], ["WP$"]) and clause.end == clause.time.end
    )


def bare_tokens(clause: Clause) -> list[Token]:
    """The predicate and its time."""
    return sorted(
        [*clause.predicate, *(() if clause.is_fronted else clause.time)], key=lambda t: t.i
    )


def around_object(clause: Clause, tokens: list[Token], slot: Slot) -> list[Token]:
    """The context of an object, less what follows it if that tells of it or could rival it."""
    after = [t for t in tokens if t.i >= slot.end and t not in clause.time]
    words = [t for t in after if not t.is_punct]
    is_aside = after[:1] != words[:1] and bool(words) and words[0].pos_ not in _AFTER_A_COMMA
    is_unfit = (
        is_aside
        or (bool(words) and completes_object(words, slot))
        or len(words) > _LONGEST_AFTER_OBJECT
        or any(t.text in _PARTICULAR or could_rival(t, slot, clause) for t in words)
    )
    return up_to_object(clause, tokens, slot) if is_unfit else tokens


def up_to_object(clause: Clause, tokens: list[Token], slot: Slot) -> list[Token]:
    return [token for token in tokens if token.i < slot.end or token in clause.time]


def context_template(clause: Clause, tokens: Sequence[Token], slot: Slot | None = None) -> str:
    """Whatever stood before the subject, other than the time, is left out."""
    body = _spell(clause, tokens, slot).rstrip(",")
    if body.partition(TIME)[0].count(",") == 1:  # it closes no aside
        body = body.replace(f", {TIME}", f" {TIME}")
    if body.endswith((',"', ",”")):
        body = body[:-2] + body[-1]
    if body.endswith(".."):  # an abbreviation's stop ends the sentence too
        body = body[:-1]
    if not body.rstrip('"”').endswith("."):
        body += "."
    return f"{TIME}, {NAME} {body}" if clause.is_fronted else f"{NAME} {body}"


def predicate_text(clause: Clause) -> str:
    text = _spell(clause, clause.predicate).replace(", ,", ",")
    return text[:-2] + text[-1] if text.endswith((',"', ",”", '."', ".”")) else text


def terms(tokens: Sequence[Token]) -> str:
    """The lemmas that say what happened."""
    content = ("VERB", "NOUN", "PROPN", "ADJ")
    lemmas = {t.lemma_.lower() for t in tokens if t.pos_ in content and t.is_alpha}
    return " ".join(sorted(lemmas))


def _spell(clause: Clause, tokens: Sequence[Token], slot: Slot | None = None) -> str:
    pieces = []
    for position, token in enumerate(tokens):
        if position and tokens[position - 1].i + 1 != token.i and not token.is_punct:
            pieces.append(" ")
        if token.i == clause.time.end - 1:
            pieces.append(TIME + token.whitespace_)
        elif slot and slot.start <= token.i < slot.end:
            pieces.append(
                object_slot(slot.type) + token.whitespace_ if token.i == slot.end - 1 else ""
            )
        elif not clause.time.start <= token.i < clause.time.end:
            pieces.append(token.text_with_ws)
    return " ".join("".join(pieces).split()).replace(" ,", ",")

"""Turn one article into findings: a masked sentence, or a reason, for each dated sentence."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from tcse.core.extraction import masking
from tcse.core.extraction.clause import Clause, find_clause
from tcse.core.extraction.dates import LOOSE, PERIOD, POINT
from tcse.core.extraction.objects import find_object
from tcse.core.extraction.parts import joined_clauses, own_clauses
from tcse.core.extraction.people import (
    Topic,
    is_full_name,
    may_have_a_person_as_subject,
    read_topic,
)
from tcse.core.extraction.rules import CLAUSE_RULES, MAX_SENTENCE_CHARS, TEXT_RULES
from tcse.core.extraction.sentences import dated_sentences, tidy
from tcse.core.extraction.states import is_state
from tcse.core.extraction.wikitext import as_prose
from tcse.schemas.work import Draft, Page

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_LONGEST_ON_RECORD = 4 * MAX_SENTENCE_CHARS
_PRONOUN = re.compile(r"\b(?:s?he|his|her|himself|herself)\b")


class Parser(NamedTuple):
    """What extraction needs from spaCy."""

    parse: Callable[[list[str]], Iterable[Doc]]
    tag_entities: Callable[[Doc], Doc]
    is_common_word: Callable[[str], bool]


def draft_article(page: Page, parser: Parser, rich: bool = False) -> list[Draft]:
    """One draft for each dated sentence. If there is none, one with no sentence says so.

    With `rich`, a sentence gives a draft for each of its dated clauses and for each object.
    """
    text = as_prose(page.text)
    topic = read_topic(page.title, text, parser.is_common_word)
    drafts, parseable = [], []
    for sentence in dated_sentences(text):
        is_endless = len(sentence) > _LONGEST_ON_RECORD
        tidied = sentence if is_endless else tidy(sentence)
        reason = _reason_without_parsing(tidied, topic, rich)
        drafts.append(Draft(page.key, 0, sentence[:_LONGEST_ON_RECORD], reason))
        if not reason:
            parseable.append(tidied)
    if not drafts:
        return [Draft(page.key, 0, "", "no_dated_sentence")]
    docs, found = iter(parser.parse(parseable)), []
    for draft in drafts:
        doc = None if draft.reason else next(docs)
        if rich and (doc or draft.reason == "subject_not_a_person"):
            found += _rich_drafts(draft, doc, topic, parser)
        else:
            found.append(_plain_draft(draft, doc, topic, parser) if doc else draft)
    return [draft._replace(position=position) for position, draft in enumerate(found)]


def _reason_without_parsing(text: str, topic: Topic, rich: bool) -> str:
    for rule in TEXT_RULES:
        if rule(text):
            return rule.__name__
    if not POINT.search(text) and not (rich and (PERIOD.search(text) or LOOSE.search(text))):
        return "no_time_phrase"
    return "" if may_have_a_person_as_subject(text, topic) else "subject_not_a_person"


def _clause(doc: Doc, time: re.Match[str] | None, topic: Topic, parser: Parser) -> Clause | str:
    """The dated clause, or the reason that it is not fit for a template."""
    clause = time and find_clause(doc, topic, *time.span())
    if not clause:
        return "no_main_clause"
    if not clause.is_topic and is_full_name(clause.subject_words):
        parser.tag_entities(doc)  # a third of spaCy's cost, and needed for strangers only
    return next((rule.__name__ for rule in CLAUSE_RULES if rule(clause)), clause)


def _plain_draft(draft: Draft, doc: Doc, topic: Topic, parser: Parser) -> Draft:
    clause = _clause(doc, POINT.search(doc.text), topic, parser)
    if isinstance(clause, str):
        return draft._replace(reason=clause)
    return _mask(draft, clause, masking.context_tokens(clause))


def _mask(draft: Draft, clause: Clause, tokens: list[Token]) -> Draft:
    return draft._replace(
        context_template=masking.context_template(clause, tokens),
        event=masking.predicate_text(clause),
        gender=clause.gender,
        event_terms=masking.terms(clause.predicate),
        context_terms=masking.terms([token for token in tokens if token not in clause.time]),
    )


def _rich_drafts(draft: Draft, doc: Doc | None, topic: Topic, parser: Parser) -> list[Draft]:
    """`doc` is None if the sentence as a whole is not worth parsing."""
    later = [*own_clauses(tidy(draft.sentence)), *(joined_clauses(doc) if doc else ())]
    later = [text for text in later if not _reason_without_parsing(text, topic, rich=True)]
    found = [draft] if draft.reason else []
    for part in (*([doc] if doc else ()), *(parser.parse(later) if later else ())):
        for time in (
            match for times in (POINT, PERIOD, LOOSE) for match in times.finditer(part.text)
        ):
            clause = _clause(part, time, topic, parser)
            if isinstance(clause, str):
                found.append(draft._replace(reason=clause))
            else:
                found += _with_object(draft._replace(reason=""), clause, time.re is PERIOD, parser)
    return [each for each in found if not each.reason] or found[:1]


def _with_object(draft: Draft, clause: Clause, has_period: bool, parser: Parser) -> Iterator[Draft]:
    lasts = is_state(clause, has_period)
    # "Between 1990 and 1995" may date a one-off event, but "from" and "until" may not.
    if has_period and not lasts and clause.time[0].lower_ not in ("between", "in", "during"):
        yield draft._replace(reason="period_of_no_state")
        return
    if not clause.doc.has_annotation("ENT_IOB"):
        parser.tag_entities(clause.doc)
    slot = find_object(clause)
    draft = draft._replace(
        aspect="state" if lasts else "event",
        object=slot.text if slot else "",
        object_type=slot.type if slot else "",
    )
    # What follows a state is mostly about its end, which a drawn period would contradict.
    tokens = masking.bare_tokens(clause) if lasts else masking.context_tokens(clause)
    yield _mask(draft, clause, tokens)
    if not slot:
        return
    # The plain wording too, since a timeline may repeat only that.
    wordings = [masking.around_object(clause, tokens, slot)]
    if (plain := masking.up_to_object(clause, tokens, slot)) != wordings[0]:
        wordings.append(plain)
    for tokens in wordings:
        template = masking.context_template(clause, tokens, slot)
        others = [t for t in tokens if t not in clause.time and not slot.start <= t.i < slot.end]
        yield draft._replace(
            context_template=template,
            event=slot.frame,
            gender=clause.gender if _PRONOUN.search(template) else "",
            event_terms=masking.terms([t for t in others if t.i < slot.start]),
            context_terms=masking.terms(others),
            relation=slot.relation,
            inverted=slot.question,
        )

"""Turn one article into findings: a masked sentence, or a reason, for each dated sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from tcse.core.extraction import masking
from tcse.core.extraction.clause import find_clause
from tcse.core.extraction.dates import POINT
from tcse.core.extraction.people import (
    Topic,
    is_full_name,
    may_have_a_person_as_subject,
    read_topic,
)
from tcse.core.extraction.rules import CLAUSE_RULES, MAX_SENTENCE_CHARS, TEXT_RULES
from tcse.core.extraction.sentences import dated_sentences, tidy
from tcse.core.extraction.wikitext import as_prose
from tcse.schemas.work import Draft, Page

if TYPE_CHECKING:
    from spacy.tokens import Doc

_LONGEST_ON_RECORD = 4 * MAX_SENTENCE_CHARS


class Parser(NamedTuple):
    """What extraction needs from spaCy."""

    parse: Callable[[list[str]], Iterable[Doc]]
    tag_entities: Callable[[Doc], Doc]
    is_common_word: Callable[[str], bool]


def draft_article(page: Page, parser: Parser) -> list[Draft]:
    """One draft for each dated sentence. If there is none, one with no sentence says so."""
    text = as_prose(page.text)
    topic = read_topic(page.title, text, parser.is_common_word)
    drafts, parseable = [], []
    for position, sentence in enumerate(dated_sentences(text)):
        is_endless = len(sentence) > _LONGEST_ON_RECORD
        tidied = sentence if is_endless else tidy(sentence)
        reason = _reason_without_parsing(tidied, topic)
        drafts.append(Draft(page.key, position, sentence[:_LONGEST_ON_RECORD], reason))
        if not reason:
            parseable.append(tidied)
    if not drafts:
        return [Draft(page.key, 0, "", "no_dated_sentence")]
    docs = iter(parser.parse(parseable))
    return [d if d.reason else _mask(d, next(docs), topic, parser) for d in drafts]


def _reason_without_parsing(text: str, topic: Topic) -> str:
    for rule in TEXT_RULES:
        if rule(text):
            return rule.__name__
    if not POINT.search(text):
        return "no_time_phrase"
    return "" if may_have_a_person_as_subject(text, topic) else "subject_not_a_person"


def _mask(draft: Draft, doc: Doc, topic: Topic, parser: Parser) -> Draft:
    time = POINT.search(doc.text)
    clause = time and find_clause(doc, topic, *time.span())
    if not clause:
        return draft._replace(reason="no_main_clause")
    if not clause.is_topic and is_full_name(clause.subject_words):
        parser.tag_entities(doc)  # a third of spaCy's cost, and needed for strangers only
    for rule in CLAUSE_RULES:
        if rule(clause):
            return draft._replace(reason=rule.__name__)
    tokens = masking.context_tokens(clause)
    undated = [token for token in tokens if token not in clause.time]
    return draft._replace(
        context_template=masking.context_template(clause, tokens),
        event=masking.predicate_text(clause),
        gender=clause.gender,
        event_terms=masking.terms(clause.predicate),
        context_terms=masking.terms(undated),
    )

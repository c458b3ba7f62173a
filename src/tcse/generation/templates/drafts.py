"""Turn one article into findings: a masked sentence, or a reason, for each dated sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tcse.facts.names import is_full_name
from tcse.facts.topic import Topic, read_topic
from tcse.generation.templates import masking
from tcse.generation.templates.clause import Clause, find_clause
from tcse.generation.templates.parts import later_clauses
from tcse.generation.templates.rules import CLAUSE_RULES, TEXT_RULES
from tcse.generation.templates.subjects import may_have_a_person_as_subject, sounds_like_a_person
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.work import Draft, Page
from tcse.text.blocks import plain_text
from tcse.text.nesting import is_too_deep
from tcse.text.parser import Parser
from tcse.text.sentences import LONGEST_TIDIED, dated_sentences, tidy
from tcse.time.phrases import Shape, TimePhrase, time_phrases, year_in

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


# A sentence's drafts. Its `Doc` is None if it was dropped before parsing.
Masker = Callable[[Draft, "Doc | None", Topic, Parser], list[Draft]]


def draft_points(page: Page, parser: Parser, catalogue: Catalogue) -> list[Draft]:
    """One draft for each dated sentence, whose time must be a day, a month or a year."""
    return draft_article(page, parser, catalogue, ["point"], _mask_point)


def draft_article(
    page: Page, parser: Parser, catalogue: Catalogue, shapes: Sequence[Shape], masker: Masker
) -> list[Draft]:
    """The drafts of each dated sentence. If there is none, one with no sentence says so."""
    if is_too_deep(page.text):
        return [Draft(page.key, 0, "", "markup_too_deep")]
    text = plain_text(page.text)
    if not (sentences := list(dated_sentences(text))):
        return [Draft(page.key, 0, "", "no_dated_sentence")]
    topic = read_topic(page.title, text, catalogue, parser.is_common_word)
    drafts, parseable = [], []
    for sentence in sentences:
        tidied = tidy(sentence)
        reason = reason_without_parsing(tidied, topic, shapes)
        drafts.append(Draft(page.key, 0, sentence[:LONGEST_TIDIED], reason))
        if not reason:
            parseable.append(tidied)
    docs = iter(parser.parse(parseable))
    found = (e for d in drafts for e in masker(d, None if d.reason else next(docs), topic, parser))
    return [draft._replace(position=position) for position, draft in enumerate(found)]


def reason_without_parsing(text: str, topic: Topic, shapes: Sequence[Shape]) -> str:
    for rule in TEXT_RULES:
        if rule(text):
            return rule.__name__
    if not time_phrases(text, *shapes):
        return "no_time_phrase"
    return "" if may_have_a_person_as_subject(text, topic) else "subject_not_a_person"


def fit_clause(doc: Doc, time: TimePhrase | None, topic: Topic, parser: Parser) -> Clause | str:
    """The dated clause, or the reason that it is not fit for a template."""
    clause = time and find_clause(doc, topic, time.start, time.end)
    if not clause:
        return "no_main_clause"
    if not clause.is_topic and is_full_name(clause.subject_words):
        clause = replace(clause, is_stranger=sounds_like_a_person(clause, parser))
    return next((rule.__name__ for rule in CLAUSE_RULES if rule(clause)), clause)


def _mask_point(draft: Draft, doc: Doc | None, topic: Topic, parser: Parser) -> list[Draft]:
    clause = fit_clause(doc, _first_point(doc.text), topic, parser) if doc else draft.reason
    if doc and clause == "time_dates_something_else":
        clause = next(_later_fit_clauses(doc, topic, parser), clause)
    if isinstance(clause, str):
        return [draft._replace(reason=clause)]
    return [mask(draft, clause, masking.context_tokens(clause))]


def _first_point(text: str) -> TimePhrase | None:
    return next(iter(time_phrases(text, "point")), None)


def _later_fit_clauses(doc: Doc, topic: Topic, parser: Parser) -> Iterator[Clause]:
    """Such as "He joined the navy in 1904", of "He left school and joined the navy in 1904"."""
    for text in later_clauses(doc.text, doc):
        if not reason_without_parsing(text, topic, ["point"]):
            (part,) = parser.parse([text])
            if isinstance(clause := fit_clause(part, _first_point(text), topic, parser), Clause):
                yield clause


def mask(draft: Draft, clause: Clause, tokens: list[Token]) -> Draft:
    return draft._replace(
        context_template=masking.context_template(clause, tokens),
        event=masking.predicate_text(clause),
        gender=clause.gender,
        year=year_in(clause.time.text),
        event_terms=masking.terms(clause.predicate),
        context_terms=masking.terms([token for token in tokens if token not in clause.time]),
    )

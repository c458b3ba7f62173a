"""A sentence gives a draft for each of its dated clauses, and for each object."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tcse.facts.topic import Topic
from tcse.generation.presets.rich.states import is_state
from tcse.generation.templates import masking
from tcse.generation.templates.clause import Clause
from tcse.generation.templates.drafts import (
    draft_article,
    fit_clause,
    mask,
    reason_without_parsing,
)
from tcse.generation.templates.objects import find_object
from tcse.generation.templates.parts import later_clauses
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.work import Draft, Page
from tcse.text.parser import Parser
from tcse.text.sentences import tidy
from tcse.time.phrases import Shape, time_phrases

if TYPE_CHECKING:
    from spacy.tokens import Doc

_SHAPES: tuple[Shape, ...] = ("point", "period", "loose")
_PRONOUN = re.compile(r"\b(?:s?he|his|her|himself|herself)\b")


def draft_clauses(page: Page, parser: Parser, catalogue: Catalogue) -> list[Draft]:
    return draft_article(page, parser, catalogue, _SHAPES, _mask_clauses)


def _mask_clauses(draft: Draft, doc: Doc | None, topic: Topic, parser: Parser) -> list[Draft]:
    if draft.reason not in ("", "subject_not_a_person"):  # a later clause may have a person
        return [draft]
    later = later_clauses(tidy(draft.sentence), doc)
    later = [text for text in later if not reason_without_parsing(text, topic, _SHAPES)]
    found = [draft] if draft.reason else []
    for part in (*([doc] if doc else ()), *(parser.parse(later) if later else ())):
        for time in time_phrases(part.text, *_SHAPES):
            clause = fit_clause(part, time, topic, parser)
            if isinstance(clause, str):
                found.append(draft._replace(reason=clause))
            else:
                has_period = time.shape == "period"
                found += _with_object(draft._replace(reason=""), clause, has_period, parser)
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
    yield mask(draft, clause, tokens)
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

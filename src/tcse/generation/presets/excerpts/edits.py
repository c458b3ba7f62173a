"""Drafts from the user's own file of facts."""

import json
import re

from tcse.common.hashing import digest
from tcse.facts.attributes.values import Wording
from tcse.facts.names import is_a_persons_name
from tcse.generation.presets.excerpts.records import BLANK, Record
from tcse.schemas.tables import Span
from tcse.schemas.work import Draft, Page
from tcse.sources.fact_files import Edit
from tcse.text.amounts import spellings
from tcse.time.periods import Period, from_iso
from tcse.time.spelling import spell

STRUCK = "struck_by_the_user"

_VERB = re.compile(r"(?:(?<=^Who )|(?<=^What ))(?:is|was)\b|\b(?:is|was)(?= the latest| in force)")


def draft_edits(page: Page) -> list[Draft]:
    drafts = []
    for edit in map(Edit._make, json.loads(page.text)):
        if edit.strikes:
            drafts.append(Draft(page.key, 0, " | ".join(edit[:5]), STRUCK, fact_key=edit.strikes))
        if edit.value:
            drafts.append(_added(edit, page))
    numbered = [draft._replace(position=at) for at, draft in enumerate(drafts)]
    return numbered or [Draft(page.key, 0, "", "no_dated_sentence")]


def _added(edit: Edit, page: Page) -> Draft:
    a, b = from_iso(edit.start or edit.end), from_iso(edit.end or edit.start)
    time = Period(
        "until" if not edit.start else "since" if not edit.end else "in" if a == b else "from", a, b
    )
    named = " of ".join(filter(None, (edit.attribute, edit.subject)))
    opening = f"{named[0].upper()}{named[1:]}, {spell(time)}: "
    shown = opening + edit.value
    asks = "Who" if is_a_persons_name(edit.value) else "What"
    stem = re.sub(r"(?: now)?\?$", "", edit.question) or f"{asks} is the {named}"
    past, present = _VERB.sub("was", stem), _VERB.sub("is", stem)
    aliases = [*filter(None, map(str.strip, edit.aliases.split(";"))), *spellings(edit.value)]
    fact = BLANK._replace(
        title=page.title,
        article=page.key,
        subject=edit.subject,
        relation=edit.attribute,
        value=edit.value,
        kind="attribute",
        sentence=Span(shown, 0, len(shown)),
        value_span=Span(edit.value, len(opening), len(shown)),
        time_span=Span(spell(time)),
        timeline=edit.timeline or digest(Wording(edit.subject, edit.attribute).key),
        file=page.file,
        line=edit.line,
        aliases=list(dict.fromkeys(aliases)),
        writer="user",
    )
    record = Record(
        fact,
        time,
        aspect="holds" if edit.start and edit.end else "begins",
        holds=past,
        holds_now=present,
        shown=shown,
        value_at=len(opening),
        group=fact.timeline,
    )
    return record.drafted(Draft(page.key, 0, "", "", timeline=fact.timeline))._replace(fact_key="")

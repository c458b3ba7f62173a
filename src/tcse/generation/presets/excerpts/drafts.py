"""One draft for each fact of an article, and one for each dated statement that gives none."""

import re

from tcse.common.hashing import digest
from tcse.common.words import plain_words
from tcse.facts.article import read_facts, read_outline
from tcse.facts.claims import Claim, timeline_of
from tcse.facts.doubts import Doubts
from tcse.generation.presets.excerpts.passages import Passage, Passages
from tcse.generation.presets.excerpts.records import Record
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.tables import TIME, Fact, Span
from tcse.schemas.work import Draft, Page
from tcse.text.nesting import is_too_deep
from tcse.text.parser import Parser
from tcse.text.spans import Text
from tcse.time.periods import iso_end, iso_start
from tcse.time.spelling import spell

_LONGEST_ON_RECORD = 1000
_MARKUP = re.compile(r"[*`\[\]<>|{}\ufffd]|\b_|_\b")


def draft_facts(page: Page, parser: Parser, catalogue: Catalogue) -> list[Draft]:
    if is_too_deep(page.text):
        return [Draft(page.key, 0, "", "markup_too_deep")]
    outline = read_outline(page.title, page.text, parser, catalogue)
    text, article = outline.text, read_facts(outline, parser, catalogue, page.date)
    chosen, doubts, drafts = Passages(article).of_facts(), Doubts(article), []
    for number, found in enumerate(article.facts):
        fact = _fact(page, text, found, article.said[found.statement].text)
        draft = _draft(page, text, fact, found, chosen.get(number), doubts)
        drafts.append((found.statement, draft))
    for number, reason in article.refused.items():
        sentence = article.said[number].text.span(text).text[:_LONGEST_ON_RECORD]
        drafts.append((number, Draft(page.key, 0, sentence, reason)))
    ordered = enumerate(sorted(drafts, key=lambda pair: pair[0]))
    placed = [draft._replace(position=position) for position, (_, draft) in ordered]
    return placed or [Draft(page.key, 0, "", "no_dated_sentence")]


def _fact(page: Page, text: str, found: Claim, sentence: Text) -> Fact:
    word, a, b = found.time
    start = "" if word == "until" else iso_start(a)
    end = "" if word == "since" or (word == "in" and iso_end(b) == start) else iso_end(b)
    parts = found.subject_text, found.relation_text, found.value, found.time_text
    spans = [part.span(text) for part in (sentence, *parts, found.anchor, found.ender)]
    if found.anchor.words and not found.anchor.end:  # the document's date, from outside its text
        spans[5] = Span(found.anchor.words)
    told = (
        found.subject,
        found.relation,
        found.value.words,
        spell(found.time),
        start,
        end,
        found.kind,
    )
    fact = Fact._make(("", "", page.title, "", page.key, *told, *spans))
    return fact._replace(template_id=digest(page.title, page.key, *told, *map(tuple, spans)))


def _draft(
    page: Page, text: str, fact: Fact, found: Claim, passage: Passage | None, doubts: Doubts
) -> Draft:
    if _MARKUP.search(fact.value):
        return Draft(page.key, 0, fact.sentence.text, "markup")
    value = " ".join(plain_words(fact.value))
    passage = passage if fact.value == fact.value_span.text else None  # an answer is a plain span
    passage = None if fact.anchor_span.text and not fact.anchor_span.end else passage
    happens, holds = (
        "" if not passage or f" {value} " in f" {' '.join(plain_words(asked))} " else asked
        for asked in (found.happens, found.holds * (found.time.word != "in"))
    )
    start, end, within = passage or Passage(0, 0, range(0))
    record = Record(
        *(fact, found.time, found.family, found.aspect, happens, holds),
        Span(text[start:end], start, end),
        sorted(set(doubts.of_any_question(found, within))) if passage else [],
        sorted(set(doubts.of_a_period(found, within))),
        (doubts.years[0], doubts.years[-1]),
    )
    return Draft(
        *(page.key, 0, fact.sentence.text, ""),
        context_template=" | ".join(
            filter(None, (fact.subject, fact.relation, fact.value, fact.time))
        ),
        aspect="state" if found.time.word in ("from", "since", "until") else "event",
        object=fact.value,
        relation=fact.relation,
        question_template=f"{holds or happens} {TIME}?" if holds or happens else "",
        detail=record.dumped(),
        timeline=digest(*timeline_of(found)) if found.holds else "",
        template_id=fact.template_id,
    )

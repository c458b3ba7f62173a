"""One draft for each fact of an article, and one for each dated statement that gives none."""

import json
import re
from collections.abc import Iterator

from tcse.common.hashing import digest
from tcse.common.words import spaced_words
from tcse.facts.article import ArticleFacts, read_facts, read_outline
from tcse.facts.attributes.changes import read_changes
from tcse.facts.attributes.document import read_attributes
from tcse.facts.attributes.values import DatedValue, Document, Wording, lines_above
from tcse.facts.claims import Claim, timeline_of
from tcse.facts.doubts import Doubts
from tcse.facts.statements import Statement
from tcse.generation.presets.excerpts.edits import draft_edits
from tcse.generation.presets.excerpts.passages import Passage, Passages
from tcse.generation.presets.excerpts.places import Places
from tcse.generation.presets.excerpts.records import BLANK, Record, with_spans
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.tables import Fact, Span
from tcse.schemas.work import Draft, Page, Version
from tcse.sources.fact_files import EDITS
from tcse.text.amounts import spellings
from tcse.text.nesting import is_too_deep
from tcse.text.parser import Parser
from tcse.text.spans import NOTHING, Text

_LONGEST_ON_RECORD = 1000
# Or what shows that a value is cut short: a last article, or a quotation that is empty or open.
_MARKUP = re.compile(r'[*`\[\]<>|{}\ufffd]|\b_|_\b| (?:the|an?)$|""|“[^”]*$|^[^"]* "[^"]*$')


def draft_facts(page: Page, parser: Parser, catalogue: Catalogue) -> list[Draft]:
    if page.layout == EDITS:
        return draft_edits(page)
    if is_too_deep(page.text):
        return [Draft(page.key, 0, "", "markup_too_deep")]
    outline = read_outline(page.title, page.text, parser, catalogue)
    text, said, places = outline.text, outline.said, Places(page, outline.text)
    article = read_facts(outline, parser, catalogue, page.date)
    document = Document.of(outline, article.dating, parser.is_common_word, page.file)
    changes = list(_changes(page, document))
    changing = {draft.sentence for draft in changes}
    values, refused = read_attributes(document, article.facts)
    drafts = [(value.statement, draft_attribute(value, document, places)) for value in values]
    drafts = [(n, draft) for n, draft in drafts if draft.sentence not in changing]
    told = {value.statement for value in values if value.value.words}
    drafts += _of_claims(page, text, article, places, but=told)
    for number, reason in (article.refused | refused).items():
        if number not in told:
            sentence = said[number].text.span(text)
            drafts.append((number, Draft("", 0, sentence.text[:_LONGEST_ON_RECORD], reason)))
    ordered = [draft for _, draft in sorted(drafts, key=lambda pair: pair[0])] + changes
    placed = [draft._replace(key=page.key, position=at) for at, draft in enumerate(ordered)]
    return placed or [Draft(page.key, 0, "", "no_dated_sentence")]


def draft_attribute(found: DatedValue, document: Document, places: Places) -> Draft:
    outline = document.outline
    draft = _draft_value(found, outline.said[found.statement], outline.text, places, "attribute")
    if (
        not draft.timeline
        or (key := found.wording.key_without(document.owner)) == found.wording.key
    ):
        return draft
    return draft._replace(unowned=digest(key))


def _draft_value(
    found: DatedValue, statement: Statement, text: str, places: Places, kind: str
) -> Draft:
    wording, when, value = found.wording, found.when, found.value
    fact = _fact(
        text, statement.text, NOTHING, NOTHING, value, when.text, when.anchor, when.end_text
    )
    fact = places.placed(fact, statement.heading.words)._replace(
        subject=wording.subject,
        relation=wording.attribute,
        kind=kind,
        timeline=digest(found.timeline or wording.key),
        aliases=[*found.aliases, *spellings(value.words)],
    )
    shown = found.shown
    at = shown.places.index(value.start) if value.start in shown.places else 0
    at = shown.words.find(value.words, max(0, at - 1))
    if _MARKUP.search(value.words) or at < 0:
        return Draft("", 0, fact.sentence.text, "markup")
    record = Record(
        fact,
        when.period,
        aspect="holds" if when.includes_its_ends else "begins",
        holds=wording.past,
        holds_now=wording.present,
        doubts=found.doubts,
        shown=shown.words,
        value_at=at,
        above=found.above,
        group=digest(fact.article, found.group or fact.timeline),
    )
    return record.drafted(Draft("", 0, "", "", timeline=fact.timeline))


def _changes(page: Page, document: Document) -> Iterator[Draft]:
    versions = [Version(*each) for each in json.loads(page.history or "[]")]
    for value, turn in read_changes(versions, document):
        text = turn.first.text
        is_the_last = text == document.outline.text
        own = page if is_the_last or page.layout else page._replace(text=text)
        own = own._replace(file=turn.first.version.file or page.file)
        yield _draft_value(value, turn.first.statement, text, Places(own, text), "version")


def _of_claims(
    page: Page, text: str, article: ArticleFacts, places: Places, but: set[int]
) -> Iterator[tuple[int, Draft]]:
    """A statement that gives an attribute its value is not also a mere event."""
    passages, doubts = Passages(article).of_facts(), Doubts(article)
    for number, found in enumerate(article.facts):
        statement = article.said[found.statement]
        if found.statement in but and not (found.holds or found.family in ("award", "acquisition")):
            continue
        parts = found.subject_text, found.relation_text, found.value, found.time_text
        fact = _fact(text, statement.text, *parts, found.anchor, found.ender)
        fact = places.placed(fact, statement.heading.words)._replace(
            subject=found.subject,
            relation=found.relation,
            kind=found.kind,
            timeline=digest(Wording(*timeline_of(found)).key) if found.holds else "",
        )
        if _MARKUP.search(fact.value):
            yield found.statement, Draft("", 0, fact.sentence.text, "markup")
            continue
        record = _record(text, fact, found, passages.get(number), doubts)
        if page.file and found.holds:  # in case it joins a timeline
            words, above = statement.text.words, lines_above(statement, page.title)
            record = record._replace(shown=words, value_at=words.find(fact.value), above=above)
        yield found.statement, record.drafted(Draft("", 0, "", "", timeline=fact.timeline))


def _fact(text: str, sentence: Text, *parts: Text) -> Fact:
    """`parts` are in the order of its spans. Only a time may come from outside the text."""
    own = [sentence, *parts, *[NOTHING] * (6 - len(parts))]
    spans = [part.span(text) for part in own[:4]]
    spans += [part.span(text) if part.end else Span(part.words) for part in own[4:]]
    return with_spans(BLANK._replace(value=own[3].words), spans)


def _record(text: str, fact: Fact, found: Claim, passage: Passage | None, doubts: Doubts) -> Record:
    passage = passage if fact.value == fact.value_span.text else None  # an answer is a plain span
    passage = None if fact.anchor_span.text and not fact.anchor_span.end else passage
    happens, holds = (
        "" if not passage or spaced_words(fact.value) in spaced_words(asked) else asked
        for asked in (found.happens, found.holds * (found.time.word != "in"))
    )
    start, end, within = passage or Passage(0, 0, range(0))
    return Record(
        *(fact, found.time, found.family, found.aspect, happens, holds),
        Span(text[start:end], start, end),
        sorted(set(doubts.of_any_question(found, within))) if passage else [],
        sorted(set(doubts.of_a_period(found, within))),
        (doubts.years[0], doubts.years[-1]),
    )

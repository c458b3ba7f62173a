"""One draft for each fact of an article, and one for each dated statement that gives none."""

import re
from collections.abc import Callable

from tcse.common.hashing import digest
from tcse.common.keys import work_key
from tcse.common.words import plain_words
from tcse.facts.article import read_article
from tcse.facts.found import Found
from tcse.text.spans import Text
from tcse.generation.presets.excerpts.doubts import Doubts
from tcse.generation.presets.excerpts.passages import Passage, Passages
from tcse.generation.presets.excerpts.records import Record, stamp, worded
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import TIME, Fact, Span
from tcse.schemas.work import Draft, Page
from tcse.text import parser as spacy
from tcse.text.nesting import is_too_deep
from tcse.text.parser import Parser
from tcse.text.wikitext import as_prose

_LONGEST_ON_RECORD = 1000
_MARKUP = re.compile(r"[*`\[\]<>|{}\ufffd]|\b_|_\b")


class ByFrames:
    def load(self, settings: GenerateSettings) -> Callable[[Page], list[Draft]]:
        parser, catalogue = spacy.load_parser(settings.spacy_model), settings.resolved_catalogue()
        return lambda page: draft_facts(page, parser, catalogue)

    def key(self, settings: GenerateSettings) -> str:
        return work_key(__name__, settings.catalogue, self.versions(settings))

    def versions(self, settings: GenerateSettings) -> dict[str, str]:
        return {"spacy_model": spacy.pipeline_version(settings.spacy_model)}


def draft_facts(page: Page, parser: Parser, catalogue: Catalogue) -> list[Draft]:
    if is_too_deep(page.text):
        return [Draft(page.key, 0, "", "markup_too_deep")]
    text = as_prose(page.text)
    reading = read_article(page.title, text, parser, catalogue)
    chosen, doubts, drafts = Passages(reading).of_facts(), Doubts(reading), []
    for number, found in enumerate(reading.facts):
        fact = _fact(page, text, found, reading.said[found.statement].text)
        draft = _draft(page, text, fact, found, chosen.get(number), doubts)
        drafts.append((found.statement, draft))
    for number, reason in reading.refused.items():
        sentence = reading.said[number].text.span(text).text[:_LONGEST_ON_RECORD]
        drafts.append((number, Draft(page.key, 0, sentence, reason)))
    ordered = enumerate(sorted(drafts, key=lambda pair: pair[0]))
    placed = [draft._replace(position=position) for position, (_, draft) in ordered]
    return placed or [Draft(page.key, 0, "", "no_dated_sentence")]


def _fact(page: Page, text: str, found: Found, sentence: Text) -> Fact:
    word, a, b = found.time
    start = "" if word == "until" else stamp(a)
    end = "" if word in ("in", "since") else stamp(b)
    parts = found.subject_text, found.relation_text, found.value, found.time_text
    spans = [part.span(text) for part in (sentence, *parts, found.anchor, found.ender)]
    told = found.subject, found.relation, spans[3].text, worded(found.time), start, end, found.kind
    fact = Fact._make(("", "", page.title, "", page.key, *told, *spans))
    return fact._replace(template_id=digest(page.title, page.key, *told, *map(tuple, spans)))


def _draft(
    page: Page, text: str, fact: Fact, found: Found, passage: Passage | None, doubts: Doubts
) -> Draft:
    if _MARKUP.search(fact.value):
        return Draft(page.key, 0, fact.sentence.text, "markup")
    value = " ".join(plain_words(fact.value))
    happens, holds = (
        "" if not passage or f" {value} " in f" {' '.join(plain_words(asked))} " else asked
        for asked in (found.happens, found.holds * (found.time.word != "in"))
    )
    start, end, within = passage or Passage(0, 0, range(0))
    record = Record(
        *(fact, found.family, found.aspect, happens, holds),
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
        template_id=fact.template_id,
    )

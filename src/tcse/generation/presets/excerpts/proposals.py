"""Facts that the user's language model proposes. Each value and time is one that our rules read."""

import json
import re
from collections.abc import Callable, Iterator, Sequence

from tcse.common.words import plain_words
from tcse.facts.article import read_outline
from tcse.facts.attributes.values import (
    DatedValue,
    Document,
    Wording,
    cues_in,
    lines_above,
    says_no_rule,
    since,
    when_of,
)
from tcse.facts.dating import Dating
from tcse.facts.labels import is_a_name
from tcse.generation.presets.excerpts.drafts import draft_attribute
from tcse.generation.presets.excerpts.places import Places
from tcse.generation.presets.excerpts.records import Record
from tcse.generation.questions.free import stands_alone
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.llm import Chat
from tcse.schemas.work import Draft, Page
from tcse.text.amounts import amounts_in
from tcse.text.parser import Parser

# Why the rules gave up on a statement, where that is no doubt of it.
_UNREAD = (
    "no_event_or_value no_main_clause no_time_phrase unknown_subject time_dates_something_else"
).split()
_LONGEST = 400
_DENIES = re.compile(r"(?i)\b(?:not|never|no|if|unless|(?-i:may))\b|n['’]t")
_INSTRUCTION = (
    "A sentence may say that something has a value from a date. Reply in JSON: the attribute, its "
    "value and the date as written, whether the value lasts from that date on, and a question for "
    "the value that has no date in it. Reply {} if there is no such value.\n\n"
)
_EXAMPLES = (
    (
        "Desks in the Leith studio went to £210 a month when the lease turned over on 4 May 2019.",
        '{"attribute": "desk price in the Leith studio", "value": "£210", "date": "4 May 2019", '
        '"lasts": true, "question": "How much is a desk in the Leith studio a month?"}',
    ),
    ("The committee met on 2 June 2020 and discussed the weather.", "{}"),
    (
        "In March 2021 the keys of the depot passed to Mira Okafor, who runs it.",
        '{"attribute": "who runs the depot", "value": "Mira Okafor", "date": "March 2021", '
        '"lasts": true, "question": "Who runs the depot?"}',
    ),
)

Ask = Callable[[Sequence[Chat]], Sequence[str]]


def proposed(
    page: Page, drafts: Sequence[Draft], parser: Parser, catalogue: Catalogue, ask: Ask, writer: str
) -> Iterator[Draft]:
    """More drafts, for the page's dated prose that gave no question."""
    left = {d.sentence for d in drafts if d.reason in _UNREAD or not d.reason}
    left -= {d.sentence for d in drafts if d.timeline and d.question_template}
    outline = read_outline(page.title, page.text, parser, catalogue)
    document = Document.of(
        outline, Dating.of(outline.text, page.date), parser.is_common_word, page.file
    )
    numbers = [
        number
        for number, statement in enumerate(outline.said)
        if statement.text.span(outline.text).text in left and _is_worth_asking(number, document)
    ]
    replies = ask([_chat(outline.said[number].text.words) for number in numbers])
    places = Places(page, outline.text)
    for number, reply in zip(numbers, replies, strict=True):
        if value := _confirmed(reply, number, document):
            draft = draft_attribute(value, document, places)
            if not draft.reason:
                record = Record.loaded(draft.detail)
                draft = record._replace(fact=record.fact._replace(writer=writer)).drafted(draft)
                yield draft._replace(key=page.key, position=len(drafts) + number, title=page.title)


def _is_worth_asking(number: int, document: Document) -> bool:
    statement = document.outline.said[number]
    words = statement.text.words
    is_prose = (
        not statement.cells and statement.heading != statement.text and len(words) <= _LONGEST
    )
    is_sure = (
        not says_no_rule(words) and not _DENIES.search(words) and not document.is_no_rule(number)
    )
    return is_prose and is_sure and len(cues_in(words, document.dating)) == 1


def _chat(sentence: str) -> Chat:
    turns = [*(text for example in _EXAMPLES for text in example), sentence]
    turns[0] = _INSTRUCTION + turns[0]
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(turns)]


def _confirmed(reply: str, number: int, document: Document) -> DatedValue | None:
    try:
        told = json.loads(reply[reply.index("{") : reply.rindex("}") + 1])
        attribute, value, date, question = (
            told[name].strip() for name in ("attribute", "value", "date", "question")
        )
    except (ValueError, KeyError, AttributeError, RecursionError):
        return None
    statement = document.outline.said[number]
    text, above = statement.text, lines_above(statement, document.outline.title)
    when, start = (
        when_of(cues_in(text.words, document.dating), text, document.dating),
        text.words.find(value),
    )
    if (
        not when
        or not value
        or start < 0
        or when.text.words.removeprefix("the ") not in date
        or date not in text.words
    ):
        return None
    amounts = [
        a for a in amounts_in(text.words) if a.start == start and a.end <= start + len(value)
    ]
    span = text.cut(start, amounts[0].end if amounts else start + len(value))
    is_whole = not re.search(r"[A-Z]\w* $|\w$", text.words[1:start]) and not re.match(
        r"\w| [A-Z]", text.words[start + len(value) :]
    )
    if not (amounts or (is_a_name(span) and is_whole)) or span.words in when.text.words:
        return None
    if not plain_words(attribute) or not stands_alone(question, above, [(text.words, span.words)]):
        return None
    if when.period.word == "in" and told.get("lasts") is True:
        when = when._replace(period=since(when.period.a))
    stem = question.removesuffix("?")
    return DatedValue(
        Wording(document.owner, attribute[:200], stem, stem), span, when, number, text, above
    )

"""Read every dated statement of an article."""

from typing import NamedTuple

from tcse.facts.clauses import Sentence, for_the_parser
from tcse.facts.counts import read_population
from tcse.facts.entries import read_entry, read_life
from tcse.facts.focus import in_focus
from tcse.facts.found import Found
from tcse.facts.layout import Statement, statements
from tcse.facts.preparing import (
    Prepared,
    anchors,
    is_a_sentence,
    prepare,
)
from tcse.facts.prose import Prose
from tcse.facts.spells import with_ends
from tcse.facts.topic import read_topic
from tcse.schemas.catalogue import Catalogue
from tcse.text.parser import Parser
from tcse.text.sentences import YEAR


class Reading(NamedTuple):
    said: list[Statement]
    facts: list[Found]  # in the order of the text
    refused: dict[int, str]  # why each other dated statement gave none


def read_article(title: str, text: str, parser: Parser, catalogue: Catalogue) -> Reading:
    said = statements(text) if YEAR.search(text) else []
    if not said:
        return Reading([], [], {})
    opening = "\n".join(statement.text.words for statement in said[:200])
    topic = read_topic(title, opening, catalogue, parser.is_common_word)
    focus = list(in_focus(topic, said))
    read: dict[int, list[Found] | str] = {}
    parseable: dict[int, Prepared] = {}
    for number, (statement, anchor) in enumerate(zip(said, anchors(said), strict=True)):
        if not anchor[0] and not YEAR.search(statement.text.words):
            continue
        if counted := list(read_population(statement, topic, focus[number])):
            read[number] = counted
        elif not is_a_sentence(statement):
            read[number] = read_entry(statement, topic, catalogue)
        elif isinstance(prepared := prepare(statement, topic, anchor), str):
            read[number] = prepared
        else:
            parseable[number] = prepared
    docs = parser.parse([for_the_parser(each.text.words) for each in parseable.values()])
    for (number, prepared), doc in zip(parseable.items(), docs, strict=True):
        sentence = Sentence(doc, prepared.text.words, prepared.times)
        read[number] = Prose(prepared, sentence, topic, catalogue, focus[number]).read()
    for number, statement in enumerate(said[:3]):
        if life := list(read_life(statement, topic)):
            read[number] = life + (own if isinstance(own := read.get(number), list) else [])
    facts = [
        fact._replace(statement=number)
        for number, each in sorted(read.items())
        if isinstance(each, list)
        for fact in each
    ]
    refused = {number: each for number, each in read.items() if isinstance(each, str)}
    return Reading(said, with_ends(facts, said, catalogue), refused)

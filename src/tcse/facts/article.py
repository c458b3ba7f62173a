"""Read every dated statement of an article into facts, or into the reason that it gives none."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.facts.amendments import amended
from tcse.facts.claims import Claim, Scope
from tcse.facts.dating import Dating
from tcse.facts.evidence import doubt_about
from tcse.facts.focus import focus_of
from tcse.facts.lists import read_item
from tcse.facts.names import is_a_place
from tcse.facts.prose.clauses import Sentence, for_the_parser
from tcse.facts.prose.formulas import read_life, read_population
from tcse.facts.prose.rewriting import Rewritten, is_a_sentence, rewrite
from tcse.facts.prose.sentence import SentenceReader
from tcse.facts.sections import topics_of
from tcse.facts.statements import Statement, is_a_dated_row, statements_of
from tcse.facts.tables import as_a_sentence, read_row
from tcse.facts.timelines import with_ends
from tcse.facts.topic import Topic, read_topic
from tcse.schemas.catalogue import Catalogue
from tcse.text.markup import what_stands, without_comments
from tcse.text.parser import Parser
from tcse.text.sentences import YEAR
from tcse.text.wikitext import as_prose
from tcse.time.forms import written_dates


class Outline(NamedTuple):
    title: str
    text: str  # in which spans count
    said: list[Statement]
    topic: Topic


class ArticleFacts(NamedTuple):
    said: list[Statement]
    facts: list[Claim]  # in the order of the text
    doubted: list[Claim]
    refused: dict[int, str]  # why each other dated statement gave no fact
    dating: Dating


def read_outline(title: str, text: str, parser: Parser, catalogue: Catalogue) -> Outline:
    """This is quick, since nothing is parsed."""
    text = without_comments(as_prose(text))
    said = statements_of(text)
    opening = "\n".join(statement.text.words for statement in said[:200] if not statement.cells)
    return Outline(title, text, said, read_topic(title, opening, catalogue, parser.is_common_word))


def read_facts(
    outline: Outline,
    parser: Parser,
    catalogue: Catalogue,
    date: str = "",
    only: Container[int] | None = None,
) -> ArticleFacts:
    """`only` has the numbers of the statements to read."""
    title, text, said, _ = outline
    dating = Dating.of(what_stands(text, with_front_matter=True), date)
    scopes = _scopes(outline, dating, parser, catalogue) if date or YEAR.search(text) else {}
    scopes = {number: scope for number, scope in scopes.items() if only is None or number in only}
    claims, refused = list[Claim](), dict[int, str]()
    for number, read in sorted(_claims(said, scopes, parser).items()):
        if isinstance(read, str):
            refused[number] = read
        elif doubt := doubt_about(said, number, title, scopes[number].topic):
            claims += (claim._replace(statement=number, doubt=doubt) for claim in read)
        else:
            claims += (claim._replace(statement=number) for claim in read)
    claims = amended(claims, said, dating)
    facts, doubted = [c for c in claims if not c.doubt], [c for c in claims if c.doubt]
    told = {fact.statement for fact in facts}
    refused |= {claim.statement: claim.doubt for claim in doubted if claim.statement not in told}
    return ArticleFacts(said, with_ends(facts, doubted, said, catalogue), doubted, refused, dating)


def _scopes(
    outline: Outline, dating: Dating, parser: Parser, catalogue: Catalogue
) -> dict[int, Scope]:
    """Of the statements that have a time, by their numbers."""

    @cache
    def is_place(name: str) -> bool:
        (doc,) = parser.parse([f"{name} is old."])
        labels = [entity.label_ for entity in parser.tag_entities(doc).ents]
        return is_a_place(plain_words(name) or [""]) or labels[:1] in (["GPE"], ["LOC"])

    *_, said, topic = outline
    topics, scopes = list(topics_of(said, topic, catalogue, parser.is_common_word)), {}
    for number, focus in enumerate(focus_of(said, topics)):
        statement, own = said[number], dating
        words = statement.text.words
        if not (is_dated := bool(YEAR.search(words)) or is_a_dated_row(statement)):
            near = [s.text for s in said[max(statement.paragraph, number - 2) : number]]
            if (near or dating.context.date) and any(written_dates(words)):
                is_dated = bool((own := dating.after(near)).times(words))
        if is_dated:
            scopes[number] = Scope(
                topics[number], catalogue, own, is_place, parser.is_common_word, *focus
            )
    return scopes


def _claims(
    said: list[Statement], scopes: dict[int, Scope], parser: Parser
) -> dict[int, list[Claim] | str]:
    """Each kind of statement has its reader. The sentences are parsed together."""
    read, parseable = dict[int, list[Claim] | str](), dict[int, Rewritten]()
    for number, scope in scopes.items():
        statement = as_a_sentence(said[number]) if said[number].cells else said[number]
        if statement.cells:
            read[number] = read_row(statement, scope)
        elif counted := list(read_population(statement, scope)):
            read[number] = counted
        elif not is_a_sentence(statement):
            read[number] = read_item(statement, scope)
        elif isinstance(rewritten := rewrite(statement, scope), str):
            read[number] = rewritten
        else:
            parseable[number] = rewritten
    docs = parser.parse([for_the_parser(each.text.words) for each in parseable.values()])
    for (number, rewritten), doc in zip(parseable.items(), docs, strict=True):
        sentence = Sentence(doc, rewritten.text.words, rewritten.times)
        read[number] = SentenceReader(rewritten, sentence, scopes[number]).read()
    for number in scopes.keys() & range(3):
        if life := list(read_life(said[number], scopes[number])):
            read[number] = life + (own if isinstance(own := read[number], list) else [])
    return read

"""What an article gives a history: real dated sentences, and the values of its facts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tcse.facts.article import read_facts, read_outline
from tcse.facts.census import is_given_name
from tcse.facts.claims import HOLDER, Claim
from tcse.facts.statements import Statement
from tcse.facts.topic import Topic
from tcse.generation.presets.histories.phrasebook import is_held_out
from tcse.generation.presets.histories.sentences import Masked, masked
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.catalogue.wordings import PROPER_NAME, expansions
from tcse.schemas.tables import NAME, TIME
from tcse.schemas.work import Draft, Page
from tcse.text.nesting import is_too_deep
from tcse.text.parser import Parser
from tcse.text.sentences import YEAR

_LONGEST_ON_RECORD = 1000
# A tail says why, how or as what. Any other might belong to the value, or end the spell.
_TAIL = re.compile(r"(?: (?:as|after|following|to|with|under)(?: [a-z][a-z'-]*){1,7})?\.")
_ENDS_IT = re.compile(r"\b(?:loan|years?|months?|seasons?|short|brief\w*|interim|temporary)\b")


class _Head(NamedTuple):
    """A wording of the catalogue, around its value."""

    before: str
    after: str
    aspect: str
    is_held_out: bool


def draft_history(page: Page, parser: Parser, catalogue: Catalogue) -> list[Draft]:
    """One draft for each dated sentence or line. If there is none, one says so."""
    if is_too_deep(page.text):
        return [Draft(page.key, 0, "", "markup_too_deep")]
    outline = read_outline(page.title, page.text, parser, catalogue)
    topic, facts = outline.topic, defaultdict(list)
    dated = {n: said for n, said in enumerate(outline.said) if YEAR.search(said.text.words)}
    # Parsing is slow, so it is kept for what may tell of one of the subject's relations.
    if likely := {n for n, said in dated.items() if _may_give_a_value(said, topic, catalogue)}:
        for fact in read_facts(outline, parser, catalogue, page.date, likely).facts:
            facts[fact.statement].append(fact)
    drafts: list[Draft] = []
    for number, statement in dated.items():
        words = statement.text.words
        draft = Draft(page.key, len(drafts), words[:_LONGEST_ON_RECORD], "")
        if not topic.kind:
            drafts.append(draft._replace(reason="subject_of_no_known_kind"))
            continue
        sentence = masked(words, topic)
        if statement.is_item and sentence.reason:
            sentence = Masked("entry_with_no_known_value")
        told = draft._replace(
            subject=topic.noun, year=int(YEAR.findall(words)[0]), gender=sentence.gender
        )
        if valued := next(_valued(told, sentence, facts[number], topic, catalogue), None):
            drafts.append(valued)
        elif sentence.reason or sentence.is_period or not sentence.stands_alone:
            drafts.append(draft._replace(reason=sentence.reason or "no_event_or_value"))
        else:
            drafts.append(told._replace(context_template=sentence.template))
    return drafts or [Draft(page.key, 0, "", "no_dated_sentence")]


def _may_give_a_value(statement: Statement, topic: Topic, catalogue: Catalogue) -> bool:
    if not topic.kind:
        return False
    known = (catalogue.relations[name] for name in catalogue.subjects[topic.kind].relations)
    cues = tuple(cue for relation in known for cue in relation.cues)
    return statement.is_item or any(w.startswith(cues) for w in statement.text.words.split())


def _valued(
    draft: Draft, sentence: Masked, facts: list[Claim], topic: Topic, catalogue: Catalogue
) -> Iterator[Draft]:
    """Each fact that gives a relation a value, in the source's wording if that suits any page."""
    plain = sentence.template.removeprefix(f"{TIME}, ").replace(f" {TIME}", "")
    for fact in (fact for fact in facts if fact.subject == topic.name):
        name, value = _relation_of(fact, topic, catalogue), fact.value.words.removeprefix("the ")
        if not name or not _is_value(value, catalogue.relations[name].value, catalogue):
            continue
        relation = catalogue.relations[name]
        kind = catalogue.values.get(relation.value)
        if not kind or any(wording.startswith(("the ", "<")) for wording in kind.wordings):
            has_the = re.match(r"\w+ of ", value) or f"the {value}" in _up_to(value, draft.sentence)
            value = f"the {value}" if has_the else value
        heads = _heads(tuple(relation.holds), tuple(relation.begins))
        own = next((head for head in heads if _is_worded_so(plain, head, value)), None)
        for head in [own] if own else heads[:1]:
            yield draft._replace(
                context_template=sentence.template
                if own
                else f"{head.before}{value}{head.after} {TIME}.",
                aspect=head.aspect,
                object=value,
                object_type=relation.value,
                relation=name,
            )


def _up_to(value: str, sentence: str) -> str:
    return sentence.partition(value)[0] + value


def _relation_of(fact: Claim, topic: Topic, catalogue: Catalogue) -> str:
    """A post is known by its own name, such as "CEO", and is the relation that has it as a cue."""
    for name in catalogue.subjects[topic.kind].relations:
        relation = catalogue.relations[name]
        is_its_post = fact.family == HOLDER and relation.value == "person"
        if name == fact.relation or (
            is_its_post and fact.relation.lower().startswith(tuple(relation.cues))
        ):
            return name
    return ""


@lru_cache(256)
def _heads(holds: tuple[str, ...], begins: tuple[str, ...]) -> list[_Head]:
    heads = []
    for aspect, wordings in (("state", holds), ("event", begins)):
        for number, wording in enumerate(wordings):
            for form in expansions(wording):
                form = form.replace(" <time>", "").replace("<subject>", NAME)
                if "<" not in form.replace("<value>", ""):
                    before, _, after = form.partition("<value>")
                    heads.append(_Head(before, after, aspect, is_held_out(number)))
    return heads


def _is_worded_so(plain: str, head: _Head, value: str) -> bool:
    tail = plain.removeprefix(f"{head.before}{value}{head.after}")
    is_sound = tail != plain and _TAIL.fullmatch(tail) and not _ENDS_IT.search(tail)
    return bool(is_sound) and not head.is_held_out and plain.count(value) == 1


def _is_value(name: str, kind: str, catalogue: Catalogue) -> bool:
    """Whether a name could stand on another's page, among the catalogue's own values."""
    words = name.split()
    if not PROPER_NAME.fullmatch(name) or name.endswith(("'s", "’s")) or len(words) > 7:
        return False
    if kind in ("person", "partner"):
        return 2 <= len(words) <= 3 and is_given_name(words[0].lower())
    if (value := catalogue.values.get(kind)) and value.marks:
        # "University of Leeds" and "Leeds University", but not "University Challenge".
        first, *rest = words
        return bool({*value.marks} & {*rest}) or (first in value.marks and "of" in rest[:1])
    marked = {mark for each in catalogue.values.values() for mark in each.marks}
    return kind == "name" or (kind == "place" and marked.isdisjoint(words) and len(words) < 3)

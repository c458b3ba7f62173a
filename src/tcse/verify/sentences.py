"""Whether a template is sound, and whether a sentence tells the event of a question."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tcse.common.words import plain_words
from tcse.schemas.tables import Template
from tcse.verify.identity import template_id

_FOUR_DIGITS = re.compile(r"\d{4}")
_BAD_SPACING = re.compile(r"\s\s|\s[,;:?]|,[,.?]|^\s|\s$")
_SLOT = re.compile(r"\[[A-Z]+\]")
_PRONOUNS = {
    "male": re.compile(r"\b(?:he|his|himself)\b"),
    "female": re.compile(r"\b(?:she|her|herself)\b"),
}
_ASKS_OBJECT = re.compile(
    r"(Where|What|Which [a-z]+) (did|was) \[NAME\] ([a-z]+)([a-z ]*) \[TIME\]\?"
)
_TYPES = "award company organisation person place position rank school ship team unit work".split()
_TYPE_ASKED = {"Where": "place", "What": "position"}
_TYPE_HELD = {"residence": "place", "club": "team", "posting": "unit"}


def template_problems(template: Template) -> Iterator[str]:
    context, question = template.context_template, template.question_template
    asks_object = "[NAME]" in question
    slots = ["[NAME]", "[TIME]", *[f"[{template.object_type.upper()}]"] * asks_object]
    if any(context.count(slot) != 1 for slot in slots) or context.count("[") != len(slots):
        yield f"its context doesn't hold exactly one each of {', '.join(slots)}"
    opening = r"Wh[a-z ]+ \[NAME\]" if asks_object else "Who"
    if not re.fullmatch(opening + r" [^\[\]]+ \[TIME\]\?", question):
        yield 'its question is not of the form "Wh... [TIME]?"'
    elif not tells(context, question):
        yield "its question doesn't ask what its context tells"
    if _FOUR_DIGITS.search(f"{context} {question} {template.object}"):
        yield "a four-digit number stays in it"
    if _BAD_SPACING.search(context) or _BAD_SPACING.search(question):
        yield "its spaces or commas are wrong"
    if template.template_id != template_id(context):
        yield "its id is not that of its context"
    parts = (_SLOT.sub(" ", context), template.object)
    if not template.title or not all(_is_within(part, template.sentence) for part in parts):
        yield "it has no article, or words that its source sentence lacks"
    genders = {gender for gender, pronoun in _PRONOUNS.items() if pronoun.search(context)}
    if template.gender not in ("", *_PRONOUNS) or genders - {template.gender}:
        yield "its gender is not that of its pronouns"
    if (
        template.aspect not in ("event", "state")
        or bool(template.object) != bool(template.object_type)
        or template.object_type not in ("", *_TYPES)
        or (template.relation and _TYPE_HELD.get(template.relation) != template.object_type)
    ):
        yield "its aspect, object and relation don't fit together"
    if template.subject:
        yield "it has a kind of subject, where this preset's are all people"


@lru_cache(1 << 14)
def tells(context: str, question: str) -> bool:
    """Whether a sentence tells the event that a question asks about. Both are given as masked."""
    predicate = context.replace("[TIME]", "").partition("[NAME]")[2]
    if question.startswith("Who "):
        asked = plain_words(question.replace("[TIME]", ""))[1:]
        return plain_words(predicate)[: len(asked)] == asked
    if not (parts := _ASKS_OBJECT.fullmatch(question)):
        return False
    asks, auxiliary, verb, rest = parts.groups()
    frame, slot, _ = predicate.partition(f"[{_TYPE_ASKED.get(asks, asks.split()[-1]).upper()}]")
    words = plain_words(frame)
    if auxiliary == "was":
        words = words[1:] if words[:1] == ["was"] else []
    endings = ([], ["to"], ["in"]) if asks == "Where" else ([],)
    is_rest = any(words[1:] == [*rest.split(), *ending] for ending in endings)
    return bool(slot and words) and is_rest and _is_past_of(words[0], verb)


def _is_past_of(past: str, verb: str) -> bool:
    """An irregular form is known only by its first letter."""
    if past.endswith("ed"):
        return past.startswith(verb[: max(2, len(verb) - 2)])
    return past[0] == verb[0] or (past, verb) == ("went", "go")


def _is_within(text: str, sentence: str) -> bool:
    """Whether the sentence has the text's words in their order, whatever stood between them."""
    letters, place = "".join(plain_words(sentence)), 0
    for word in plain_words(text):
        if (place := letters.find(word, place)) < 0:
            return False
        place += len(word)
    return True

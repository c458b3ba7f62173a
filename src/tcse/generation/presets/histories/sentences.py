"""The sentences of an article that could stand on another subject's page."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tcse.common.words import plain_words, word_set
from tcse.facts.census import is_given_name
from tcse.facts.topic import Topic
from tcse.generation.presets.histories.asides import stands_anywhere
from tcse.schemas.catalogue import ANYONE
from tcse.schemas.tables import NAME, TIME
from tcse.text.harm import harms_a_name
from tcse.text.sentences import tidy
from tcse.time.phrases import tells_a_time, time_phrases

_IRREGULAR = word_set(
    """was won led took became began built made wrote sold bought lost held met gave went left
    spent sang ran taught fought drew broke chose spoke beat sent set put rose fell found"""
)
# A page has its own beginning, and goes on after the sentence.
_BEGINS_OR_ENDS_ALL = re.compile(
    r"\b(?:born|died|death|killed|buried|executed|murdered|assassinated|retire\w*|mentioned|baptis\w+"
    r"|baptiz\w+|closed|dissolved|disbanded|demolished|destroyed|scrapped|sank|sunk|defunct|ceased"
    r"|abolished|ended|cancell?ed|premiered|posthumous\w*|bankrupt\w*|decommissioned|merged)\b"
    r"|\bwas (?:first |originally |officially )?(?:founded|established|built|formed|created"
    r"|launched|opened|incorporated|completed|constructed|laid|started|organi[sz]ed|erected)\b"
    r"|^\[NAME\] (?:opened|began|started) \[TIME\]|\bopened its doors|\bbegan offering classes"
    r"|\b(?:began|started|commenced) (?:operati\w+|trading|business|publi\w+|broadcasting) \[TIME\]"
)
# Anything else may make the year part of a name, as in "in 1968 Winter Olympics".
_AFTER_A_TIME = re.compile(
    r"[.,]| (?:a[st]|and|after|by|for|from|in|on|to|under|with|[a-z]{3,}(?:ing|ed))\b"
)
_GENDERED = {"male": re.compile(r"\b(?:he|his|him|himself|wife)\b")}
_GENDERED["female"] = re.compile(r"\b(?:she|her|herself|husband)\b")


class Masked(NamedTuple):
    reason: str
    template: str = ""
    gender: str = ""
    is_period: bool = False
    stands_alone: bool = False


@lru_cache(16)
def _mention(name: str, is_person: bool, nouns: frozenset[str]) -> re.Pattern[str]:
    name = name.removeprefix("the ").partition(",")[0]
    mentions = [name, *name.split()[-1:], "he", "she", "I"]
    if not is_person:
        mentions = [name, "it", *(f"the {noun}" for noun in (name, *nouns) if noun)]
    longest_first = sorted(filter(None, mentions), key=lambda each: (-len(each), each))
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)


def wrong_length(template: str) -> bool:
    return not 3 <= len(template.split()) <= 22


def odd_punctuation(template: str) -> bool:
    words = template.replace(NAME, "x").replace(TIME, "x")
    return not words.endswith(".") or bool(
        re.search(
            r"[^\w ,.'’£$&%-]|\. |\.\."
            r"|\b(?:the|an?|of|in|for|on|to|and|a[st]|by|with)(?:[,.]| x\b)",
            words,
        )
    )


def markup(template: str) -> bool:
    """A date that was a template in the source leaves a hole, as in "played on against Leeds"."""
    return bool(re.search(r"\b(?:on|at|in|of) (?:against|at|in|for|with|by)\b", template))


def second_time(template: str) -> bool:
    return bool(
        tells_a_time(template)
        or re.search(r"(?i)\b(?:at first|initially|originally|subsequently)", template)
    )


def begins_or_ends_the_subject(template: str) -> bool:
    return bool(_BEGINS_OR_ENDS_ALL.search(template))


RULES: tuple[Callable[[str], bool], ...] = (
    wrong_length,
    odd_punctuation,
    markup,
    harms_a_name,
    second_time,
    begins_or_ends_the_subject,
)


def masked(sentence: str, topic: Topic) -> Masked:
    """The sentence with [NAME] and [TIME], or the reason that it can't have them."""
    text = tidy(sentence)
    text += "." * text[-1:].isalnum()  # a CV's lines have no full stop
    time = next(iter(time_phrases(text, "point", "period")), None)
    if not time:
        return Masked("no_time_phrase")
    before, after = text[: time.start], text[time.end :]
    body = f"{before}{TIME}{after}" if before else after.lstrip(", ")
    if before and not _AFTER_A_TIME.match(after):
        return Masked("time_dates_something_else")
    if topic.is_person and _is_past(body.partition(" ")[0].lower()) and body[0].isupper():
        body = f"he {body[0].lower()}{body[1:]}"  # a CV leaves its subject out
    mention = _mention(topic.name, topic.is_person, topic.nouns)
    opening = mention.match(body)
    if opening and _is_past(body[opening.end() :].lstrip().partition(" ")[0]):
        body, is_own = NAME + body[opening.end() :], True
    else:
        # Something new happens to a thing: "A fire damaged the mill in 1921."
        body, mentions = mention.subn(NAME, body, 1)
        is_own = not topic.is_person and mentions > 0 and bool(re.match("[Aa]n? [a-z]", body))
        body = body[0].lower() + body[1:] if is_own else body
        if topic.is_person or f"{NAME}'" in body or body.startswith(NAME):
            return Masked("subject_is_another")
    template = body if before else f"{TIME}, {body}"
    if reason := next((rule.__name__ for rule in RULES if rule(template)), ""):
        return Masked(reason)
    genders = [gender for gender, pattern in _GENDERED.items() if pattern.search(template)]
    genders = sorted({*genders, topic.gender * topic.is_person} - {""})
    if len(genders) > topic.is_person:
        return Masked("unknown_referent")
    if topic.private.intersection(plain_words(" ".join(re.findall(r"\b[A-Z]\w+", template)))):
        return Masked("real_name_remains")
    is_first = "," not in before and " and " not in before
    stands_alone = is_own and is_first and stands_anywhere(template, topic.noun == ANYONE)
    return Masked("", template, "".join(genders), time.shape == "period", stands_alone)


def _is_past(word: str) -> bool:
    return word in _IRREGULAR or (
        word.islower() and word.endswith("ed") and not is_given_name(word)
    )

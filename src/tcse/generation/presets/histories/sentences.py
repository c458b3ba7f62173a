"""Find an article's kind of subject, and the sentences that could stand on another's page."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tcse.common.words import word_set
from tcse.facts.census import is_given_name
from tcse.generation.presets.histories.asides import stands_anywhere
from tcse.schemas.catalogue import ANYONE, Catalogue
from tcse.schemas.tables import NAME, TIME
from tcse.text.harm import harms_a_name
from tcse.text.sentences import tidy
from tcse.time.phrases import tells_a_time, time_phrases

_IS_A = re.compile(r"\b(?:is|was) (?:an?|the) ((?:[\w'-]+,? ){0,6}[\w'-]+)")
_PREPOSITION = "in|of|from|on|at|for|by|that|which|who|with"
# For a thing, and for a person: "a town located in", but "a retired judge".
_END_OF_NOUN = [re.compile(rf" (?:{_PREPOSITION}{more})\b") for more in ("|[a-z]{3,}ed", "")]
_PERSONAL, _IMPERSONAL = re.compile(r"\b(?:[Hh]e|[Ss]he)\b"), re.compile(r"\b[Ii]t\b")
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


class Topic(NamedTuple):
    kind: str
    noun: str
    is_person: bool
    gender: str
    mention: re.Pattern[str]
    words: frozenset[str]  # of its name


class Clause(NamedTuple):
    reason: str
    template: str = ""
    gender: str = ""
    is_period: bool = False
    stands_alone: bool = False


def read_topic(title: str, text: str, catalogue: Catalogue) -> Topic | None:
    """By the noun after the first "is a", or else by the title and the pronouns."""
    name = re.sub(r" \(.*|,.*", "", title.replace("_", " ")).strip()
    words, opening = name.split() or [""], text[:3000]
    said = _IS_A.search(text[:500])
    personal, impersonal = (len(pattern.findall(opening)) for pattern in (_PERSONAL, _IMPERSONAL))
    is_cv = not said and (is_given_name(words[0].lower()) or _looks_like_a_cv(opening))
    is_person = personal > impersonal or is_cv
    she = len(re.findall(r"\b[Ss]he\b", opening))
    gender = (
        "" if not is_person or 2 * she == personal else "female" if 2 * she > personal else "male"
    )
    phrase = _END_OF_NOUN[is_person].split(said[1])[0].lower().replace(",", "") if said else ""
    kinds = {k: s for k, s in catalogue.subjects.items() if (not s.names) == is_person}
    nouns = [(kind, noun) for kind, subject in kinds.items() for noun in subject.nouns]
    if is_person:  # "a singer and actor" is a singer first
        found = [(at, n) for n in nouns if (at := f" {phrase} ".find(f" {n[1]} ")) >= 0]
        # A ship is "she" too.
        is_anyone = (
            is_cv or gender == "male" or is_given_name(words[0].lower()) or "born" in opening
        )
        chosen = min(found)[1] if found else next(iter(nouns), None) if is_anyone else None
    else:  # "a railway company" is a company
        ending = [n for n in nouns if f" {phrase}".endswith(f" {n[1]}")]
        called = [n for n in nouns if not said and f"the {n[1]} " in opening.lower()]
        chosen = max(ending, key=lambda n: len(n[1])) if ending else next(iter(called), None)
    if not chosen:
        return None
    mentions = [name, words[-1], "he", "she", "I"] if is_person else [f"the {name}", name, "it"]
    mentions += [f"the {noun}" for noun in kinds[chosen[0]].nouns if not is_person]
    longest_first = sorted(filter(None, mentions), key=len, reverse=True)
    mention = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)
    return Topic(
        *chosen, is_person, gender, mention, frozenset(w for w in words if w[:1].isupper())
    )


def _looks_like_a_cv(text: str) -> bool:
    return bool(re.search(r"(?im)^\W*(?:(?:work |professional )?experience|employment)\W*$", text))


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


def clause_of(sentence: str, topic: Topic) -> Clause:
    """The sentence with [NAME] and [TIME], or the reason that it can't have them."""
    text = tidy(sentence)
    text += "." * text[-1:].isalnum()  # a CV's lines have no full stop
    time = next(iter(time_phrases(text, "point", "period")), None)
    if not time:
        return Clause("no_time_phrase")
    before, after = text[: time.start], text[time.end :]
    body = f"{before}{TIME}{after}" if before else after.lstrip(", ")
    if before and not _AFTER_A_TIME.match(after):
        return Clause("time_dates_something_else")
    if topic.is_person and _is_past(body.partition(" ")[0].lower()) and body[0].isupper():
        body = f"he {body[0].lower()}{body[1:]}"  # a CV leaves its subject out
    opening = topic.mention.match(body)
    if opening and _is_past(body[opening.end() :].lstrip().partition(" ")[0]):
        body, is_own = NAME + body[opening.end() :], True
    else:
        # Something new happens to a thing: "A fire damaged the mill in 1921."
        body, mentions = topic.mention.subn(NAME, body, 1)
        is_own = not topic.is_person and mentions > 0 and bool(re.match("[Aa]n? [a-z]", body))
        body = body[0].lower() + body[1:] if is_own else body
        if topic.is_person or f"{NAME}'" in body or body.startswith(NAME):
            return Clause("subject_is_another")
    template = body if before else f"{TIME}, {body}"
    if reason := next((rule.__name__ for rule in RULES if rule(template)), ""):
        return Clause(reason)
    genders = [gender for gender, pattern in _GENDERED.items() if pattern.search(template)]
    genders = sorted({*genders, topic.gender} - {""})
    if len(genders) > topic.is_person:
        return Clause("unknown_referent")
    if topic.words.intersection(re.findall(r"\w+", template)):
        return Clause("real_name_remains")
    is_first = "," not in before and " and " not in before
    stands_alone = is_own and is_first and stands_anywhere(template, topic.noun == ANYONE)
    return Clause("", template, "".join(genders), time.shape == "period", stands_alone)


def _is_past(word: str) -> bool:
    return word in _IRREGULAR or (
        word.islower() and word.endswith("ed") and not is_given_name(word)
    )

"""Ids and splits. Each follows from content, so verification derives it again."""

import re

from tcse.common.hashing import digest, generator
from tcse.common.titles import title_key
from tcse.common.words import plain_words
from tcse.schemas.settings import SplitSettings
from tcse.schemas.tables import NAME, TIME, Row

_YEAR = re.compile(r"([0-9]{4})")
_LENGTH = re.compile(r"\w+ years?(?: and \w+ months?)?")


def template_id(context_template: str) -> str:
    """The same for templates that differ only in case, punctuation or where the time stands."""
    return digest(*plain_words(context_template.replace(NAME, "").replace(TIME, "")))


def row_id(row: Row) -> str:
    """Another seed gives other ids, so predictions can't be scored against the wrong release."""
    spans = (field for candidate in row.candidates for field in candidate)
    return digest(row.question, row.context, *row.answers.text, *spans)


def group_id(row: Row) -> str:
    """What twins share."""
    if row.reasoning:
        return digest(undated(row.question), *_parted(row.context)[::2])
    return digest(row.question.replace(row.question_time, ""), row.context)


def undated(question: str) -> str:
    """Without the dates and the lengths in which twins of levels 2 to 4 may differ."""
    return _LENGTH.sub("", "".join(_parted(question)[::2]))


def dates_of(row: Row) -> list[str]:
    return _LENGTH.findall(row.question) + _parted(f"{row.question} {row.context}")[1::2]


def _parted(text: str) -> list[str]:
    """Its words and its dates in turn. A word with a capital just before a year is its month."""
    parts = _YEAR.split(text)
    for number in range(1, len(parts), 2):
        words, _, month = parts[number - 1].rstrip().rpartition(" ")
        if words and not words.endswith(".") and month.istitle():
            parts[number - 1 : number + 1] = f"{words} ", f"{month} {parts[number]}"
    return parts


def split_of(title: str, shares: SplitSettings) -> str:
    """An article keeps its split when other articles come and go."""
    draw = generator(shares.seed, "split", title_key(title, "NFC")).random()
    if draw < shares.test:
        return "test"
    return "validation" if draw < shares.test + shares.validation else "train"

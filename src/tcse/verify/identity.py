"""Ids and splits. Each follows from content, so verification derives it again."""

from tcse.common.hashing import digest, generator
from tcse.common.titles import title_key
from tcse.common.words import plain_words
from tcse.schemas.settings import SplitSettings
from tcse.schemas.tables import NAME, TIME, Row


def template_id(context_template: str) -> str:
    """The same for templates that differ only in case, punctuation or where the time stands."""
    return digest(*plain_words(context_template.replace(NAME, "").replace(TIME, "")))


def row_id(row: Row) -> str:
    """Another seed gives other ids, so predictions can't be scored against the wrong release."""
    spans = (field for candidate in row.candidates for field in candidate)
    return digest(row.question, row.context, *row.answers.text, *spans)


def group_id(row: Row) -> str:
    """What twins share."""
    return digest(row.question.replace(row.question_time, ""), row.context)


def split_of(title: str, shares: SplitSettings) -> str:
    """An article keeps its split when other articles come and go."""
    draw = generator(shares.seed, "split", title_key(title, "NFC")).random()
    if draw < shares.test:
        return "test"
    return "validation" if draw < shares.test + shares.validation else "train"

"""What one cell of a table holds. Each gives nothing for a cell of another kind."""

import re

from tcse.facts.attributes.values import When, cues_in, when_of
from tcse.facts.dating import Dating
from tcse.text.amounts import amounts_in, as_amount
from tcse.text.sentences import BRACKETED
from tcse.text.spans import NOTHING, Text

LONGEST_CELL = 8  # words, in a key or a value

_BLANK = re.compile(
    r"(?i)\W*|n/?a|none|(?:\w+ )?vacant|unknown|unchanged|same|no change|discontinued|retired"
    r"|removed|.*[;/].*"
)


def value_of(cell: Text) -> Text:
    if (amount := amount_of(cell)).words:
        return amount
    value = cell.replaced(BRACKETED).trimmed(" *†")
    is_one = not _BLANK.fullmatch(value.words) and len(value.words.split()) <= LONGEST_CELL
    return value if is_one else NOTHING


def version_of(cell: Text) -> Text:
    return cell if re.fullmatch(r"(?i)v?[\w.-]*\d[\w.-]*|[a-z]", cell.words) else NOTHING


def time_of(cell: Text, dating: Dating) -> When | None:
    cell = cell.replaced(BRACKETED).trimmed(" *†.")
    cues = cues_in(cell.words, dating) if len(cell.words) < 80 else []
    rest = cell.without([(cue.start, cue.mention.end) for cue in cues]).words
    is_alone = re.fullmatch(r"(?:\W|and|[ T]\d\d:[\d:]+)*", rest)
    return when_of(cues, cell, dating) if is_alone else None


def amount_of(cell: Text) -> Text:
    """Of a cell with one, as in "up to $50 per day"."""
    value = cell.replaced(BRACKETED).trimmed(" *†")
    if as_amount(value.words):
        return value
    found = amounts_in(value.words)
    is_one = len(found) == 1 and re.fullmatch(
        r"(?i)(?:up to |max\w*\.? )?", value.words[: found[0].start]
    )
    is_plain = is_one and re.fullmatch(
        r"(?:[ /]+[a-z]+\.?){1,5}", value.words[found[0].end :] or " a"
    )
    return value.cut(found[0].start, found[0].end) if is_plain else NOTHING

"""Join the lines of paragraphs that an editor, a mail program or a PDF wrapped."""

import re
from itertools import pairwise

from tcse.text.layout import HEADING, LIST_ITEM, OPENS_A_SENTENCE

_NARROWEST, _WIDEST = 24, 200
_ENDS_A_SENTENCE = re.compile(r"[.!?:][\"”'’)]?(?:\[\w{1,3}\]){0,9}$")
_MUST_GO_ON = re.compile(r"(?:,|\w-|\b(?:the|an?|of|in|on|at|to|for|with|by|from|as|and|was))$")
_WORD_ENDING = re.compile(r"(?:ed|ing|[ts]ions?|ments?|ly|i?ty|ers?|ted|ried)\b")


def unwrapped(text: str) -> str:
    """Headings, list items and paragraphs keep their own lines."""
    lines = [line.strip() for line in text.splitlines()]
    pairs = list(pairwise(lines))
    width = _width(lines)
    is_evident = any(_stops_mid_phrase(*pair) for pair in pairs)
    pieces, first = lines[:1], "".join(lines[:1])
    for line, following in pairs:
        if not _goes_on(first, line, following, width, is_evident):
            pieces.append("\n")
            first = following
        elif not re.fullmatch(r"\w-", line[-2:]):
            pieces.append(" ")
        elif _WORD_ENDING.match(following):
            pieces[-1] = line[:-1]  # "appoint-ed" loses its hyphen, and "co-founded" keeps it
        pieces.append(following)
    return "".join(pieces)


def _width(lines: list[str]) -> int:
    """The width that the text was wrapped to, or 0 if its lines are too long to have been."""
    lengths = sorted(len(line) for line in lines if line)
    usual = [length for length in lengths if length <= _WIDEST]
    if not usual or sum(usual) < 0.9 * sum(lengths):
        return 0
    width = usual[len(usual) * 9 // 10]  # not the longest, which may be an address
    return width if width >= _NARROWEST else 0


def _stops_mid_phrase(line: str, following: str) -> bool:
    if not following or not _NARROWEST <= len(line) <= _WIDEST or _ENDS_A_SENTENCE.search(line):
        return False
    return following[0].islower() or bool(_MUST_GO_ON.search(line[-8:]))


def _goes_on(first: str, line: str, following: str, width: int, is_evident: bool) -> bool:
    """`first` is the first line of the paragraph that `line` is in."""
    if not line or not following or len(line) > _WIDEST:
        return False
    if HEADING.fullmatch(line) or HEADING.fullmatch(following[:_WIDEST]):
        return False
    is_full = 0 < width <= len(line) + len(following.partition(" ")[0])
    is_open = not _ENDS_A_SENTENCE.search(line)
    if LIST_ITEM.match(following):  # or a dash or a number that the wrapping put first
        return is_evident and is_full and is_open and not LIST_ITEM.match(first)
    if _stops_mid_phrase(line, following):
        return True
    if not is_evident:
        return is_full and len(line) >= 38 and not OPENS_A_SENTENCE.match(following)
    is_ragged = is_open and 0 < width * 0.8 <= len(line)
    return is_full or (is_ragged and not OPENS_A_SENTENCE.match(following))

"""Pair up a text's markup in one pass, so that a parser is only ever given markup that closes."""

import re
from collections.abc import Iterator

from tcse.common.words import word_set

MAX_NESTING = 100

INLINE_TAGS = word_set("a b i u em strong span small big abbr cite nowiki font sub")
BLOCK_TAGS = word_set("table gallery references timeline blockquote poem div imagemap center hr")
# Not <br>, <li> or <td>, which need not be closed.
_PAIRED_TAGS = (INLINE_TAGS | BLOCK_TAGS) - {"hr"} | word_set(
    """ref sup s del ins strike q tt code pre math chem score source syntaxhighlight ul ol dl
    hiero graph mapframe noinclude includeonly onlyinclude"""
)
# These are most of a page's markup, and none of its prose.
_COMMENT_OR_REFERENCE = re.compile(
    r"<!--.*?(?:-->|\Z)|<ref\b[^<>]*/>|<ref\b[^<>]*>(?:[^<]|<(?!/?ref\b))*+</ref\s*>",
    re.DOTALL | re.IGNORECASE,
)
_MARK = re.compile(r"[\[\]]|\{[{|]|\}\}|\n *+\|\}(?!\})|<(/?)([A-Za-z]++)(?: [^<>]*+)?(?<!/)>")
_OPENER_OF = {"]": "[", "}}": "{{", "|}": "{|"}


class TooDeep(ValueError):
    """More than MAX_NESTING pieces of markup are open at once."""


def is_too_deep(text: str) -> bool:
    """Markup that is never closed stays open, and so counts as nesting."""
    if sum(map(text.count, "[{<")) <= MAX_NESTING:
        return False
    try:
        outermost_spans(without_notes(text))
    except TooDeep:
        return True
    return False


def without_notes(text: str) -> str:
    return _COMMENT_OR_REFERENCE.sub("", text)


def outermost_spans(text: str) -> list[tuple[int, int]]:
    """Where each link, template, table or element that is in no other starts and ends."""
    spans: list[tuple[int, int]] = []
    openers: list[str] = []
    starts: list[int] = []
    for opener, closes, mark in _marks(text):
        if not closes:
            openers.append(opener)
            starts.append(mark.start())
            if len(openers) > MAX_NESTING:
                raise TooDeep
        elif opener in openers:
            while openers.pop() != opener:
                starts.pop()
            start = starts.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
    return spans


def _marks(text: str) -> Iterator[tuple[str, bool, re.Match[str]]]:
    """Each opener or closer: what opens its kind, whether it closes, and where it is."""
    for mark in _MARK.finditer(text):
        if not mark[2]:
            sign = mark[0].lstrip()
            yield _OPENER_OF.get(sign, sign), sign in _OPENER_OF, mark
        elif (name := mark[2].lower()) in _PAIRED_TAGS:
            yield name, bool(mark[1]), mark

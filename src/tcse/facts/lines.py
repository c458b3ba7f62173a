"""Cut an article into lines: headings, prose, and the items of lists and tables."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tcse.facts.dates import RANGE, opening_time
from tcse.text.cleaning import tidied
from tcse.text.markup import rendered
from tcse.text.sentences import YEAR
from tcse.text.sentences import sentences_of as sentences_of
from tcse.text.spans import Text

_LONGEST_ITEM, _LONGEST_HEADING = 160, 60
_LINE = re.compile(r"\S[^\n\r]*")
_MARKED_HEADING = re.compile(r"#{1,6} |={2,6}")
_BULLET = re.compile(r"(?:[•·▪‣◦|>]|\*(?=[ \d])|[–—+-](?= )|\d{1,2} ?[.)](?= )| )+")
_RUN_IN = re.compile(r"(?:^| )[-•] ")
_OPENS_A_RUN = re.compile(r"(?:^|[.:] )[-•] ")
_STOP = re.compile(r"[.!?:][\"”'’)*_]*(?:\[\w{1,3}\])*\s*$")
_GOES_ON = re.compile(r"(?:,|\b(?:the|an?|of|in|on|at|to|for|with|by|from|as|and|was))\s*$")
_IS_PROSE = re.compile(r"\b(?:is|was|were|are|has|had|[Hh]e|[Ss]he|It|[a-z]{2,}ed)\b|\d{4}")


class Line(NamedTuple):
    text: Text
    role: str  # heading, item or prose
    follows_a_gap: bool = False
    has_bullet: bool = False


def lines_of(article: str) -> Iterator[Line]:
    last = 0
    for start, end in _unwrapped(article):
        has_gap, last = article.count("\n", last, start) > 1, end
        bullet = _BULLET.match(article, start, end)
        text = tidied(rendered(Text.of(article, bullet.end() if bullet else start, end)))
        if not text.words.strip("-=|: "):
            continue
        if _MARKED_HEADING.match(text.words):
            text = text.trimmed(" #=")
            yield Line(text, "item" if RANGE.search(text.words) else "heading", has_gap)
        elif len(cuts := _bullets_within(text.words, bool(bullet))) > 1:
            yield from _run_in(text, cuts)
        elif _is_an_item(text.words, bool(bullet)):
            yield Line(text.trimmed(" |"), "item", has_gap)
        else:
            is_heading = not bullet and _could_be_a_heading(text.words)
            yield Line(text, "heading" if is_heading else "prose", has_gap, bool(bullet))


def _could_be_a_heading(words: str) -> bool:
    return len(words) < _LONGEST_HEADING and words.count(" ") < 7 and not _IS_PROSE.search(words)


def _is_an_item(words: str, has_bullet: bool) -> bool:
    if len(words) > _LONGEST_ITEM or not YEAR.search(words):
        return False
    return has_bullet or bool(opening_time(words)) or not _STOP.search(words)


def _unwrapped(article: str) -> Iterator[tuple[int, int]]:
    """Each line, with those that it was wrapped onto."""
    lines = list(_LINE.finditer(article))
    pairs = [(a, b) for a, b in pairwise(lines) if article.count("\n", a.end(), b.start()) < 2]
    sure = {b.start() for a, b in pairs if _stops_mid_phrase(a[0], b[0])}
    width = sorted(len(a[0]) for a, b in pairs if b.start() in sure)[len(sure) // 2] if sure else 0
    likely = {
        b.start()
        for a, b in pairs
        if 0 < width * 0.85 <= len(a[0]) <= width * 1.2
        and not (_MARKED_HEADING.match(a[0]) or _opens_an_item(b[0]))
    }
    start = 0
    for line, following in zip(lines, [*lines[1:], None], strict=True) if lines else ():
        start = start or line.start() + 1
        if not following or not (following.start() in sure or following.start() in likely):
            yield start - 1, line.end()
            start = 0


def _opens_an_item(line: str) -> bool:
    return bool(_BULLET.match(line) or _MARKED_HEADING.match(line) or RANGE.match(line))


def _stops_mid_phrase(line: str, following: str) -> bool:
    if not 24 <= len(line) <= 200 or _STOP.search(line[-12:]) or _MARKED_HEADING.match(line):
        return False
    return following[0].islower() or bool(_GOES_ON.search(line[-8:]))


def _bullets_within(words: str, has_bullet: bool) -> list[tuple[int, int]]:
    """Those of a list that has lost its line breaks. The dash of a range is none."""
    if has_bullet or not (first := _OPENS_A_RUN.search(words)):
        return []
    taken = {at for found in RANGE.finditer(words) for at in range(*found.span())}
    return [m.span() for m in _RUN_IN.finditer(words, first.start()) if m.start() not in taken]


def _run_in(text: Text, cuts: list[tuple[int, int]]) -> Iterator[Line]:
    edges = [0, *(edge for cut in cuts for edge in cut), len(text.words)]
    for number, piece in enumerate(map(text.cut, edges[::2], edges[1::2])):
        sentences = list(sentences_of(piece))
        if number and len(sentences) == 1 and len(piece.words) <= _LONGEST_ITEM:
            yield Line(piece, "item")
            continue
        # A list's last item runs into what follows. Only a time at its end shows where it stops.
        if number and (time := RANGE.search(piece.words[:100])) and time.start() > 2:
            end = time.end() + piece.words.startswith(")", time.end())
            yield Line(piece.cut(0, end), "item")
            piece = piece.cut(end).trimmed(" .")
        if piece.words:
            yield Line(piece, "prose")

"""Find the lines of paragraphs that an editor, a mail program or a PDF wrapped, and join them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tcse.text.cleaning import OPENS_A_SENTENCE
from tcse.text.spans import Text

STOP = re.compile(r"[.!?:][\"”'’)*_]*(?:\[\^?\w{1,3}\]){0,9}$")
BULLET = re.compile(r"(?:[•·▪‣◦|!:;^↑]|[*#–—+-](?=[ \d*#])(?!\*+\w)|\d{1,3} ?[.)](?= )| )+")

_NARROWEST, _WIDEST = 24, 200
_MUST_GO_ON = re.compile(r"(?:,|\w-|\b(?:the|an?|of|in|on|at|to|for|with|by|from|as|and|was))$")
_OPENS_AN_ENTRY = re.compile(r"(?:\w+\.? ){0,2}\d{4}(?:[:|]| ?[–—-]| {2})")
_IS_A_COMPOUND = re.compile(
    r"(?i)\b(?:co|vice|non|self|well|half|anti|all|mid|editor-in|re(?=-\ne))-\n"
    r"|-\n(?:time|based|owned|known|term|year|month|day|old|class|general|chief|in-)\b"
)


def wrapped_lines(lines: Sequence[str]) -> list[bool]:
    """For each line, whether it goes on from the one before."""
    width, pairs = _width(lines), list(pairwise(lines))
    is_evident = any(_stops_mid_phrase(*pair) for pair in pairs)
    goes_on, first = [False], "".join(lines[:1])
    for line, following in pairs:
        goes_on.append(_goes_on(first, line, following, width, is_evident))
        first = first if goes_on[-1] else following
    # Lines of a like length that lead to no full stop are a list's, such as a CV's.
    is_prose = False
    for number in range(len(pairs), 0, -1):
        is_last = number == len(pairs) or not goes_on[number + 1]
        is_prose = bool(STOP.search(lines[number][-30:])) or (is_prose and not is_last)
        goes_on[number] &= is_prose or _stops_mid_phrase(*pairs[number - 1])
    return goes_on


def joined(lines: Sequence[Text]) -> Text:
    return lines[0] if len(lines) == 1 else Text.joined(_pieces(lines))


def _pieces(lines: Sequence[Text]) -> Iterator[Text | str]:
    for line, following in pairwise(lines):
        if not re.fullmatch(r"\w-", line.words[-2:]):
            yield from (line, " ")
            continue
        # "appoint-ed" loses its hyphen, and "co-founded" keeps it.
        is_kept = _IS_A_COMPOUND.search(f"{line.words[-12:]}\n{following.words[:12]}")
        is_split = line.words[-2].isalpha() and following.words[:1].islower() and not is_kept
        yield line.cut(0, -1) if is_split else line
    yield lines[-1]


def _width(lines: Sequence[str]) -> int:
    """The width that the text was wrapped to, or 0 if its lines are too long to have been."""
    lengths = sorted(len(line) for line in lines if line)
    usual = [length for length in lengths if length <= _WIDEST]
    if not usual or sum(usual) < 0.9 * sum(lengths):
        return 0
    width = usual[len(usual) * 9 // 10]  # not the longest, which may be an address
    return width if width >= _NARROWEST else 0


def _stops_mid_phrase(line: str, following: str) -> bool:
    if not following or not _NARROWEST <= len(line) <= _WIDEST or STOP.search(line):
        return False
    return following[0].islower() or bool(_MUST_GO_ON.search(line[-8:]))


def _goes_on(first: str, line: str, following: str, width: int, is_evident: bool) -> bool:
    """`first` is the first line of the paragraph that `line` is in."""
    if not line or not following or len(line) > _WIDEST:
        return False
    is_full = 0 < width <= len(line) + len(following.partition(" ")[0])
    is_open = not STOP.search(line)
    if BULLET.match(following):  # or a dash or a number that the wrapping put first
        return is_evident and is_full and is_open and not BULLET.match(first)
    if _stops_mid_phrase(line, following):
        return True
    if _OPENS_AN_ENTRY.match(following):
        return False
    if not is_evident:
        is_long = is_full and len(line) >= 38 and not BULLET.match(first)
        return is_long and not OPENS_A_SENTENCE.match(following)
    is_ragged = is_open and 0 < width * 0.8 <= len(line)
    return is_full or (is_ragged and not OPENS_A_SENTENCE.match(following))

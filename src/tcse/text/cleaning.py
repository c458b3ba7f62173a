"""Undo what exporters, tokenisers and Markdown do to prose."""

import html
import re

from tcse.text.layout import OPENS_A_SENTENCE
from tcse.text.wikitext import as_prose
from tcse.text.wrapping import unwrapped

_Repairs = tuple[tuple[str, str], ...]

# Each pattern stops at its own opener or at a bound, so that none is slow on a long line.
_ENTITY = re.compile(r"& ?(?:amp ?;)*+(?:(#?\w{2,32});|(amp|quot|apos|lt|gt|nbsp) ;)?")
_MARKUP: _Repairs = (
    (r"!\[[^\[\]\n]*+\]\([^()\n]*+\)|\[\^\w{1,20}\]", ""),
    (r"\[([^\[\]\n]++)\]\((?:[^()\n]|\([^()\n]*+\))*+\)", r"\1"),
    *2
    * (
        (
            r"(\*(?<![\w*\\]\*)\*{0,2}|_(?<![\w\\]_)_{0,2})(?=[^\s*_])([^*_\n]++)(?<!\s)\1(?![^\W_])",
            r"\2",
        ),
    ),
    (r"`(?<!``)([^`\n]++)`(?!`)", r"\1"),
    (r"\\([.()&#!$'\"+-])", r"\1"),
    (r"</?(?:a|b|i|u|em|strong|span|small|cite|abbr|font)(?: [^<>]*+)?>", ""),
    (r"<br ?/?>", " "),
    (r"</?p(?: [^<>]*+)?>", "\n\n"),
)
_TOKENISER_MARKS: _Repairs = (
    (r" @([,.-])@ ", r"\1"),
    (r"@@ ", ""),
    (r"-LRB-", "("),
    (r"-RRB-", ")"),
    (r"`` ?([^`\n]{1,300}?) ?''", r'"\1"'),
    (r"([$£€]) (?=\d)", r"\1"),
    (r" n't\b", "n't"),
)
_MISSING_SPACES: _Repairs = (
    (r"([.!?](?<=[a-z\d)\"”].)(?:\[\w{1,3}\]){0,9}+)(?=[A-Z][a-z]{2}|\"[A-Z][a-z]+ )", r"\1 "),
    (rf"([.!?][\"”]?(?:\[\w{{1,3}}\]){{0,9}}+)(?={OPENS_A_SENTENCE.pattern})(?<!\.\")", r"\1 "),
    (r"\b([Ii]n|of|the|to|and|for|with|from)(?=\d{4}\b|[A-Z][a-z]{2})", r"\1 "),
    (r"(\d{4}|\d,)(?=s?he\b|and\b|[A-Z][a-z]{2})", r"\1 "),
    (r"(?<=\d)(?=(?:year|month|week|day)\b)", "-"),
    (r"([a-z] \d\d?,)(?=\d{4}\b)", r"\1 "),
)


def _compiled(repairs: _Repairs) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in repairs]


_WITHIN_LINES = _compiled(_MARKUP)
_WITHIN_PARAGRAPHS = _compiled(_TOKENISER_MARKS + _MISSING_SPACES)


def plain_text(text: str) -> str:
    """An article in any markup, as prose with one paragraph on each line."""
    text = unwrapped(as_prose(text))
    text = _ENTITY.sub(_character, text)
    for pattern, replacement in _WITHIN_LINES:
        text = pattern.sub(replacement, text)
    return text


def respaced(paragraph: str) -> str:
    """Without a tokeniser's marks, and with the spaces that were lost between words."""
    for pattern, replacement in _WITHIN_PARAGRAPHS:
        paragraph = pattern.sub(replacement, paragraph)
    return paragraph


def _character(entity: re.Match[str]) -> str:
    """An export may have been escaped twice, or tokenised afterwards."""
    if name := entity[1] or entity[2]:
        character = html.unescape(f"&{name};")
        if len(character) == 1:
            return character
    return re.sub(r"& ?(?:amp ?;)+", "&", entity[0])

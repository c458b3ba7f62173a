"""Undo what exporters, tokenisers and citations do to prose."""

import re

from tcse.text.spans import Text

# Words that have a capital only because they open a sentence.
OPENS_A_SENTENCE = re.compile(
    r"(?:He|She|His|Her|It|Its|They|Their|The|This|These|That|There|An|A(?= [a-z])|In|On|At|By|As"
    r"|For|From|With|After|Before|During|While|When|Following|Upon|Between|Since|Although|Despite"
    r"|However|Later|Also|But)[ ,]"
)

# Each pattern stops at its own opener or at a bound, so that none is slow on a long line.
_REPAIRS = [
    (re.compile(pattern), instead)
    for pattern, instead in (
        (r"( @)[,.-](@ )|(@@ )|[$£€]( )(?=\d)|( )n't\b", ""),  # a tokeniser's marks
        (r"-LRB-", "("),
        (r"-RRB-", ")"),
        (r"\.(?:(?<= \d{4}\.)|(?<=[a-z]{3}\.))(\d\d?)(?= [A-Z]|$)", ""),  # a footnote's number
        (r"[.!?](?<=[a-z\d)\"”].)(?:\[\w{1,3}\]){0,9}+()(?=[A-Z][a-z]{2}|\"[A-Z][a-z]+ )", " "),
        (rf"[.!?][\"”]?(?:\[\w{{1,3}}\]){{0,9}}+()(?={OPENS_A_SENTENCE.pattern})(?<!\.\")", " "),
        (r"\b(?:[Ii]n|of|the|to|and|for|with|from)()(?=\d{4}\b|[A-Z][a-z]{2})", " "),
        (r"\d(?:\d{3}|,)()(?=s?he\b|and\b|[A-Z][a-z]{2})|\d(?<=[a-z] \d)\d?,()(?=\d{4}\b)", " "),
        (r"\d()(?=(?:year|month|week|day)\b)", "-"),
    )
]
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_SPACES = re.compile(r"\s{2,}|[^\S ]")
_CITATION = re.compile(
    r" ?\[ ?(?:\d+(?: ?[,–-] ?\d+)*|[a-z]{1,2}|(?:note|nb|n|fn|notes|lower-alpha) ?\d+"
    r"|[a-z ]+ needed|[a-z ]+\?|sic|update|edit|dead link|failed verification) ?\]"
    r"(?:: ?\d+(?:[–-]\d+)?)?"
)
_SPACED_QUOTE = re.compile(r'"(?<!\S")( )[^"]{1,300}?( )"(?!\w)')
_STRAY_SPACE = re.compile(r" (?:(?=[,;:!?)%]|\.(?!\d)|['’]s\b)|(?<=\( ))")
_CRAMPED_COMMA = re.compile(r"[,;](?<=[a-z\d].)()(?=[A-Za-z])")


def respaced(paragraph: Text) -> Text:
    """Without a tokeniser's marks, and with the spaces that were lost between words."""
    for pattern, instead in _REPAIRS:
        paragraph = paragraph.replaced(pattern, instead)
    return paragraph


def tidied(text: Text) -> Text:
    """Without citation marks and stray spaces."""
    if not text.words.isprintable() or "  " in text.words:
        text = text.replaced(_INVISIBLE).replaced(_SPACES, " ")
    text = text.replaced(_CITATION) if "[" in text.words else text
    return (
        text.replaced(_CRAMPED_COMMA, " ").replaced(_SPACED_QUOTE).replaced(_STRAY_SPACE).trimmed()
    )

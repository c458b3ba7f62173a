"""Answers that a reply gives from outside the options, such as an invented name.

Without a sign of its own such an answer is not seen, and an option beside it passes for the choice.
"""

import re

from tcse.scoring.free_text.mentions import SIGN, Options, with_signs

_BEGINS = re.compile(
    r"(?:\A|[.!?:;]\s|\n|\b(?:but|while|whereas|so|that|think|believe|\d{4},) )"
    r"[\s*\"'-]*(?:the )?\Z",
    re.I,
)
_IS = re.compile(r"(?:\b(?:is|was|were|be|been)|['’]s)(?: \w+ly)? [*\"']*(?:the )?\Z", re.I)
_DESCRIBES = re.compile(rf"(?:{SIGN}[*\"']*|\b(?:s?he|who|and))(?: \w+ly| then)? (?:is|was) ", re.I)
_BY = re.compile(r"\bby [*\"']*(?:the )?\Z", re.I)
_PLACES = re.compile(r"(?<!ccording)(?<!ased) (?:for|to|at|with|in|as|\w+ed) [*\"']*(?:the )?\Z")
_A_TITLE = re.compile(rf"\**:|(?:[\s*]?| (?:is|was) [*\"']*){SIGN}|['’]s")
_STANDS_ALONE = re.compile(r"[*\"']*(?:\.|\n|, wh| \()")
_ACTS = re.compile(r"\** (?:\w+ed|won|led|ran|held|bought|took|became|did|(?:was|is) the)\b")
_NO_NAME = re.compile(r"\w+(?:ly|ing|ship|ment|tion)")
# "The owner was the state", where the question has "owned".
_ROLE_FILLED = re.compile(
    r"\bthe (?P<role>\w{3})\w*(?: in \d{4}| then)? (?:is|was) (?P<answer>(?:the|an?) [a-z]+"
    r"(?: [a-z]+)?|[$£€]?\d[\d,]*)(?=\.(?!\d)|\n)",
    re.I,
)
_MOST_NAMES = 1000


def with_outsiders(masked: str, options: Options, question: str) -> str:
    """A name counts only where an answer would stand, so that an aside is no rival."""
    if not (first := re.search(SIGN, masked)):
        return masked
    spans = [
        (start, end)
        for start, end in list(options.name_spans(masked))[:_MOST_NAMES]
        if _is_offered(masked, start, end, options, leads=start < first.start())
    ]
    role = _ROLE_FILLED.search(masked, 0, first.start())
    if role and not spans and f" {role['role']}" in question and not options.quotes(role["answer"]):
        spans = [role.span("answer")]
    return with_signs(masked, [(*span, options.add(masked[slice(*span)])) for span in spans])


def _is_offered(text: str, start: int, end: int, options: Options, leads: bool) -> bool:
    """`leads` is whether the name comes before every option."""
    name, before = text[start:end], text[max(0, start - 40) : start]
    if _A_TITLE.match(text, end) or options.is_part_of_one(name):
        return False
    is_equated = bool(_IS.search(before) and not _DESCRIBES.search(before))
    opens = not before.strip(" *\"'") and bool(_STANDS_ALONE.match(text, end))
    if options.quotes(name):
        return leads and (is_equated or opens)
    if _BEGINS.search(before):  # where any word has a capital
        acts = bool(_ACTS.match(text, end))
        return (leads or acts) if " " in name else (opens or acts) and not _NO_NAME.fullmatch(name)
    return is_equated or bool(_BY.search(before) or (leads and _PLACES.search(before)))

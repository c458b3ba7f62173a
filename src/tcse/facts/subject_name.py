"""The name of a document's subject: its title, unless that only names the file."""

import re
from collections.abc import Callable

from tcse.common.words import plain_words, word_set
from tcse.facts.census import census
from tcse.facts.names import PARTICLES, is_a_persons_name, names_a_thing, names_in
from tcse.text.cleaning import OPENS_A_SENTENCE

_ABOUT = re.compile(
    r"^(?:(?:an? |the |our )?(?:brief |short |company )?(?:history|story|timeline) of|about"
    r"|(?:cv|curriculum vitae|r[eé]sum[eé])(?: of| ?[:–—|-])?) "
    r"|(?: ?[:–—|,]| -|['’]s)? (?:an? |our )?(?:brief |short |company |corporate )?"
    r"(?:history|story|timeline|milestones|cv|curriculum vitae|r[eé]sum[eé])$",
    re.IGNORECASE,
)
_OF_A_FILE = re.compile(
    r"(?:minute|note|pack|update|report|memo|memorandum|agenda|brief|briefing|meeting|draft|copy"
    r"|summary|overview|newsletter|announcement|presentation|slide|deck|document|doc|file|scan"
    r"|attachment|appendix|handout|transcript|export|changelog|handbook|version|milestone|plan"
    r"|review|budget|policy|strategy|proposal|date|action|result|account|letter)s?"
    r"|untitled|final|revised|readme|index|misc|cv|curriculum|resume|history|timeline|about|our"
    r"|agm|pdf|docx?|txt|md|html|(?:[qhv]|fy|rev|img|doc|scan|page|sheet|book)\d+|\d{5,}"
)
_MONTH = re.compile(
    r"(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?|oct(?:ober)?"
    r"|(?:sept|nov|dec)(?:ember)?"
)
_LINKS = PARTICLES | word_set("of the and for in on at upon elder younger")
_VERB = re.compile(r" (?:is|was|are|were|ha[sd]|took|won|sold|bought|made|[a-z]+ed)\b")
# What follows a name that its document is about.
_INTRODUCES = re.compile(
    r"(?: \([^()]*\))?,? (?:(?:is|was|are|were) (?:an?|one of)|began|started"
    r"|(?:was|were) (?:born|founded|established|formed|incorporated|built|launched))\b"
)
_STANDS_ALONE = re.compile(r"$| ?[(,|–—-][^.]*$")


def subject_name(title: str, text: str, is_common: Callable[[str], bool]) -> str:
    """With any qualifier in brackets. Empty if neither the title nor the opening names one."""
    title = _ABOUT.sub("", " ".join(title.replace("_", " ").split()))
    lines = [line for line in (line.strip("#= ") for line in text[:3000].splitlines()) if line]
    prose = [line for line in lines if line.endswith((".", '"', "”")) or len(line) > 100]
    name = title.partition(" (")[0]
    is_a_name = not name.islower() and _names_a_subject(name, prose, is_common)
    if is_a_name and (" " in name or {*plain_words(name)} <= {*plain_words(text[:3000])}):
        return title
    for line in (_ABOUT.sub("", line[:300]) for line in [*lines[:3], *prose[:1]]):
        for start, end in names_in(line)[:1]:
            opening = line[start:end].removeprefix("The ")
            is_alone = _STANDS_ALONE.match(line, end) and line in map(_bare, lines[:2])
            is_in_title = set(plain_words(title)).issuperset(plain_words(opening))
            is_in_title &= bool(_VERB.match(line, end))
            if (
                start < 2
                and (is_in_title or is_alone or _INTRODUCES.match(line, end))
                and not OPENS_A_SENTENCE.match(f"{opening} ")
                and _names_a_subject(opening, prose, is_common)
            ):
                return opening
    return title if is_a_name else ""


def is_shaped_like_a_name(name: str) -> bool:
    return all(word.rstrip("'") in _LINKS or not word.islower() for word in name.split())


def _bare(line: str) -> str:
    return _ABOUT.sub("", line)


def _names_a_subject(name: str, prose: list[str], is_common: Callable[[str], bool]) -> bool:
    """Unlike "Board pack March" or "Key Dates", which only label a document or a part of it."""
    words = plain_words(name.partition(", ")[0])
    own = ({word for word in words if len(word) > 1} or set(words)) - _LINKS
    lead = _VERB.split(prose[0][:400])[0] if prose else ""
    if re.match(r"(?:is|was) |,", lead):  # an extractor took the name out
        return True
    if own and own.issubset(plain_words(lead)) and not re.match("This |These |Our ", lead):
        return _is_written_as_a_name(words, lead) or not any(map(_OF_A_FILE.fullmatch, words))
    if not own or any(map(_OF_A_FILE.fullmatch, words)):
        return False
    if is_a_persons_name(name) and is_shaped_like_a_name(name):
        return True
    if any(map(_MONTH.fullmatch, words)):
        return name in " ".join(prose)
    if 2 * len(own.intersection(plain_words(" ".join(prose)))) > len(own):
        return True
    is_everyday = all(is_common(w) or is_common(w.removesuffix("s")) or w.isdigit() for w in own)
    is_named = names_a_thing(words) or census("last").get(words[-1], 0) > 0.002
    is_named |= len(own) > 1 and f"the {words[-1]} " in " ".join(prose).lower()  # "Aire Mill"
    return is_shaped_like_a_name(name) and (is_named or not is_everyday)


def _is_written_as_a_name(words: list[str], lead: str) -> bool:
    """ "The Beveridge Report" is a subject, and "The board pack" is the document itself."""
    capitalised = plain_words(" ".join(re.findall(r" ([A-Z]\w+)", f" {lead}")))
    return any(
        word in capitalised and not _OF_A_FILE.fullmatch(word) and not _MONTH.fullmatch(word)
        for word in set(words) - _LINKS
    )

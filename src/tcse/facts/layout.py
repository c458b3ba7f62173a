"""An article's statements: its sentences and its items, each with the heading above it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tcse.facts.dates import RANGE, is_only_a_time
from tcse.facts.frames import DEGREE
from tcse.facts.lines import Line, lines_of, sentences_of
from tcse.facts.names import role_of
from tcse.text.sentences import YEAR
from tcse.text.spans import NOTHING, Text

_BACK_MATTER = re.compile(
    r"(?i:references?|notes?|footnotes|citations|sources|bibliography|further reading"
    r"|external links?|see also|works cited|plot(?: summary)?|synopsis|story(?:line)?|premise)"
)
_CAREER = re.compile(r"(?i)experience|employment|work history|education")
# What may stand between a list's heading and its items in a CV.
_SECTION = re.compile(
    r"(?i:(?:\w+ ){0,2}(?:experience|employment|career|education|qualifications|awards|honou?rs"
    r"|history|positions|appointments|timeline|milestones|certifications|memberships)"
    r"(?: (?:and|&) \w+)?)"
)


class Statement(NamedTuple):
    text: Text
    paragraph: int
    is_item: bool
    heading: Text  # the nearest above it
    lead_in: Text  # for an item, what was said last before its list
    has_bullet: bool


def statements(article: str) -> list[Statement]:
    """All that it says, in order, but for its references and the plot of a fiction."""
    found: list[Statement] = []
    heading, lead_in = NOTHING, NOTHING
    for number, line in enumerate(_with_their_dates(list(lines_of(article)))):
        if line.role == "heading":
            heading = lead_in = line.text.trimmed(" #=.:")
        if _BACK_MATTER.fullmatch(heading.words):
            continue
        is_item = line.role == "item"
        for sentence in sentences_of(line.text) if line.role == "prose" else [line.text]:
            found.append(Statement(sentence, number, is_item, heading, lead_in, line.has_bullet))
            if line.role == "prose" and not line.has_bullet:
                lead_in = sentence
    return found


def _with_their_dates(lines: list[Line]) -> Iterator[Line]:
    """A CV may give a post, an employer and their dates a line each. Those become one item.

    A section's first entry shows whether its dates come first or last.
    """
    done, waiting, first, is_a_career = list[Line](), lines[::-1], None, False
    while waiting:
        parts = [line := waiting.pop()]
        if _is_a_section(line):
            first, is_a_career = (
                waiting[-1] if waiting else None,
                bool(_CAREER.search(line.text.words)),
            )
        elif line.role == "item" and is_only_a_time(line.text.words):
            if not (first and is_only_a_time(first.text.words)):
                while done and len(parts) < 3 and _is_a_part(done[-1]):
                    parts.insert(0, done.pop())
                    if parts[0].follows_a_gap:
                        break
            if len(parts) == 1 and waiting and not YEAR.search(waiting[-1].text.words):
                parts.append(waiting.pop())
                if waiting and _is_a_part(waiting[-1]) and not waiting[-1].follows_a_gap:
                    parts.append(waiting.pop())
        elif line.role == "item" and is_a_career and first and RANGE.search(line.text.words):
            if first.role != "item":
                if not line.follows_a_gap and _completes(done[-1], line):
                    parts.insert(0, done.pop())
            elif waiting and not waiting[-1].follows_a_gap and _completes(waiting[-1], line):
                parts.append(waiting.pop())
        joined = Text.joined((part.text for part in parts), " | ")
        done.append(Line(joined, "item") if len(parts) > 1 else line)
    return iter(done)


def _is_a_section(line: Line) -> bool:
    return line.role == "heading" and bool(_SECTION.fullmatch(line.text.words.strip(" :")))


def _is_a_part(line: Line) -> bool:
    return line.role == "heading" and not _is_a_section(line)


def _completes(part: Line, dated: Line) -> bool:
    """One of the two names a post or a degree, and the other doesn't."""
    has_one = [
        bool(DEGREE.search(words))
        or any(map(role_of, re.split(r" ?[,|(–—] ?| \d| [A-Z][a-z]+ \d", words)))
        for words in (part.text.words, dated.text.words)
    ]
    return _is_a_part(part) and sum(has_one) == 1

"""A CV may give a post, an employer and their dates a line each. Those become one item."""

import re

from tcse.facts.dating import is_only_a_time, ranges_in
from tcse.facts.frames import DEGREE
from tcse.facts.names import role_of
from tcse.text.blocks import Block
from tcse.text.sentences import YEAR
from tcse.text.spans import Text

_CAREER = re.compile(r"(?i)experience|employment|work history|education")
_SECTION = re.compile(
    r"(?i:(?:\w+ ){0,2}(?:experience|employment|career|education|qualifications|awards|honou?rs"
    r"|history|positions|appointments|timeline|milestones|certifications|memberships)"
    r"(?: (?:and|&) \w+)?)"
)


def with_their_dates(blocks: list[Block]) -> list[Block]:
    """A section's first entry shows whether its dates come first or last."""
    done, waiting, first, is_a_career = list[Block](), blocks[::-1], None, False
    while waiting:
        parts = [block := waiting.pop()]
        if _is_a_section(block):
            first = waiting[-1] if waiting else None
            is_a_career = bool(_CAREER.search(block.text.words))
        elif block.kind == "item" and is_only_a_time(block.text.words):
            if not (first and is_only_a_time(first.text.words)):
                while done and len(parts) < 3 and _is_a_part(done[-1]):
                    parts.insert(0, done.pop())
                    if parts[0].follows_a_gap:
                        break
            if len(parts) == 1 and waiting and not YEAR.search(waiting[-1].text.words):
                parts.append(waiting.pop())
                if waiting and _is_a_part(waiting[-1]) and not waiting[-1].follows_a_gap:
                    parts.append(waiting.pop())
        elif block.kind == "item" and is_a_career and first and ranges_in(block.text.words):
            if first.kind != "item":
                if not block.follows_a_gap and _completes(done[-1], block):
                    parts.insert(0, done.pop())
            elif waiting and not waiting[-1].follows_a_gap and _completes(waiting[-1], block):
                parts.append(waiting.pop())
        is_joined = len(parts) > 1
        done.append(
            Block("item", Text.joined((p.text for p in parts), " | ")) if is_joined else block
        )
    return done


def _is_a_section(block: Block) -> bool:
    return block.kind == "heading" and bool(_SECTION.fullmatch(block.text.words.strip(" :")))


def _is_a_part(block: Block) -> bool:
    return block.kind == "heading" and not _is_a_section(block)


def _completes(part: Block, dated: Block) -> bool:
    """One of the two names a post or a degree, and the other doesn't."""
    has_one = [
        bool(DEGREE.search(words))
        or any(map(role_of, re.split(r" ?[,|(–—] ?| \d| [A-Z][a-z]+ \d", words)))
        for words in (part.text.words, dated.text.words)
    ]
    return _is_a_part(part) and sum(has_one) == 1

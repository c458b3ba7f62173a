"""A document as its headings, paragraphs, items of lists, and rows of tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt

from tcse.text.markup import rendered, what_stands
from tcse.text.spans import NOTHING, Text
from tcse.text.wikitext import as_prose
from tcse.text.wrapping import BULLET, joined, wrapped_lines

Kind = Literal["heading", "paragraph", "item", "row"]
BARE = 7  # the level of a heading with no marks, which is below all that have them

# In plain text, an indented line is no code. Tags are left to markup.py.
_MARKDOWN = MarkdownIt("commonmark").enable("table").disable(["code", "html_block", "inline"])
_MAY_HAVE_BLOCKS = re.compile(r"[#|`~]|[-=][ \t]*(?:[\r\n]|\Z)")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_WIKI_HEADING = re.compile(r"(={2,6}).{1,200}==")
_RULE = re.compile(r"[-=_*|:+\s]*")
_CELL = {sign: re.compile(rf"(?:^|[{sign}])((?:\\.|[^{sign}\\])*)") for sign in "|\t"}
_IS_PROSE = re.compile(
    r"\b(?:is|was|were|are|has|had|[Hh]e|[Ss]he|It|[a-z]{2,}ed)\b|\d{4}|^\w+ed\."
)
_BACK_MATTER = re.compile(
    r"((primary|secondary|selected|published|general|cited|other) )?"
    r"((references?|notes?|footnotes|endnotes|citations|sources|bibliography|further reading"
    r"|external links?|see also|works cited|publications|discography|filmography)( and | & |, )?)+"
    r"[.:]?",
    re.IGNORECASE,
)


class Block(NamedTuple):
    kind: Kind
    text: Text  # without markup
    level: int = 0  # of a heading; or an item's indent
    follows_a_gap: bool = False
    cells: Sequence[Text] = ()


def blocks_of(document: str) -> Iterator[Block]:
    """Markdown or plain text, less its reference sections. A table's header is its first rows."""
    below, stop = 0, ""
    for block in _all_blocks(what_stands(document)):
        words = block.text.words
        if block.kind == "heading" and (not below or block.level <= below):
            # A bare one ends them only if it is punctuated like theirs, as a short citation isn't.
            own = words[-1] if words[-1] in ".:" else ""
            if _BACK_MATTER.fullmatch(words):
                below, stop = block.level, own
            elif block.level != BARE or own == stop:
                below = 0
        if not below:
            yield block


def plain_text(document: str) -> str:
    """A document in any markup, with a block on each line: "# Heading", "- item" or prose."""
    marks = {"heading": "# ", "paragraph": "", "item": "- ", "row": "- "}
    return "\n".join(
        marks[block.kind] + block.text.words for block in blocks_of(as_prose(document))
    )


def _all_blocks(document: str) -> Iterator[Block]:
    raw = [Text.of(document, *line.span(1)) for line in _LINE.finditer(document)]
    lines = [
        line.cut(len(line.words) - len(line.words.lstrip("\ufeff> \t"))).trimmed() for line in raw
    ]
    marked = dict(_marked(document, lines))
    goes_on = wrapped_lines(["" if n in marked else line.words for n, line in enumerate(lines)])
    starts = [n for n in range(len(lines)) if not goes_on[n]]
    for first, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        indent = len(raw[first].words) - len(raw[first].words.lstrip())
        block = marked.get(first) or _plain(joined(lines[first:end]), indent)
        if not _RULE.fullmatch(block.text.words):
            yield block._replace(follows_a_gap=bool(first) and not lines[first - 1].words)


def _marked(document: str, lines: Sequence[Text]) -> Iterator[tuple[int, Block]]:
    """By their numbers, the lines that are headings, rows or code."""
    for token in _MARKDOWN.parse(document) if _MAY_HAVE_BLOCKS.search(document) else ():
        first, end = token.map or (0, 0)
        if token.type == "heading_open":
            at = max(first, end - 2)  # the last line above its underline
            yield at, Block("heading", rendered(lines[at].trimmed("# ")), int(token.tag[1]))
        elif token.type == "fence":
            yield from ((n, Block("paragraph", NOTHING)) for n in range(first, end))
        elif token.type == "tr_open" and "|" in lines[first].words:
            yield first, _row(lines[first])
    # A table may lack Markdown's rule under its header, or have tabs between its cells.
    for count, run in groupby(enumerate(lines), lambda line: _separators(line[1].words)):
        if count and len(rows := list(run)) > 2:
            yield from ((n, _row(line)) for n, line in rows)
    for number, line in enumerate(lines):
        if heading := _WIKI_HEADING.fullmatch(line.words):
            yield number, Block("heading", rendered(line.trimmed("= ")), len(heading[1]))


def _separators(line: str) -> int:
    is_a_row = len(line) <= 300 and not BULLET.match(line.lstrip("| "))
    return is_a_row * (line.count("|") or line.count("\t"))


def _row(line: Text) -> Block:
    pattern = _CELL["|" if "|" in line.words else "\t"]
    line = line.cut(line.words.startswith("|"), len(line.words) - line.words.endswith("|"))
    cells = [rendered(line.cut(*cell.span(1)).trimmed()) for cell in pattern.finditer(line.words)]
    if line.words.startswith("|"):
        cells.insert(0, NOTHING)
    return Block("row", Text.joined(cells, " | "), cells=cells)


def _plain(line: Text, indent: int) -> Block:
    if bullet := BULLET.match(line.words):
        return Block("item", rendered(line.cut(bullet.end())), indent)
    text = rendered(line)
    if len(text.words) < 60 and text.words.count(" ") < 7 and not _IS_PROSE.search(text.words):
        return Block("heading", text, BARE)
    return Block("paragraph", text)

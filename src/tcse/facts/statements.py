"""A document's statements: its sentences, items and rows, each with what stands above it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from tcse.facts.careers import with_their_dates
from tcse.facts.dating import opening_time, ranges_in
from tcse.text.blocks import Block, blocks_of
from tcse.text.cleaning import respaced, tidied
from tcse.text.sentences import YEAR, sentences_of
from tcse.text.spans import NOTHING, Text
from tcse.text.wrapping import STOP

_LONGEST_ITEM = 160
_RUN_IN = re.compile(r"(?:^| )[-•] ")
_OPENS_A_RUN = re.compile(r"[.:] [-•] ")
_BLANK = re.compile(r"(?i:nan|nat|null|unnamed: ?\d+|ditto)|[\"〃]")
_HEADER_WITHIN = 2  # rows
_DATED = re.compile(rf"{YEAR.pattern}|\b\d\d?/\d\d?/\d\d\b")


class Cell(NamedTuple):
    text: Text
    header: Text
    above: Text  # the nearest cell above it that isn't blank


class Statement(NamedTuple):
    text: Text
    paragraph: int
    is_item: bool  # a row is one too
    headings: tuple[Text, ...]  # the outermost first
    lead_in: Text  # for an item, what was said last before its list, or the item above its own
    has_bullet: bool = False
    cells: Sequence[Cell] = ()
    table: int = 0  # its number, from 1

    @property
    def heading(self) -> Text:
        return self.headings[-1] if self.headings else NOTHING


def statements_of(document: str) -> list[Statement]:
    said: list[Statement] = []
    outline, lead_in, parents = list[Block](), NOTHING, list[Block]()
    for table, run in groupby(_numbered(with_their_dates(list(_blocks(document)))), itemgetter(0)):
        blocks = [block for _, block in run]
        if table:
            headings = tuple(each.text for each in outline)
            for row, cells in _table(blocks):
                lead_in = lead_in if cells or len(row.words) > _LONGEST_ITEM else row
                said.append(Statement(row, len(said), True, headings, lead_in, False, cells, table))
            continue
        for block in blocks:
            if block.kind == "heading":
                lead_in = block.text.trimmed(" .:")
                outline = [h for h in outline if h.level < block.level] + [
                    block._replace(text=lead_in)
                ]
            is_item, number = block.kind == "item", len(said)
            parents = [p for p in parents if is_item and p.level < block.level]
            above = parents[-1].text if parents else lead_in
            parents += [block] * is_item
            for text in _sentences(block):
                is_entry = is_item and _is_short_and_dated(text.words)
                headings = tuple(each.text for each in outline)
                said.append(Statement(text, number, is_entry, headings, above, is_item))
            lead_in = said[-1].text if block.kind == "paragraph" and said else lead_in
    return said


def is_a_dated_row(statement: Statement) -> bool:
    """A merged cell's date stands in a row above."""
    return any(_DATED.search(cell.text.words or cell.above.words) for cell in statement.cells)


def _numbered(blocks: Iterable[Block]) -> Iterator[tuple[int, Block]]:
    """Each row with its table's number, and any other block with 0."""
    count, last = 0, Block("paragraph", NOTHING)
    for block in blocks:
        is_row = block.kind == "row"
        count += is_row and (block.follows_a_gap or last.kind != "row")
        yield count * is_row, (last := block)


def _is_short_and_dated(words: str) -> bool:
    return len(words) <= _LONGEST_ITEM and bool(YEAR.search(words))


def _sentences(block: Block) -> Iterator[Text]:
    """An entry such as "B.Sc. Physics, 1990" is never cut."""
    is_prose = block.kind == "paragraph" or (block.kind == "item" and STOP.search(block.text.words))
    return sentences_of(block.text) if is_prose else iter([block.text])


def _blocks(document: str) -> Iterator[Block]:
    """Plain text doesn't mark its lists. A short line that opens with a time is an item."""
    for block in blocks_of(document):
        is_dated = block.kind == "paragraph" and YEAR.search(block.text.words)
        block = block._replace(text=tidied(respaced(block.text) if is_dated else block.text))
        words = block.text.words
        if not words:
            continue
        if block.kind == "heading" and ranges_in(words):
            yield block._replace(kind="item", level=0)
        elif block.kind != "paragraph":
            yield block
        elif len(cuts := _bullets_within(words)) > 1:
            yield from _run_in(block.text, cuts)
        elif _is_short_and_dated(words) and (opening_time(words) or not STOP.search(words)):
            yield block._replace(kind="item")
        else:
            yield block


def _table(rows: list[Block]) -> Iterator[tuple[Text, list[Cell]]]:
    """Each row, and its cells unless it is a title. The header is the fullest above any date."""
    table = [[NOTHING if _BLANK.fullmatch(c.words) else tidied(c) for c in r.cells] for r in rows]
    filled = [[cell for cell in cells if cell.words] for cells in table]
    # A header may itself have a date over each column.
    dated = (n for n, cells in enumerate(filled) if any(_DATED.search(c.words) for c in cells))
    first = next((n for n in dated if n or not _heads_with_dates(filled)), len(rows))
    distinct = [
        len({cell.words for cell in cells}) for cells in filled[: min(first, _HEADER_WITHIN)]
    ]
    at = distinct.index(max(distinct)) if distinct and max(distinct) > 1 else -1
    header = table[at] if at >= 0 else []
    above = [NOTHING] * len(header)
    for number, (cells, own) in enumerate(zip(table, filled, strict=True)):
        row = Text.joined(own, " | ")
        if len(own) == 1 and not _DATED.search(row.words):
            yield row, []
        elif own and number > at:
            cells += [NOTHING] * (len(header) - len(cells))
            yield row, list(map(Cell, cells, header, above))
            above = [new if new.words else old for new, old in zip(cells, above, strict=False)]


def _heads_with_dates(rows: list[list[Text]]) -> bool:
    dated = [sum(bool(_DATED.search(cell.words)) for cell in cells) for cells in rows[:2]]
    return len(dated) > 1 and dated[0] > max(1, dated[1])


def _bullets_within(words: str) -> list[tuple[int, int]]:
    """Those of a list that has lost its line breaks. The dash of a range is none."""
    if not (first := _OPENS_A_RUN.search(words)):
        return []
    taken = {at for each in ranges_in(words) for at in range(each.start, each.end)}
    return [m.span() for m in _RUN_IN.finditer(words, first.start()) if m.start() not in taken]


def _run_in(text: Text, cuts: list[tuple[int, int]]) -> Iterator[Block]:
    edges = [0, *(edge for cut in cuts for edge in cut), len(text.words)]
    lead_in, *items = map(text.cut, edges[::2], edges[1::2])
    yield Block("paragraph", lead_in)
    for item in items:
        # The last runs into what follows. Only a time at its end shows where it stops.
        is_long = len(item.words) > _LONGEST_ITEM or len(list(sentences_of(item))) > 1
        if is_long and (times := ranges_in(item.words[:100])) and times[0].start > 2:
            end = times[0].end + item.words.startswith(")", times[0].end)
            yield Block("item", item.cut(0, end))
            item = item.cut(end).trimmed(" .")
        yield Block("paragraph" if is_long else "item", item)

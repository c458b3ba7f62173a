"""Every attribute's values in one text."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from tcse.facts.attributes.prose import read_sentences
from tcse.facts.attributes.releases import read_releases
from tcse.facts.attributes.renames import read_names
from tcse.facts.attributes.tables import read_table
from tcse.facts.attributes.values import DatedValue, Document
from tcse.facts.claims import EVENT, LISTED, Claim


def read_attributes(
    document: Document, facts: Sequence[Claim]
) -> tuple[list[DatedValue], dict[int, str]]:
    """The values that no known relation has, and by statement, why some others were refused."""
    known = {
        (f.statement, f.value.end)
        for f in facts
        if f.family not in ("", EVENT, LISTED) and (f.holds or f.happens)
    }
    has_names = any(fact.relation == "name" for fact in facts)
    values, refused = list[DatedValue](), dict[int, str]()
    names = () if has_names else read_names(document)
    for each in chain(
        _of_tables(document), read_releases(document), read_sentences(document), names
    ):
        if not isinstance(each, DatedValue):
            refused.setdefault(*each)
        elif (each.statement, each.value.end) not in known:
            values.append(each)
    return values, refused


def _of_tables(document: Document) -> Iterator[DatedValue | tuple[int, str]]:
    rows = (n for n, statement in enumerate(document.outline.said) if statement.cells)
    for _, numbers in groupby(rows, lambda number: document.outline.said[number].table):
        yield from read_table(list(numbers), document)

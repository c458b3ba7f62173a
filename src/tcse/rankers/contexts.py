"""What precedes a candidate sentence, as in section 2 of the paper."""

import re
from collections.abc import Iterator, Sequence

from tcse.rankers.documents import tokens
from tcse.schemas.documents import Corpus, Line
from tcse.schemas.study import ContextLength

_LEANS = re.compile(
    r"(?:\S+ ){0,4}?(?:he|she|it|they|his|her|its|their|this|these|those|such)\b", re.IGNORECASE
)


def leans_on_context(sentence: str) -> bool:
    """Whether an English sentence has a pronoun or a demonstrative among its first five words."""
    return bool(_LEANS.match(sentence))


def preceding(title: int, row: int, window: int) -> range:
    """The lines before a sentence. The title stands before the first."""
    return range(max(title, row - window), row)


def items(line: Line, context: str) -> Sequence[str]:
    if context == "ne":
        return line.entities
    if context == "phr":
        return line.phrases
    return [line.text] if line.text else []


def context_lengths(
    corpus: Corpus, context: str, windows: Sequence[int]
) -> Iterator[ContextLength]:
    """Table 2: means over the sentences of the corpus."""
    found = (items(line, context) for line in corpus.lines)
    sizes = [(len(tokens(" ".join(each))), len(each)) for each in found]
    documents = {query.title: query.rows for query in corpus.queries}
    count = sum(map(len, documents.values()))
    for window in windows:
        length = number = 0
        for title, rows in documents.items():
            for before in (n for row in rows for n in preceding(title, row, window)):
                length, number = length + sizes[before][0], number + sizes[before][1]
        yield ContextLength(
            context=context,
            window=window,
            tokens=round(length / count, 2),
            items=round(number / count, 2),
        )

"""Documents whose sentences are to be ranked. These records are private."""

from collections.abc import Sequence
from typing import NamedTuple


class Line(NamedTuple):
    """A sentence, or a title."""

    text: str
    entities: Sequence[str] = ()
    phrases: Sequence[str] = ()


class Example(NamedTuple):
    """A question as a dataset gives it. Questions on one document share its `sentences`."""

    id: str
    question: str
    title: str
    sentences: Sequence[Line]
    answers: Sequence[int] = ()  # the sentences that the dataset marks as right
    exact: Sequence[str] = ()  # the answer itself, where it is known
    question_type: str = ""
    answer_type: str = ""
    split: str = ""
    article: str = ""  # if the title doesn't tell articles apart


class Query(NamedTuple):
    """A question in a corpus. Its title is line `title`, and its sentences follow that."""

    id: str
    question: str
    title: int
    size: int
    answers: Sequence[int]  # counted from its first sentence
    multiple: Sequence[int]  # those, and the others that hold the exact answer
    question_type: str
    article: str
    split: str

    @property
    def rows(self) -> range:
        return range(self.title + 1, self.title + 1 + self.size)


class Corpus(NamedTuple):
    lines: Sequence[Line]
    queries: Sequence[Query]

    def split(self, name: str) -> list[Query]:
        return [query for query in self.queries if query.split == name]

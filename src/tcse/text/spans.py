"""Tidied words that still know where each of their characters stands in the document."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from tcse.schemas.tables import Span

_ADDED = -1


class Text(NamedTuple):
    words: str
    places: Sequence[int]

    @classmethod
    def of(cls, document: str, start: int = 0, end: int | None = None) -> Self:
        return cls(document[start:end], range(len(document))[start:end])

    @classmethod
    def joined(cls, parts: Iterable["Text | str"], between: str = "") -> Self:
        """A plain string is an addition, which stands nowhere in the document."""
        words, places = list[str](), list[int]()
        for part in parts:
            places += [_ADDED] * len(between) * bool(words)
            words.append(part if isinstance(part, str) else part.words)
            places += [_ADDED] * len(part) if isinstance(part, str) else part.places
        return cls(between.join(words), places)

    def cut(self, start: int, end: int | None = None) -> Self:
        return type(self)(self.words[start:end], self.places[start:end])

    def trimmed(self, signs: str | None = None) -> Self:
        return self.cut(
            len(self.words) - len(self.words.lstrip(signs)), len(self.words.rstrip(signs))
        )

    def without(self, spans: Sequence[tuple[int, int]], instead: str = "") -> Self:
        if not spans:
            return self
        edges = [0, *(edge for span in spans for edge in span), len(self.words)]
        return self.joined(map(self.cut, edges[::2], edges[1::2]), instead)

    def replaced(self, pattern: re.Pattern[str], instead: str = "") -> Self:
        """If the pattern has groups, only they are replaced."""
        groups = range(1, pattern.groups + 1) or [0]
        spans = [
            m.span(n) for m in pattern.finditer(self.words) for n in groups if m[n] is not None
        ]
        return self.without(spans, instead)

    @property
    def start(self) -> int:
        return next((place for place in self.places if place != _ADDED), 0)

    @property
    def end(self) -> int:
        return next((place + 1 for place in reversed(self.places) if place != _ADDED), 0)

    def span(self, document: str) -> Span:
        return Span(document[self.start : self.end], self.start, self.end)


NOTHING = Text("", ())

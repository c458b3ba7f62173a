"""Tidied words that still know where each of their characters stands in the article."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from tcse.schemas.tables import Span

_ADDED = -1
_MARKUP = re.compile(
    r"!\[[^\[\]\n]*+\]\([^()\n]*+\)|\[(?=[^\[\]\n]++\]\()|\]\((?:[^()\n]|\([^()\n]*+\))*+\)"
    r"| ?\[ ?(?:\^?\w{1,3}|(?:note|nb) \d+|[a-z ]{1,20}(?: needed|\?)) ?\]"
    r"|[*`]+|(?<!\w)_+|(?<!_)_++(?!\w)|</?[a-z]{1,6}(?: [^<>]{0,200}+)?/?>|\\(?=[.()&#!$+-])"
    r"|(?<=&)amp;|[\u00ad\u200b-\u200f\ufeff]"
)
_STRAY_SPACE = re.compile(r" (?=[ ,;:!?)%]|\.(?!\d)|['’]s\b)|(?<=\() ")
_SPACED_QUOTE = re.compile(r'(?<!\S)"( )[^"]{1,200}?( )"(?!\w)')
_OTHER_SPACE = re.compile(r"[^\S ]")


class Text(NamedTuple):
    words: str
    places: Sequence[int]

    @classmethod
    def of(cls, article: str, start: int, end: int) -> Self:
        """A stretch of an article, without Markdown, citation marks and a tokeniser's spaces."""
        text = cls(_OTHER_SPACE.sub(" ", article[start:end]), range(start, end))
        text = text.without([found.span() for found in _MARKUP.finditer(text.words)])
        text = text.without([m.span(n) for m in _SPACED_QUOTE.finditer(text.words) for n in (1, 2)])
        return text.without([found.span() for found in _STRAY_SPACE.finditer(text.words)]).trimmed()

    def cut(self, start: int, end: int | None = None) -> Self:
        return type(self)(self.words[start:end], self.places[start:end])

    def trimmed(self, signs: str = " ") -> Self:
        return self.cut(
            len(self.words) - len(self.words.lstrip(signs)), len(self.words.rstrip(signs))
        )

    def without(self, spans: Sequence[tuple[int, int]]) -> Self:
        if not spans:
            return self
        edges = [0, *(edge for span in spans for edge in span), len(self.words)]
        return self.joined(*map(self.cut, edges[::2], edges[1::2]))

    @classmethod
    def joined(cls, *parts: "Text | str") -> Self:
        """A plain string is an addition, which stands nowhere in the article."""
        texts = [Text(p, [_ADDED] * len(p)) if isinstance(p, str) else p for p in parts]
        places: list[int] = []
        for text in texts:
            places += text.places
        return cls("".join(text.words for text in texts), places)

    def span(self, article: str) -> Span:
        if not (places := [place for place in self.places if place != _ADDED]):
            return Span()
        start, end = min(places), max(places) + 1
        return Span(article[start:end], start, end)


NOTHING = Text("", ())

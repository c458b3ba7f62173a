"""Choose each fact's passage: a stretch of the article that holds its rivals too."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.facts.article import ArticleFacts
from tcse.facts.claims import Claim

# In characters: between a passage's first fact and its last, then around them, and in all.
_WIDEST, _MARGIN, _SHORTEST, _LONGEST = 1500, 700, 500, 4000


class Passage(NamedTuple):
    start: int
    end: int
    statements: range


class Passages:
    def __init__(self, article: ArticleFacts) -> None:
        self._said, self._facts = article.said, article.facts
        self._spans = [(s.text.start, s.text.end) for s in self._said]

    def of_facts(self) -> dict[int, Passage]:
        """By a fact's number. Rivals that stand near each other share one."""
        threads: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for number, fact in enumerate(self._facts):
            if fact.happens or fact.holds:
                threads[fact.subject, fact.relation].append(number)
        chosen: dict[int, Passage] = {}
        for thread in threads.values():
            for group in self._groups(thread):
                facts = [self._facts[number] for number in group]
                if passage := self._around(facts):
                    chosen |= dict.fromkeys(group, passage)
        return chosen

    def _groups(self, thread: list[int]) -> Iterator[list[int]]:
        group: list[int] = []
        for number in thread:
            end = self._spans[self._facts[number].statement][1]
            if group and end - self._spans[self._facts[group[0]].statement][0] > _WIDEST:
                yield group
                group = []
            group.append(number)
        yield group

    def _around(self, facts: Sequence[Claim]) -> Passage | None:
        """The statements that the facts rest on, and as much of their paragraphs as fits."""
        first, last, spans = facts[0].statement, facts[-1].statement, self._spans
        parts = [
            p for f in facts for p in (f.relation_text, f.time_text, f.anchor, f.ender, f.value)
        ]
        places = [at for part in parts if part.end for at in (part.start, part.end - 1)]
        places.append(spans[first][0])
        if max(*places, spans[last][1]) - min(places) > _LONGEST:
            return None
        while first and spans[first][0] > min(places):
            first -= 1
        while spans[last][1] <= max(places) and last + 1 < len(spans):
            last += 1
        start, end = spans[first][0] - _MARGIN, spans[last][1] + _MARGIN

        def belongs(number: int, beside: int) -> bool:
            if not 0 <= number < len(spans) or spans[number][0] < start or spans[number][1] > end:
                return False
            one, other = self._said[number], self._said[beside]
            is_short = spans[last][1] - spans[first][0] < _SHORTEST
            return is_short or one.paragraph == other.paragraph or (one.is_item and other.is_item)

        while belongs(first - 1, first):
            first -= 1
        while belongs(last + 1, last):
            last += 1
        start, end = min(spans[first][0], *places), max(spans[last][1], max(places) + 1)
        return Passage(start, end, range(first, last + 1))

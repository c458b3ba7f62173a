"""Questions and passages that know what they ask and tell, so that no negative is right."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tcse.rankers.documents import words
from tcse.time.matching import may_answer

_EMPTY_WORDS = frozenset("who was were the a an and of to in at on for as his her their".split())


class DatedEvent(NamedTuple):
    """What a question asks about, or a sentence tells."""

    stems: frozenset[str]
    time: str
    template: str = ""
    subject: str = ""


class DatedText(NamedTuple):
    text: str
    tells: Sequence[DatedEvent] = ()


class RankingExample(NamedTuple):
    question: str
    asks: DatedEvent
    right: DatedText
    rivals: Sequence[DatedText]  # known to be wrong, with the hardest first
    also_right: Sequence[str] = ()
    never_ends: bool = False

    def is_answered_by(self, passage: DatedText) -> bool:
        """In doubt it is: the same subject, template or words will do, in the question's time."""
        if passage.text in (self.right.text, *self.also_right):
            return True
        asked = self.asks
        return all(passage.text != rival.text for rival in self.rivals) and any(
            may_answer(told.time, asked.time, self.never_ends)
            for told in passage.tells
            if asked.stems <= told.stems
            or asked.template == told.template != ""
            or asked.subject == told.subject != ""
        )


class RankingBatch(NamedTuple):
    """Each example's right passage is a negative for all the others, and so is each extra."""

    examples: Sequence[RankingExample]
    extras: Sequence[DatedText]


def safe_batch(examples: Sequence[RankingExample], extras: Sequence[DatedText]) -> RankingBatch:
    """Leave out whatever would be a right answer to another question of the batch."""
    kept: list[RankingExample] = []
    for new in examples:
        if not any(old.is_answered_by(new.right) or new.is_answered_by(old.right) for old in kept):
            kept.append(new)
    texts = {text.text: text for text in extras}.values()
    return RankingBatch(
        kept, [text for text in texts if not any(k.is_answered_by(text) for k in kept)]
    )


@lru_cache(1 << 16)
def stems(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in words(text) if word not in _EMPTY_WORDS)

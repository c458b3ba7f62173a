"""A selector's second score: how much of the question a sentence or its context repeats.

Pooling a sentence into one vector loses its rare words, which decide most answers.
"""

import math
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from tcse.rankers.documents import tokens
from tcse.schemas.documents import Line

_STEM = 5  # letters


class Words(NamedTuple):
    """By sequence and position. Padding has a weight of 0."""

    vectors: Tensor
    stems: Tensor
    weights: Tensor

    def take(self, index: Tensor | slice) -> "Words":
        return Words(*(each[index] for each in self))


def stem_of(word: str) -> int:
    return zlib.crc32(word.casefold()[:_STEM].encode(errors="replace"))


def padded(vectors: Sequence[Tensor], texts: Sequence[Sequence[str]], like: Tensor) -> Words:
    """`like` is a mask of the shape that is wanted."""
    stems = [torch.tensor(list(map(stem_of, words)), dtype=torch.long) for words in texts]
    both = [pad_sequence(list(each), batch_first=True).to(like.device) for each in (vectors, stems)]
    missing = like.shape[1] - both[1].shape[1]
    unit = nn.functional.normalize(nn.functional.pad(both[0], (0, 0, 0, missing)), dim=2)
    return Words(unit, nn.functional.pad(both[1], (0, missing)), like.float())


class WordMatches(nn.Module):
    def __init__(self, size: int, lines: Sequence[Line]) -> None:
        super().__init__()
        self._lines, self._counts = lines, cache(self._count)
        self.matters = nn.Linear(size, 1)  # how much a word of the question does
        self.leans = nn.Linear(size, 1)  # how far a sentence does on its context
        # Of the same word, the same stem, a like vector, and the same word before it too.
        self.kinds = nn.Parameter(torch.tensor([0.1, 0.5, 0.4, 0.2]))
        self.length = nn.Parameter(torch.tensor(0.5))
        for layer in (self.matters, self.leans):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)

    def asking(self, words: Words, states: Tensor, documents: Sequence[range]) -> Words:
        """A question's words, weighted by their rarity in its own document."""
        rarity = [
            [math.log((len(rows) + 1) / (self._counts(rows)[stem] + 0.5)) for stem in stems]
            for rows, stems in zip(documents, words.stems.tolist(), strict=True)
        ]
        weights = (
            torch.tensor(rarity, device=states.device) * self.matters(states)[..., 0].sigmoid()
        )
        return words._replace(weights=words.weights * weights)

    def with_context(self, own: Words, context: Words, states: Tensor) -> Words:
        """A sentence's first word, such as a pronoun, decides what its context's words count."""
        context = context._replace(weights=context.weights * self.leans(states[:, 0]).sigmoid())
        return Words(*(torch.cat(both, 1) for both in zip(own, context, strict=True)))

    def forward(self, question: Words, answer: Words) -> Tensor:
        cosines = question.vectors @ answer.vectors.mT
        same = (question.stems[:, :, None] == answer.stems[:, None]).float()
        in_a_row = same * nn.functional.pad(same, (1, 0, 1, 0))[:, :-1, :-1]
        grid = (
            torch.stack([(cosines > 0.99).float(), same, cosines.relu(), in_a_row], 3) @ self.kinds
        )
        best = (grid * answer.weights[:, None]).amax(2)
        penalty = self.length * answer.weights.sum(1).log1p()
        return (best * question.weights).sum(1) - penalty

    def _count(self, rows: range) -> Counter[int]:
        return Counter(
            stem for n in rows for stem in set(map(stem_of, tokens(self._lines[n].text)))
        )

"""The answer selector of section 3 of the paper: BiGRUs, two-way attention and a cosine."""

import math
import zlib
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from tcse.rankers.contexts import items, preceding
from tcse.rankers.documents import tokens
from tcse.rankers.word_matches import WordMatches, Words, padded
from tcse.rankers.word_vectors import Matrix
from tcse.schemas.documents import Line, Query
from tcse.schemas.study import SelectorConfig
from tcse.scoring.bootstrap import Array

LONGEST_TEXT = 128  # tokens of a question, a sentence, or one sentence's part of a context

_FIRST_GATE = 0.1
_WORD_BUCKETS = 2**17
_SENTENCES_AT_ONCE = 192
_SEQUENCES_PADDED_TOGETHER = {"cpu": 32, "cuda": 1024}


class Features(NamedTuple):
    lines: Sequence[Line]
    vocabulary: dict[str, int]
    words: Matrix
    sentences: Matrix | None  # an encoder's vector for each line


class Encoded(NamedTuple):
    states: Tensor  # sequence, position, size
    mask: Tensor  # true where a position is real
    words: Words | None = None  # if they are matched too

    def take(self, index: Tensor | slice) -> "Encoded":
        return Encoded(self.states[index], self.mask[index], self.words and self.words.take(index))


class BiGRU(nn.Module):
    """On padded batches of like length: packed ones train several times slower on a CPU."""

    def __init__(self, size: int, hidden: int) -> None:
        super().__init__()
        self.forwards, self.backwards = nn.GRU(size, hidden), nn.GRU(size, hidden)
        for gru in (self.forwards, self.backwards):
            nn.init.normal_(gru.get_parameter("weight_ih_l0"))  # for inputs of length about 1
            nn.init.zeros_(gru.get_parameter("bias_ih_l0"))
            nn.init.zeros_(gru.get_parameter("bias_hh_l0"))

    def forward(self, sequences: Sequence[Tensor], dropout: nn.Module) -> Encoded:
        device = self.forwards.get_parameter("weight_ih_l0").device
        lengths = torch.tensor([len(sequence) for sequence in sequences])
        order, longest = lengths.argsort(stable=True), max(1, int(lengths.max()))
        parts = []
        for chosen in order.split(_SEQUENCES_PADDED_TOGETHER[device.type]):
            inputs = pad_sequence([sequences[n] for n in chosen.tolist()])
            inputs = dropout(nn.functional.pad(inputs, (0, 0, 0, 0, 0, not len(inputs))).to(device))
            # Reversed within its own length, so that padding never reaches a real position.
            mirror = (lengths[chosen] - 1 - torch.arange(len(inputs))[:, None]) % len(inputs)
            flip = (mirror.to(device), torch.arange(len(chosen), device=device))
            both = torch.cat([self.forwards(inputs)[0], self.backwards(inputs[flip])[0][flip]], -1)
            parts.append(nn.functional.pad(both, (0, 0, 0, 0, 0, longest - len(both))))
        states = torch.cat(parts, 1).transpose(0, 1)[order.argsort().to(device)]
        mask = (torch.arange(longest) < lengths[:, None]).to(device)
        return Encoded(states * mask[..., None], mask)


class Selector(nn.Module):
    rarity: Tensor  # the weight of each word's vector, by the word's hash

    def __init__(self, config: SelectorConfig, features: Features) -> None:
        super().__init__()
        self._config, self._features = config, features
        hidden = config.hidden_size
        self.register_buffer("rarity", torch.ones(_WORD_BUCKETS))
        self.dropout = nn.Dropout(config.dropout)
        self.words = BiGRU(features.words.shape[1], hidden)
        if features.sentences is not None:
            self.sentences = BiGRU(features.sentences.shape[1], hidden)
        # At first a word attends to its like, which few questions could teach from nothing.
        self.attention = nn.Parameter(torch.eye(2 * hidden))
        if config.window:
            # Ungated, the sentence after the answer would look just like the answer.
            self.gate = nn.Parameter(torch.full((2 * hidden,), _FIRST_GATE))
        self.matches = WordMatches(2 * hidden, features.lines) if config.match_words else None

    def weigh_words(self, texts: Collection[str]) -> None:
        """By inverse document frequency, which few questions could not teach."""
        found = [bucket for text in texts for bucket in set(map(_bucket, tokens(text)))]
        counts = torch.bincount(torch.tensor(found, dtype=torch.long), minlength=_WORD_BUCKETS)
        self.rarity.copy_(1 - counts.log1p() / math.log(len(texts) + 2))

    def forward(self, queries: Sequence[Query], rows: Sequence[Sequence[int]]) -> Tensor:
        """The scores of the given sentences of each question, one question after another."""
        pairs = [(q.title, row) for q, own in zip(queries, rows, strict=True) for row in own]
        owners = torch.tensor([n for n, own in enumerate(rows) for _ in own])
        return self._match(self._questions(queries).take(owners), self._candidates(pairs))

    @torch.inference_mode()
    def rank(self, queries: Sequence[Query]) -> list[Array]:
        """The score of every sentence for each question. A document is encoded once."""
        self.eval()
        asking: dict[int, list[int]] = {}
        for number, query in enumerate(queries):
            asking.setdefault(query.title, []).append(number)
        pairs = [(title, row) for title, own in asking.items() for row in queries[own[0]].rows]
        scores = [np.zeros(query.size) for query in queries]
        for start in range(0, len(pairs), _SENTENCES_AT_ONCE):
            chunk = pairs[start : start + _SENTENCES_AT_ONCE]
            candidates, titles = self._candidates(chunk), [title for title, _ in chunk]
            numbers = [number for title in dict.fromkeys(titles) for number in asking[title]]
            questions = self._questions([queries[number] for number in numbers])
            for n, number in enumerate(numbers):
                title = queries[number].title
                first, count = titles.index(title), titles.count(title)
                own = candidates.take(slice(first, first + count))
                found = self._match(questions.take(slice(n, n + 1)), own)
                offset = chunk[first][1] - title - 1
                scores[number][offset : offset + count] = found.cpu().numpy()
        return scores

    def _match(self, question: Encoded, answer: Encoded) -> Tensor:
        """Each side's tokens are weighted by their best match on the other side."""
        grid = question.states @ self.attention @ answer.states.mT
        grid = grid / len(self.attention) ** 0.5
        grid = grid.masked_fill(~(question.mask[:, :, None] & answer.mask[:, None]), -1e4)
        asked, told = (
            (best.softmax(1)[:, None] @ side.states)[:, 0]
            for side, best in ((question, grid.amax(2)), (answer, grid.amax(1)))
        )
        score = torch.cosine_similarity(asked, told)
        return score + self.matches(question.words, answer.words) if self.matches else score

    def _questions(self, queries: Sequence[Query]) -> Encoded:
        read = self._read([[query.question] for query in queries])
        if self.matches and read.words:
            documents = [query.rows for query in queries]
            return read._replace(words=self.matches.asking(read.words, read.states, documents))
        return read

    def _candidates(self, pairs: Sequence[tuple[int, int]]) -> Encoded:
        """Each sentence's states, followed by those of its context."""
        lines, vectors, config = self._features.lines, self._features.sentences, self._config
        own = self._read([[lines[row].text] for _, row in pairs])
        if not config.window:
            return own
        before = [preceding(title, row, config.window) for title, row in pairs]
        if vectors is None:
            texts = [[" ".join(items(lines[n], config.context)) for n in rows] for rows in before]
            context = self._read(texts)
        else:
            sequences = [torch.tensor(vectors[r.start : r.stop], dtype=torch.float) for r in before]
            context = self.sentences(sequences, self.dropout)
        words = own.words
        if self.matches and words and context.words:
            words = self.matches.with_context(words, context.words, own.states)
        states = torch.cat([own.states, context.states * self.gate], 1)
        return Encoded(states, torch.cat([own.mask, context.mask], 1), words)

    def _read(self, texts: Sequence[Sequence[str]]) -> Encoded:
        vocabulary, vectors = self._features.vocabulary, self._features.words
        rarity, sequences = self.rarity.cpu().numpy(), []
        cut = [[t for part in parts for t in tokens(part)[:LONGEST_TEXT]] for parts in texts]
        for words in cut:
            weights = rarity[list(map(_bucket, words)), None]
            sequences.append(torch.from_numpy(vectors[[vocabulary[w] for w in words]] * weights))
        encoded: Encoded = self.words(sequences, self.dropout)
        return encoded._replace(
            words=padded(sequences, cut, encoded.mask) if self.matches else None
        )


def _bucket(word: str) -> int:
    return zlib.crc32(word.casefold().encode(errors="replace")) % _WORD_BUCKETS

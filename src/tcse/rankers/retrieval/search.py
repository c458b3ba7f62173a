"""Find each question's best passages, holding one chunk of the corpus at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from tcse.common.progress import Listener, Meter, batched
from tcse.rankers.documents import words
from tcse.rankers.word_vectors import Matrix
from tcse.schemas.retrieval import Passage

Corpus = Callable[[], Iterable[Passage]]
# For some passages, their scores: a block of rows for one batch of questions after another.
Scorer = Callable[[list[str]], Iterator[Matrix]]

_QUESTIONS_AT_ONCE = 1024
_K1, _B = 1.5, 0.75


def search(
    name: str,
    score: Scorer,
    corpus: Corpus,
    depth: int,
    chunk: int,
    listener: Listener = lambda part, line: None,
) -> list[dict[str, float]]:
    """For each question, scores by id with the best first. Of equals, the earlier is the better."""
    meter, blocks = Meter(name, "passages", None, listener), dict[int, tuple[Matrix, np.ndarray]]()
    for passages in batched(corpus(), chunk):
        ids = np.array([passage.id for passage in passages], dtype=object)
        for n, scores in enumerate(score([passage.whole for passage in passages])):
            names = np.broadcast_to(ids, scores.shape)
            if n in blocks:
                scores, names = np.hstack([blocks[n][0], scores]), np.hstack([blocks[n][1], names])
            best = np.argsort(-scores, kind="stable")[:, :depth]
            blocks[n] = np.take_along_axis(scores, best, 1), np.take_along_axis(names, best, 1)
        meter.advance(len(passages))
    rows = (row for scores, names in blocks.values() for row in zip(names, scores, strict=True))
    return [dict(zip(names, scores.tolist(), strict=True)) for names, scores in rows]


def by_similarity(questions: Matrix, embed: Callable[[list[str]], Matrix]) -> Scorer:
    def score(texts: list[str]) -> Iterator[Matrix]:
        passages = embed(texts).T
        return (questions[rows] @ passages for rows in _batches(len(questions)))

    return score


def by_bm25(questions: Sequence[str], corpus: Iterable[str]) -> Scorer:
    """Lucene's formula, as in bm25s, whose index would have to fit in memory."""
    terms = {word: n for n, word in enumerate({w: 0 for q in questions for w in words(q)})}
    holding, size, length = np.zeros(len(terms)), 0, 0
    for found in map(words, corpus):
        holding[[terms[word] for word in terms.keys() & found]] += 1
        size, length = size + 1, length + len(found)
    rarity = np.log(1 + (size - holding + 0.5) / (holding + 0.5))
    asked = _counts(list(map(words, questions)), terms)

    def score(texts: list[str]) -> Iterator[Matrix]:
        found = list(map(words, texts))
        weights = _counts(found, terms)
        lengths = np.repeat(list(map(len, found)), np.diff(weights.indptr)) * size / max(length, 1)
        weights.data *= rarity[weights.indices] / (weights.data + _K1 * (1 - _B + _B * lengths))
        return ((asked[rows] @ weights.T).toarray() for rows in _batches(len(questions)))

    return score


def _counts(texts: Sequence[Sequence[str]], terms: dict[str, int]) -> csr_array:
    rows = [Counter(terms[word] for word in text if word in terms) for text in texts]
    columns = np.array([term for row in rows for term in row], dtype=int)
    values = np.array([count for row in rows for count in row.values()], dtype=float)
    starts = np.cumsum([0, *map(len, rows)])
    return csr_array((values, columns, starts), shape=(len(rows), len(terms)))


def _batches(size: int) -> Iterator[slice]:
    return (slice(n, n + _QUESTIONS_AT_ONCE) for n in range(0, size, _QUESTIONS_AT_ONCE))

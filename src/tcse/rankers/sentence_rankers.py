"""Whatever can score a document's sentences for a question: a baseline, a model or a selector."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError, first_line
from tcse.common.hardware import choose_device
from tcse.common.hashing import digest
from tcse.common.hub import Model
from tcse.common.locations import locate
from tcse.rankers.features import annotated, vocabulary_of
from tcse.rankers.models import RankingModel, find_ranking_model
from tcse.rankers.own_files import with_paths
from tcse.rankers.retrieval.search import by_bm25
from tcse.rankers.word_vectors import embed_words, pin_vectors
from tcse.schemas.documents import Corpus
from tcse.schemas.settings import Device
from tcse.schemas.study import CROSS_ENCODER, SelectorRecord
from tcse.scoring.bootstrap import Array

RECORD, WEIGHTS, BEST = "selector.json", "model.safetensors", "selector"
WITH_PREVIOUS = "+previous"


class Ranker(NamedTuple):
    name: str
    version: str
    rank: Callable[[Corpus], list[Array]]  # for each question, a score for each sentence
    language: str = "en"
    needs_tags: bool = False


def find_ranker(name: str, device: Device = "auto") -> Ranker:
    """This is quick: a model is loaded when it first ranks."""
    plain = {"first": _first, "bm25": _bm25}
    if name.lower() in plain:
        return Ranker(name.lower(), name.lower(), plain[name.lower()])
    for folder in (locate(name), locate(name) / BEST):
        if (folder / RECORD).is_file():
            return _saved(folder, device)
    base = name.removesuffix(WITH_PREVIOUS)
    if "/" not in base and base.lower() != "cross-encoder" and not Path(base).is_dir():
        raise TcseError(
            f"unknown ranker {name!r}: give first, bm25, cross-encoder, the name or folder of a "
            "retriever or a reranker, or the folder of a study or of a selector"
        )
    found = find_ranking_model(CROSS_ENCODER if base.lower() == "cross-encoder" else base)
    suffix = name[len(base) :]
    return Ranker(
        found.model.public_name + suffix,
        found.version + suffix,
        lambda corpus: _encode(corpus, found, bool(suffix), device),
    )


def per_question(corpus: Corpus, scores: Array) -> list[Array]:
    return np.split(scores, np.cumsum([query.size for query in corpus.queries])[:-1])


def _first(corpus: Corpus) -> list[Array]:
    return [-np.arange(query.size, dtype=float) for query in corpus.queries]


def _bm25(corpus: Corpus) -> list[Array]:
    """A word's rarity is counted within its own document."""
    asking: dict[range, list[str]] = defaultdict(list)
    for query in corpus.queries:
        asking[query.rows].append(query.question)
    scores = {}
    for rows, questions in asking.items():
        texts = [corpus.lines[row].text for row in rows]
        scores[rows] = chain.from_iterable(by_bm25(questions, texts)(texts))
    return [next(scores[query.rows]) for query in corpus.queries]


def _encode(
    corpus: Corpus, model: RankingModel, with_previous: bool, device: Device
) -> list[Array]:
    """With its previous sentence, a sentence comes first, so that truncation spares it."""
    from tcse.rankers.encoders import Reranker, Retriever

    def text(row: int) -> str:
        lines: Sequence[int] = (row, row - 1) if with_previous else (row,)
        return " ".join(corpus.lines[n].text for n in lines)

    pairs = [(query.question, text(row)) for query in corpus.queries for row in query.rows]
    loaded = (Reranker if model.task == "reranker" else Retriever)(model, device)
    return per_question(corpus, loaded.score(pairs))


def _saved(folder: UPath, device: Device) -> Ranker:
    record = files.read_record(folder / RECORD, SelectorRecord)
    config = with_paths(record.config, record.key, Path(folder.path))
    if pin_vectors(config.vectors)[1] != record.vectors_checksum:
        raise TcseError(f"{config.vectors} is not the version that {folder} was trained with")
    is_tagged = config.context in ("ne", "phr")

    def rank(corpus: Corpus) -> list[Array]:
        from safetensors import SafetensorError
        from safetensors.torch import load

        from tcse.rankers.encoders import encode_sentences
        from tcse.rankers.selector import Features, Selector

        if is_tagged and config.language == "en":
            corpus = annotated(corpus, config.spacy_model)
        sentences = None
        if config.has_encoder:
            encoder = Model(config.context, config.encoder_revision)
            sentences = encode_sentences(encoder, [line.text for line in corpus.lines], device)
        vocabulary = vocabulary_of(corpus)
        vectors = embed_words(config.vectors, vocabulary)
        selector = Selector(config, Features(corpus.lines, vocabulary, vectors, sentences))
        try:
            selector.load_state_dict(load((folder / WEIGHTS).read_bytes()))
        except (OSError, SafetensorError, RuntimeError) as error:
            raise TcseError(f"can't load {folder / WEIGHTS}: {first_line(error)}") from error
        return selector.to(choose_device(device)).rank(corpus.queries)

    needs_tags = is_tagged and config.language == "cs"
    return Ranker(folder.name, digest(record.key), rank, config.language, needs_tags)

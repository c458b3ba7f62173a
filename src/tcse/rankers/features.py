"""A corpus's annotations and vectors. They are computed once, and every worker reads them."""

import json
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from safetensors.numpy import load, save
from upath import UPath

from tcse.common import files
from tcse.common.hub import Model
from tcse.common.keys import work_key
from tcse.common.progress import Meter, batched
from tcse.common.store import Work
from tcse.rankers.documents import tokens
from tcse.rankers.word_vectors import embed_words
from tcse.schemas.documents import Corpus, Line, Query
from tcse.schemas.settings import Device
from tcse.text.parser import annotate, pipeline_version

if TYPE_CHECKING:
    from tcse.rankers.selector import Features

_LINES_PER_SHARD = 2000
_MATRIX = "matrix.safetensors"


def vocabulary_of(corpus: Corpus) -> dict[str, int]:
    """An entity or a phrase may begin inside a token of its sentence, and so have its own."""
    texts = [text for line in corpus.lines for text in (line.text, *line.entities, *line.phrases)]
    texts += [query.question for query in corpus.queries]
    return {word: n for n, word in enumerate(sorted({t for text in texts for t in tokens(text)}))}


def annotated(corpus: Corpus, spacy_model: str, work: UPath | None = None) -> Corpus:
    """With spaCy's entities and phrases. A title stays its own entity and its own phrase."""
    key = work_key(__name__, pipeline_version(spacy_model))
    shards = Work(work / "annotations" / key) if work else None
    known = {line.text: line for line in shards.records(Line)} if shards else {}
    titles = {query.title for query in corpus.queries}
    wanted = {line.text for row, line in enumerate(corpus.lines) if row not in titles}
    meter = Meter("Entities and phrases", "sentences", len(new := sorted(wanted.difference(known))))
    for batch in batched(new, _LINES_PER_SHARD):
        found = list(annotate(spacy_model, batch))
        known |= dict(zip(batch, found, strict=True))
        if shards:
            shards.add(Line, found)
            meter.advance(len(batch))
    lines = [line if n in titles else known[line.text] for n, line in enumerate(corpus.lines)]
    return corpus._replace(lines=lines)


def write_corpus(corpus: Corpus, work: UPath, vectors: str, checksum: str) -> UPath:
    content = json.dumps(corpus).encode()
    kept = Work(work / "corpus" / work_key(__name__, files.sha256(content), checksum))
    kept.once("corpus.json", lambda: content)
    kept.once(_MATRIX, lambda: save({"matrix": embed_words(vectors, vocabulary_of(corpus))}))
    return kept.folder


def write_sentences(corpus: Corpus, work: UPath, encoder: Model, device: Device) -> UPath:
    texts = [line.text for line in corpus.lines]

    def encode() -> bytes:
        from tcse.rankers.encoders import encode_sentences

        return save({"matrix": encode_sentences(encoder, texts, device).astype(np.float16)})

    kept = Work(work / "sentences" / work_key(__name__, encoder.revision, *texts))
    kept.once(_MATRIX, encode)
    return kept.folder


@lru_cache(1)
def read_corpus(folder: UPath) -> Corpus:
    lines, queries = json.loads((folder / "corpus.json").read_bytes())
    return Corpus(list(map(Line._make, lines)), list(map(Query._make, queries)))


@lru_cache(1)
def read_features(folder: UPath, sentences: UPath | None) -> "Features":
    from tcse.rankers.selector import Features

    corpus = read_corpus(folder)
    words = load((folder / _MATRIX).read_bytes())["matrix"]
    vectors = load((sentences / _MATRIX).read_bytes())["matrix"] if sentences else None
    return Features(corpus.lines, vocabulary_of(corpus), words, vectors)

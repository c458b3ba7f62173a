"""Word vectors, from a spaCy pipeline or from a word2vec or fastText file."""

from collections.abc import Callable, Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tcse.common import files
from tcse.common.cache import once_per_process
from tcse.common.errors import TcseError, first_line
from tcse.common.hashing import digest
from tcse.text.parser import pipeline_folder, pipeline_version

Matrix = NDArray[np.float32]

_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
# Rare words decide most answers, yet a table lacks them or gives many of them one vector. So
# each word also gets a random direction of its own, with this length beside its vector's 1.
_OWN_DIRECTION = 1.0


def pin_vectors(name: str) -> tuple[str, str]:
    """A name that holds in any working folder, and a checksum."""
    path = Path(name).expanduser()
    if path.is_file():
        stat = path.stat()
        return str(path.resolve()), _checksum(path.resolve(), stat.st_size, stat.st_mtime_ns)
    if path.suffix and not path.is_dir():
        raise TcseError(f"no such file of word vectors: {name}")
    name = str(path.resolve()) if path.is_dir() else name
    return name, pipeline_version(name)


def embed_words(name: str, words: Collection[str]) -> Matrix:
    size, find = _load(name)
    matrix = np.zeros((len(words), size), np.float32)
    for row, word in zip(matrix, words, strict=True):
        own = np.random.default_rng(int(digest(word.casefold()), 16)).standard_normal(size)
        row += _OWN_DIRECTION * _unit(own)
        known = (find(form) for form in (word, word.lower()))
        if (vector := next((each for each in known if each is not None), None)) is not None:
            row += _unit(vector)
    return matrix


def _unit(vector: Any) -> Any:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


@lru_cache
def _checksum(path: Path, *_: int) -> str:
    return files.checksum(path)


@once_per_process
def _load(name: str) -> tuple[int, Callable[[str], Any]]:
    """The vectors' size, and a function that gives a word's vector or None."""
    if Path(name).is_file():
        table = _read_file(Path(name))
        return table.vector_size, lambda word: table[word] if word in table else None  # noqa: SIM401
    from spacy.vocab import Vocab

    vocab = Vocab().from_disk(pipeline_folder(name) / "vocab", exclude=["strings", "lookups"])
    if not vocab.vectors_length:
        raise TcseError(f"the spaCy pipeline {name!r} has no word vectors: try en_core_web_md")
    return vocab.vectors_length, lambda w: vocab.get_vector(w) if vocab.has_vector(w) else None


def _read_file(path: Path) -> Any:
    """Never gensim's own format, which is a pickle."""
    from gensim.models import KeyedVectors
    from gensim.models.fasttext import load_facebook_vectors
    from gensim.utils import open as open_compressed

    try:
        if ".bin" not in path.suffixes[-2:]:
            return KeyedVectors.load_word2vec_format(str(path))
        with open_compressed(str(path), "rb") as file:
            is_fasttext = file.read(4) == _FASTTEXT_MAGIC
        if is_fasttext:
            return load_facebook_vectors(str(path))
        return KeyedVectors.load_word2vec_format(str(path), binary=True)
    except Exception as error:
        raise TcseError(
            f"can't read {path} as word2vec or fastText vectors: {first_line(error)}"
        ) from error

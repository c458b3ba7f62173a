"""spaCy pipelines: an installed one or a folder if there is one, and otherwise conda-forge's."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tcse.common.cache import cached_folder, once_per_process
from tcse.common.errors import TcseError, first_line
from tcse.schemas.documents import Line

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

log = logging.getLogger(__name__)

_FETCHABLE = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg")
_SERIES = "3.8"


class Parser(NamedTuple):
    """What extraction needs from spaCy."""

    parse: Callable[[list[str]], Iterable[Doc]]
    tag_entities: Callable[[Doc], Doc]
    is_common_word: Callable[[str], bool]
    is_familiar_word: Callable[[str], bool] = bool  # the pipeline was trained on it


@cache
def pipeline_folder(name: str) -> Path:
    """Where a pipeline's data is. This doesn't import spaCy, which takes seconds."""
    if Path(name, "config.cfg").is_file():
        return Path(name)
    if name.isidentifier() and (spec := find_spec(name)) and spec.origin:
        package = Path(spec.origin).parent
    elif name in _FETCHABLE:
        fetched = cached_folder(f"spacy/{name}-{_SERIES}", lambda to: _fetch(name, to))
        package = fetched / "site-packages" / name
    else:
        package = Path(name)
    for config in package.glob("*/config.cfg"):
        return config.parent
    raise TcseError(f"unknown spaCy pipeline {name!r}: it is not installed, and is not a folder")


def pipeline_version(name: str) -> str:
    meta = json.loads((pipeline_folder(name) / "meta.json").read_bytes())
    return f"{meta['lang']}_{meta['name']}-{meta['version']}"


@once_per_process
def load_parser(name: str) -> Parser:
    nlp = _load(name)
    index = nlp.get_pipe("lemmatizer").lookups.get_table("lemma_index", {})  # type: ignore[attr-defined]
    dictionary = frozenset(word for pos in ("noun", "adj", "verb") for word in index.get(pos, ()))

    # From the file, since the vocabulary in memory grows with what is parsed.
    familiar = frozenset(json.loads((pipeline_folder(name) / "vocab/strings.json").read_bytes()))

    def parse(sentences: list[str]) -> Iterable[Doc]:
        docs = [nlp.make_doc(sentence) for sentence in sentences]
        for doc in docs:
            for token in doc[1:]:
                token.is_sent_start = False
        return nlp.pipe(docs, disable=["ner"])

    return Parser(parse, nlp.get_pipe("ner"), dictionary.__contains__, familiar.__contains__)


def annotate(name: str, texts: Iterable[str]) -> Iterator[Line]:
    """Each sentence with its named entities and its noun phrases."""
    nlp = _load(name)
    for doc in nlp.pipe(texts, disable=["lemmatizer"]):
        yield Line(doc.text, [e.text for e in doc.ents], [p.text for p in doc.noun_chunks])


@once_per_process
def _load(name: str) -> Language:
    import spacy

    nlp = spacy.load(pipeline_folder(name))
    if missing := {"parser", "lemmatizer", "ner"}.difference(nlp.pipe_names):
        raise TcseError(f"the spaCy pipeline {name!r} has no {', '.join(sorted(missing))}")
    return nlp


def _fetch(name: str, folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    async def download() -> None:
        spec = f"spacy-model-{name} {_SERIES}.*"
        found = await Gateway().query(["conda-forge"], ["noarch"], [spec], recursive=False)
        record = max((r for channel in found for r in channel), key=lambda r: r.version)
        await download_and_extract(Client(), record.url, folder, record.sha256)

    log.info("Downloading spaCy's %s, once", name)
    try:
        # A thread of its own, since a notebook's thread already runs an event loop.
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, download()).result()
    except Exception as error:
        raise TcseError(
            f"can't download spaCy's {name} ({first_line(error)}); "
            f"install it with: python -m spacy download {name}"
        ) from error

"""The units of a study that a worker can do alone. Each leaves files, and is not done twice."""

import time
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load, save

from tcse.common import files, store
from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device
from tcse.common.locations import locate
from tcse.rankers.features import read_corpus, read_features
from tcse.rankers.own_files import without_paths
from tcse.rankers.sentence_rankers import RECORD, WEIGHTS, find_ranker
from tcse.schemas.settings import Device
from tcse.schemas.study import SelectorConfig, SelectorRecord
from tcse.scoring.bootstrap import Array

_SCORES = "scores.safetensors"


class Scored(NamedTuple):
    scores: Array  # of every test question's sentences, one question after another
    seconds: float


class Cell(NamedTuple):
    """One selector. A trial of the search is never run on the test questions."""

    name: str
    key: str
    folder: str
    config: SelectorConfig
    vectors_checksum: str
    corpus: str
    sentences: str
    scores: str  # the folder for them; empty for a trial

    def is_done(self) -> bool:
        kept = (store.is_kept(locate(self.folder) / name, self.key) for name in (RECORD, WEIGHTS))
        return all(kept) and bool(not self.scores or read_scores(self.scores))

    def validation_map(self) -> float:
        if not self.is_done():
            raise TcseError(f"{self.folder} is unfinished: can every worker write there?")
        return max(files.read_record(locate(self.folder) / RECORD, SelectorRecord).validation_maps)

    def run(self, device: Device) -> None:
        from safetensors.torch import save as save_weights

        from tcse.rankers.selector_training import train_selector

        folder, corpus = locate(self.folder), read_corpus(locate(self.corpus))
        sentences = locate(self.sentences) if self.sentences else None
        features, started = read_features(locate(self.corpus), sentences), time.monotonic()
        splits = (corpus.split("train"), corpus.split("validation"))
        selector, maps = train_selector(self.config, features, *splits, choose_device(device))
        store.keep(folder / WEIGHTS, save_weights(selector.state_dict()), self.key)
        if self.scores:
            _write_scores(self.scores, selector.rank(corpus.split("test")), started)
        record = SelectorRecord(
            key=self.key,
            config=without_paths(self.config, self.key),
            vectors_checksum=self.vectors_checksum,
            validation_maps=maps,
            seconds=round(time.monotonic() - started, 1),
        )
        store.keep(folder / RECORD, record.model_dump_json(indent=2).encode(), self.key)


class Baseline(NamedTuple):
    name: str
    ranker: str
    scores: str
    corpus: str

    def is_done(self) -> bool:
        return bool(read_scores(self.scores))

    def run(self, device: Device) -> None:
        corpus, ranker = read_corpus(locate(self.corpus)), find_ranker(self.ranker, device)
        started = time.monotonic()
        scores = ranker.rank(corpus._replace(queries=corpus.split("test")))
        _write_scores(self.scores, scores, started)


def read_scores(folder: str) -> Scored | None:
    if not (content := store.Work(locate(folder)).get(_SCORES)):
        return None
    found = load(content)
    return Scored(found["scores"], float(found["seconds"][0]))


def _write_scores(folder: str, scores: list[Array], started: float) -> None:
    arrays = {"scores": np.concatenate(scores), "seconds": np.array([time.monotonic() - started])}
    store.Work(locate(folder))[_SCORES] = save(arrays)

"""The study's plan: a grid of context type × window × seed, beside the baselines."""

import logging
import re
from collections.abc import Iterator, Sequence

from tcse.common import pages, store
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.hub import find_model
from tcse.common.keys import work_key
from tcse.common.locations import locate, public_name
from tcse.rankers.datasets.corpus import read_dataset
from tcse.rankers.features import annotated, write_corpus, write_sentences
from tcse.rankers.sentence_rankers import BEST, RECORD, WEIGHTS, WITH_PREVIOUS, find_ranker
from tcse.rankers.study.cells import Baseline, Cell
from tcse.rankers.word_vectors import pin_vectors
from tcse.schemas.study import NO_CONTEXT, Recipe, SelectorConfig, StudySettings
from tcse.text.parser import pipeline_version

log = logging.getLogger(__name__)


class Study:
    """Making one reads and checks the inputs, and doesn't load torch."""

    def __init__(self, sources: Sequence[str], out: str, settings: StudySettings) -> None:
        self.settings, self.out, self.plan = settings, locate(out), settings.resolved()
        store.check_folder(self.out, *pages.REPORT, f"{BEST}/{RECORD}", f"{BEST}/{WEIGHTS}")
        self.dataset = read_dataset(sources, settings)
        self.corpus, is_czech = self.dataset.corpus, self.dataset.language == "cs"
        if is_czech and not settings.vectors:
            raise TcseError("SQAD needs Czech word vectors: give a file with --vectors")
        if settings.preset == "czech" and not is_czech:
            raise TcseError("the czech preset is for SQAD; for English data, choose paper")
        self.encoders = {name: find_model(name)[0] for name in self.plan["encoders"]}
        self.contexts = [NO_CONTEXT, *settings.contexts, *self.encoders]
        if len({_slug(self.label(context)) for context in self.contexts}) < len(self.contexts):
            raise TcseError("two of the context types have the same name")
        self._rankers = {"first sentence": "first", "BM25": "bm25"}
        if settings.cross_encoder:
            self._rankers["cross-encoder"] = settings.cross_encoder
            self._rankers["cross-encoder with previous"] = settings.cross_encoder + WITH_PREVIOUS
        for given in settings.rankers:
            if (name := find_ranker(given).name) in self._rankers:
                raise TcseError(f"two of the rankers are named {name}")
            self._rankers[name] = given
        self._versions = {name: find_ranker(each).version for name, each in self._rankers.items()}
        self._vectors, self._checksum = pin_vectors(self.plan["vectors"])
        needs_spacy = not is_czech and {"ne", "phr"}.intersection(settings.contexts)
        self._spacy = pipeline_version(settings.spacy_model) if needs_spacy else ""
        self._work = self.out / "work"
        texts = (line.text for line in self.corpus.lines)  # whichever annotations are needed
        self._key = digest(*texts, *self.corpus.queries)
        self._folder, self._sentences = "", dict[str, str]()

    def prepare(self) -> None:
        """Compute what every selector shares."""
        for split in ("train", "validation", "test"):
            log.info("%s: %s questions", split.capitalize(), f"{len(self.corpus.split(split)):,}")
        for reason, count in self.dataset.skipped.items():
            log.info("Skipped %s questions: %s", f"{count:,}", reason)
        if self._spacy:
            self.corpus = annotated(self.corpus, self.settings.spacy_model, self._work)
        self._folder = str(write_corpus(self.corpus, self._work, self._vectors, self._checksum))
        for name, encoder in self.encoders.items():
            kept = write_sentences(self.corpus, self._work, encoder, self.settings.device)
            self._sentences[name] = str(kept)

    def public_settings(self) -> dict[str, object]:
        encoders = [encoder.public_name for encoder in self.encoders.values()]
        names = {"encoders": encoders, "rankers": list(map(public_name, self.settings.rankers))}
        local = {name: public_name(self.plan[name]) for name in ("vectors", "spacy_model")}
        return self.plan | local | names

    def label(self, context: str) -> str:
        if context in self.encoders:
            return self.encoders[context].name.rpartition("/")[2]
        return context if context == NO_CONTEXT else context.upper()

    def baselines(self) -> list[Baseline]:
        keys = {n: work_key(Baseline.__module__, self._key, v) for n, v in self._versions.items()}
        return [
            Baseline(name, ranker, str(self._work / "scores" / keys[name]), self._folder)
            for name, ranker in self._rankers.items()
        ]

    def grid(self, recipes: dict[str, Recipe]) -> Iterator[tuple[str, Cell]]:
        """Each cell with its context type."""
        for context in self.contexts:
            for window in [0] if context == NO_CONTEXT else self.plan["windows"]:
                for seed in self.plan["wide_seeds" if window > 1 else "seeds"]:
                    yield context, self.cell(context, window, seed, recipes[context])

    def cell(
        self, context: str, window: int, seed: int, recipe: Recipe, is_trial: bool = False
    ) -> Cell:
        encoder = self.encoders.get(context)
        config = SelectorConfig(
            context=encoder.name if encoder else context,
            window=window,
            seed=seed,
            **recipe._asdict(),
            epochs=self.plan["epochs"],
            match_words=self.plan["match_words"],
            negatives=self.settings.negatives,
            language=self.dataset.language,
            vectors=self._vectors,
            spacy_model=self.settings.spacy_model,
            encoder_revision=encoder.revision if encoder else "",
        )
        tags = self._spacy if context in ("ne", "phr") else ""
        key = work_key(Cell.__module__, self._key, config, self._checksum, tags)
        name = f"{_slug(self.label(context))}-window-{window}-seed-{seed}"
        folder = self._work / "trials" / key if is_trial else self.out / "selectors" / name
        shared = (self._checksum, self._folder, self._sentences.get(context, ""))
        scores = "" if is_trial else str(self._work / "scores" / key)
        return Cell(name, key, str(folder), config, *shared, scores)


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower())

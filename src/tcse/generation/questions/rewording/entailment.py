"""Whether one text follows from another."""

from collections.abc import Sequence

from transformers import AutoModelForSequenceClassification, AutoTokenizer

from tcse.common.cache import once_per_process
from tcse.common.hardware import Batcher
from tcse.common.hub import Model

Pair = tuple[str, str]


class Checker:
    def __init__(self, model: Model, device: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(model.folder())
        self._model = AutoModelForSequenceClassification.from_pretrained(
            model.folder(), use_safetensors=True, use_kernels=False
        ).to(device)
        self._batcher = Batcher(100_000 if device == "cuda" else 4000)  # characters

    def entailed(self, pairs: Sequence[Pair], least: float) -> list[Pair]:
        """Those whose second text follows from the first with at least this probability."""
        chances = self._batcher.run(self._chances, pairs, lambda pair: sum(map(len, pair)))
        return [pair for pair, chance in zip(pairs, chances, strict=True) if chance >= least]

    def _chances(self, pairs: list[Pair]) -> list[float]:
        encoded = self._tokenizer(pairs, padding=True, truncation=True, return_tensors="pt")
        logits = self._model(**encoded.to(self._model.device)).logits
        return list(logits.softmax(-1)[:, self._model.config.label2id["entailment"]].tolist())


@once_per_process
def load_checker(model: Model, device: str) -> Checker:
    return Checker(model, device)

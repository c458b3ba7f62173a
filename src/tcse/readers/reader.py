"""An extractive reader: load one, and have it answer."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import AutoConfig, AutoModelForQuestionAnswering, AutoTokenizer

from tcse.common.errors import TcseError, first_line
from tcse.common.hardware import Batcher, choose_device, to_bf16, uses_bf16
from tcse.readers.windows import Window, Windower
from tcse.schemas.reading import ReaderSettings, TrainSettings
from tcse.schemas.scores import Prediction, Question

# Small batches stay in a CPU's cache, and large ones fill a GPU.
_TOKENS_PER_BATCH = {"cpu": 2048, "cuda": 65_536}
_WINDOWS_SORTED_TOGETHER = {"cpu": 512, "cuda": 8192}
# Each setting's names in a model's config.
_DROPOUTS = {
    "attention_dropout": ("attention_dropout", "attention_probs_dropout_prob"),
    "hidden_dropout": ("dropout", "hidden_dropout_prob"),
}


class Reader:
    def __init__(self, folder: Path, settings: ReaderSettings) -> None:
        training = settings if isinstance(settings, TrainSettings) else None
        try:
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
            config.num_labels = 2  # a start and an end, whatever the encoder's last head had
            self._dropouts_off = {
                name: getattr(config, name)
                for setting, names in _DROPOUTS.items()
                for name in names
                if getattr(training, setting, None) is False and hasattr(config, name)
            }
            config.update(dict.fromkeys(self._dropouts_off, 0.0))
            self.tokenizer: Any = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            self.model, loading = AutoModelForQuestionAnswering.from_pretrained(
                folder,
                config=config,
                dtype=torch.float32,
                use_safetensors=True,
                use_kernels=False,
                trust_remote_code=False,
                output_loading_info=True,
            )
        except Exception as error:
            raise TcseError(f"can't load a reader from {folder}: {first_line(error)}") from error
        if loading["missing_keys"] and not (training and training.new_head):
            raise TcseError(f"{folder} has no trained {min(loading['missing_keys'])}")
        if "token_type_ids" not in inspect.signature(self.model.forward).parameters:
            self.tokenizer.model_input_names = ["input_ids", "attention_mask"]
        self._settings, self.device = settings, choose_device(settings.device)
        self.uses_bf16 = uses_bf16(self.device, settings.precision)
        if getattr(self.model.config, "attention_type", "") == "block_sparse":
            # BigBird fails in mixed precision, and gives sparse attention up at a short batch.
            self.uses_bf16 = False
            self.model.base_model.register_forward_pre_hook(
                lambda encoder, _: encoder.set_attention_type("block_sparse")
            )
        length = min(settings.windows.length, self.tokenizer.model_max_length, self._positions())
        if settings.windows.stride >= length:
            raise TcseError(f"the stride must be below the {length} tokens that the model takes")
        self.windower = Windower(self.tokenizer, length, settings.windows)
        self._batcher = Batcher(_TOKENS_PER_BATCH[self.device])

    def save(self, folder: Path) -> None:
        """With the dropouts that it came with, for whoever trains it next."""
        self.model.config.update(self._dropouts_off)
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def answer(
        self, questions: Sequence[Question], advance: Callable[[int], None] = lambda count: None
    ) -> list[Prediction]:
        """The best span over all of a question's windows. Nothing abstains yet.

        This leaves the model in the precision of inference, so save it first.
        """
        self.model.to(self.device).eval()
        if self.uses_bf16:
            to_bf16(self.model)
        predictions: list[Prediction] = []
        for chunk in self._chunks(questions):
            windows = [window for _, cut in chunk for window in cut]
            scored = iter(self._batcher.run(self._score, windows, lambda w: len(w.ids)))
            for question, cut in chunk:
                predictions.append(_predict(question, cut, [next(scored) for _ in cut]))
            advance(len(chunk))
        return predictions

    def _positions(self) -> int:
        positions = int(getattr(self.model.config, "max_position_embeddings", 1 << 20))
        # RoBERTa numbers its positions from after the padding token's id.
        padding = getattr(getattr(self.model.base_model, "embeddings", None), "padding_idx", None)
        return positions if padding is None else positions - padding - 1

    def _chunks(
        self, questions: Sequence[Question]
    ) -> Iterator[list[tuple[Question, list[Window]]]]:
        chunk, count = [], 0
        for question in questions:
            chunk.append((question, list(self.windower.cut(question))))
            count += len(chunk[-1][1])
            if count >= _WINDOWS_SORTED_TOGETHER[self.device]:
                yield chunk
                chunk, count = [], 0
        if chunk:
            yield chunk

    def _score(self, windows: list[Window]) -> list[tuple[float, int, int, float]]:
        """Each window's best span (its score, first token and last token) and null score."""
        out = self.model(**self.windower.batch(windows, self.device))
        both = torch.stack([out.start_logits, out.end_logits], 1).float().cpu().numpy()
        longest = self._settings.windows.longest_answer
        return [best_span(w, logits, longest) for w, logits in zip(windows, both, strict=True)]


def best_span(window: Window, logits: Any, longest: int) -> tuple[float, int, int, float]:
    null, size = float(logits[:, 0].sum()), len(window.offsets)
    if not size:
        return -np.inf, 0, 0, null
    starts, ends = logits[:, window.first : window.first + size]
    padded = np.concatenate([ends, np.full(longest - 1, -np.inf)])
    scores = starts[:, None] + np.lib.stride_tricks.sliding_window_view(padded, longest)
    first, extra = divmod(int(scores.argmax()), longest)
    return float(scores[first, extra]), first, first + extra, null


def _predict(
    question: Question, windows: list[Window], scored: list[tuple[float, int, int, float]]
) -> Prediction:
    best = max(range(len(windows)), key=lambda index: scored[index][0])
    score, first, last, _ = scored[best]
    if score == -np.inf:
        return Prediction(question.id, "", abstain=True)
    start, end = int(windows[best].offsets[first, 0]), int(windows[best].offsets[last, 1])
    text = question.context[start:end]
    start += len(text) - len(text.lstrip())
    # The lowest null score, so that windows with no answer can't outvote the one that has it.
    margin = score - min(null for *_, null in scored)
    return Prediction(question.id, text.strip(), False, start, start + len(text.strip()), margin)

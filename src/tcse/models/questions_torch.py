"""Questions with transformers: in bf16 on a GPU, or for a model that CTranslate2 lacks."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from tcse.core.questions import FIRST_WORD
from tcse.models.hardware import uses_bf16
from tcse.models.questions import MAX_TOKENS
from tcse.schemas.work import Prompt


class TorchWriter:
    """A question mostly copies its sentence, so the model checks a draft of it in one pass.

    Where the draft is the model's first choice at every step, it is what greedy decoding would
    write. Only the others are decoded token by token.
    """

    def __init__(self, model: Any, tokenizer: Any, token_budget: int) -> None:
        self._model, self._tokenizer = model.eval(), tokenizer
        self.token_budget = token_budget
        first = tokenizer(text_target=FIRST_WORD).input_ids
        start = model.generation_config.decoder_start_token_id
        self._prefix = [start, *first[: first.index(tokenizer.eos_token_id)]]

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        on_gpu = device == "cuda"
        dtype = torch.bfloat16 if on_gpu and uses_bf16(device, "auto") else torch.float32
        model = AutoModelForSeq2SeqLM.from_pretrained(folder, dtype=dtype, use_safetensors=True)
        tokenizer = AutoTokenizer.from_pretrained(folder)
        return cls(model.to(device), tokenizer, token_budget=32_768 if on_gpu else 1024)

    def write(self, prompts: Sequence[Prompt]) -> list[str]:
        if not prompts:
            return []
        sources = self._tokenizer([prompt.text for prompt in prompts]).input_ids
        drafts = self._tokenizer(text_target=[prompt.draft for prompt in prompts]).input_ids
        checked = self._in_batches(self._check, list(zip(sources, drafts, strict=True)))
        others = [(s, d) for s, d, ids in zip(sources, drafts, checked, strict=True) if not ids]
        decoded = iter(self._in_batches(self._decode, others))
        replies = [ids or next(decoded) for ids in checked]
        return list(self._tokenizer.batch_decode(replies, skip_special_tokens=True))

    @torch.inference_mode()
    def _in_batches(self, step: Any, pairs: list[tuple[list[int], list[int]]]) -> list[list[int]]:
        """Run `step` over batches of like length, and halve them whenever memory runs out."""
        order = sorted(range(len(pairs)), key=lambda index: -len(pairs[index][0]))
        results: dict[int, list[int]] = {}
        while len(results) < len(order):
            longest = len(pairs[order[len(results)]][0])
            chosen = order[len(results) : len(results) + max(1, self.token_budget // longest)]
            sources, drafts = zip(*(pairs[index] for index in chosen), strict=True)
            try:
                results.update(zip(chosen, step(sources, drafts), strict=True))
            except torch.OutOfMemoryError:
                if len(chosen) == 1:
                    raise
                self.token_budget = len(chosen) // 2 * longest
        return [results[index] for index in range(len(pairs))]

    def _check(self, sources: Sequence[list[int]], drafts: Sequence[list[int]]) -> list[list[int]]:
        """Each draft that the model would write itself, and [] for the others."""
        shifted = self._padded([[self._prefix[0], *draft[:-1]] for draft in drafts])
        logits = self._model(
            **self._padded(sources), decoder_input_ids=shifted["input_ids"], use_cache=False
        ).logits
        forced = len(self._prefix) - 1
        return [
            draft if self._prefix[1:] + best[forced : len(draft)] == draft else []
            for draft, best in zip(drafts, logits.argmax(-1).tolist(), strict=True)
        ]

    def _decode(self, sources: Sequence[list[int]], _: object) -> list[list[int]]:
        written: list[list[int]] = self._model.generate(
            **self._padded(sources),
            decoder_input_ids=torch.tensor(
                [self._prefix] * len(sources), device=self._model.device
            ),
            num_beams=1,
            do_sample=False,
            max_length=MAX_TOKENS,
            min_length=0,
            no_repeat_ngram_size=0,
        ).tolist()
        return written

    def _padded(self, rows: Sequence[list[int]]) -> Any:
        padded = self._tokenizer.pad({"input_ids": list(rows)}, return_tensors="pt")
        return padded.to(self._model.device)

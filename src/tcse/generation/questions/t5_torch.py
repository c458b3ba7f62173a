"""Questions with transformers: in bf16 on a GPU, or for a model that CTranslate2 lacks."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from tcse.common.hardware import Batcher, uses_bf16
from tcse.common.progress import batched
from tcse.schemas.work import MAX_REPLY_TOKENS, Prompt

Ids = list[int]


class _Item(NamedTuple):
    source: Ids
    draft: Ids
    opening: Ids


class TorchWriter:
    """A question mostly copies its sentence, so the model checks a draft of it in one pass.

    Where the draft is the model's first choice at every step, it is what greedy decoding would
    write. Only the others are decoded token by token.
    """

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._tokenizer = model.eval(), tokenizer
        self._start = model.generation_config.decoder_start_token_id
        batcher = Batcher(32_768 if model.device.type == "cuda" else 1024)
        self._in_batches = partial(batcher.run, length=lambda item: len(item.source))

    @classmethod
    def load(cls, folder: Path, device: str) -> Self:
        on_gpu = device == "cuda"
        dtype = torch.bfloat16 if on_gpu and uses_bf16(device, "auto") else torch.float32
        model = AutoModelForSeq2SeqLM.from_pretrained(
            folder, dtype=dtype, use_safetensors=True, use_kernels=False
        )
        tokenizer = AutoTokenizer.from_pretrained(folder)
        return cls(model.to(device), tokenizer)

    def write(self, prompts: Sequence[Prompt]) -> list[str]:
        items = self._items(prompts)
        return self._finish(items, self._in_batches(self._check, items))

    def alternatives(self, prompts: Sequence[Prompt], count: int) -> list[list[str]]:
        items = self._items(prompts)
        nexts = self._in_batches(partial(self._likeliest, count), items)
        forks = [
            item._replace(opening=[*item.opening, token])
            for item, tokens in zip(items, nexts, strict=True)
            for token in tokens
        ]
        return [list(each) for each in batched(self._finish(forks, [[] for _ in forks]), count)]

    def _items(self, prompts: Sequence[Prompt]) -> list[_Item]:
        if not prompts:
            return []
        sources = self._tokenizer([prompt.text for prompt in prompts]).input_ids
        drafts = self._tokenizer(text_target=[prompt.draft for prompt in prompts]).input_ids
        openings = self._tokenizer(text_target=[prompt.opening for prompt in prompts]).input_ids
        return list(map(_Item, sources, drafts, (ids[:-1] for ids in openings)))

    def _finish(self, items: list[_Item], replies: list[Ids]) -> list[str]:
        """Decode those that have no reply yet. The openings in a batch must be equally long."""
        left = sorted((len(items[n].opening), n) for n, ids in enumerate(replies) if not ids)
        for _, alike in groupby(left, lambda pair: pair[0]):
            chosen = [n for _, n in alike]
            decoded = self._in_batches(self._decode, [items[n] for n in chosen])
            for n, ids in zip(chosen, decoded, strict=True):
                replies[n] = ids
        return [self._tokenizer.decode(ids, skip_special_tokens=True) for ids in replies]

    def _logits(self, items: list[_Item], written: Iterable[Ids]) -> Any:
        shifted = self._padded([[self._start, *ids] for ids in written])
        return self._model(
            **self._padded([item.source for item in items]),
            decoder_input_ids=shifted["input_ids"],
            use_cache=False,
        ).logits

    def _likeliest(self, count: int, items: list[_Item]) -> list[Ids]:
        logits = self._logits(items, (item.opening for item in items))
        last = logits[range(len(items)), [len(item.opening) for item in items]]
        return list(last.topk(count).indices.tolist())

    def _check(self, items: list[_Item]) -> list[Ids]:
        """Each draft that the model would write itself, and [] for the others."""
        logits = self._logits(items, (item.draft[:-1] for item in items))
        return [
            draft if opening + best[len(opening) : len(draft)] == draft else []
            for (_, draft, opening), best in zip(items, logits.argmax(-1).tolist(), strict=True)
        ]

    def _decode(self, items: list[_Item]) -> list[Ids]:
        openings = [[self._start, *item.opening] for item in items]
        written: list[Ids] = self._model.generate(
            **self._padded([item.source for item in items]),
            decoder_input_ids=torch.tensor(openings, device=self._model.device),
            num_beams=1,
            do_sample=False,
            max_length=MAX_REPLY_TOKENS,
            min_length=0,
            no_repeat_ngram_size=0,
        ).tolist()
        return written

    def _padded(self, rows: Sequence[Ids]) -> Any:
        padded = self._tokenizer.pad({"input_ids": list(rows)}, return_tensors="pt")
        return padded.to(self._model.device)

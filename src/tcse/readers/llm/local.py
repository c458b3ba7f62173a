"""A causal language model on this machine. It decodes greedily."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache, GenerationConfig
from transformers.cache_utils import DynamicLayer

from tcse.common.errors import TcseError, first_line
from tcse.common.hardware import choose_device, uses_bf16
from tcse.schemas.llm import Chat, Keep, LlmReply
from tcse.schemas.reading import EvaluateSettings

_PROMPTS_PER_BATCH = {"cpu": 16, "cuda": 64}
_TOKENS_PER_BATCH = {"cpu": 8192, "cuda": 32_768}

Prompt = tuple[list[int], str]  # its tokens, and its request's name


class LocalModel:
    def __init__(self, folder: Path, settings: EvaluateSettings) -> None:
        self._device, self._max_tokens = choose_device(settings.device), settings.llm.max_tokens
        is_bf16 = uses_bf16(self._device, settings.precision)
        try:
            self._tokenizer: Any = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            loaded: Any = AutoModelForCausalLM.from_pretrained(
                folder,
                dtype=torch.bfloat16 if is_bf16 else torch.float32,
                use_safetensors=True,
                trust_remote_code=False,
                use_kernels=False,
                attn_implementation=None,  # and not a kernel that the model's config names
                output_loading_info=True,
            )
            self._model: Any = loaded[0].to(self._device).eval()
        except Exception as error:
            raise TcseError(f"can't load a model from {folder}: {first_line(error)}") from error
        if missing := loaded[1]["missing_keys"]:
            raise TcseError(f"{folder} has no trained {min(missing)}")
        self._positions = int(getattr(self._model.config, "max_position_embeddings", 1 << 30))
        self._ends = self._end_tokens()
        self._pad = min(self._ends, default=0)
        # The model's own settings would sample, or punish the repeating of a name in the passage.
        self._model.generation_config = GenerationConfig(
            do_sample=False, eos_token_id=sorted(self._ends) or None, pad_token_id=self._pad
        )

    def ask(self, chats: Mapping[str, Chat], keep: Keep) -> Iterator[int]:
        """Keep the replies batch by batch. This yields its progress."""
        prompts = sorted((self._tokens(chat), name) for name, chat in chats.items())
        if long := [name for tokens, name in prompts if len(tokens) >= self._positions]:
            cause = f"the prompt is longer than the {self._positions:,} tokens that the model takes"
            keep([LlmReply(name, failure=cause) for name in long])
            yield len(long)
        for batch in self._batches([each for each in prompts if len(each[0]) < self._positions]):
            keep(self._answer(batch))
            yield len(batch)

    def _end_tokens(self) -> set[int]:
        ends = self._model.generation_config.eos_token_id
        found = {*(ends if isinstance(ends, list) else [ends]), self._tokenizer.eos_token_id}
        if not self._tokenizer.chat_template:  # a base model would go on to invent a next question
            texts = self._tokenizer.batch_decode([[n] for n in range(len(self._tokenizer))])
            found.update(n for n, text in enumerate(texts) if "\n" in text)
        return {token for token in found if token is not None}

    def _tokens(self, chat: Chat) -> list[int]:
        if self._tokenizer.chat_template:
            encoded = self._tokenizer.apply_chat_template(chat, add_generation_prompt=True)
        else:
            forms = {"user": "{}\nAnswer:", "assistant": " {}\n\n"}
            encoded = self._tokenizer("".join(forms[m["role"]].format(m["content"]) for m in chat))
        return list(encoded["input_ids"])

    def _batches(self, prompts: Sequence[Prompt]) -> Iterator[list[Prompt]]:
        """A resumed run makes the batches that the first would have. A prompt that leaves less
        room than a reply may take goes alone, so that it shortens no other's reply."""
        batch: list[Prompt] = []
        for prompt in prompts:
            longest = max(len(tokens) for tokens, _ in (*batch, prompt))
            if batch and (
                len(batch) == _PROMPTS_PER_BATCH[self._device]
                or longest * (len(batch) + 1) > _TOKENS_PER_BATCH[self._device]
                or longest + self._max_tokens > self._positions
            ):
                yield batch
                batch = []
            batch.append(prompt)
        if batch:
            yield batch

    def _answer(self, batch: Sequence[Prompt]) -> list[LlmReply]:
        try:
            written = self._generate([tokens for tokens, _ in batch])
        except torch.OutOfMemoryError:
            if len(batch) == 1:
                return [LlmReply(batch[0][1], failure="memory ran out")]
        else:
            return [self._reply(name, new) for (_, name), new in zip(batch, written, strict=True)]
        return self._answer(batch[: len(batch) // 2]) + self._answer(batch[len(batch) // 2 :])

    def _reply(self, name: str, tokens: list[int]) -> LlmReply:
        end = next((n for n, token in enumerate(tokens) if token in self._ends), None)
        text = self._tokenizer.decode(tokens[:end])  # with special tokens, which may end a thought
        return LlmReply(name, text.strip(), is_cut_off=end is None)

    @torch.inference_mode()
    def _generate(self, prompts: Sequence[list[int]]) -> list[list[int]]:
        width = max(map(len, prompts))
        ids = [[self._pad] * (width - len(tokens)) + tokens for tokens in prompts]
        mask = [[0] * (width - len(tokens)) + [1] * len(tokens) for tokens in prompts]
        read_ahead = {"cache": self._cache(prompts, width)} if self._shares_prefixes() else {}
        written = self._model.generate(
            input_ids=torch.tensor(ids, device=self._device),
            attention_mask=torch.tensor(mask, device=self._device),
            max_new_tokens=min(self._max_tokens, self._positions - width),
            **read_ahead,
        )
        return list(written[:, width:].tolist())

    def _shares_prefixes(self) -> bool:
        """A GPU is faster with the whole batch, and a window or a state can't be wound back."""
        takes = inspect.signature(self._model.forward).parameters
        if self._device != "cpu" or not {"cache", "position_ids"}.issubset(takes):
            return False
        if not self._model._supports_default_dynamic_cache():
            return False
        layers = DynamicCache(config=self._model.config).layers
        return bool(layers) and all(type(layer) is DynamicLayer for layer in layers)

    def _cache(self, prompts: Sequence[list[int]], width: int) -> Any:
        """The batch's cache, up to each prompt's last token. What a prompt shares with the one
        before it, which is the instruction and for twins the passage, is read only once."""
        cache: Any = DynamicCache()
        before, states = list[int](), []
        for tokens in (prompt[:-1] for prompt in prompts):
            alike = [a == b for a, b in zip(before, tokens[:-1], strict=False)]
            shared = [*alike, False].index(False)
            if shared < len(before):
                cache.crop(shared - len(before))
            new = torch.tensor([tokens[shared:]])
            self._model.base_model(input_ids=new, cache=cache, use_cache=True)
            states.append([(layer.keys, layer.values) for layer in cache.layers])
            before = tokens

        def stacked(parts: Sequence[torch.Tensor]) -> torch.Tensor:
            pad = torch.nn.functional.pad
            return torch.cat([pad(part, (0, 0, width - 1 - part.shape[2], 0)) for part in parts])

        joined = DynamicCache()
        for number, layer in enumerate(zip(*states, strict=True)):
            keys, values = map(stacked, zip(*layer, strict=True))
            joined.update(keys, values, number)
        return joined

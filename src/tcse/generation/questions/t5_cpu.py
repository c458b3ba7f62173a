"""Questions on a CPU: CTranslate2 in int8."""

import logging
import subprocess
import sys
from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path

import ctranslate2
from transformers import AutoTokenizer

from tcse.common.cache import cached_folder
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.hub import Model
from tcse.common.progress import batched
from tcse.schemas.work import MAX_REPLY_TOKENS, Prompt

log = logging.getLogger(__name__)

_BATCH, _PADDED_TO = 24, 8


class Int8Writer:
    def __init__(self, model: Model, threads: int) -> None:
        name = digest(model.revision, ctranslate2.__version__)
        converted = cached_folder(f"ctranslate2/{name}", lambda to: _convert(model, to))
        self._tokenizer = AutoTokenizer.from_pretrained(model.folder())
        # One batch for each core beats all cores on one batch.
        self._translator = ctranslate2.Translator(
            str(converted), compute_type="int8", inter_threads=threads, intra_threads=1
        )
        self._threads = threads

    def write(self, prompts: Sequence[Prompt]) -> list[str]:
        return [replies[0] for replies in self._decode(prompts)]

    def alternatives(self, prompts: Sequence[Prompt], count: int) -> list[list[str]]:
        return self._decode(prompts, return_alternatives=True, num_hypotheses=count)

    def _decode(self, prompts: Sequence[Prompt], **options: int) -> list[list[str]]:
        """Padding changes the rounding, and so now and then a word. Each batch is therefore led by
        a padded copy of a prompt, so that the width doesn't depend on the batch-mates."""
        sources, replies = [self._tokens(prompt.text) for prompt in prompts], dict[int, list[str]]()
        lengths = [len(source) - len(source) % -_PADDED_TO for source in sources]
        order = sorted(range(len(sources)), key=lengths.__getitem__)
        batches = (
            b for _, like in groupby(order, lengths.__getitem__) for b in batched(like, _BATCH)
        )
        openings = [self._tokens(prompt.opening)[:-1] for prompt in prompts]
        # A few seconds at a time, since Ctrl-C is not noticed inside CTranslate2.
        for some in batched(batches, 2 * self._threads):
            pending = [
                self._translator.translate_batch(
                    [
                        self._padded(sources[batch[0]], lengths[batch[0]]),
                        *(sources[n] for n in batch),
                    ],
                    target_prefix=[openings[n] for n in (batch[0], *batch)],
                    beam_size=1,
                    max_decoding_length=MAX_REPLY_TOKENS,
                    asynchronous=True,
                    **options,
                )[1:]
                for batch in some
            ]
            for n, result in zip(chain(*some), chain(*pending), strict=True):
                replies[n] = list(map(self._text, result.result().hypotheses))
        return [replies[n] for n in range(len(prompts))]

    def _text(self, tokens: list[str]) -> str:
        ids = self._tokenizer.convert_tokens_to_ids(tokens)
        return str(self._tokenizer.decode(ids, skip_special_tokens=True))

    def _padded(self, tokens: list[str], length: int) -> list[str]:
        return tokens + [self._tokenizer.eos_token] * (length - len(tokens))

    def _tokens(self, text: str) -> list[str]:
        return list(self._tokenizer.convert_ids_to_tokens(self._tokenizer.encode(text)))


def _convert(model: Model, folder: Path) -> None:
    log.info("Converting %s to int8, once", model.name)
    # In a process of its own, so that the float32 weights don't stay in this one's memory.
    command = [sys.executable, "-m", "ctranslate2.converters.transformers", "--quantization=int8"]
    paths = [f"--model={model.folder()}", f"--output_dir={folder}"]
    done = subprocess.run(command + paths, capture_output=True, text=True, check=False)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
        raise TcseError(f"can't convert {model.name} for CTranslate2: {cause}")

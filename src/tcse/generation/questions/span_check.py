"""Whether a question leads a reader to the value that it was written for."""

from collections.abc import Sequence

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from tcse.common.cache import once_per_process
from tcse.common.hardware import Batcher
from tcse.common.hub import Model

Check = tuple[str, str, str]  # a question, a statement and its value

_SLACK = 25  # characters that an answer may have beside the value


class SpanCheck:
    def __init__(self, model: Model, device: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(model.folder())
        self._model = AutoModelForQuestionAnswering.from_pretrained(
            model.folder(), use_safetensors=True, use_kernels=False
        ).to(device)
        # On a CPU each goes alone, so that its batch-mates can't change the rounding.
        self._batcher = Batcher(100_000 if device == "cuda" else 1)

    def leading_to_their_values(self, checks: Sequence[Check]) -> set[Check]:
        answers = self._batcher.run(self._answers, checks, lambda check: len(check[0] + check[1]))
        return {
            check
            for check, answer in zip(checks, answers, strict=True)
            if answer
            and (check[2] in answer or check[2].split()[0] == answer)
            and len(answer) <= len(check[2]) + _SLACK
        }

    @torch.inference_mode()
    def _answers(self, checks: list[Check]) -> list[str]:
        """Empty where the reader abstains, which it does by choosing the first token."""
        pairs = [check[:2] for check in checks]
        encoded = self._tokenizer(pairs, padding=True, truncation=True, return_tensors="pt")
        out = self._model(**encoded.to(self._model.device))
        starts, ends = (each.argmax(-1).tolist() for each in (out.start_logits, out.end_logits))
        answers = []
        for n, (start, end) in enumerate(zip(starts, ends, strict=True)):
            is_within = (
                start <= end and encoded.sequence_ids(n)[start] == encoded.sequence_ids(n)[end] == 1
            )
            offsets = encoded[n].offsets
            answers.append(pairs[n][1][offsets[start][0] : offsets[end][1]].strip() * is_within)
        return answers


@once_per_process
def load_span_check(model: Model, device: str) -> SpanCheck:
    return SpanCheck(model, device)

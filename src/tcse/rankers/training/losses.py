"""The loss of a retriever's or a reranker's batch, by sentence-transformers' losses."""

from collections.abc import Sequence
from typing import Any

import torch
from sentence_transformers.cross_encoder.losses import ListNetLoss
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from sentence_transformers.util import batch_to_device

from tcse.common.progress import batched
from tcse.rankers.training.examples import RankingBatch

_TOGETHER = {"cpu": 14, "cuda": 512}  # texts in one pass: on a CPU, padding costs in full
_SCALE = 20
_RIVALS = 3
_RIGHT = 20.0  # ListNet takes the softmax of its labels


def retriever_loss(model: Any, batch: RankingBatch) -> torch.Tensor:
    """The passages are embedded in pieces of like length, with the right ones first."""
    examples = sorted(batch.examples, key=lambda each: len(each.right.text))
    size = _TOGETHER[model.device.type]
    pieces = [
        *batched((each.right.text for each in examples), size),
        *batched(sorted((extra.text for extra in batch.extras), key=len), size),
    ]
    questions = _embed(model, "query", [each.question for each in examples])
    passages = torch.cat([_embed(model, "document", piece) for piece in pieces])
    with torch.autocast(model.device.type, enabled=False):
        loss = MultipleNegativesRankingLoss(model, _SCALE)
        return loss.compute_loss_from_embeddings([questions, passages], torch.empty(0))


def _embed(model: Any, side: str, texts: Sequence[str]) -> torch.Tensor:
    inputs = batch_to_device(model.preprocess(texts, prompt=model.prompts[side]), model.device)
    vectors: torch.Tensor = model(inputs)["sentence_embedding"]
    return vectors.float()


def reranker_loss(model: Any, batch: RankingBatch) -> torch.Tensor:
    examples = sorted(batch.examples, key=lambda each: len(each.question + each.right.text))
    questions = [each.question for each in examples]
    lists = [
        [passage.text for passage in (each.right, *each.rivals[:_RIVALS])] for each in examples
    ]
    labels = [
        torch.tensor([_RIGHT] + [0.0] * (len(each) - 1), device=model.device) for each in lists
    ]
    size = _TOGETHER[model.device.type] // (1 + _RIVALS) * (1 + _RIVALS)
    loss: torch.Tensor = ListNetLoss(model, mini_batch_size=size)([questions, lists], labels)
    return loss

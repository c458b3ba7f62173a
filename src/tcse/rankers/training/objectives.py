"""For each task: sentence-transformers' trainer and loss, and a step's texts as they take them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from sentence_transformers import SentenceTransformerTrainer, SentenceTransformerTrainingArguments
from sentence_transformers.cross_encoder import CrossEncoderTrainer, CrossEncoderTrainingArguments
from sentence_transformers.cross_encoder.losses import ListNetLoss
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss

from tcse.common.progress import batched
from tcse.rankers.encoders import load_reranker, load_retriever
from tcse.rankers.training.batches import draw_batch, draw_lists
from tcse.rankers.training.lessons import Batch

_TOGETHER = {"cpu": 14, "cuda": 512}  # texts in one pass: on a CPU, padding costs in full
_SCALE = 20
_RIVALS = 3
_RIGHT = 20.0  # ListNet takes the softmax of its labels


class InPieces(MultipleNegativesRankingLoss):
    """The passages come in pieces of like length, and the first of them are the right ones."""

    def forward(self, sentence_features: Any, labels: Any) -> torch.Tensor:
        questions, *pieces = (self.model(each)["sentence_embedding"] for each in sentence_features)
        with torch.autocast(questions.device.type, enabled=False):
            embeddings = [questions.float(), torch.cat(pieces).float()]
            return self.compute_loss_from_embeddings(embeddings, labels)


def _pairs(model: Any, batch: Batch) -> dict[str, Any]:
    lessons, size = sorted(batch.lessons, key=lambda each: len(each.right.text)), _size(model)
    pieces = [
        *batched((lesson.right.text for lesson in lessons), size),
        *batched(sorted((extra.text for extra in batch.extras), key=len), size),
    ]
    columns = [("query", [each.question for each in lessons]), *(("document", p) for p in pieces)]
    return {
        f"{side}{n}_{name}": value
        for n, (side, texts) in enumerate(columns)
        for name, value in model.preprocess(texts, prompt=model.prompts[side]).items()
    }


def _lists(model: Any, batch: Batch) -> dict[str, Any]:
    lessons = sorted(batch.lessons, key=lambda each: len(each.question + each.right.text))
    lists = [[text.text for text in (each.right, *each.rivals[:_RIVALS])] for each in lessons]
    return {
        "query": [lesson.question for lesson in lessons],
        "passages": lists,
        "label": [torch.tensor([_RIGHT] + [0.0] * (len(each) - 1)) for each in lists],
    }


def _size(model: Any) -> int:
    return _TOGETHER[model.device.type]


class Objective(NamedTuple):
    load: Callable[..., Any]
    draw: Callable[..., Batch]
    inputs: Callable[[Any, Batch], dict[str, Any]]
    loss: Callable[[Any], torch.nn.Module]
    trainer: Any
    arguments: Any


OBJECTIVES = {
    "retriever": Objective(
        load_retriever,
        draw_batch,
        _pairs,
        lambda model: InPieces(model, _SCALE),
        SentenceTransformerTrainer,
        SentenceTransformerTrainingArguments,
    ),
    "reranker": Objective(
        load_reranker,
        draw_lists,
        _lists,
        lambda model: ListNetLoss(model, mini_batch_size=_size(model) // 4 * 4),
        CrossEncoderTrainer,
        CrossEncoderTrainingArguments,
    ),
}

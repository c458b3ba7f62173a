"""Pretrained transformers for ranking: sentence vectors, retrievers and rerankers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer

from tcse.common.errors import TcseError, first_line
from tcse.common.hardware import choose_device, to_bf16, uses_bf16
from tcse.common.hub import Model
from tcse.common.progress import Meter, batched
from tcse.rankers.models import RankingModel
from tcse.rankers.word_vectors import Matrix
from tcse.schemas.ranking import LENGTH
from tcse.schemas.reading import Precision
from tcse.schemas.settings import Device
from tcse.scoring.bootstrap import Array

Pair = tuple[str, str]

_BATCH = {"cpu": 16, "cuda": 1024}
_SORTED_TOGETHER = {"cpu": 2048, "cuda": 32_768}


def encode_sentences(model: Model, texts: Sequence[str], device: Device) -> Matrix:
    """The mean of each text's token vectors, with length 1."""
    tokens, chosen = _bare(model, "feature-extraction", None), choose_device(device)
    pooling = Pooling(tokens.get_embedding_dimension())
    encoder = SentenceTransformer(modules=[tokens, pooling], device=chosen)
    _for_inference(encoder, chosen, "auto", LENGTH)
    return _run(model, encoder.encode, texts, chosen, normalize_embeddings=True)


def load_retriever(found: RankingModel, device: str, attention: str | None = None) -> Any:
    folder = str(found.folder())
    prompts: dict[str, str | None] = {"query": found.query_prefix, "document": found.passage_prefix}
    try:
        model = SentenceTransformer(
            folder, device=device, local_files_only=True, model_kwargs=_options(attention)
        )
    except Exception as error:
        raise TcseError(f"can't load {found.model.name}: {first_line(error)}") from error
    model.prompts, model.default_prompt_name = prompts, None
    return model


def load_reranker(found: RankingModel, device: str, attention: str | None = None) -> Any:
    classifier = _bare(found.model, "sequence-classification", attention)
    return CrossEncoder(modules=[classifier], device=device, activation_fn=torch.nn.Identity())


class Reranker:
    def __init__(
        self,
        found: RankingModel,
        device: Device,
        precision: Precision = "auto",
        length: int = LENGTH,
    ) -> None:
        self._name, self._device = found.model, choose_device(device)
        self._model = load_reranker(found, self._device)
        _for_inference(self._model, self._device, precision, length)

    def score(self, pairs: Sequence[Pair]) -> Array:
        logits = _run(self._name, self._model.predict, pairs, self._device)
        if logits.ndim > 1:
            logits = torch.tensor(logits).log_softmax(1)[:, -1].numpy()
        return logits.astype(float)


class Retriever:
    """Scores are cosines, unless the model asks for dot products."""

    def __init__(
        self,
        found: RankingModel,
        device: Device,
        precision: Precision = "auto",
        length: int = LENGTH,
    ) -> None:
        self._name, self._device = found.model, choose_device(device)
        self._model = load_retriever(found, self._device)
        _for_inference(self._model, self._device, precision, length)
        # What `score` has seen is in memory anyway, and a release's corpus is made of it.
        self._known: dict[tuple[str, str], Matrix] = {}

    def questions(self, texts: Sequence[str]) -> Matrix:
        return self._embed("query", texts)

    def passages(self, texts: Sequence[str]) -> Matrix:
        return self._embed("document", texts)

    def score(self, pairs: Sequence[Pair]) -> Array:
        for side, texts in zip(("query", "document"), zip(*pairs, strict=True), strict=True):
            keys = [(side, text) for text in dict.fromkeys(texts)]
            self._known |= zip(keys, self._embed(side, [text for _, text in keys]), strict=True)
        known = self._known
        return np.array([known["query", q] @ known["document", p] for q, p in pairs], dtype=float)

    def _embed(self, side: str, texts: Sequence[str]) -> Matrix:
        new, found = [text for text in texts if (side, text) not in self._known], {}
        if new:
            encode = self._model.encode_query if side == "query" else self._model.encode_document
            is_cosine = self._model.similarity_fn_name != "dot"
            vectors = _run(self._name, encode, new, self._device, normalize_embeddings=is_cosine)
            found = dict(zip(new, vectors, strict=True))
        return np.array([found[t] if t in found else self._known[side, t] for t in texts])


def _options(attention: str | None) -> dict[str, Any]:
    """Naming the attention, even as None, overrules a config that names a kernel on the Hub."""
    return {"dtype": torch.float32, "use_safetensors": True, "attn_implementation": attention}


def _bare(model: Model, task: Any, attention: str | None) -> Transformer:
    """As a bare module, since a folder's modules.json may name any class to import."""
    folder = str(model.folder())
    try:
        module: Transformer = Transformer(
            folder, transformer_task=task, model_kwargs=_options(attention)
        )
    except Exception as error:
        raise TcseError(f"can't load {model.name}: {first_line(error)}") from error
    return module


def _for_inference(model: Any, device: str, precision: Precision, length: int) -> None:
    """Pooling stays in fp32, since bf16 would round the scores of near years into ties."""
    model.max_seq_length = min(length, model.max_seq_length or length)
    if uses_bf16(device, precision):
        to_bf16(model[0].model)
        model[0].register_forward_hook(lambda _, inputs, features: _in_fp32(features))


def _in_fp32(features: Any) -> Any:
    if "token_embeddings" in features:
        features["token_embeddings"] = features["token_embeddings"].float()
    return features


def _run(
    model: Model, run: Callable[..., Any], texts: Sequence[Any], device: str, **options: Any
) -> Matrix:
    rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    meter, found = Meter(model.public_name, "texts", len(rows)), []
    for batch in batched(rows, _SORTED_TOGETHER[device]):
        found.append(run(batch, batch_size=_BATCH[device], show_progress_bar=False, **options))
        meter.advance(len(batch))
    return np.concatenate(found)[[rows[text] for text in texts]]

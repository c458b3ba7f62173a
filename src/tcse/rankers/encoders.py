"""Pretrained transformers for ranking: sentence vectors, retrievers and rerankers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.modules import Pooling, Transformer

from tcse.common.errors import TcseError, first_line
from tcse.common.hardware import Batcher, choose_device, uses_bf16
from tcse.common.hub import Model
from tcse.common.progress import Meter
from tcse.rankers.models import RankingModel
from tcse.rankers.word_vectors import Matrix
from tcse.schemas.ranking import LENGTH
from tcse.schemas.reading import Precision
from tcse.schemas.settings import Device
from tcse.scoring.bootstrap import Array

Pair = tuple[str, str]

_TOKENS_A_BATCH = {"cpu": 1024, "cuda": 65_536}
_CHARACTERS_A_TOKEN = 4


def load_retriever(found: RankingModel, device: str, dtype: torch.dtype = torch.float32) -> Any:
    with _loading(found.model):
        model = SentenceTransformer(
            str(found.folder()),
            device=device,
            local_files_only=True,
            model_kwargs=_options(dtype),
        )
    model.prompts = {"query": found.query_prefix, "document": found.passage_prefix}
    model.default_prompt_name = None  # it is in those two
    return model


def load_reranker(found: RankingModel, device: str, dtype: torch.dtype = torch.float32) -> Any:
    with _loading(found.model):
        return CrossEncoder(
            str(found.folder()),
            device=device,
            local_files_only=True,
            model_kwargs=_options(dtype),
            activation_fn=torch.nn.Identity(),
        )


def encode_sentences(model: Model, texts: Sequence[str], device: Device) -> Matrix:
    """The mean of each text's token vectors, with length 1, whatever pooling the model has."""
    chosen = choose_device(device)
    with _loading(model):
        options = _options(_dtype(chosen, "auto"))
        tokens = Transformer(str(model.folder()), model_kwargs=options)
    pooling = Pooling(tokens.get_embedding_dimension())
    encoder = SentenceTransformer(modules=[tokens, pooling], device=chosen)
    _pool_in_fp32(encoder)
    return _Batches(model, encoder, LENGTH).run(encoder.encode, texts, normalize_embeddings=True)


class Reranker:
    def __init__(
        self,
        found: RankingModel,
        device: Device,
        precision: Precision = "auto",
        length: int = LENGTH,
    ) -> None:
        chosen = choose_device(device)
        self.model = load_reranker(found, chosen, dtype=_dtype(chosen, precision))
        # bf16 would round the scores of near years into ties.
        own = self.model[0].named_modules(prefix="0")
        layers = [name for name, each in own if isinstance(each, torch.nn.Linear)]
        for module in list(self.model)[1:]:
            module.float()
        self.model.set_keep_in_fp32_modules([*{*self.model.keep_in_fp32_modules, layers[-1]}])
        self._batches = _Batches(found.model, self.model, length)

    def score(self, pairs: Sequence[Pair]) -> Array:
        logits = self._batches.run(self.model.predict, pairs)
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
        chosen = choose_device(device)
        self.model = load_retriever(found, chosen, dtype=_dtype(chosen, precision))
        _pool_in_fp32(self.model)
        self._batches = _Batches(found.model, self.model, length)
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
            encode = self.model.encode_query if side == "query" else self.model.encode_document
            is_cosine = self.model.similarity_fn_name != "dot"
            vectors = self._batches.run(encode, new, normalize_embeddings=is_cosine)
            found = dict(zip(new, vectors, strict=True))
        return np.array([found[t] if t in found else self._known[side, t] for t in texts])


class _Batches:
    """Gives a model each distinct text or pair once, in batches that fit in memory."""

    def __init__(self, name: Model, model: Any, length: int) -> None:
        model.max_seq_length = self._length = min(length, model.max_seq_length or length)
        self._name, self._batcher = name.public_name, Batcher(_TOKENS_A_BATCH[model.device.type])

    def run(self, method: Callable[..., Any], texts: Sequence[Any], **options: Any) -> Matrix:
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        meter = Meter(self._name, "texts", len(rows))

        def step(batch: list[Any]) -> Any:
            found = method(batch, batch_size=len(batch), show_progress_bar=False, **options)
            meter.advance(len(batch))
            return found

        found = np.array(self._batcher.run(step, list(rows), self._tokens))
        return found[[rows[text] for text in texts]]

    def _tokens(self, text: str | Pair) -> int:
        characters = sum(map(len, text)) if isinstance(text, tuple) else len(text)
        return min(characters // _CHARACTERS_A_TOKEN + 2, self._length)


@contextmanager
def _loading(model: Model) -> Iterator[None]:
    try:
        yield
    except TcseError:
        raise
    except Exception as error:
        raise TcseError(f"can't load {model.name}: {first_line(error)}") from error


def _dtype(device: str, precision: Precision) -> torch.dtype:
    """A model is loaded in it, since a later cast would also round its rotary frequencies."""
    return torch.bfloat16 if uses_bf16(device, precision) else torch.float32


def _options(dtype: torch.dtype) -> dict[str, Any]:
    """Naming the attention, even as None, overrules a config that names a kernel on the Hub."""
    return {"dtype": dtype, "use_safetensors": True, "attn_implementation": None}


def _pool_in_fp32(model: Any) -> None:
    """bf16 would round the scores of near years into ties."""

    def widen(module: Any, inputs: Any, features: Any) -> None:
        features["token_embeddings"] = features["token_embeddings"].float()

    model[0].register_forward_hook(widen)
    for module in list(model)[1:]:
        module.float()

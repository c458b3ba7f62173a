"""Put the years' token vectors in order, before a training.

Pretraining leaves 1957 about as like 1952 as 1958, and a short training sees each year too seldom
to mend that. So each year's vector is given waves of several lengths, as positions are.
"""

import math
from typing import Any, NamedTuple

import torch
from transformers import AddedToken

_YEARS = range(1000, 2100)
_OWN_TOKEN = range(1700, 2050)  # BERT's vocabulary, for one, ends at 2021
_WAVELENGTHS = (12, 25, 50, 110, 240, 600)


class YearToken(NamedTuple):
    year: int
    is_decade: bool


@torch.no_grad()
def year_tokens(model: Any, tokenizer: Any) -> dict[int, YearToken]:
    """The years and decades that have a token of their own, once those that need one have."""
    _add_tokens(model, tokenizer)
    named = {f"{year}": YearToken(year, False) for year in _YEARS}
    named |= {f"{year}s": YearToken(year, True) for year in _YEARS[::10]}
    whole = {ids[0]: each for text, each in named.items() if len(ids := _ids(tokenizer, text)) == 1}
    whole.pop(tokenizer.unk_token_id, None)
    return whole


@torch.no_grad()
def order_years(model: Any, tokenizer: Any, strength: float) -> None:
    """`strength` is the length of what is added, as a share of that of a year's own vector."""
    whole = year_tokens(model, tokenizer)
    vectors = model.get_input_embeddings().weight
    waves = torch.stack([_waves(each).mean(0) for each in whole.values()])
    random = torch.randn(
        vectors.shape[1], waves.shape[1], generator=torch.Generator().manual_seed(0)
    )
    size = strength * vectors[list(whole)].norm(dim=1).mean()
    vectors[list(whole)] += size * (waves @ torch.linalg.qr(random)[0].T).to(vectors)


def _add_tokens(model: Any, tokenizer: Any) -> None:
    """A year that is cut into pieces, or is another token after a dash or a bracket than after a
    space, gets one token. That starts as the mean of its pieces."""
    pieces = {
        text: ids
        for text in map(str, _OWN_TOKEN)
        if (ids := _ids(tokenizer, text))[1:]
        or tokenizer.unk_token_id in ids
        or ids != tokenizer.encode(text, add_special_tokens=False)
    }
    tokenizer.add_tokens([AddedToken(text, single_word=True, lstrip=True) for text in pieces])
    if len(tokenizer) > model.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    vectors = model.get_input_embeddings().weight
    means = {text: vectors[ids].mean(0) for text, ids in pieces.items()}  # a piece may be a year
    for text, mean in means.items():
        vectors[tokenizer.convert_tokens_to_ids(text)] = mean


def _ids(tokenizer: Any, word: str) -> list[int]:
    return list(tokenizer.encode(f" {word}", add_special_tokens=False))


def _waves(token: YearToken) -> torch.Tensor:
    years = token.year + torch.arange(10 if token.is_decade else 1)
    angles = 2 * math.pi * years[:, None] / torch.tensor(_WAVELENGTHS)
    return torch.cat([angles.sin(), angles.cos()], 1) / math.sqrt(len(_WAVELENGTHS))

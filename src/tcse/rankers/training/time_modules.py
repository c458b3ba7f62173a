"""A trained time head as sentence-transformers' own modules, so that opening it runs no other code.

They follow the model's. Its vector or score waits under the name "subject" while the tokens are
read again, joins them as a pooling's first token, and passes each ReLU6 as its two signs.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from sentence_transformers.sentence_transformer import modules
from sentence_transformers.sentence_transformer.modules.tokenizer import WhitespaceTokenizer
from torch import Tensor, nn

from tcse.rankers.training.time_head import (
    DIAL,
    END_GATES,
    FULL,
    MONTH_DIAL,
    MONTH_GATES,
    POOLED,
    REACH,
    SIZES,
    YEAR_GATES,
    TimeHead,
)
from tcse.rankers.training.time_trace import Trace
from tcse.training.years import YearToken

_SUBJECT, _GATES, _TOKENS = "subject", "time_gates", "token_embeddings"
_FIRST, _WHOLE, _SCORES = "cls_token_embeddings", "sentence_embedding", "scores"
_LOW = 16  # a year's place on the dial is coded as a remainder and a quotient of this
_CODE = _LOW + DIAL // _LOW + 1  # the last marks a text's first and last token
_GATED = YEAR_GATES + MONTH_GATES + END_GATES + _CODE
_DIALS = sum(POOLED) - 1
# A cosine counts a passage's length against it, so the question's side carries the weight.
_PASSAGE_SHARE = 0.04
_LONGEST_QUESTION = 64  # tokens, in a reranker's pair
_SHRUNK = 16  # so that a reranker's score passes a ReLU6


class TimeReader(NamedTuple):
    """A head, and how it takes a tokenizer's tokens."""

    head: TimeHead
    rows: Tensor  # of each token's word
    years: Mapping[int, YearToken]
    ends: Sequence[int]  # the first and the last token of any text


def without_time_modules(chain: Sequence[Any]) -> list[Any]:
    """An earlier training's are replaced, and not added to."""
    names = [getattr(module, "module_output_name", "") for module in chain]
    return list(chain[: names.index(_SUBJECT) if _SUBJECT in names else None])


@torch.no_grad()
def for_a_retriever(
    reader: TimeReader, weight: float, trace: Trace, passage_size: float
) -> Iterator[Any]:
    """A full match in time adds `weight` to the product of two vectors, and a dated question's
    vector loses its `trace`."""
    head, size = reader.head, len(trace.bias)
    yield modules.Normalize(_WHOLE, _SUBJECT)
    yield from _gates(reader, is_pair=False)
    yield _layer(lambda tokens: tokens[:, -1:] / FULL, _GATED, _GATES, _TOKENS)
    yield modules.Normalize(_SUBJECT, _FIRST)
    yield modules.Pooling(1, ("cls", "mean"))
    yield _layer(lambda whole: torch.cat([-whole[:, :size], whole], 1), size + 1, _WHOLE, _FIRST)
    yield _layer(_on_the_dials, _GATED, _GATES, _TOKENS)
    yield modules.Pooling(_DIALS, ("cls", "max"))

    def spread(pooled: Tensor) -> Tensor:
        periods, years = head.spread(pooled), pooled.split(POOLED, 1)[1]
        is_passage, is_undated = FULL - periods[:, -1:], FULL - FULL * years.sum(1, True)
        return torch.cat([is_passage, is_undated, periods], 1)

    def sides(whole: Tensor) -> Tensor:
        minus, plus, shut, periods = whole.tensor_split((size, 2 * size, 2 * size + 2), 1)
        taken, is_shut = FULL * trace(plus - minus), shut.sum(1, True)
        return torch.cat([minus, plus, -taken - is_shut, taken - is_shut, head.sides(periods)], 1)

    yield (first := _layer(_beside(spread, 2 * size), 2 * size + sum(POOLED)))
    yield (second := _layer(sides, first.out_features))
    of_a_passage = math.sqrt(_PASSAGE_SHARE * weight / max(passage_size, 1e-3))
    of_a_question = weight / of_a_passage if weight else 0

    def joined(whole: Tensor) -> Tensor:
        minus, plus, added, taken, asked, told = whole.split(4 * [size] + 2 * [sum(SIZES)], 1)
        subject = plus - minus + (added - taken) / FULL
        return torch.cat([subject, (of_a_question * asked + of_a_passage * told) / FULL], 1)

    yield _layer(joined, second.out_features, activation=nn.Identity())
    yield modules.Normalize()


@torch.no_grad()
def for_a_reranker(reader: TimeReader, weight: float) -> Iterator[Any]:
    """A full match in time adds `weight` to the score of a pair."""
    head, size = reader.head, sum(SIZES)
    yield _layer(lambda score: torch.cat([-score, score], 1) / _SHRUNK, 1, _SCORES, _SUBJECT)
    yield from _gates(reader, is_pair=True)
    yield _layer(lambda signs: signs, 2, _SUBJECT, _FIRST)

    def parted(tokens: Tensor) -> Tensor:
        laid, is_asked = _on_the_dials(tokens), tokens[:, -1:]
        return torch.cat([laid + is_asked - FULL, laid - is_asked], 1)

    def spread(dials: Tensor) -> Tensor:
        each = (nn.functional.pad(side, (1, 0)) for side in dials.chunk(2, 1))
        return torch.cat([head.spread(side)[:, :-1] for side in each], 1)

    def sides(periods: Tensor) -> Tensor:
        asked, told = periods.chunk(2, 1)
        asked = head.sides(nn.functional.pad(asked, (0, 1), value=FULL))[:, :size]
        return torch.cat([asked, head.sides(nn.functional.pad(told, (0, 1)))[:, size:]], 1)

    def factors(whole: Tensor) -> Tensor:
        """A GLU gives a · sigmoid(b), and a · (sigmoid(b) - sigmoid(-b)) is nearly a · b / 2."""
        signs, asked, told = whole.split((2, size, size), 1)
        return torch.cat([signs, asked, asked, 0 * signs, told / FULL, -told / FULL], 1)

    def score(products: Tensor) -> Tensor:
        minus, plus, above, below = products.split((1, 1, size, size), 1)
        in_time: Tensor = (above - below).sum(1, True) / FULL
        return torch.add(2 * _SHRUNK * (plus - minus), in_time, alpha=2 * weight)

    yield _layer(parted, _GATED, _GATES, _TOKENS)
    yield modules.Pooling(2 * _DIALS, ("cls", "max"))
    yield (first := _layer(_beside(spread, 2), 2 + 2 * _DIALS))
    yield _layer(_beside(sides, 2), first.out_features)
    yield _layer(factors, 2 + 2 * size, activation=nn.GLU())
    yield _layer(score, 2 + 2 * size, _WHOLE, _SCORES, nn.Identity())


def _gates(reader: TimeReader, is_pair: bool) -> Iterator[Any]:
    """Each token's gates and code. In a pair, the code's last marks the question's tokens."""
    head, codes = reader.head, torch.zeros(len(reader.rows), _CODE)
    for token, (year, _) in reader.years.items():
        codes[token, year % _LOW] = codes[token, _LOW + year % DIAL // _LOW] = FULL
    codes[reader.ends[0], -1], codes[reader.ends[-1], -1] = FULL, -FULL if is_pair else FULL
    table = torch.cat([head.words(reader.rows), codes], 1)
    yield modules.WordEmbeddings(WhitespaceTokenizer(stop_words=()), table)
    (hidden, word, width), middle = head.kernel().shape, _LONGEST_QUESTION if is_pair else REACH
    reading: Any = modules.CNN(word + _CODE, hidden + _CODE, [2 * middle + 1])
    kernel = nn.init.zeros_(reading.convs[0].weight)
    kernel[:hidden, :word, middle - REACH :][..., :width] = head.kernel()
    kernel[hidden:, word:, middle] = torch.eye(_CODE)
    kernel[-1, -1, :middle] = is_pair  # a first token before it, and no last one yet
    nn.init.zeros_(reading.convs[0].bias)[:hidden] = head.context.bias
    yield reading
    yield _layer(lambda tokens: tokens, hidden + _CODE, _TOKENS)

    def gated(tokens: Tensor) -> Tensor:
        return torch.cat([head.gates(tokens[:, :hidden]), tokens[:, hidden:]], 1)

    yield _layer(gated, hidden + _CODE, _TOKENS, _GATES)


def _on_the_dials(tokens: Tensor) -> Tensor:
    """A gate stays as it is in its token's own year, and falls to 0 or less in any other."""
    parts = (YEAR_GATES, MONTH_GATES, END_GATES, _LOW, DIAL // _LOW, 1)
    of_years, of_months, of_ends, low, high, is_end = tokens.split(parts, 1)
    years = (low[:, None] + high[:, :, None]).flatten(1) - 2 * FULL
    months = low.unflatten(1, (-1, MONTH_DIAL)).sum(1) - FULL
    laid = [
        (g[:, :, None] + d[:, None]).flatten(1) for g, d in ((of_years, years), (of_months, months))
    ]
    return torch.cat([*laid, of_ends + is_end - FULL], 1)


def _beside(step: Callable[[Tensor], Tensor], kept: int) -> Callable[[Tensor], Tensor]:
    """It leaves the first inputs as they are."""
    return lambda inputs: torch.cat([inputs[:, :kept], step(inputs[:, kept:])], 1)


def _layer(
    step: Callable[[Tensor], Tensor],
    inputs: int,
    source: str = _WHOLE,
    target: str | None = None,
    activation: nn.Module | None = None,
) -> Any:
    """An affine step's weights are what it makes of each input alone."""
    bias = step(torch.zeros(1, inputs))[0]
    weights = (step(torch.eye(inputs)) - bias).T.contiguous()
    activation = activation or nn.ReLU6()
    return modules.Dense(inputs, len(bias), True, activation, weights, bias.clone(), source, target)

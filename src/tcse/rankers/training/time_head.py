"""A small network that gives a text dimensions for its times, beside a retriever's own.

The words around each year open some gates, which are laid on a dial of years. Two convolutions
along the dial turn them into periods, so what is learnt of one year holds for all. A question and
a passage have outputs of their own, and the network tells them apart by their ends and length.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

DIAL = 160  # years, after which it comes round again
MONTH_DIAL = 8  # years likewise, for months and quarters
REACH = 8  # tokens on each side of a year
FULL = 6.0  # an open gate, since each layer is a ReLU6
YEAR_GATES, MONTH_GATES, END_GATES = 8, 12, 2
UNKNOWN = 0  # the row of a word that it has not learnt

_WORD, _HIDDEN, _CHANNELS = 16, 64, 8
_COARSE = 5  # years between the dimensions for long periods
_FARTHEST = 30  # the years of the longest period
_SHUT = 20.0
_MONTHS = MONTH_GATES * MONTH_DIAL
POOLED = (1, YEAR_GATES * DIAL, _MONTHS, END_GATES)  # the parts of what `spread` takes
SIZES = (DIAL + DIAL // _COARSE, _MONTHS)  # of a text's vector: for years, and for months


class Mentions(NamedTuple):
    """By text. Its first and last token come first, and then its years."""

    windows: Tensor  # text, mention, the rows of the words around it
    years: Tensor  # text, mention; -1 for padding
    shortness: Tensor  # 2 over its number of tokens


class TimeHead(nn.Module):
    profiles: Tensor

    def __init__(self, words: int) -> None:
        super().__init__()
        self.register_buffer("profiles", _profiles())
        self.words = nn.Embedding(words, _WORD, UNKNOWN)
        nn.init.normal_(self.words.weight[1:], std=0.1)
        self.context = nn.Linear(len(self.profiles) * _WORD, _HIDDEN)
        self.gates = nn.Linear(_HIDDEN, YEAR_GATES + MONTH_GATES + END_GATES)
        nn.init.constant_(self.gates.bias, 1.5)
        self.first, self.second = _Dial(YEAR_GATES, _CHANNELS), _Dial(_CHANNELS, 4)
        self.asks = nn.Linear(1 + END_GATES, 1)

    @property
    def device(self) -> torch.device:
        return self.profiles.device

    def forward(self, mentions: Mentions, is_question: Tensor) -> tuple[Tensor, Tensor]:
        """Each text's vector, if it is of the given side; and the logit that it is a question."""
        around = self.profiles @ self.words(mentions.windows)
        gates = _clamped(self.gates(_clamped(self.context(around.flatten(2)))))
        of_years, of_months, of_ends = gates.split((YEAR_GATES, MONTH_GATES, END_GATES), 2)
        pooled = [
            mentions.shortness[:, None],
            _laid(of_years[:, 2:], mentions.years[:, 2:], DIAL),
            _laid(of_months[:, 2:], mentions.years[:, 2:], MONTH_DIAL),
            of_ends[:, :2].amax(1),
        ]
        spread = self.spread(torch.cat(pooled, 1))
        told = torch.cat([_clamped(spread[:, :-1]), FULL * is_question[:, None]], 1)
        questions, passages = (_clamped(self.sides(told)) / FULL).chunk(2, 1)
        return torch.where(is_question[:, None], questions, passages), spread[:, -1] * 2 / FULL - 1

    def spread(self, pooled: Tensor) -> Tensor:
        """The first layer after pooling, which is affine. Its last output says "a question"."""
        shortness, years, months, ends = pooled.split(POOLED, 1)
        logit = self.asks(torch.cat([30 * shortness, ends], 1))
        periods = self.first(years.unflatten(1, (-1, DIAL))).flatten(1)
        return torch.cat([periods, months, (1 + logit) * FULL / 2], 1)

    def sides(self, told: Tensor) -> Tensor:
        """The second, also affine: a question's vector and a passage's, of which one is shut."""
        periods, months, asks = told.split((_CHANNELS * DIAL, _MONTHS, 1), 1)
        both = self.second(periods.unflatten(1, (-1, DIAL))).chunk(2, 1)
        vectors = [torch.cat([each[:, 0], each[:, 1, ::_COARSE], months], 1) for each in both]
        return torch.cat([vectors[0] - _SHUT * (FULL - asks), vectors[1] - _SHUT * asks], 1)

    def kernel(self) -> Tensor:
        """`context`, as the weights of a convolution over the words' vectors."""
        by_profile = self.context.weight.unflatten(1, (len(self.profiles), _WORD))
        return torch.einsum("hpw,pk->hwk", by_profile, self.profiles)


class _Dial(nn.Module):
    """A convolution around the dial. No bias is above 0, so a text with no year gets only zeros."""

    shapes: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.register_buffer("shapes", _shapes())
        self.weight = nn.Parameter(0.02 * torch.randn(outputs, inputs, len(self.shapes)))
        self.weight.data[:, :, 0] += 2 * torch.rand(outputs, inputs) / inputs
        self.threshold = nn.Parameter(torch.full((outputs,), 0.01))

    def forward(self, dials: Tensor) -> Tensor:
        kernels = torch.fft.rfft(self.weight @ self.shapes)
        turned = torch.fft.irfft(torch.einsum("tif,oif->tof", torch.fft.rfft(dials), kernels), DIAL)
        periods: Tensor = turned - FULL * self.threshold.abs()[:, None]
        return periods


def _shapes() -> Tensor:
    """What a kernel is made of: the year itself, parts of a decade, spans, and fading tails."""
    later = (torch.arange(DIAL) + DIAL // 2) % DIAL - DIAL // 2
    spans = [(0, 0), (1, 1), (-1, -1), (0, 3), (4, 5), (6, 9), (0, _FARTHEST), (-_FARTHEST, 0)]
    tails = [(side * later > 0) * (-later.abs() / n).exp() for side in (1, -1) for n in (2, 5, 12)]
    return torch.stack([*(((a <= later) & (later <= b)).float() for a, b in spans), *tails])


def _profiles() -> Tensor:
    """Each of the nearest words, and on each side all of them together."""
    place = torch.arange(-REACH, REACH + 1)
    groups: Sequence[Tensor] = [*(place == n for n in range(-5, 5)), place < 0, place > 0]
    return torch.stack(list(groups)).float()


def _laid(gates: Tensor, years: Tensor, dial: int) -> Tensor:
    """The most that each gate is open in each year of a dial."""
    shown = (gates * (years >= 0)[..., None]).mT
    places = (years % dial)[:, None].expand_as(shown)
    return (
        shown.new_zeros(*shown.shape[:2], dial).scatter_reduce(2, places, shown, "amax").flatten(1)
    )


def _clamped(values: Tensor) -> Tensor:
    """A ReLU6, which lets a little of the gradient through where it is flat."""
    return nn.functional.relu6(values) + 0.02 * (values - values.detach())

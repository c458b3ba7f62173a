"""Take back what a training changed for ordinary questions, and keep what it learnt.

A blend shrinks a change equally in all directions. Here each linear layer is fitted by least
squares to act as trained on the inputs of the training's questions, and as at the start on those of
ordinary ones (RegMean: Jin, Ren, Preoţiuc-Pietro and Cheng, 2023).
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import Tensor, nn

from tcse.readers.losses import ByTask, SpanExample
from tcse.readers.reader import Reader

_QUESTIONS = 128  # of each kind: they have several times as many tokens as a layer has inputs
_RIDGE = 0.05  # so that a change stays in the directions that neither kind takes


def linear_weights(model: nn.Module) -> dict[nn.Linear, Tensor]:
    layers = (layer for layer in model.modules() if isinstance(layer, nn.Linear))
    return {layer: layer.weight.detach().cpu().clone() for layer in layers}


@torch.no_grad()
def hold(
    reader: Reader, starting: dict[nn.Linear, Tensor], examples: ByTask, weight: float
) -> None:
    """`weight` is that of a replayed token, where any other's is 1."""
    of_learnt = _moments(reader, starting, [*examples.timeqa, *examples.tcse])
    of_ordinary = _moments(reader, starting, examples.replay)
    for layer in of_learnt.keys() & of_ordinary.keys():
        kept, start = of_learnt[layer].double(), starting[layer].to(layer.weight)
        kept.diagonal().add_(_RIDGE * kept.diagonal().mean())
        change = kept @ (layer.weight - start).double().T
        layer.weight.copy_(start + torch.linalg.solve(kept + weight * of_ordinary[layer], change).T)


def _moments(
    reader: Reader, layers: Iterable[nn.Linear], examples: Sequence[SpanExample]
) -> dict[nn.Linear, Tensor]:
    """The mean outer product of each layer's inputs, over evenly spaced examples."""
    sums, tokens = dict[nn.Linear, Tensor](), 0

    def add(layer: nn.Linear, inputs: Any) -> None:
        by_token = inputs[0].flatten(0, -2)
        if layer not in sums:
            sums[layer] = by_token.new_zeros(layer.in_features, layer.in_features)
        sums[layer].addmm_(by_token.T, by_token)

    hooks = [layer.register_forward_pre_hook(add) for layer in layers]
    reader.model.eval()
    for example in examples[:: math.ceil(len(examples) / _QUESTIONS)]:
        window = next(reader.windower.cut(example.question))  # a replay's has no tokens for years
        reader.model(**reader.windower.batch([window], reader.device))
        tokens += len(window.ids)
    for hook in hooks:
        hook.remove()
    return {layer: total.div_(tokens) for layer, total in sums.items()}

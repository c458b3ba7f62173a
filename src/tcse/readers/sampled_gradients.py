"""A faster backward pass. Two thirds of a step's products go into gradients, and most of a span
loss's gradient lies on a few tokens.

The tokens are drawn by priority sampling (Duffield, Lund and Thorup, 2007), which is unbiased.
Taking just the steepest ones is not, and makes a training diverge.
"""

import math
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

_FEWEST = 64  # tokens
_DEEPEST = 6  # layers: the noise grows three or four times in each one that it passes


def sample_gradients(encoder: Any, share: float) -> None:
    """Each linear layer passes back the gradients of only this share of a batch's tokens.

    A deep model keeps its exact gradients.
    """
    if getattr(encoder.config, "num_hidden_layers", math.inf) > _DEEPEST:
        return
    for layer in encoder.modules():
        if type(layer) is nn.Linear:
            layer.forward = partial(_forward, layer, share)  # type: ignore[method-assign]


def _forward(layer: nn.Linear, share: float, inputs: Tensor) -> Any:
    return _Linear.apply(inputs, layer.weight, layer.bias, share)  # type: ignore[no-untyped-call]


def _draw(by_token: Tensor, share: float) -> tuple[Tensor, Tensor]:
    """The tokens, and their gradients, each divided by its chance of being drawn."""
    count = max(_FEWEST, round(share * len(by_token)))
    if count >= len(by_token):
        return torch.arange(len(by_token)), by_token
    sizes = by_token.norm(dim=1).float().clamp(min=1e-20)
    priorities, order = (sizes / (1 - torch.rand_like(sizes))).topk(count + 1)
    tokens = order[:-1]
    scales = (priorities[-1] / sizes[tokens]).clamp(min=1)
    return tokens, by_token[tokens].mul_(scales[:, None])


class _Linear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor, share: float) -> Tensor:
        ctx.save_for_backward(inputs, weight)
        ctx.share = share
        return nn.functional.linear(inputs, weight, bias)

    @staticmethod
    def backward(ctx: Any, *of_outputs: Tensor) -> tuple[Tensor | None, ...]:
        (inputs, weight), by_token = ctx.saved_tensors, of_outputs[0].flatten(0, -2)
        tokens, drawn = _draw(by_token, ctx.share)  # in bf16, if the precision is mixed
        of_inputs = drawn.new_zeros(len(by_token), weight.shape[1])
        of_inputs[tokens] = drawn @ weight.to(drawn.dtype)
        of_weight = drawn.T @ inputs.flatten(0, -2)[tokens].to(drawn.dtype)
        of_bias = by_token.sum(0) if ctx.needs_input_grad[2] else None
        return of_inputs.view(inputs.shape), of_weight, of_bias, None

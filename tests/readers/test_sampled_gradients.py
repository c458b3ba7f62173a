from copy import deepcopy

import pytest
import torch
from transformers import BertConfig

from tcse.readers.sampled_gradients import sample_gradients


def gradients(layer, inputs, of_outputs, in_bf16=False):
    with torch.autocast("cpu", torch.bfloat16, enabled=in_bf16):
        outputs = layer(inputs)
    return torch.autograd.grad(outputs, [inputs, *layer.parameters()], of_outputs)


def layers_and_inputs(tokens, bias=True, depth=6):
    torch.manual_seed(0)
    plain, inputs = torch.nn.Linear(6, 4, bias), torch.rand(2, tokens, 6, requires_grad=True)
    plain.config = BertConfig(num_hidden_layers=depth)
    sample_gradients(sampled := deepcopy(plain), 0.25)
    return plain, sampled, inputs


@pytest.mark.parametrize("in_bf16", [False, True])
@pytest.mark.parametrize("bias", [False, True])
@pytest.mark.parametrize(("tokens", "steep"), [(500, 250), (100, 64), (5, 10), (100, 0)])
def test_a_gradient_that_lies_on_few_tokens_is_exact(tokens, steep, bias, in_bf16):
    plain, sampled, inputs = layers_and_inputs(tokens, bias)
    is_steep = (torch.randperm(2 * tokens) < steep).view(2, tokens, 1)
    of_outputs = torch.randn(2, tokens, 4) * is_steep
    torch.testing.assert_close(
        gradients(sampled, inputs, of_outputs, in_bf16),
        gradients(plain, inputs, of_outputs, in_bf16),
        atol=1e-4,
        rtol=0.02 if in_bf16 else 1e-5,
    )


def test_any_other_gradient_takes_the_share_and_is_right_on_average():
    plain, sampled, inputs = layers_and_inputs(200)
    of_outputs = torch.rand(2, 200, 4) * torch.rand(2, 200, 1)
    draws = [gradients(sampled, inputs, of_outputs) for _ in range(500)]
    assert {int(of_inputs.any(-1).sum()) for of_inputs, *_ in draws} == {100}
    exact = gradients(plain, inputs, of_outputs)
    for drawn, right, error in zip(zip(*draws, strict=True), exact, (0.1, 0.01, 1e-5), strict=True):
        assert (torch.stack(drawn).mean(0) - right).norm() < error * right.norm()


def test_a_deep_model_keeps_its_exact_gradients():
    plain, sampled, inputs = layers_and_inputs(200, depth=12)
    of_outputs = torch.rand(2, 200, 4)
    torch.testing.assert_close(*(gradients(each, inputs, of_outputs) for each in (sampled, plain)))

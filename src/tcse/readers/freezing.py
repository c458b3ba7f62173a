"""Keep part of a reader as it is. On a CPU a step's time goes into the gradients' products."""

from typing import Any

from torch import nn


def train_upper_attention(model: Any) -> None:
    """Only the attention of the upper half of its layers learns, with their norms and biases.

    Nothing is then passed back through the lower half. A model whose layers share their weights
    has no halves, and is left whole.
    """
    depth = getattr(model.config, "num_hidden_layers", 0)
    lists = (each for each in model.base_model.modules() if isinstance(each, nn.ModuleList))
    if not (layers := next((each for each in lists if len(each) == depth > 1), None)):
        return
    words = model.get_input_embeddings().weight
    trains_words = words.requires_grad
    model.base_model.requires_grad_(False).eval()
    words.requires_grad_(trains_words)
    for name, weights in layers[depth // 2 :].train().named_parameters():
        weights.requires_grad_(weights.dim() == 1 or "att" in name)

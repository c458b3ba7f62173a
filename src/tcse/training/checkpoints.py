"""A training's weights, optimizer and losses, kept so that it can go on."""

import logging
from typing import Any

import torch
from safetensors.torch import load, save

from tcse.common.errors import TcseError
from tcse.common.store import Work

log = logging.getLogger(__name__)

_CHECKPOINT = "checkpoint.safetensors"


def save_checkpoint(
    work: Work, model: Any, optimizer: torch.optim.Optimizer, losses: list[float]
) -> None:
    """In safetensors, since torch's own checkpoints are pickles."""
    tensors = {f"model/{name}": tensor for name, tensor in model.named_parameters()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": tensor for name, tensor in state.items()}
    try:
        work[_CHECKPOINT] = save(tensors | {"losses": torch.tensor(losses)})
    except OSError as error:
        raise TcseError(f"can't write a checkpoint to {work.folder}: {error}") from error


def restore_checkpoint(work: Work, model: Any, optimizer: torch.optim.Optimizer) -> list[float]:
    if not (content := work.get(_CHECKPOINT)):
        return []
    tensors = load(content)
    losses: list[float] = tensors.pop("losses").tolist()
    parts: dict[str, dict[str, torch.Tensor]] = {}
    for key, tensor in tensors.items():
        owner, _, name = key.partition("/")
        parts.setdefault(owner, {})[name] = tensor
    model.load_state_dict(parts.pop("model"), strict=False)
    state = {int(index): values for index, values in parts.items()}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    log.info("Resuming after step %d", len(losses))
    return losses

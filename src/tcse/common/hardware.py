"""Choose the device, the number format and the size of a batch."""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib.metadata import version
from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeVar

from tcse.common.errors import TcseError, first_line

if TYPE_CHECKING:  # so that the GPU benchmark needs no pydantic
    from tcse.schemas.reading import Precision
    from tcse.schemas.settings import Device

log = logging.getLogger(__name__)

T = TypeVar("T")
U = TypeVar("U")


def choose_device(device: Device) -> str:
    if device == "cpu":
        return device
    import torch

    has_gpu = torch.cuda.is_available()
    if not (fault := _gpu_fault() if has_gpu else "torch finds no GPU"):
        return "cuda"
    if device == "cuda":
        raise TcseError(f"the device is set to cuda, but {fault}")
    if has_gpu:
        _say_once(f"Using the CPU, since {fault}")
    return "cpu"


def _gpu_fault() -> str:
    """torch also lists a GPU that is too old for its build, so only running on it tells."""
    import torch

    try:
        ones = torch.ones(2, 2, device="cuda")
        (ones @ ones).sum().item()
    except (RuntimeError, AssertionError) as error:
        return f"torch {torch.__version__} can't run on this GPU: {first_line(error)}"
    return ""


@cache
def _say_once(warning: str) -> None:
    log.warning(warning)


def gpu_names() -> list[str]:
    """Each GPU that this process may use, as CUDA_VISIBLE_DEVICES would name it."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return list(takewhile(lambda name: name[0] != "-", visible.replace(",", " ").split()))
    if version("torch").endswith("+cpu"):  # which saves importing it
        return []
    import torch

    return list(map(str, range(torch.cuda.device_count())))


def uses_bf16(device: str, precision: Precision) -> bool:
    """Where bf16 is only emulated, it is slower than fp32."""
    import torch

    if precision != "auto":
        return precision == "bf16"
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))


def to_bf16(model: Any) -> None:
    """For inference. The head stays in fp32, since bf16 would round close scores into ties.

    So do rotary frequencies, as in `from_pretrained`: a far position multiplies their error.
    """
    exact = {name: kept for name, kept in model.named_buffers() if "inv_freq" in name}
    model.base_model.bfloat16()
    for name, kept in exact.items():
        owner, _, attribute = name.rpartition(".")
        setattr(model.get_submodule(owner), attribute, kept)
    for head in model.children() if model.base_model is not model else ():
        if head is not model.base_model:
            head.register_forward_pre_hook(lambda _, inputs: (inputs[0].float(), *inputs[1:]))


class Batcher:
    """Runs batches of like length, and halves them whenever memory runs out."""

    def __init__(self, tokens: int) -> None:
        self._tokens = tokens

    def run(
        self, step: Callable[[list[T]], Iterable[U]], items: Sequence[T], length: Callable[[T], int]
    ) -> list[U]:
        import torch

        order, results = sorted(range(len(items)), key=lambda n: -length(items[n])), dict[int, U]()
        while (done := len(results)) < len(order):
            longest = length(items[order[done]])
            chosen = order[done : done + max(1, self._tokens // longest)]
            try:
                with torch.inference_mode():
                    results.update(zip(chosen, step([items[n] for n in chosen]), strict=True))
            except torch.OutOfMemoryError:
                if len(chosen) == 1:
                    raise
                self._tokens = len(chosen) // 2 * longest
        return [results[n] for n in range(len(items))]


def cores() -> int:
    """The cores that are this process's own: on Dask, as many as its worker has threads."""
    from dask.system import cpu_count

    if "distributed" in sys.modules:
        from distributed import get_worker

        try:
            return int(get_worker().state.nthreads)
        except ValueError:
            pass
    return int(cpu_count())

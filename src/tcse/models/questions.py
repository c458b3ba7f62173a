"""Load the question model on the engine that suits the machine."""

import json
import logging
from collections.abc import Sequence
from typing import Protocol

from tcse.cache import once_per_process
from tcse.errors import TcseError
from tcse.models.hardware import choose_device
from tcse.models.hub import Model, find_model
from tcse.schemas.settings import Device, QuestionSettings
from tcse.schemas.work import Prompt

log = logging.getLogger(__name__)

MAX_TOKENS = 96
_CTRANSLATE2_TYPES = ("t5", "mt5", "bart", "mbart", "pegasus")


class Writer(Protocol):
    def write(self, prompts: Sequence[Prompt]) -> list[str]:
        """Decode greedily from "Who", and return one reply for each prompt."""


def find_question_model(settings: QuestionSettings) -> Model:
    model, config = find_model(settings.model, settings.revision)
    if not config.get("is_encoder_decoder"):
        raise TcseError(f"{settings.model} can't write questions: it is not a seq2seq model")
    return model


@once_per_process
def load_writer(model: Model, device: Device, threads: int) -> Writer:
    chosen = choose_device(device)
    config = json.loads((model.folder() / "config.json").read_bytes())
    log.info("Loading %s on %s", model.name, chosen)
    if chosen == "cpu" and config.get("model_type") in _CTRANSLATE2_TYPES:
        from tcse.models.questions_cpu import Int8Writer

        return Int8Writer(model, threads)
    from tcse.models.questions_torch import TorchWriter

    return TorchWriter.load(model.folder(), chosen)

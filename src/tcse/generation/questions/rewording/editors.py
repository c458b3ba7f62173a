"""The two models: T5 offers verbs, and an entailment model passes some of them."""

from collections.abc import Sequence
from typing import NamedTuple

from tcse.common.hardware import choose_device
from tcse.common.hub import Model, find_model
from tcse.generation.questions.rewording.outlines import other_verbs
from tcse.generation.questions.writers import find_seq2seq, load_engine
from tcse.schemas.settings import Device, GenerateSettings
from tcse.schemas.work import Prompt, Reply

_CHECKER = "cross-encoder/nli-deberta-v3-xsmall"
_OFFERS = 8
_ENTAILED = 0.9  # both ways


class Editors(NamedTuple):
    rewording_model: Model
    entailment_model: Model


def find_editors(settings: GenerateSettings) -> Editors | None:
    if not settings.rewords:
        return None
    return Editors(find_seq2seq(settings.questions), find_model(_CHECKER)[0])


def offer_verbs(
    prompts: Sequence[Prompt], editors: Editors, device: Device, threads: int
) -> list[Reply]:
    """Each reply has a line for each verb that may stand in for the prompt's."""
    from tcse.generation.questions.rewording.entailment import load_checker

    chosen = choose_device(device)
    written = load_engine(editors.rewording_model, chosen, threads).alternatives(prompts, _OFFERS)
    offers = list(map(dict, map(other_verbs, prompts, written)))
    pairs = [(p.draft, q) for p, each in zip(prompts, offers, strict=True) for q in each.values()]
    checker = load_checker(editors.entailment_model, chosen)
    onward = checker.entailed(pairs, _ENTAILED)
    passed = set(checker.entailed([(new, old) for old, new in onward], _ENTAILED))
    return [
        Reply(p.key, "\n".join(verb for verb, new in each.items() if (new, p.draft) in passed))
        for p, each in zip(prompts, offers, strict=True)
    ]

"""What each stage's kept work depends on, beside its items."""

from tcse.common.keys import work_key
from tcse.generation.presets.protocol import find_preset
from tcse.generation.questions.rewording.editors import Editors
from tcse.generation.questions.writers import Authors
from tcse.schemas.settings import GenerateSettings


def sentences_key(settings: GenerateSettings) -> str:
    return work_key("tcse.generation.drafting", find_preset(settings.preset).drafter.key(settings))


def questions_key(authors: Authors) -> str:
    return work_key(Authors.__module__, [model and model.revision for model in authors])


def rewording_key(editors: Editors) -> str:
    return work_key(Editors.__module__, [model.revision for model in editors])


def rows_key(settings: GenerateSettings) -> str:
    sampler = work_key(find_preset(settings.preset).draw.__module__, settings.recipe())
    return work_key("tcse.generation.rows", sampler)

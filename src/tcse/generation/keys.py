"""What each stage's kept work depends on, beside its items."""

from tcse.common.keys import work_key
from tcse.generation.presets.protocol import find_preset
from tcse.generation.questions.free import Askers
from tcse.generation.questions.rewording.editors import Editors
from tcse.generation.questions.writers import Authors
from tcse.schemas.settings import GenerateSettings


def sentences_key(settings: GenerateSettings) -> str:
    return work_key("tcse.generation.drafting", find_preset(settings.preset).drafter.key(settings))


def models_key(models: Authors | Editors | Askers) -> str:
    """The code that does their work is in the module that names them."""
    return work_key(type(models).__module__, [model and model.revision for model in models])


def rows_key(settings: GenerateSettings) -> str:
    sampler = work_key(
        find_preset(settings.preset).draw.__module__, settings.recipe(), settings.as_of
    )
    return work_key("tcse.generation.rows", sampler)

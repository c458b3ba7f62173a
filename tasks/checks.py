"""Refuse a run that is sure to fail. This needs no Prefect, so it can answer at once."""

from collections.abc import Sequence

from tcse.models.hardware import choose_device
from tcse.models.hub import Model
from tcse.models.parser import pipeline_folder
from tcse.models.questions import find_question_model
from tcse.schemas.settings import GenerateSettings
from tcse.sources.articles import check_sources
from tcse.store.home import Home


def check_generation(sources: Sequence[str], out: str, settings: GenerateSettings) -> Model:
    """Return the question model, pinned to its present revision."""
    check_sources(sources, settings)
    model = find_question_model(settings.questions)
    pipeline_folder(settings.spacy_model)
    if settings.questions.device == "cuda" and not settings.compute.scheduler:
        choose_device("cuda")
    Home(out).check_writable()
    return model

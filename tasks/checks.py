"""Refuse a run that is sure to fail. This needs no Prefect, so it can answer at once."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import ValidationError

from tcse.common import store
from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device
from tcse.common.locations import locate
from tcse.common.pages import REPORT
from tcse.generation.presets.protocol import find_preset
from tcse.generation.questions.rewording.editors import find_editors
from tcse.generation.questions.writers import Authors, find_authors
from tcse.rankers.models import find_ranking_model
from tcse.rankers.retrieval.evaluate import RankerEvaluation, plan_rankings
from tcse.rankers.shortening import find_shortener
from tcse.rankers.training.train import RankerTraining
from tcse.readers.evaluate import Evaluation, plan_evaluations
from tcse.readers.folders import find_reader
from tcse.readers.train import Training
from tcse.release.home import Home
from tcse.schemas import reading
from tcse.schemas.llm import LlmSettings
from tcse.schemas.settings import GenerateParameters, GenerateSettings, Settings
from tcse.schemas.study import StudyParameters
from tcse.sources.articles import check_sources
from tcse.sources.questions import read_questions
from tcse.time.documents import today
from tcse.training.folders import training_record
from tcse.training.job import ModelJob


def check_generation(
    sources: Sequence[str], out: str, settings: GenerateSettings
) -> Authors | None:
    """Return the question models, if there are any."""
    check_sources(sources, settings)
    today(settings.as_of)
    try:
        LlmSettings(endpoint=settings.questions.endpoint)
    except ValidationError as error:
        raise TcseError(
            f"bad setting questions.endpoint: {error.errors()[0]['ctx']['error']}"
        ) from None
    preset = find_preset(settings.preset)
    authors = find_authors(settings.questions) if preset.needs_questions else None
    preset.drafter.versions(settings)
    has_models = authors or find_editors(settings)
    if has_models and settings.questions.device == "cuda" and not settings.compute.scheduler:
        choose_device("cuda")
    Home(out).check()
    return authors


def check_training(
    release: str | Sequence[str], out: str, settings: reading.TrainSettings
) -> ModelJob:
    return (Training if settings.task == "reader" else RankerTraining)(release, out, settings)


def task_of(models: Sequence[str], settings: reading.EvaluateSettings) -> str:
    """A trigger names only the model, so one that tcse trained tells its own task."""
    if settings.task or settings.llm.endpoint:
        return settings.task or "reader"
    records = (training_record(Path(model).expanduser()) for model in models)
    return next((record.task for record in records if record), "reader")


def check_rankings(
    models: Sequence[str], data: str | Sequence[str], out: str, settings: reading.EvaluateSettings
) -> dict[str, RankerEvaluation]:
    if not isinstance(data, str):
        if len(data) > 1:
            raise TcseError("a retriever or a reranker is tested on one --data at a time")
        data = data[0]
    store.check_folder(locate(out), *REPORT)
    return plan_rankings(models, data, locate(out), settings)


def check_evaluation(
    models: Sequence[str], data: str | Sequence[str], out: str, settings: reading.EvaluateSettings
) -> dict[str, Evaluation]:
    if settings.ranking != reading.EvaluateSettings().ranking:
        raise TcseError("--retriever and the ranking settings need --task retriever or reranker")
    store.check_folder(locate(out), *REPORT)
    return plan_evaluations(models, data, locate(out), settings, find_shortener(settings))


def _check_models(
    models: Sequence[str], data: str | Sequence[str], out: str, settings: reading.EvaluateSettings
) -> None:
    check = check_evaluation if task_of(models, settings) == "reader" else check_rankings
    check(models, data, out, settings)


def _check_chain(sources: Sequence[str], out: str, settings: reading.ChainSettings) -> None:
    if settings.train.task == "reader":
        find_reader(settings.base_model, settings.train.revision, settings.train.new_head)
    else:
        find_ranking_model(settings.base_model, settings.train.task, settings.train.revision)
    if settings.train.timeqa:
        read_questions(settings.train.timeqa)
    check_generation(sources, f"{out}/dataset", settings.generate)


# Each flow's parameters, and its check. The last two read all their data, so they check once.
FLOWS: dict[str, tuple[type[Settings], Callable[..., object]]] = {
    "generate": (GenerateParameters, check_generation),
    "train": (reading.TrainParameters, check_training),
    "evaluate": (reading.EvaluateParameters, _check_models),
    "chain": (reading.ChainParameters, _check_chain),
    "experiment": (reading.ExperimentParameters, lambda **_: None),
    "study": (StudyParameters, lambda **_: None),
}

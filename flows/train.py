"""Multi-task training, as in section 3.2 of the paper: L = L_RC + λ · L_TCSE. Or a ranker's."""

from typing import Annotated

from pydantic import Field

from tcse.release.release import Release
from tcse.schemas.reading import TrainSettings
from tcse.tasks import events
from tcse.tasks.checks import check_training
from tcse.tasks.deployed import with_saved
from tcse.tasks.flows import flow
from tcse.tasks.progress import logs_in_the_ui
from tcse.tasks.readers import train_model

ReleasePath = Annotated[str, Field(description="A release or its home; empty for TimeQA alone.")]
Out = Annotated[str, Field(description="The model's folder. If empty, one under out/models.")]


@flow("train on {release}")
def train(
    release: ReleasePath = "", out: Out = "", settings: TrainSettings = TrainSettings()
) -> str:
    """Train an extractive reader, a retriever or a reranker, and return its folder."""
    with logs_in_the_ui():
        settings = with_saved(settings)
        name = Release.open(release).root.name if release else "timeqa"
        suffix = "" if settings.task == "reader" else f"-{settings.task}"
        training = check_training(release, out or f"out/models/{name}{suffix}", settings)
        train_model(training.settings.model, training)
        if events.announces(settings.announce):
            data = str(training.release.root) if training.release else settings.timeqa
            events.announce(events.TRAINED, str(training.out), data=data)
    return str(training.out)

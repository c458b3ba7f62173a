"""Multi-task training, as in section 3.2 of the paper: L = L_RC + λ · L_TCSE. Or a ranker's."""

from typing import Annotated

from pydantic import Field

from tcse.schemas.reading import TrainSettings
from tcse.tasks import events
from tcse.tasks.checks import check_training
from tcse.tasks.deployed import with_saved
from tcse.tasks.flows import flow
from tcse.tasks.progress import logs_in_the_ui
from tcse.tasks.readers import train_model

Releases = Annotated[
    Annotated[str, Field(title="One")] | Annotated[list[str], Field(title="Several")],
    Field(description="Releases, or their homes."),
]
Out = Annotated[str, Field(description="The model's folder. If empty, a new one in out/models.")]


@flow("train on {release}")
def train(release: Releases = "", out: Out = "", settings: TrainSettings = TrainSettings()) -> str:
    """Train an extractive reader, a retriever or a reranker, and return its folder."""
    with logs_in_the_ui():
        settings = with_saved(settings)
        training = check_training(release, out, settings)
        train_model(training.settings.model, training)
        if events.announces(settings.announce):
            data = str(training.releases[0].root) if training.releases else settings.timeqa
            events.announce(events.TRAINED, str(training.out), data=data)
    return str(training.out)

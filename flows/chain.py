"""Generate, train and evaluate in one run, with no deployment and no trigger."""

from tcse.flows.evaluate import evaluate
from tcse.flows.generate import generate
from tcse.flows.train import train
from tcse.schemas.reading import ChainSettings
from tcse.tasks.flows import flow


@flow("chain {out}")
def chain(sources: list[str], out: str, settings: ChainSettings = ChainSettings()) -> str:
    """Return the folder in which the model is compared before and after its training."""
    release = generate(sources, f"{out}/dataset", settings.generate)
    model = train(release, f"{out}/model", settings.train)
    return evaluate([settings.base_model, model], release, f"{out}/evaluation", settings.evaluate)

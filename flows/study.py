"""How much preceding context answer selection needs, as in Medveď, Sabol and Horák's study."""

import logging
from functools import partial
from typing import Annotated

from prefect.artifacts import create_table_artifact
from pydantic import Field

from tcse.rankers.study import results
from tcse.rankers.study.plan import Study
from tcse.rankers.study.search import choose_recipes
from tcse.schemas.settings import ComputeSettings
from tcse.schemas.study import StudySettings
from tcse.tasks.deployed import with_saved
from tcse.tasks.flows import flow
from tcse.tasks.pool import Pool
from tcse.tasks.progress import ProgressBar, logs_in_the_ui
from tcse.tasks.selectors import run_rankers

log = logging.getLogger(__name__)

Data = Annotated[
    list[str], Field(min_length=1, description="SQAD, SQuAD, SelQA or WikiQA data, or a release.")
]
Out = Annotated[str, Field(min_length=1, description="A folder or URL, which keeps each selector.")]


@flow("study {out}")
def study(data: Data, out: Out = "out/study", settings: StudySettings = StudySettings()) -> str:
    """Train and test a grid of answer selectors, and return the folder with the report."""
    settings = with_saved(settings)
    compute = ComputeSettings(workers=settings.workers, scheduler=settings.scheduler)
    with logs_in_the_ui(), Pool(compute) as pool:
        plan = Study(data, out, settings)
        run = partial(run_rankers, plan, pool, progress := ProgressBar("study-progress"))

        plan.prepare()  # entities, noun phrases, word vectors and sentence vectors
        run("Baselines", plan.baselines())
        grid = list(plan.grid(choose_recipes(plan, partial(run, "Trials"))))
        run("Selectors", [cell for _, cell in grid])

        metrics = results.write_results(plan, grid)
        table = results.table(metrics)
        create_table_artifact(table, "study-scores", " ".join(metrics.findings))
        for row in table:
            log.info("  %-30sMAP %s", row["ranker"], row["MAP"])
        for finding in metrics.findings:
            log.info(finding)
        progress.show(100, "Done")
    return str(plan.out)

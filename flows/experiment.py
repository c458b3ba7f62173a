"""The paper's tables 1 to 4 and figures 3 and 4."""

import logging
from typing import Annotated

from prefect.artifacts import create_table_artifact
from pydantic import Field

from tcse.common import pages
from tcse.common.locations import locate
from tcse.readers.comparison import compare, summary
from tcse.readers.experiment import Experiment
from tcse.schemas.reading import ExperimentSettings
from tcse.schemas.scores import Result
from tcse.tasks.deployed import with_saved
from tcse.tasks.flows import flow
from tcse.tasks.progress import logs_in_the_ui
from tcse.tasks.readers import evaluate_reader, show_report, train_model

log = logging.getLogger(__name__)

Releases = Annotated[
    dict[str, str], Field(description='Each gives an arm, as in {"TCSE": "out/dataset"}.')
]
Tests = Annotated[list[str], Field(description="TimeQA files. No arm trains on their pages.")]
Out = Annotated[str, Field(description="A local folder, which keeps each finished run.")]


@flow("experiment {out}")
def experiment(
    releases: Releases,
    tests: Tests = [],
    out: Out = "out/experiment",
    settings: ExperimentSettings = ExperimentSettings(),
) -> str:
    """Train and test every arm with every seed, and return the folder with the report."""
    with logs_in_the_ui():
        plan = Experiment(releases, tests, out, with_saved(settings))
        results: dict[str, dict[str, list[Result]]] = {}
        for run in plan.runs():
            label = f"{run.arm.name}, seed {run.seed}"
            if training := plan.training(run):
                train_model(label, training)
            for test, evaluation in plan.evaluations(run):
                result = evaluate_reader(f"{label}, {test}", evaluation).unquote()
                results.setdefault(test, {}).setdefault(run.arm.name, []).append(result)

        scores = {test: compare(plan.arms(), runs) for test, runs in results.items()}
        figures = {"tests": scores, "settings": plan.recipe()}
        pages.write_report(locate(out), figures, "readers/pages/experiment.html", **figures)
        table = summary(scores)
        create_table_artifact(table, "experiment-scores", "Means over seeds, with 95% intervals")
        for row in table:
            log.info(", ".join(f"{name}: {value}" for name, value in row.items() if value))
        show_report(plan.out, "experiment-report")
    return str(plan.out)

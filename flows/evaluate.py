"""EM and F1, and the time and context awareness of section 3.3 of the paper."""

from pathlib import PurePath
from typing import Annotated

from pydantic import Field

from tcse.common.locations import locate
from tcse.schemas.reading import EvaluateSettings
from tcse.scoring.verdicts.gate import failure_of
from tcse.tasks.checks import check_evaluation, check_rankings, task_of
from tcse.tasks.deployed import with_saved
from tcse.tasks.flows import flow
from tcse.tasks.progress import logs_in_the_ui
from tcse.tasks.rankers import compare_rankers, evaluate_ranker
from tcse.tasks.readers import compare_readers, evaluate_reader, show_report

Models = Annotated[
    list[str], Field(min_length=1, description="Hub names, folders, or an endpoint's models.")
]
Data = Annotated[
    Annotated[str, Field(title="One")] | Annotated[list[str], Field(title="Several", min_length=1)],
    Field(description="A release, a file of questions or a BEIR folder; or several releases."),
]
Out = Annotated[str, Field(description="A folder or URL. If empty, one under out/evaluations.")]


@flow("evaluate on {data}")
def evaluate(
    models: Models, data: Data, out: Out = "", settings: EvaluateSettings = EvaluateSettings()
) -> str:
    """Score models, and return the folder with metrics.json and report.html."""
    with logs_in_the_ui():
        settings = with_saved(settings)
        folder = locate(out or f"out/evaluations/{PurePath(models[0]).name}")
        if task_of(models, settings) != "reader":
            rankers = check_rankings(models, data, str(folder), settings)
            compare_rankers(
                folder, {n: evaluate_ranker(n, r).unquote() for n, r in rankers.items()}
            )
            show_report(folder, "evaluate-report")
        else:
            plan = check_evaluation(models, data, str(folder), settings)
            results = {name: evaluate_reader(name, each).unquote() for name, each in plan.items()}
            compare_readers(folder, results)
            show_report(folder, "evaluate-report")
            for result in results.values():
                if failure := failure_of(result.metrics, settings.gate):
                    raise failure
    return str(folder)

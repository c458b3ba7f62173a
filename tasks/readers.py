"""The tasks of training and evaluation, and what they show in the Prefect UI."""

import logging
from collections.abc import Mapping
from typing import Any

from prefect.artifacts import create_markdown_artifact, create_table_artifact
from prefect.utilities.annotations import quote
from upath import UPath

from tcse.common import pages
from tcse.common.errors import without_secrets
from tcse.readers import reports
from tcse.readers.evaluate import Evaluation
from tcse.schemas.scores import Metrics, Result
from tcse.scoring.verdicts.reports import SUMMARY
from tcse.tasks.pool import task
from tcse.tasks.progress import ProgressBar
from tcse.training.job import ModelJob

log = logging.getLogger(__name__)


@task("Train {label}")
def train_model(label: str, training: ModelJob) -> None:
    progress = ProgressBar("train-progress")
    record = training.run(lambda part, line: progress.show(95 * part, line))
    card = pages.render(training.CARD, record=record, folder=str(training.out))
    _, _, body = card.split("---\n", 2)
    create_markdown_artifact(body, "train-card", "Where the model is, and what it was trained on")
    log.info("The model is in %s", training.out)
    progress.show(100, "Done")


def show_report(folder: UPath, key: str) -> None:
    report = without_secrets(str(folder / "report.html"))
    text = f"The report is {pages.as_markdown(report)}, with metrics.json beside it."
    create_markdown_artifact(text, key, "Where the report is")
    log.info("The report is %s", report)


@task("Evaluate {label}")
def evaluate_reader(label: str, evaluation: Evaluation) -> Any:
    """The Result is quoted, or Prefect would walk through it question by question."""
    progress = ProgressBar("evaluate-progress")
    result = evaluation.run(lambda part, line: progress.show(95 * part, line))
    if result.metrics.verdicts:
        _show_verdicts(label, result.metrics, evaluation.out)
    else:
        _show_scores(label, result)
    progress.show(100, "Done")
    return quote(result)


def _show_verdicts(label: str, metrics: Metrics, folder: UPath) -> None:
    log.info("%s: %s", label, ", ".join(f"{n:,} {each}" for each, n in metrics.verdicts.items()))
    summary = (folder / SUMMARY).read_text(encoding="utf-8")
    create_markdown_artifact(summary, "evaluate-verdicts", "The verdicts, and what to fix")


def _show_scores(label: str, result: Result) -> None:
    metrics = result.metrics
    log.info("%s, on %s questions, with 95%% intervals:", label, f"{metrics.n:,}")
    for name, figure in reports.row(metrics).items():
        log.info("  %-14s%s", name, figure)
    if metrics.replies:
        counts = (f"{n:,} {status.replace('_', ' ')}" for status, n in metrics.replies.items())
        log.info("  %-14s%s", "replies", ", ".join(counts))
    caveat = f"Note: {reports.TCAS_CAVEAT}." if metrics.trained_on_tcse and metrics.n_tcas else ""
    if caveat:
        log.info("  %s", caveat)
    parts = {"all": metrics, **metrics.by_specifier, **metrics.by_kind}
    parts |= metrics.by_granularity | metrics.by_distance | metrics.by_level | metrics.by_steps
    parts |= {f"reasoning: {name}": scores for name, scores in metrics.by_reasoning.items()}
    scores = [{"questions": name, "n": s.n, **reports.row(s)} for name, s in parts.items()]
    create_table_artifact(scores, "evaluate-scores", f"{pages.as_markdown(label)}. {caveat}")
    errors = [
        {
            "question": error.question.question,
            "gold": "; ".join(error.question.answers),
            "predicted": error.reply or error.prediction.answer,
            "abstained": error.prediction.abstain,
            "passage": "".join(piece.text for piece in error.pieces),
        }
        for error in reports.worst_errors(result.questions, result.predictions)
    ]
    if errors:
        create_table_artifact(errors, "evaluate-errors", "Its worst mistakes")


def compare_readers(folder: UPath, results: Mapping[str, Result]) -> None:
    """One reader's own report is already there."""
    if len(results) > 1:
        reports.write_comparison(folder, results)
        table = [{"model": name, **reports.row(run.metrics)} for name, run in results.items()]
        create_table_artifact(table, "evaluate-comparison", "The models side by side")

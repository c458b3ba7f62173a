"""A run's verdicts as a page, a Markdown summary and JUnit's XML."""

import logging
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from upath import UPath

from tcse.common import pages, store
from tcse.schemas.scores import Gate, Metrics, Origin, Prediction, Question
from tcse.schemas.tables import NOW
from tcse.scoring.predictions import PREDICTIONS, predictions_file, read_predictions
from tcse.scoring.verdicts.findings import findings_of
from tcse.scoring.verdicts.gate import failure_of
from tcse.time.documents import today
from tcse.time.periods import from_iso

log = logging.getLogger(__name__)

SUMMARY, JUNIT = "summary.md", "junit.xml"
FILES = (PREDICTIONS, *pages.REPORT, SUMMARY, JUNIT)

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def conclude(
    metrics: Metrics,
    questions: Sequence[Question],
    predictions: Mapping[str, Prediction],
    gate: Gate,
    out: UPath | None,
) -> Metrics:
    """Add whose fault each miss is and the gate's result, and write the files."""
    _warn_of_ended(questions)
    findings = findings_of(questions, predictions, _last_verdicts(out) if out else None)
    failure = failure_of(metrics, gate)
    metrics = metrics.model_copy(
        update={
            "faults": dict(Counter(each.fault for each in findings if each.fault)),
            "passed": not failure if gate.is_set else None,
        }
    )
    if out:
        misses = [each for each in findings if each.verdict != "right"]
        values = {"metrics": metrics, "findings": findings, "misses": misses}
        values |= {"gate": gate, "failure": failure}
        origin = Origin(**{name: getattr(metrics, name) for name in Origin.model_fields})
        store.keep(out / PREDICTIONS, predictions_file(predictions.values(), origin))
        pages.write_report(out, metrics, "scoring/verdicts/pages/report.html", **values)
        for name in (SUMMARY, JUNIT):
            text = pages.render(f"scoring/verdicts/pages/{name}", **values)
            store.keep(out / name, _NOT_XML.sub("", text).encode())
    return metrics


def _last_verdicts(out: UPath) -> dict[str, str] | None:
    last = read_predictions(out / PREDICTIONS)[0] if (out / PREDICTIONS).exists() else {}
    return {each.question_id: each.verdict for each in last.values() if each.verdict} or None


def _warn_of_ended(questions: Sequence[Question]) -> None:
    present = (v for q in questions if q.time == NOW for v in q.values if v.verdict == "right")
    if ended := [v.end for v in present if v.end and from_iso(v.end).possible < today("").possible]:
        log.warning("An answer for now ended on %s: generate the release again", min(ended))

"""Questions, predictions and scores, whichever dataset they come from."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from tcse.schemas.tables import Candidate

VERDICTS = ("right", "stale", "premature", "wrong", "abstained", "unjudged")


class Value(NamedTuple):
    """One that a question's timeline has, and the verdict on a reply that gives it."""

    text: str
    verdict: str
    aliases: Sequence[str] = ()
    start: str = ""
    end: str = ""
    place: str = ""
    statement: str = ""


class Question(NamedTuple):
    id: str
    question: str
    context: str
    answers: Sequence[str]  # empty if it is unanswerable
    starts: Sequence[int]  # of the answers; -1 where the place is unknown
    group: str  # its page or template, which the bootstrap resamples
    specifier: str
    candidates: Sequence[Candidate] = ()
    kind: str = ""
    twins: str = ""  # its group of twins, if all of them are asked
    time: str = ""  # as the question words it, if that is known
    identity: str = ""  # the same in every release
    values: Sequence[Value] = ()  # only if it is asked without its passage
    level: int = 0  # of histories
    reasoning: str = ""
    steps: int = 0
    support: Sequence[str] = ()  # the statements that its answer rests on


# What became of a reply in free text. The last three are wrong, whatever the question.
STATUSES = ("answered", "abstained", "unreadable", "cut_off", "failed")
FAULTS = STATUSES[2:]


class Prediction(NamedTuple):
    """A row of predictions.parquet. `answer` is what the reader says when it is made to."""

    id: str
    answer: str
    abstain: bool = False
    start: int = -1
    end: int = -1
    margin: float = 0.0  # the answer's score less the score of not answering
    reply: str = ""  # the free text that the answer was read from, or why a request failed
    status: str = ""  # one of STATUSES, for free text
    verdict: str = ""  # one of VERDICTS, for a question without its passage
    question_id: str = ""
    retrieved: Sequence[str] = ()  # the passages that the system says it used


class Scores(BaseModel):
    """Percentages. One is None where no question counts towards it."""

    n: int
    em: float | None
    f1: float | None
    answerable_f1: float | None
    unanswerable_accuracy: float | None
    ta: float | None
    ca: float | None
    tcas: float | None
    consistency: float | None = None
    n_tcas: int
    intervals: dict[str, tuple[float, float]]


class Selection(BaseModel):
    """Which of a dataset's questions were asked."""

    split: str = "test"
    limit: int | None = None
    seed: int = 0
    passages: str = "whole"
    only_titles: list[str] = []

    @property
    def is_bare(self) -> bool:
        return self.passages == "none"


class Origin(BaseModel):
    """What predictions.parquet records of the evaluation that wrote it."""

    selection: Selection = Selection()
    model: str = ""
    model_revision: str = ""
    trained_on_tcse: bool | None = None
    seen_articles: int = 0  # of those that it is tested on, how many it was trained on
    threshold: float | None = None
    threshold_from: str = ""
    selector: str = ""
    seconds: float | None = None  # to select and to answer
    llm: dict[str, Any] = {}  # how a language model was asked


class Metrics(Origin, Scores):
    """metrics.json."""

    by_specifier: dict[str, Scores]
    by_kind: dict[str, Scores] = {}
    by_granularity: dict[str, Scores] = {}
    by_distance: dict[str, Scores] = {}
    by_reasoning: dict[str, Scores] = {}
    by_steps: dict[str, Scores] = {}
    by_level: dict[str, Scores] = {}
    by_length: dict[str, Scores] = {}  # of the passage
    replies: dict[str, int] = {}  # in free text, by status
    picked: dict[str, int]  # how often the answer fell in each kind of candidate
    verdicts: dict[str, int] = {}
    faults: dict[str, int] = {}  # of the misses: retrieval or reading
    passed: bool | None = None  # the gate, if there is one
    missing: int
    data: str = ""


class Gate(NamedTuple):
    max_stale: int | None = None
    fail_under: float | None = None

    @property
    def is_set(self) -> bool:
        return self != Gate()


class Result(NamedTuple):
    metrics: Metrics
    questions: list[Question]
    predictions: dict[str, Prediction]


class Change(BaseModel):
    """A trained ranker's MRR on validation questions, beside its starting model's."""

    questions: str
    n: int
    before: float
    gain: tuple[float, float, float]  # paired, with its 95% interval

    @property
    def is_worse(self) -> bool:
        """By a point or more, or by less but surely."""
        return self.gain[0] <= -1 or self.gain[2] < 0

    def __str__(self) -> str:
        gain, low, high = self.gain
        verdict = "WORSE than" if self.is_worse else "better than" if low > 0 else "as good as"
        return (
            f"On {self.n:,} questions {self.questions}, it is {verdict} the model that it started "
            f"from: MRR {self.before + gain:.1f} against {self.before:.1f} "
            f"({low:+.1f} to {high:+.1f})."
        )


class TrainingRecord(BaseModel):
    """tcse.json, in a trained model's folder."""

    format_version: int = 1
    key: str
    base_model: str
    base_revision: str
    trained_on_tcse: bool
    data: dict[str, str]
    examples: dict[str, int]
    skipped: dict[str, int]
    steps: int
    settings: dict[str, Any]
    thresholds: dict[str, float] = {}  # for a "release" and for a "file"
    losses: list[float] = []
    task: str = "reader"
    changes: list[Change] = []
    has_ordered_years: bool = False  # its vectors of years, which are ordered only once

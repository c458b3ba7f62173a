"""tcse train, evaluate, score, chain and experiment."""

from typing import Annotated

from typer import Argument, Option

from tcse.cli.options import Articles, Config, Out, Sample, Seed, Sources
from tcse.cli.running import run_flow

Model = Annotated[
    str | None, Option(metavar="NAME", help="The model to start from: a Hub name or a folder.")
]
TimeQA = Annotated[
    str | None,
    Option(metavar="FILE", help="A TimeQA or SQuAD file, or a name such as timeqa:train.hard."),
]
MaxSteps = Annotated[int | None, Option(metavar="N", help="Train for this many steps.")]
Passages = Annotated[
    str | None, Option(metavar="MODE", help="whole, or focused for a TimeQA page's key paragraphs.")
]
Split = Annotated[
    str | None, Option(metavar="NAME", help="train, validation, test (the default) or all.")
]
Task = Annotated[
    str | None, Option(metavar="NAME", help="reader (the default), retriever or reranker.")
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a finished model in --out.")]
MaxStale = Annotated[
    int | None, Option(metavar="N", min=0, help="Exit with 3 if more answers are stale.")
]
FailUnder = Annotated[
    float | None,
    Option(metavar="EM", min=0, max=100, help="Exit with 3 if a smaller percentage is right."),
]
_DATA = Option("--data", metavar="RELEASE|FILE", help="A release, or a TimeQA or SQuAD file.")


def train(
    release: Annotated[
        list[str] | None,
        Argument(
            metavar="[RELEASE]...",
            help="One or several. With none, a reader trains on TimeQA alone.",
        ),
    ] = None,
    out: Out = None,
    task: Task = None,
    model: Model = None,
    timeqa: TimeQA = None,
    replay: Annotated[
        str | None, Option(metavar="FILE", help="Ordinary SQuAD questions to keep in practice.")
    ] = None,
    max_steps: MaxSteps = None,
    preset: Annotated[
        str | None, Option(metavar="NAME", help="default, paper or histories.")
    ] = None,
    tcse_weight: Annotated[
        float | None, Option(metavar="X", help="λ, the weight of the TCSE loss.")
    ] = None,
    tcse_ratio: Annotated[
        float | None, Option(metavar="X", help="k, the TCSE rows for each TimeQA row.")
    ] = None,
    passages: Passages = None,
    new_head: Annotated[
        bool, Option("--new-head", help="Add a span head to an encoder that has none.")
    ] = False,
    exclude_text: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="Leave out the rows that mention this. Repeatable."),
    ] = None,
    seed: Seed = None,
    overwrite: Overwrite = False,
    config: Config = None,
) -> None:
    """Train a reader, a retriever or a reranker, and print its folder."""
    run_flow("train", locals())


def evaluate(
    models: Annotated[
        list[str] | None,
        Argument(
            metavar="MODEL...", help="Hub names, folders, or the names that an endpoint knows."
        ),
    ] = None,
    data: Annotated[
        list[str] | None,
        Option(
            metavar="RELEASE|FILE",
            help="A release, or a TimeQA or SQuAD file. For a ranker, also SelQA, WikiQA or BEIR. "
            "Repeat it to test on several releases, such as the levels of histories.",
        ),
    ] = None,
    out: Out = None,
    task: Task = None,
    split: Split = None,
    limit: Sample = None,
    passages: Annotated[
        str | None,
        Option(
            metavar="MODE",
            help="whole; focused, for a TimeQA page's key paragraphs; or none, which sends the "
            "questions of all splits alone, to test a RAG system.",
        ),
    ] = None,
    max_stale: MaxStale = None,
    fail_under: FailUnder = None,
    validation: Annotated[
        str | None, Option(metavar="FILE", help="Questions on which to choose when to abstain.")
    ] = None,
    selector: Annotated[
        str | None,
        Option(
            metavar="RANKER",
            help="Shorten long passages first: bm25, cross-encoder, a ranker or a study's folder.",
        ),
    ] = None,
    retriever: Annotated[
        str | None,
        Option(metavar="NAME", help="What finds the passages for a reranker. bm25 by default."),
    ] = None,
    endpoint: Annotated[
        str | None,
        Option(metavar="URL", help="An OpenAI-style API. Its key is read from TCSE_API_KEY."),
    ] = None,
    question_field: Annotated[
        str | None, Option(metavar="NAME", help="Post plain JSON, with the question in this field.")
    ] = None,
    answer_field: Annotated[
        str | None, Option(metavar="NAME", help="The field of its reply; answer by default.")
    ] = None,
    seed: Seed = None,
    config: Config = None,
) -> None:
    """Score a RAG system, readers, language models or rankers, and write a report."""
    run_flow(
        "evaluate",
        locals(),
        endpoint="llm.endpoint",
        question_field="llm.question_field",
        answer_field="llm.answer_field",
        retriever="ranking.retriever",
    )


def score(
    predictions: Annotated[
        str,
        Argument(
            metavar="PREDICTIONS",
            help="JSON from id to answer; or JSON Lines, CSV or Parquet with an id and an answer.",
        ),
    ],
    data: Annotated[str, _DATA],
    split: Split = None,
    free_text: Annotated[
        bool, Option("--free-text", help="Find each answer in a language model's reply.")
    ] = False,
    passages: Annotated[
        str | None, Option(metavar="none", help="They are replies to the questions alone.")
    ] = None,
    max_stale: MaxStale = None,
    fail_under: FailUnder = None,
    out: Out = None,
) -> None:
    """Score any system's answers, and print the figures as JSON."""
    from tcse.schemas.scores import Gate
    from tcse.scoring.score import score as score_file
    from tcse.scoring.verdicts.gate import failure_of

    gate = Gate(max_stale, fail_under)
    metrics = score_file(predictions, data, split, free_text, passages, gate, out)
    print(metrics.model_dump_json(indent=2))
    if failure := failure_of(metrics, gate):
        raise failure


def chain(
    sources: Sources = None,
    out: Out = None,
    limit: Articles = None,
    model: Model = None,
    timeqa: TimeQA = None,
    max_steps: MaxSteps = None,
    overwrite: Overwrite = False,
    config: Config = None,
) -> None:
    """Generate, train and evaluate, with no server to set up."""
    run_flow(
        "chain",
        locals(),
        limit="generate.limit",
        model="train.model",
        timeqa="train.timeqa",
        max_steps="train.max_steps",
        overwrite="train.overwrite",
    )


def experiment(
    config: Annotated[str, Argument(metavar="FILE", help="The experiment's parameter file.")],
    out: Out = None,
    overwrite: Overwrite = False,
) -> None:
    """Run the paper's tables from a parameter file. A second run resumes."""
    run_flow("experiment", locals(), overwrite="train.overwrite")

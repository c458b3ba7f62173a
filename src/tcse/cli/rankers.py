"""tcse study and tcse select."""

import json
from typing import Annotated

from typer import Argument, Option

from tcse.cli.options import Config, Out, Sample, Scheduler, Seed, Workers
from tcse.cli.running import run_flow


def study(
    data: Annotated[
        list[str] | None,
        Argument(metavar="DATA...", help="SQAD, SQuAD, SelQA or WikiQA data, or a release."),
    ] = None,
    out: Out = None,
    preset: Annotated[str | None, Option(metavar="NAME", help="default, paper or czech.")] = None,
    vectors: Annotated[
        str | None, Option(metavar="FILE", help="A word2vec or fastText file, or a spaCy pipeline.")
    ] = None,
    encoder: Annotated[
        list[str] | None, Option(metavar="NAME", help="An encoder to try as context. Repeatable.")
    ] = None,
    ranker: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A retriever or reranker to add to the table. Repeatable."),
    ] = None,
    limit: Sample = None,
    trials: Annotated[
        int | None, Option(metavar="N", help="Optuna trials for each context type.")
    ] = None,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    config: Config = None,
) -> None:
    """Measure how much context answer selection needs, in a report."""
    run_flow("study", locals(), encoder="encoders", ranker="rankers")


def select(
    ranker: Annotated[
        str,
        Argument(
            metavar="RANKER",
            help="A retriever, a reranker, a study or a selector; or first, bm25 or cross-encoder.",
        ),
    ],
    question: Annotated[str, Argument(metavar="QUESTION")],
    document: Annotated[str, Argument(metavar="FILE", help="Plain text, or a .vert file.")],
    top: Annotated[int, Option(min=1, metavar="N", help="How many sentences to print.")] = 5,
    title: Annotated[
        str | None, Option(metavar="TEXT", help="The document's title; the file's name by default.")
    ] = None,
) -> None:
    """Print a question's best sentences in a file, as JSON Lines."""
    from tcse.rankers.best_sentences import rank_file
    from tcse.rankers.sentence_rankers import find_ranker

    for choice in rank_file(find_ranker(ranker), question, document, title)[:top]:
        print(json.dumps(choice._asdict(), ensure_ascii=False))

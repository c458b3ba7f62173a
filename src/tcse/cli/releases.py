"""tcse verify, tcse show and tcse export. They need neither Prefect nor torch."""

import sys
from typing import Annotated

from typer import Option

from tcse.cli.options import ReleaseArgument
from tcse.common.errors import TcseError

_COLOURS = {"BC": "green", "CC": "yellow", "TC": "cyan", "BI": "dim"}


def verify(release: ReleaseArgument) -> None:
    """Check every row, count and checksum of a release."""
    from tcse.release import floors, summary
    from tcse.release.release import Release
    from tcse.release.verification import Verdict

    opened = Release.open(release)
    verdict = Verdict(opened)
    if verdict.problems:
        print(*verdict.problems, sep="\n", file=sys.stderr)
        raise TcseError(f"{opened.root} fails verification (problems: {verdict.problem_count:,})")
    print(*summary.blind_lines(verdict.blind_rules), *floors.lines(verdict.floors), sep="\n")
    print(f"OK: {opened.manifest.rows:,} rows and {len(opened.manifest.checksums)} files verified")


def show(
    release: ReleaseArgument,
    examples: Annotated[int, Option(min=0, metavar="N", help="How many rows to show.")] = 3,
    split: Annotated[str, Option(metavar="NAME", help="The split to take them from.")] = "all",
) -> None:
    """Show a release's figures and a few coloured examples."""
    from rich.console import Console

    from tcse.release import summary
    from tcse.release.release import Release

    opened = Release.open(release)
    rows = summary.examples(opened, examples, split)
    out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    out.print(str(opened.root), style="bold")
    out.print(*summary.lines(opened.manifest), sep="\n")
    for row in rows:
        out.print(f"\n{row.question}  → {''.join(row.answers.text) or '(no answer)'}", style="bold")
        for c in row.candidates:
            out.print(f"  {c.label}  {row.context[c.start : c.end]}", style=_COLOURS.get(c.label))
    if rows:
        out.print("\nBC: right event and time. CC: right event. TC: right time. BI: neither.")
        out.print(summary.nature(opened.manifest))


def export(
    release: ReleaseArgument,
    out: Annotated[str, Option(metavar="DIR", help="The folder or URL to write to.")],
    to: Annotated[
        str,
        Option(
            "--format",
            metavar="NAME",
            help="squad, timeqa, all (both), facts, csv, ragas, deepeval, promptfoo, triplets, "
            "beir, chat, reasoning, preference or lm-eval.",
        ),
    ] = "all",
    split: Annotated[str, Option(metavar="NAME", help="The split to write.")] = "all",
) -> None:
    """Write a release for other tools: readers, retrievers, trainers and test harnesses."""
    from tcse.rankers.retrieval.exports import FORMATS
    from tcse.release import export_tests
    from tcse.release.export import export_release
    from tcse.release.release import Release

    for path in export_release(
        Release.open(release), out, to.lower(), split, FORMATS | export_tests.FORMATS
    ):
        print(path)

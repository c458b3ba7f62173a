"""tcse generate, preview, prune and serve."""

from typing import Annotated

from typer import Argument, Option

from tcse.cli.options import Articles, Config, Scheduler, Seed, Sources, Workers
from tcse.cli.running import run_flow

Preset = Annotated[
    str | None, Option(metavar="NAME", help="default, paper, rich, histories or excerpts.")
]
Writer = Annotated[str | None, Option(metavar="NAME", help="What writes questions: t5 or rules.")]
Keep = Annotated[
    int | None, Option(min=1, metavar="N", help="Remove all but the newest N releases.")
]


def generate(
    sources: Sources = None,
    out: Annotated[
        str | None, Option(metavar="DIR", help="The dataset's home: a folder or an fsspec URL.")
    ] = None,
    limit: Articles = None,
    seed: Seed = None,
    preset: Preset = None,
    level: Annotated[
        int | None,
        Option(metavar="N", help="How hard the questions of histories are, from 1 to 4."),
    ] = None,
    words: Annotated[
        int | None, Option(metavar="N", help="The length of level 4's passages, up to 100,000.")
    ] = None,
    config: Config = None,
    model: Annotated[
        str | None, Option(metavar="NAME", help="The seq2seq model that writes the questions.")
    ] = None,
    writer: Writer = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="TITLE", help="An article to leave out. Repeatable.")
    ] = None,
    exclude_from: Annotated[
        list[str] | None,
        Option(metavar="FILE", help="A TimeQA file or a list of titles to leave out. Repeatable."),
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    contact: Annotated[
        str | None, Option(metavar="EMAIL", help="Your address or URL, for live Wikipedia.")
    ] = None,
    announce: Annotated[
        bool, Option("--announce", help="Emit tcse.dataset.published to PREFECT_API_URL.")
    ] = False,
    keep: Keep = None,
    as_of: Annotated[
        str | None,
        Option(metavar="DATE", help="The day that is now, for excerpts. By default, today."),
    ] = None,
    facts: Annotated[
        str | None, Option(metavar="FILE", help="A CSV that adds, corrects or strikes facts.")
    ] = None,
    endpoint: Annotated[
        str | None,
        Option(
            metavar="URL", help="An OpenAI-style API at which --model proposes facts for excerpts."
        ),
    ] = None,
) -> None:
    """Make a verified release from documents or Wikipedia, and print its path."""
    run_flow(
        "generate",
        locals(),
        exclude="exclude_titles",
        model="questions.endpoint_model" if endpoint else "questions.model",
        endpoint="questions.endpoint",
        writer="questions.writer",
        workers="compute.workers",
        scheduler="compute.scheduler",
        contact="wikipedia.contact",
    )


def preview(
    source: Annotated[
        str, Argument(metavar="SOURCE|-", help="A source as for generate, or - for standard input.")
    ],
    preset: Preset = None,
    title: Annotated[
        str | None, Option(metavar="TEXT", help="What a plain text is about, such as a name.")
    ] = None,
    limit: Articles = 10,
    writer: Writer = "rules",
    config: Config = None,
) -> None:
    """Show what a text gives, with no server and no files."""
    from tcse.generation.preview import preview_source, settings_for

    print(preview_source(source, title, settings_for(preset, writer, limit, config)))


def prune(
    home: Annotated[str, Argument(metavar="HOME", help="A dataset's home: a folder or a URL.")],
    keep: Keep = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only say what would go.")] = False,
) -> None:
    """Remove work that the last run didn't use, and with --keep, old releases."""
    from tcse.release.pruning import prune_home

    for line in prune_home(home, keep, dry_run) or ["nothing to remove"]:
        print(line)


def serve(
    port: Annotated[int, Option(min=1, max=65535, metavar="N", help="The UI's port.")] = 4200,
    home: Annotated[
        str | None, Option(metavar="DIR", help="Where schedules and past runs are kept.")
    ] = None,
    config: Annotated[
        str | None, Option(metavar="FILE", help="Replace the parameters of generate/weekly.")
    ] = None,
) -> None:
    """Start Prefect's server, UI and a worker, with the deployments."""
    from tcse.cli.serve import serve_until_stopped

    serve_until_stopped(port, home, config)

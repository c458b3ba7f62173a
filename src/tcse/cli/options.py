"""Arguments that several commands share."""

from typing import Annotated

from typer import Argument, Option

ReleaseArgument = Annotated[
    str, Argument(metavar="RELEASE", help="A release, or a dataset's home for its latest.")
]
Config = Annotated[
    str | None, Option(metavar="FILE", help="Settings in YAML, JSON or TOML. Flags win over it.")
]
Out = Annotated[str | None, Option(metavar="DIR", help="The folder to write to.")]
Workers = Annotated[
    int | None, Option(metavar="N", help="Run on a local Dask cluster of N workers.")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run on an existing Dask cluster.")
]
Seed = Annotated[int | None, Option(metavar="N", help="The seed of every random choice.")]
Sources = Annotated[
    list[str] | None,
    Argument(
        metavar="[SOURCE]...",
        help="Files, folders or fsspec URLs of text, Markdown, HTML, PDF, Word, Excel, CSV, JSON, "
        "Parquet or dumps; git:PATH for a repository's history; or sample:company. From live "
        "Wikipedia: article URLs, wikipedia:TITLE, category:NAME or titles:FILE. With none, the "
        "bundled biographies.",
    ),
]
Articles = Annotated[int | None, Option(metavar="N", help="Read only the first N articles.")]
Sample = Annotated[int | None, Option(metavar="N", help="A seeded sample of N questions.")]

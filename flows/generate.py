"""Generate time-sensitive questions: the method of the paper's section 3.1, for every preset."""

from typing import Annotated

from pydantic import Field

from tcse.schemas.settings import SAMPLE, GenerateSettings
from tcse.tasks import stages
from tcse.tasks.flows import flow
from tcse.tasks.publishing import publish
from tcse.tasks.run import open_run

Sources = Annotated[
    list[str],
    Field(
        description="Files, folders, URLs, git:PATH, wikipedia:TITLE, category:NAME or titles:FILE."
    ),
]
Out = Annotated[str, Field(min_length=1, description="The dataset's home: a folder or a URL.")]


@flow("generate {out}")
def generate(
    sources: Sources = [SAMPLE],
    out: Out = "out/dataset",
    settings: GenerateSettings = GenerateSettings(),
) -> str:
    """Turn documents or Wikipedia's articles into a verified release, and return its path."""
    with open_run(sources, out, settings) as run:
        articles, provenance = stages.read_articles(run)

        # The preset reads each dated statement. Copies, and what documents dispute, are dropped.
        #   a template, for invented passages:  [NAME] was awarded a Guggenheim Fellowship [TIME].
        #   a fact, for excerpts:               Ada Roe | award | Guggenheim Fellowship | in 1961
        statements = stages.find_statements(run, articles)

        # T5 or a rule asks about each, unless the preset words its own questions:
        #   Who was awarded a Guggenheim Fellowship [TIME]?
        templates = stages.write_questions(run, statements)

        # The preset draws a specifier, a time and a passage, in which each candidate is right in
        # both event and time (BC), in the event (CC), in the time (TC) or in neither (BI).
        rows = stages.draw_rows(run, templates)

        # If the settings ask for it, T5 changes a question's verb, and a second model checks:
        #   Who was given a Guggenheim Fellowship in 1961?
        rows = stages.reword_questions(run, rows)

        # Every label is derived again from the text before anything is published.
        return publish(run, provenance, templates, rows)

"""Generate data for time-context dependent span extraction, as in section 3.1 of the paper."""

from typing import Annotated

from pydantic import Field

from tcse.schemas.settings import SAMPLE, GenerateSettings
from tcse.tasks import stages
from tcse.tasks.flows import flow
from tcse.tasks.publishing import publish
from tcse.tasks.run import open_run

Sources = Annotated[
    list[str],
    Field(description="Files, folders, fsspec URLs, wikipedia:TITLE or category:NAME."),
]
Out = Annotated[str, Field(min_length=1, description="The dataset's home: a folder or a URL.")]


@flow("generate {out}")
def generate(
    sources: Sources = [SAMPLE],
    out: Out = "out/dataset",
    settings: GenerateSettings = GenerateSettings(),
) -> str:
    """Turn Wikipedia articles into a verified release, and return its path."""
    with open_run(sources or [SAMPLE], out, settings) as run:
        articles, provenance = stages.read_articles(run)

        # A sentence that dates one person's event becomes a context template:
        #   [NAME] was awarded a Guggenheim Fellowship [TIME].
        sentences = stages.make_context_templates(run, articles)

        # T5 asks about that event:
        #   Who was awarded a Guggenheim Fellowship [TIME]?
        templates = stages.make_question_templates(run, sentences)

        # For each specifier, the right and a wrong event are crossed with a right and a wrong
        # time. That gives four candidates: BC, CC, TC and BI.
        rows = stages.make_candidates(run, templates)

        # If the settings ask for it, T5 changes a question's verb, and a second model checks:
        #   Who was given a Guggenheim Fellowship in 1961?
        rows = stages.reword_questions(run, rows)

        return publish(run, provenance, templates, rows)

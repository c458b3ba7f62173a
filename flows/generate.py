"""Generate data for time-context dependent span extraction, as in section 3.1 of the paper."""

from typing import Annotated

from prefect import flow
from pydantic import Field

from tcse.schemas.settings import SAMPLE, GenerateSettings
from tcse.tasks import stages
from tcse.tasks.job import open_job
from tcse.tasks.publishing import publish

Sources = Annotated[
    list[str],
    Field(description="Files, folders, fsspec URLs, wikipedia:TITLE or category:NAME."),
]
Out = Annotated[str, Field(min_length=1, description="The dataset's home: a folder or a URL.")]


@flow(name="generate", flow_run_name="generate {out}", persist_result=False)
def generate(
    sources: Sources = [SAMPLE],
    out: Out = "out/dataset",
    settings: GenerateSettings = GenerateSettings(),
) -> str:
    """Turn Wikipedia articles into a verified release, and return its path."""
    with open_job(sources or [SAMPLE], out, settings) as job:
        stages.read_articles(job)

        # A sentence that dates one person's event becomes a context template:
        #   [NAME] was awarded a Guggenheim Fellowship [TIME].
        stages.make_context_templates(job)

        # T5 asks about that event:
        #   Who was awarded a Guggenheim Fellowship [TIME]?
        stages.make_question_templates(job)

        # For each specifier, the right and a wrong event are crossed with a right and a wrong
        # time. That gives four candidates: BC, CC, TC and BI.
        stages.make_candidates(job)

        release = publish(job)
        stages.tidy_up(job)
    return release

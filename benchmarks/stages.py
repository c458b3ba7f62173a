"""Single stages, with their models already loaded."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path

import pyarrow.parquet as pq

from benchmarks.contest import Contest, rate
from tcse.common.hardware import cores
from tcse.common.hashing import generator
from tcse.common.locations import locate
from tcse.common.progress import batched
from tcse.common.store import Work
from tcse.generation.method import BLOCK_SIZE
from tcse.generation.questions.people import check_question, make_prompt
from tcse.generation.questions.writers import find_authors, load_writer
from tcse.generation.rows import draw_block
from tcse.generation.templates.drafts import draft_points
from tcse.schemas.catalogue import built_in
from tcse.schemas.settings import GenerateSettings, QuestionSettings
from tcse.schemas.tables import TIME, Row
from tcse.schemas.work import Draft, Event, Page, Prompt
from tcse.sources.files import read_file
from tcse.text.parser import load_parser

_QUESTIONS, _FP32_QUESTIONS, _FP32_BATCH = 200, 64, 16


def questions(articles: Path) -> Iterator[Contest]:
    from benchmarks.plain import PROMPT, PlainRecipe
    from tcse.generation.questions.t5_cpu import Int8Writer

    drafts = _drafts(articles)
    drafts = generator(0, "bench", "").sample(drafts, min(len(drafts), _QUESTIONS))
    settings, recipe = QuestionSettings(), PlainRecipe()
    authors = find_authors(settings)
    assert authors
    ours, peer = load_writer(authors, "cpu", cores()), Int8Writer(authors.main, cores())
    prompts = [make_prompt(settings.prompt, draft.event, draft.gender) for draft in drafts]
    whole = [
        prompt._replace(text=PROMPT.format(_undated(draft)))
        for prompt, draft in zip(prompts, drafts, strict=True)
    ]
    ours.write(prompts)  # loads both of its models

    def accepted(write: Callable[[Sequence[Prompt]], list[str]]) -> int:
        pairs = zip(write(prompts), drafts, strict=True)
        return sum(not check_question(reply, d.event, d.gender).reason for reply, d in pairs)

    def in_fp32() -> int:
        texts = sorted((prompt.text for prompt in prompts[:_FP32_QUESTIONS]), key=len)
        return sum(len(recipe.ask(batch)) for batch in batched(texts, _FP32_BATCH))

    # The others are credited with every question, as if all of theirs were accepted.
    yield Contest(
        "Questions on a CPU",
        "questions a second",
        {
            "tcse, accepted only": lambda: rate(lambda: accepted(ours.write)),
            "CTranslate2 int8 on whole sentences": lambda: rate(lambda: len(peer.write(whole))),
            "transformers fp32, batched by length": lambda: rate(in_fp32),
        },
    )


def candidates(articles: Path) -> Iterator[Contest]:
    drafts = _drafts(articles)

    def fill(count: int) -> int:
        events = (
            Event(
                f"{number:024x}",
                "",
                d.context_template,
                f"Who {d.event} {TIME}?",
                d.gender,
                d.event_terms,
                d.context_terms,
            )
            for number, d in enumerate(islice(cycle(drafts), count))
        )
        written = 0
        with tempfile.TemporaryDirectory() as folder:
            for block in batched(events, BLOCK_SIZE):
                name = Work(locate(folder)).add(Row, draw_block(block, GenerateSettings()))
                written += pq.read_metadata(Path(folder, name)).num_rows
        return written

    fill(100)  # reads the lists of names
    yield Contest(
        "Candidates, written to Parquet",
        "rows a CPU-second",
        {
            f"{count:,} templates": partial(rate, partial(fill, count), time.process_time)
            for count in (100_000, 10_000, 1000)
        },
    )


@cache
def _drafts(articles: Path) -> list[Draft]:
    parser = load_parser(GenerateSettings().spacy_model)
    pages = (Page("", article.title, article.text) for article in read_file(locate(str(articles))))
    return [
        draft
        for page in pages
        for draft in draft_points(page, parser, built_in())
        if not draft.reason
    ]


def _undated(draft: Draft) -> str:
    text = draft.context_template.replace(f"{TIME}, ", "").replace(f" {TIME}", "")
    return text.replace("[NAME]", "John")

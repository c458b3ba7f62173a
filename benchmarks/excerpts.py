"""The figures for excerpts that need no labels.

python -m benchmarks.excerpts recall human_annotated_test.json
python -m benchmarks.excerpts pages pages.jsonl.gz [COUNT]
"""

import gzip
import json
import re
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from tcse.generation.presets.excerpts import EXCERPTS
from tcse.generation.presets.protocol import find_preset
from tcse.generation.preview import preview_articles, settings_for
from tcse.schemas.tables import Fact
from tcse.schemas.work import Article, Page
from tcse.scoring.answers import em_and_f1
from tcse.sources.timeqa import page_title
from tcse.text.blocks import plain_text
from tcse.text.sentences import dated_sentences


def facts_of(title: str, text: str) -> list[Fact]:
    drafts = EXCERPTS.drafter.load(settings_for("excerpts", "rules"))(Page("", title, text))
    return [Fact._make(json.loads(draft.detail)[0]) for draft in drafts if not draft.reason]


def shares_a_year(fact: Fact, question: str) -> bool:
    years = [int(year) for year in re.findall(r"\b\d{4}\b", question)] or [0]
    first = int(fact.start[:4] or 0)
    last = 9999 if fact.time.startswith("since") else int((fact.end or fact.start)[:4])
    return first <= max(years) and min(years) <= last


def recalled(page: dict[str, Any], facts: list[Fact]) -> Iterator[tuple[bool, bool]]:
    """For each answerable question: whether a value is its answer, and whether one is near it."""
    for question, answers in page["questions"]:
        if golds := [each["answer"] for each in answers if each["answer"]]:
            timely = (fact for fact in facts if fact.value and shares_a_year(fact, question))
            scores = [em_and_f1(fact.value, golds) for fact in timely]
            yield any(em for em, _ in scores), any(f1 > 0.5 for _, f1 in scores)


def recall(path: str) -> None:
    pages = json.loads(Path(path).read_bytes())
    found = [
        each
        for page in pages
        for each in recalled(page, facts_of(page_title(page["link"]), "\n".join(page["paras"])))
    ]
    exact, near = (100 * sum(column) / len(found) for column in zip(*found, strict=True))
    print(f"{len(found)} answers: {exact:.1f}% by exact match, {near:.1f}% by F1 over 0.5")


def pages(path: str, count: str = "1000") -> None:
    """The last pages of the file, since the rules were written on the first."""
    with gzip.open(path, "rt") as lines:
        articles = [Article(r["title"], r["text"]) for r in map(json.loads, lines)][-int(count) :]
    for preset in ("default", "excerpts"):
        settings = settings_for(preset, "rules")
        find_preset(preset).drafter.load(settings)
        preview_articles(islice(articles, 5), settings)
        started = time.process_time()
        rows = preview_articles(articles, settings).rows
        print(f"{preset}: {len(articles) / (time.process_time() - started):.1f} pages a CPU-second")
    dated = {a.title for a in articles if len(list(dated_sentences(plain_text(a.text)))) >= 3}
    print(f"{len(dated & set(rows['title']))} of {len(dated)} pages with three dated sentences")
    has_rival = [any(c["label"] == "CC" for c in each) for each in rows["candidates"]]
    unspelt = [
        t.partition(" ")[2] not in c
        for t, c in zip(rows["question_time"], rows["context"], strict=True)
    ]
    print(
        f"{len(rows)} rows: {sum(has_rival)} with a rival, {sum(unspelt)} at a time not spelt out"
    )


if __name__ == "__main__":
    {"recall": recall, "pages": pages}[sys.argv[1]](*sys.argv[2:])

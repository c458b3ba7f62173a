"""Which articles a model was trained on, so that a test of it on those is noticed."""

from collections.abc import Iterable
from pathlib import Path

from tcse.common.hashing import digest
from tcse.common.titles import title_key
from tcse.release.release import Release
from tcse.schemas.scores import Question
from tcse.training.folders import training_record

ARTICLES = "tcse-articles.txt"  # in a model's folder: a hash of each title, one to a line


def articles_of(questions: Iterable[Question], release: Release | None = None) -> set[str]:
    """The articles that some questions are on, or whose sentences are in their passages."""
    if not release:
        return hashes(question.group for question in questions)
    questions = list(questions)
    used = {candidate.template_id for question in questions for candidate in question.candidates}
    used |= {question.group for question in questions}  # a history's own template may give a value
    listed = (t for name in release.shards("templates") for t in release.read(name).to_pylist())
    return hashes(template["title"] for template in listed if template["template_id"] in used)


def trained_articles(folder: Path, beside: Release | None = None) -> set[str]:
    """A model of format 1 has no list, but names its release, which may be in the same home."""
    if (folder / ARTICLES).exists():
        return set((folder / ARTICLES).read_text(encoding="utf-8").split())
    record = training_record(folder)
    name = record.data.get("TCSE", "").removeprefix("release ") if record else ""
    if name and beside and (root := beside.root.parent / name).exists():
        return hashes(Release.open(str(root)).table("templates", "train")["title"].to_pylist())
    return set()


def hashes(titles: Iterable[str]) -> set[str]:
    return {digest(title_key(title)) for title in set(titles) if title}

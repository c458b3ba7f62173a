"""The questions of a release or of a file, chosen in the same way for every command."""

import heapq
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import groupby

import pyarrow as pa

from tcse.common.errors import TcseError
from tcse.common.hashing import digest, generator
from tcse.common.locations import locate, public_name
from tcse.common.titles import title_key
from tcse.release.release import Release
from tcse.release.timelines import Timelines
from tcse.schemas.arrow import from_table
from tcse.schemas.manifest import MANIFEST, POINTER
from tcse.schemas.scores import Question, Selection, Value
from tcse.schemas.settings import PRESETS
from tcse.schemas.tables import SPLITS, Row
from tcse.sources.files import expand
from tcse.sources.questions import read_questions

VALIDATION_QUESTIONS = 400  # on which a reader's threshold for abstaining is chosen


def release_at(data: str) -> Release | None:
    """The release that `data` names, or None if it names files of questions."""
    if data.lower().startswith("timeqa:"):
        return None
    root = locate(data)
    is_release = root.is_dir() and any((root / name).exists() for name in (MANIFEST, POINTER))
    return Release.open(data) if is_release else None


def name_of(data: str) -> str:
    """A name fit to publish: no folders of the user's."""
    release = release_at(data)
    return f"release {release.root.name}" if release else public_name(expand(data)[0])


def select(data: str, selection: Selection) -> list[Question]:
    if release := release_at(data):
        questions = sample_release(
            release, selection.split, selection.limit, selection.seed, is_bare=selection.is_bare
        )
        if not questions:
            raise TcseError(f"the {selection.split} split of {data} is empty: try --split all")
        return questions
    questions = read_questions(data, focused=selection.passages == "focused")
    if titles := set(map(title_key, selection.only_titles)):
        questions = [question for question in questions if title_key(question.group) in titles]
    if not questions:
        raise TcseError(f"{data} holds no questions" + (" on the given pages" if titles else ""))
    chosen = [questions[n] for n in _choose(len(questions), selection.limit, selection.seed)]
    return list(map(_bare, chosen)) if selection.is_bare else chosen


def select_of_each(sources: Sequence[str], selection: Selection) -> list[Question]:
    """Several releases, such as the levels of histories, make one test. A limit is for each."""
    if len(sources) > 1 and not all(map(release_at, sources)):
        raise TcseError("--data may be given several times only for releases")
    return list({q.id: q for source in sources for q in select(source, selection)}.values())


def _bare(question: Question, values: Sequence[Value] = ()) -> Question:
    """A question of a file has only its answers, which count as one value."""
    own = [Value(text, "right", question.answers[1:]) for text in question.answers[:1]]
    identity = question.identity or question.id
    return question._replace(context="", candidates=(), identity=identity, values=values or own)


def sample_release(
    release: Release,
    split: str,
    limit: int | None,
    seed: int,
    without: Set[str] = frozenset(),
    is_bare: bool = False,
) -> list[Question]:
    """A seeded sample, holding one shard at a time. `without` has keys of titles to leave out."""
    names = release.shards("data", split)
    splits, cut = SPLITS if split == "all" else [split], ""
    total = sum(release.manifest.counts[each].rows for each in splits)
    recipe = release.manifest.settings
    traits = PRESETS.get(recipe["preset"])
    level = recipe.get("level", 1) if recipe["preset"] == "histories" else 0
    if traits and traits.has_twins and limit is not None and limit < total:
        chosen, cut = _choose_twins(release, names, limit, seed)
    else:
        chosen = _choose(total, limit, seed)
    remaining, questions, passed = iter(chosen), [], 0
    wanted = next(remaining, None)
    for name in names:
        table, local = release.read(name), []
        while wanted is not None and wanted < passed + len(table):
            local.append(wanted - passed)
            wanted = next(remaining, None)
        passed += len(table)
        banned = _templates_of(release, name, without)
        timelines = Timelines(release, [name]) if is_bare and local else None
        for row in from_table(Row, table.take(pa.array(local, pa.int64()))):
            if banned.isdisjoint(candidate.template_id for candidate in row.candidates):
                asked = question_of(row, "" if row.group_id == cut else row.group_id)
                asked = asked._replace(level=level)
                if timelines:
                    asked = _bare(
                        asked._replace(identity=row.question_id), timelines.values_for(row)
                    )
                questions.append(asked)
    return questions


def pages_in_share(questions: Sequence[Question], share: float, purpose: str) -> list[str]:
    """The titles of a share of the pages. They depend on no seed, so every run agrees on them."""
    titles = sorted(
        {q.group for q in questions}, key=lambda title: digest(purpose, title_key(title))
    )
    return sorted(titles[: round(share * len(titles))])


def split_by_pages(
    questions: Sequence[Question], titles: Collection[str]
) -> tuple[list[Question], list[Question]]:
    """The questions on those pages, and the others."""
    keys = set(map(title_key, titles))
    inside = [question for question in questions if title_key(question.group) in keys]
    return inside, [question for question in questions if title_key(question.group) not in keys]


def _choose(total: int, limit: int | None, seed: int) -> Sequence[int]:
    if limit is None or limit >= total:
        return range(total)
    return sorted(generator(seed, "sample", "").sample(range(total), limit))


def _choose_twins(
    release: Release, shards: Sequence[str], limit: int, seed: int
) -> tuple[Sequence[int], str]:
    """The rows of whole groups, and the one group that the limit cuts short, if it does."""

    def groups() -> Iterator[tuple[str, str, list[int]]]:
        tables = (release.read(name).select(["id", "group_id"]) for name in shards)
        rows = enumerate(row for table in tables for row in table.to_pylist())
        for name, members in groupby(rows, lambda row: row[1]["group_id"] or row[1]["id"]):
            yield digest(seed, "sample", name), name, [number for number, _ in members]

    chosen: list[int] = []
    for _, name, members in heapq.nsmallest(limit, groups()):
        chosen += members
        if len(chosen) >= limit:
            return sorted(chosen[:limit]), name if len(chosen) > limit else ""
    return sorted(chosen), ""


def _templates_of(release: Release, shard: str, titles: Set[str]) -> set[str]:
    listed = release.read(shard.replace("data/", "templates/", 1)).to_pylist() if titles else ()
    return {each["template_id"] for each in listed if title_key(each["title"]) in titles}


def question_of(row: Row, twins: str = "") -> Question:
    labelled = (row.template_id, row.specifier, row.candidates, row.kind, twins, row.question_time)
    asked = Question(row.id, row.question, row.context, row.answers[0], row.answers[1], *labelled)
    support = tuple(span.text for span in row.support)
    return asked._replace(reasoning=row.reasoning, steps=row.steps, support=support)

"""Derive the labels of a default or paper row again from its text."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from tcse.schemas.manifest import Recipe
from tcse.schemas.tables import Candidate, Row, Template
from tcse.verify import sentences
from tcse.verify.periods import read_time, runs_forwards

_STATED = re.compile(r"\b[Ii]n (\d{4})\b")
_EVER = 9999


def template_problems(template: Template) -> Iterator[str]:
    yield from sentences.template_problems(template)
    if template.aspect != "event" or template.object:
        yield "it has a state or an object, which this preset doesn't use"


def row_problems(row: Row, templates: Mapping[str, Template], recipe: Recipe) -> Iterator[str]:
    """Everything that is wrong with a row, given the templates of its own shard."""
    question = templates[row.template_id].question_template
    if row.question != question.replace("[TIME]", row.question_time):
        yield "its question doesn't follow its template"
    asked = read_time(row.question_time)
    if row.specifier != asked.word:
        yield "specifier or question_time disagrees with the question"
    if not runs_forwards(asked):
        yield "its range of years doesn't run forwards"
    if row.kind != "point" or row.group_id:
        yield f"its kind is not {row.kind}, or it has twins"
    first, last, edges = _satisfying_years(row.question_time, recipe["times"]["rule"])
    answers = []
    for candidate in row.candidates:
        sentence = row.context[candidate.start : candidate.end]
        stated = _STATED.search(sentence)
        template = templates[candidate.template_id]
        if not stated or not _follows(sentence, stated[0], candidate, template):
            yield f"the sentence at {candidate.start} disagrees with its template, name or time"
            return
        if (year := int(stated[1])) in edges:
            yield f"{stated[1]} is on the edge of the question's time, where readers disagree"
        in_time = first <= year <= last
        # The sentence is its template, filled in, so this reads the sentence's own words.
        in_context = sentences.tells(template.context_template, question)
        label = ("BC" if in_time else "CC") if in_context else ("TC" if in_time else "BI")
        if label != candidate.label:
            yield f"the sentence at {candidate.start} is {label}, not {candidate.label}"
        if label == "BC":
            answers.append((candidate.name, candidate.start + sentence.index(candidate.name)))
    given = row.answers
    if (list(given.text), list(given.answer_start)) != (
        [a[0] for a in answers],
        [a[1] for a in answers],
    ):
        yield "its answer is not the name in its BC sentence"
    yield from _passage_problems(row, has_wrong_time=(first, last) != (0, _EVER))


@lru_cache(1 << 16)
def _satisfying_years(time: str, rule: str) -> tuple[int, int, tuple[int, ...]]:
    """The first and last year y for which "in y" satisfies a question, and those on its edge."""
    word, a, b = read_time(time)
    first, last = {
        "before": (0, a.year - 1),
        "until": (0, a.year),
        "after": (a.year + 1, _EVER),
        "since": (a.year, _EVER),
    }.get(word, (a.year, b.year))
    edges = () if word in ("in", "before", "after") else (a.year, b.year)
    # An event that never ends satisfies every question that it doesn't start too late for.
    return (0 if rule == "ongoing" else first), last, edges


def _follows(sentence: str, time: str, candidate: Candidate, template: Template) -> bool:
    masked = sentence.replace(candidate.name, "[NAME]").replace(time, "[TIME]")
    return (
        masked == template.context_template
        and candidate.answer == candidate.name
        and time.lower() == candidate.time
        and time[0].isupper() == sentence.startswith(time)
    )


def _passage_problems(row: Row, has_wrong_time: bool) -> Iterator[str]:
    candidates = row.candidates
    shapes = ("BC BI CC TC", "BI BI CC CC") if has_wrong_time else ("BC TC", "TC")
    if (labels := " ".join(sorted(c.label for c in candidates))) not in shapes:
        yield f"its labels are {labels or 'missing'}"
        return
    events, times = {c.template_id for c in candidates}, {c.time for c in candidates}
    cells = {(c.template_id, c.time) for c in candidates}
    if not len(candidates) == len(cells) == len(events) * len(times):
        yield "its sentences are not every event crossed with every time"
    starts = [0, *(c.end + 1 for c in candidates)]
    joined = " ".join(row.context[c.start : c.end] for c in candidates)
    if starts != [*(c.start for c in candidates), len(row.context) + 1] or joined != row.context:
        yield "its candidates don't make up its context"
    if any(row.context.count(c.name) != 1 for c in candidates):
        yield "a name occurs more than once"

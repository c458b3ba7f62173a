"""Derive a history's row again from its text.

It knows the wordings from the catalogue in the release's own manifest, and from its templates.
"""

import re
from collections.abc import Iterator, Mapping

from tcse.common.words import plain_words
from tcse.schemas.manifest import Recipe
from tcse.schemas.tables import NAME, TIME, Row, Template
from tcse.verify import levels
from tcse.verify.histories.grammar import MARK, Grammar
from tcse.verify.histories.page import ReadPage, replaced_once
from tcse.verify.periods import WORDED, Time, has_its_turn, meets, read_time, runs_forwards

_QUESTION = re.compile(r"(?:(?P<front>[^,]+\d{4}), )?(?P<rest>.+)[?.]")
_FRONT, _BACK = re.compile(WORDED, re.IGNORECASE), re.compile(rf" ({WORDED})\Z")

# Twins follow each other, and a shard has one catalogue, so the last of each is worth keeping.
_grammars: list[Grammar] = []
_pages: list[tuple[object, ReadPage]] = []


def template_problems(template: Template) -> Iterator[str]:
    text = template.context_template
    if text.count(TIME) != 1 or text.count(NAME) > 1 or not text.endswith("."):
        yield f"it is not a sentence with one {TIME}, and one {NAME} at most"
    if re.search(r"\d{4}", text):
        yield "a four-digit number stays in it"
    if template.object not in text or bool(template.object) != bool(template.relation):
        yield "its object is not in it, or has no relation"
    # A value may have been put into a wording of the catalogue.
    own = template.object.removeprefix("the ") or text.replace(NAME, "").replace(TIME, "")
    if not set(plain_words(own)) <= set(plain_words(template.sentence)):
        yield "it has words that its source sentence lacks"
    if template.question_template or not template.subject:
        yield "it has a question, or no subject"


def _grammar_of(recipe: Recipe) -> Grammar:
    last = _grammars[-1:]
    if last and (last[0].catalogue is recipe.get("catalogue")):
        return last[0]
    try:
        _grammars[:] = [grammar := Grammar(recipe["catalogue"])]
    except (KeyError, TypeError, AttributeError):
        raise ValueError("the manifest has no whole catalogue") from None
    return grammar


def row_problems(row: Row, templates: Mapping[str, Template], recipe: Recipe) -> Iterator[str]:
    if recipe.get("level", 1) > 1:
        yield from levels.row_problems(row, recipe)
        return
    grammar = _grammar_of(recipe)
    if len(names := {candidate.name for candidate in row.candidates}) != 1 or "" in names:
        raise ValueError("its candidates are not about one subject")
    relation, said, asked = _read_question(row.question, names.pop(), grammar)
    if (row.specifier, row.question_time) != (asked.word, said):
        yield "specifier or question_time disagrees with the question"
    used = [templates[c.template_id] for c in row.candidates if c.template_id]
    key = (grammar, row.context, relation, [candidate[1:] for candidate in row.candidates], used)
    if not (found := [page for known, page in _pages if known == key]):
        found = [_read_page(row, relation, grammar, templates)]
        _pages[:] = [(key, found[0])]
    page = found[0]

    answers, kinds, is_near = [], list[str](), False
    for candidate, told, (period, sure) in zip(
        row.candidates, page.told, page.periods, strict=True
    ):
        if read_time(candidate.time) != period:
            yield f"the time of the text at {candidate.start} is not {candidate.time}"
        if told.relation != relation:
            label = "TC" if meets(period, asked) else "BI"
        elif (holds := has_its_turn(period, asked, sure)) is None:
            yield f"readers could disagree on whether {candidate.time} satisfies the question"
            continue
        else:
            label, is_near = "BC" if holds else "CC", is_near or meets(period, asked)
            kinds.insert(0 if holds else len(kinds), told.kind)
            answers += [(candidate.answer, told.answer_start)] * holds
        if label != candidate.label:
            yield f"the text at {candidate.start} is {label}, not {candidate.label}"
    texts, starts = [text for text, _ in answers], [start for _, start in answers]
    if len(answers) > 1 or (list(row.answers.text), list(row.answers.answer_start)) != (
        texts,
        starts,
    ):
        yield "its answer is not that of its one BC candidate"
    if not answers and is_near:
        yield "it has no answer, though a spell touches its time"
    if len(kinds) < 2:
        yield "its relation has fewer than two spells"
    elif row.kind != kinds[0]:
        yield f"its kind is {kinds[0]}, not {row.kind}"


def _read_page(
    row: Row, relation: str, grammar: Grammar, templates: Mapping[str, Template]
) -> ReadPage:
    """A page needn't say its kind of subject, on which the meaning of "moved to" may depend."""
    pages, errors = [], []
    for known in grammar.relations_beside(relation, row.context):
        try:
            pages.append(ReadPage(row.context, row.candidates, relation, known, grammar, templates))
        except ValueError as error:
            errors.append(str(error))
            continue
        if [time for time, _ in pages[-1].periods] == [read_time(c.time) for c in row.candidates]:
            return pages[-1]
    if not pages:
        raise ValueError(next(iter(errors), "no subject has its relation"))
    return pages[0]


def _read_question(question: str, name: str, grammar: Grammar) -> tuple[str, str, Time]:
    """Its relation, and its time as written and as meant."""
    parts = _QUESTION.fullmatch(question)
    if not parts:
        raise ValueError("its question has no time, or no end")
    rest, time = parts["rest"], _FRONT.fullmatch(parts["front"] or "")
    if time:
        said = time[0]
    elif not parts["front"] and (time := _BACK.search(rest)):
        rest, said = rest[: time.start()], time[1]
    else:
        raise ValueError("its question has no time")
    if not runs_forwards(asked := read_time(said[0].lower() + said[1:])):
        raise ValueError("its question's time is not a point or a range that runs forwards")
    marked = (text for _, text in replaced_once(rest, name, MARK))
    if not (relation := next(filter(None, map(grammar.asked_by, marked)), "")):
        raise ValueError("its question follows no wording of the catalogue")
    return relation, said, asked

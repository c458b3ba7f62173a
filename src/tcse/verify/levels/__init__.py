"""Solve a row of levels 2 to 4 from its text, and check that none of its statements is spare."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from pydantic import ValidationError

from tcse.schemas.catalogue.levels import Levels
from tcse.schemas.manifest import Recipe
from tcse.schemas.tables import Row
from tcse.verify.levels.grammar import Grammar, Node, dates_in
from tcse.verify.levels.passage import Event, Passage, Timeline, event_of
from tcse.verify.levels.solver import Outcome, Solver, UnsettledError

_LEVEL_2 = {"nth": "order", "longest": "duration", "shortest": "duration"}
_LEVEL_2 |= {"later": "offset", "earlier": "offset"}
_SAME = {"next": "after", "previous": "before", "most": "longest", "least": "shortest"}
_SPECIFIERS = {"date": "in", "when": "in", "while": "between", "later": "after"}
_SPECIFIERS |= {"earlier": "before", "before": "before", "after": "after"}
_HOPS = {"then", "inner", "dated"}
_STEPS = {"begins", "ends", "holds", "nth", "longest", "shortest", "at", *_HOPS}

_grammars: list[tuple[object, Grammar]] = []  # a shard has one catalogue
_dates_in = lru_cache(1 << 14)(dates_in)


def row_problems(row: Row, recipe: Recipe) -> Iterator[str]:
    grammar = _grammar_of(recipe)
    passage = _passage(row.context, grammar)
    opening, _, asked = row.question.rpartition(". ")
    question = grammar.parse(asked.removesuffix("?"))
    supposed = _supposed(grammar.parse(opening), passage) if opening else {}
    solver = Solver(passage, supposed)
    _check_timelines(passage, solver, [spell[:2] for spell, _ in supposed])
    outcome = solver.outcome(question)
    told = passage.told[passage.spells[solver.found[:2]][solver.found]] if solver.found else None
    answers = [(outcome.answer, told.value_start)] if told else []
    if list(zip(*row.answers, strict=True)) != answers:
        yield f"its answer is {outcome.answer or 'none'}, by its text"
    if row.kind != ("relative" if told and told.anchor else "period"):
        yield f"its kind is not {row.kind}"
    if told and outcome.answer in row.question:
        yield "its question gives its answer away"
    if not told and not row.group_id:
        yield "it has no answer, and no twin to show that it lacks just one link"
    if supposed and _outcome(Solver(passage, {}), question) == outcome:
        yield "its supposition changes nothing"
    yield from _support_problems(row, passage, supposed, question, outcome)
    yield from _label_problems(row, passage, solver)
    described = (row.reasoning, row.steps, row.specifier, row.question_time)
    if described != (found := _described(row, question, asked, passage, recipe["level"])):
        yield f"its reasoning, steps, specifier and time are {found}"


def _grammar_of(recipe: Recipe) -> Grammar:
    if not (_grammars and _grammars[0][0] is recipe.get("catalogue")):
        try:
            levels = Levels.model_validate(recipe["catalogue"]["levels"])
        except (KeyError, TypeError, ValidationError):
            raise ValueError("the manifest has no whole catalogue") from None
        _grammars[:] = [(recipe["catalogue"], Grammar(levels))]
    return _grammars[0][1]


@lru_cache(2)  # a passage, and its twin
def _passage(text: str, grammar: Grammar) -> Passage:
    passage = Passage(text, grammar)
    if len(passage.grains) != 1:
        raise ValueError("its dates are not all years, or all months")
    _check_timelines(passage, Solver(passage, {}), passage.spells)
    return passage


def _check_timelines(passage: Passage, solver: Solver, timelines: Iterable[Timeline]) -> None:
    for timeline in timelines:
        spells = passage.spells.get(timeline, {})
        periods = sorted((solver.date((each, 0))[1], solver.date((each, 1))[1]) for each in spells)
        if any(a >= b for a, b in periods) or any(a[1] > b[0] for a, b in pairwise(periods)):
            raise ValueError(f"the spells of {timeline} overlap, or run backwards")
        if passage.counts.get(timeline, (0, 0))[1] != len(spells):
            raise ValueError(f"{timeline} doesn't have as many spells as is said")


def _supposed(node: Node, passage: Passage) -> dict[Event, int]:
    if node.part != "suppose" or node.slots["when"].part != "date":
        raise ValueError("its question opens with no supposition")
    event = event_of(node.slots["event"])
    anchors = {dating.anchor for datings in passage.datings.values() for dating in datings}
    stated = (
        [(None, wrong.slots["date"].months)]
        if (wrong := node.slots["wrong"]).part == "date"
        else []
    )
    if (
        event in anchors
        or not stated
        or [each[1:] for each in passage.datings.get(event, ())] != stated
    ):
        raise ValueError("readers could disagree on what its supposition moves")
    return {event: node.slots["when"].slots["date"].months}


def _outcome(solver: Solver, question: Node) -> Outcome | None:
    try:
        return solver.outcome(question)
    except UnsettledError:
        return None


def _support_problems(
    row: Row, passage: Passage, supposed: dict[Event, int], question: Node, outcome: Outcome
) -> Iterator[str]:
    listed = {span.start for span in row.support}
    if len(listed) < len(row.support) or any(
        passage.ends.get(start) != end or row.context[start:end] != text
        for text, start, end in row.support
    ):
        yield "its support is not a list of its passage's statements"
    elif _outcome(Solver(passage, supposed, passage.ends.keys() - listed), question) != outcome:
        yield "its support doesn't settle its answer"
    for start in listed:
        if _outcome(Solver(passage, supposed, {start}), question) == outcome:
            yield f"the statement at {start} is spare"


def _label_problems(row: Row, passage: Passage, solver: Solver) -> Iterator[str]:
    right, period = solver.found, solver.period
    period = period or (right and (solver.date((right, 0)), solver.date((right, 1))))
    has_months, starts = passage.grains == {True}, [each.start for each in row.candidates]
    own = passage.spells.get(solver.asked, {}) if solver.asked else {}
    if starts != sorted(set(starts)) or not set(own.values()) <= set(starts):
        yield "its candidates are out of order, or lack a spell of the timeline that it asks about"
    for label, start, end, name, time, template_id, answer in row.candidates:
        told = passage.told.get(start)
        if not told or (told.end, told.spell[::2], "") != (end, (name, answer), template_id):
            yield f"the text at {start} is not a statement of {answer} on the page of {name}"
            continue
        first, last = solver.date((told.spell, 0))[1], solver.date((told.spell, 1))[1]
        if _dates_in(time) != [(first, has_months), (last, has_months)]:
            yield f"the time of the text at {start} is not {time}"
        if told.spell in own:
            found = "BC" if told.spell == right else "CC"
        else:
            found = "TC" if period and first <= period[1][1] and period[0][1] <= last else "BI"
        if found != label:
            yield f"the text at {start} is {found}, not {label}"


def _described(
    row: Row, question: Node, text: str, passage: Passage, level: int
) -> tuple[str, int, str, str]:
    nodes = list(_nodes(question))
    parts = [_SAME.get(node.part, node.part) for node in nodes]
    when = next((node.slots["when"] for node in nodes if "when" in node.slots), None)
    main = (when or question.slots.get("pick", question)).part
    main = _SAME.get(main, main)
    listed = {span.start for span in row.support}
    anchors = {passage.told[start].anchor for start in listed if start in passage.told}
    traits = {
        _LEVEL_2.get(main, main): level == 2,
        "suppose": text != row.question,
        "correction": listed & passage.corrections,
        "chain": _HOPS.intersection(parts),
        "relative": any(d.statement in listed for a in anchors if a for d in passage.datings[a]),
    }
    steps = sum(part in _STEPS for part in parts) + 2 * (main in ("before", "after"))
    reasoning = next((name for name, has in traits.items() if has), "")
    return (
        reasoning,
        steps,
        _SPECIFIERS.get(main, "other"),
        text[when.start : when.end] if when else "",
    )


def _nodes(node: Node) -> Iterator[Node]:
    yield node
    for inner in node.slots.values():
        if isinstance(inner, Node):
            yield from _nodes(inner)

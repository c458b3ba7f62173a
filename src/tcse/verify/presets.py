"""Which checks a preset's rows and templates get. Each yields what is wrong."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tcse.common.errors import TcseError
from tcse.schemas.manifest import Recipe
from tcse.schemas.tables import Row, Template
from tcse.verify import excerpts, histories, point, rich, sentences
from tcse.verify.identity import dates_of


class Checks(NamedTuple):
    template_problems: Callable[[Template], Iterable[str]]
    # It is given the templates of the row's own shard.
    row_problems: Callable[[Row, Mapping[str, Template], Recipe], Iterable[str]]
    has_facts: bool = False


_POINT = Checks(point.template_problems, point.row_problems)
_CHECKS = {
    "default": _POINT,
    "paper": _POINT,
    "rich": Checks(sentences.template_problems, rich.row_problems),
    "histories": Checks(histories.template_problems, histories.row_problems),
    "excerpts": Checks(excerpts.template_problems, excerpts.row_problems, has_facts=True),
}


def checks_of(preset: str) -> Checks:
    if preset not in _CHECKS:
        raise TcseError(f"this version of tcse has no preset {preset!r}: upgrade it")
    return _CHECKS[preset]


def row_problems(
    row: Row,
    templates: Mapping[str, Template],
    recipe: Recipe,
    evidence: excerpts.Evidence | None = None,
) -> Iterator[str]:
    checks = checks_of(recipe["preset"])
    try:
        if row.template_id not in templates:
            raise KeyError(row.template_id)
        yield from checks.row_problems(row, templates, recipe)
        if evidence:
            yield from evidence.row_problems(row)
        elif row.title or row.url or row.context_start or row.question_id or row.aliases:
            yield "its passage is invented, yet it credits an article"
        if recipe.get("level", 1) == 1 and (row.reasoning or row.steps or row.support):
            yield "it has reasoning, which only levels 2 to 4 give"
    except KeyError as error:
        yield f"the template {error.args[0]} is not in the same shard and split"
    except ValueError as error:
        yield str(error)


def twin_problems(rows: Sequence[Row]) -> Iterator[str]:
    """Of the rows that share a group_id."""
    if rows[0].reasoning:
        # Their group_id shows that the rest is the same.
        if sum(len(set(each)) > 1 for each in zip(*map(dates_of, rows), strict=False)) != 1:
            yield "its rows don't differ in just one date"
    elif len({(row.context, row.question.replace(row.question_time, "")) for row in rows}) > 1:
        yield "its rows differ in more than their time"
    if len({tuple(row.answers.text) for row in rows}) < 2:
        yield "the answer is the same in all of its rows"

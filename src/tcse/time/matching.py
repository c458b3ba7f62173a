"""Does this fact answer at that time?"""

from typing import Literal

from tcse.schemas.settings import Rule
from tcse.time.periods import FOR_EVER, Days, Period
from tcse.time.reading import read_period


def matches(
    fact: Period, asked: Period, rule: Rule | Literal["successive"] = "literal"
) -> bool | None:
    """Whether a fact satisfies a question's time, or None if careful readers could disagree.

    By the paper's rule, "ongoing", what has begun never ends. By "successive", one spell ends as
    the next begins: "from 1990 to 1994" asks for the one between, and not for its neighbours.
    """
    if rule == "ongoing":
        return fact.possible.first <= asked.possible.last
    if not fact.possible.meets(asked.possible):
        return False
    if rule == "successive" and (fact.is_range or fact.word == "since"):
        return _has_its_turn(fact, asked)
    lies_within = asked.word in ("in", "before", "after", "between")
    lasts_through = fact.word not in ("in", "until") and asked.word in ("in", "between", "from")
    if (
        _names(asked, fact)
        or (lies_within and asked.sure.holds(fact.possible))
        or (lasts_through and fact.sure.holds(asked.possible))
    ):
        return True
    return None


def may_answer(stated: str, asked: str, never_ends: bool = False) -> bool:
    """In doubt it may. But a period that only touches the asked one is a neighbour."""
    if not (fact := read_period(stated)) or not (question := read_period(asked)):
        return False
    are_ranges = fact.is_range and question.is_range
    if are_ranges and not never_ends and (fact.b == question.a or fact.a == question.b):
        return False
    return matches(fact, question, "ongoing" if never_ends else "literal") is not False


def _names(asked: Period, fact: Period) -> bool:
    """The question repeats the fact's own moment, period, beginning or end."""
    if asked.is_range:
        return fact.is_range and (fact.a, fact.b) == (asked.a, asked.b)
    if asked.word == "until":
        return (fact.is_range or fact.word == "until") and fact.b == asked.b
    if asked.word == "since":
        return (fact.is_range or fact.word == "since") and fact.a == asked.a
    return asked.word == fact.word == "in" and fact.a == asked.a


def _has_its_turn(spell: Period, asked: Period) -> bool | None:
    """For a spell that meets the asked time. An end that they share is the neighbour's."""
    start, end = spell.a.sure, spell.b.sure if spell.is_range else Days(FOR_EVER, FOR_EVER)
    a, b = asked.a.sure, asked.b.sure
    if asked.word == "in":
        yes, no = a.last < end.first and (start.last < a.first or a.holds(start)), False
    elif asked.word == "before":
        yes, no = start.last < a.first, False
    elif asked.word == "after":
        yes, no = a.last < end.first, False
    elif asked.word == "until":
        yes, no = a.holds(end), end.last < a.first or a.first <= start.last
    elif asked.word == "since":
        yes, no = not spell.is_range and a.holds(start), end.first <= a.last
    else:
        no = end.first <= a.last or b.first <= start.last
        yes = not no and start.first <= a.last and b.first <= end.last
    return None if yes == no else yes

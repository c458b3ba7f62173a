"""Does this fact answer at that time?"""

from tcse.schemas.settings import Rule
from tcse.time.periods import Period


def matches(fact: Period, asked: Period, rule: Rule = "literal") -> bool | None:
    """Whether a fact satisfies a question's time, or None if careful readers could disagree.

    By the paper's rule, "ongoing", what has begun never ends.
    """
    if rule == "ongoing":
        return fact.possible.first <= asked.possible.last
    if not fact.possible.meets(asked.possible):
        return False
    lies_within = asked.word in ("in", "before", "after", "between")
    lasts_through = fact.word not in ("in", "until") and asked.word in ("in", "between", "from")
    if (
        _names(asked, fact)
        or (lies_within and asked.sure.holds(fact.possible))
        or (lasts_through and fact.sure.holds(asked.possible))
    ):
        return True
    return None


def _names(asked: Period, fact: Period) -> bool:
    """The question repeats the fact's own moment, period, beginning or end."""
    if asked.is_range:
        return fact.is_range and (fact.a, fact.b) == (asked.a, asked.b)
    if asked.word == "until":
        return (fact.is_range or fact.word == "until") and fact.b == asked.b
    if asked.word == "since":
        return (fact.is_range or fact.word == "since") and fact.a == asked.a
    return asked.word == fact.word == "in" and fact.a == asked.a

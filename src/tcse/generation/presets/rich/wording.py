"""Choose a spelling of a time, and a tense, that suit the sentence."""

import random
import re

from tcse.schemas.tables import NAME, TIME
from tcse.time.periods import Period
from tcse.time.spelling import Style, spell, spell_dashed

_HAS_A_PERFECT = re.compile(r"Who (?:was|held|led|taught|sat|[a-z]+ed) ")


def spell_question(rng: random.Random, time: Period) -> str:
    return _spell(time, short=rng.random() < 0.6, month_first=rng.random() < 0.3)


def spell_fact(rng: random.Random, time: Period, templates: tuple[str, ...]) -> str:
    """A spelling that suits every one of the templates."""
    ends = all(
        template.endswith(f" {TIME}.") and f", {TIME}" not in template for template in templates
    )
    if time.word == "from" and ends and time.a.grain == time.b.grain and rng.random() < 0.5:
        return f"({spell_dashed(time.a, time.b)})"
    # "May 3, 1920" needs a comma or a full stop after it.
    is_closed = all(f"{TIME} " not in template for template in templates)
    return _spell(time, short=rng.random() < 0.15, month_first=is_closed and rng.random() < 0.4)


def has_a_perfect(context: str, question: str) -> bool:
    """Whether "has served ... since 1990" can be made: a regular verb, and no further clause."""
    event = question.removeprefix("Who ").removesuffix(f" {TIME}?")
    is_bare = context in (f"{NAME} {event} {TIME}.", f"{TIME}, {NAME} {event}.")
    return is_bare and bool(_HAS_A_PERFECT.match(question))


def in_the_perfect(template: str) -> str:
    return template.replace(f"{NAME} was ", f"{NAME} been ").replace(NAME, f"{NAME} has")


def _spell(time: Period, short: bool, month_first: bool) -> str:
    return spell(time, Style(short, month_first and not time.is_range))

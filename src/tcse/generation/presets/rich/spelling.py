"""Write a time, and a sentence around it, in the ways that people do."""

import random
import re

from tcse.generation.presets.intervals import Moment, Time
from tcse.schemas.tables import NAME, TIME

_MONTHS = (
    "January February March April May June July August September October November December"
).split()
_HAS_A_PERFECT = re.compile(r"Who (?:was|held|led|taught|sat|[a-z]+ed) ")


def spell_question(rng: random.Random, time: Time) -> str:
    return _spell(time, short=rng.random() < 0.6, month_first=rng.random() < 0.3)


def spell_fact(rng: random.Random, time: Time, templates: tuple[str, ...]) -> str:
    """A spelling that suits every one of the templates."""
    ends = all(
        template.endswith(f" {TIME}.") and f", {TIME}" not in template for template in templates
    )
    if time.word == "from" and ends and time.a.grain == time.b.grain and rng.random() < 0.5:
        dash = "–" if time.a.grain == "year" else " – "
        return f"({_moment(time.a, False, False)}{dash}{_moment(time.b, False, False)})"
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


def _spell(time: Time, short: bool, month_first: bool) -> str:
    is_range = time.word in ("between", "from")
    a, b = (_moment(m, short, month_first and not is_range) for m in (time.a, time.b))
    if is_range:
        return f"between {a} and {b}" if time.word == "between" else f"from {a} to {b}"
    return f"{'on' if (time.word, time.a.grain) == ('in', 'day') else time.word} {a}"


def _moment(moment: Moment, short: bool, month_first: bool) -> str:
    start = moment.start
    month = _MONTHS[start.month - 1][: 3 if short else None]
    if moment.grain == "day":
        day = f"{month} {start.day}," if month_first else f"{start.day} {month}"
        return f"{day} {start.year}"
    if moment.grain in ("month", "year"):
        return f"{month} {start.year}" if moment.grain == "month" else str(start.year)
    part = "" if moment.grain == "decade" else f"{moment.grain} "
    return f"the {part}{start.year - start.year % 10}s"

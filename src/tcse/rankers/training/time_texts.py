"""Questions and passages whose times are known, in the many ways that people write them."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.rankers.training.rows import PassageRows, TrainingRows
from tcse.schemas.settings import Specifier
from tcse.schemas.tables import TIME
from tcse.time.periods import Grain, Moment, Period, moment, moment_of
from tcse.time.phrases import without_times
from tcse.time.reading import read_period
from tcse.time.spelling import ORDINALS, Style, spell, spell_moment

_GRAINS: dict[Grain, int] = {"year": 42, "month": 18, "day": 8, "quarter": 16, "decade": 4}
_GRAINS |= {"early": 5, "mid": 2, "late": 5}
_ASKED: dict[Specifier, int] = {"in": 54, "between": 14, "from": 10, "before": 8, "after": 8}
_ASKED |= {"since": 3, "until": 3}
_TOLD: dict[Specifier, int] = {"in": 84, "between": 4, "from": 8, "since": 2, "until": 2}
_QUARTERS = (
    "Q{n} {year}",
    "Q{n} {year}",
    "Q{n} of {year}",
    "{year} Q{n}",
    "{year}-Q{n}",
    "Q{n} fiscal {year}",
    "the {nth} quarter of {year}",
    "the {nth} quarter of fiscal {year}",
    "the {nth} quarter {year}",
    "{nth}-quarter {year}",
    "the {year} {nth} quarter",
)
_LONG = 250  # characters, beyond which a text that opens or ends with a question is a passage


class TimedText(NamedTuple):
    text: str
    periods: Sequence[Period]  # that it asks about, or that its statements hold for
    is_question: bool


def draw_texts(
    rng: random.Random, rows: TrainingRows, prefixes: tuple[str, str], as_written: float
) -> Iterator[TimedText]:
    """A question and a passage in turn, for ever. Half have their model's prefix, if it has any."""
    while True:
        page = rows.draw_passage(rng)
        row = rng.choice(page)
        question, time = row.question, read_period(row.time)
        if row.time and row.time in question and rng.random() >= as_written:
            time, said = _draw_time(rng, rng.randint(1720, 2035), _ASKED)
            question = question.replace(row.time, said)
        prefix = rng.choice(("", prefixes[0]))
        yield TimedText(
            prefix + _as_typed(rng, question, bool(prefix)), [time] if time else [], True
        )
        text, periods = (
            _events(rng, rows) if rows.events and rng.random() < 0.5 else _part(rng, page)
        )
        if len(text) > _LONG and rng.random() < 0.3:
            text = " ".join(rng.sample([text, without_times(row.question)], 2))
        yield TimedText(rng.choice(("", prefixes[1])) + text, periods, False)


def _as_typed(rng: random.Random, question: str, has_prefix: bool) -> str:
    """Without a prefix, only its first word or its mark can tell that it is a question."""
    first, _, rest = question.partition(" ")
    if has_prefix and rng.random() < 0.4:
        return rest.rstrip("?.")
    if question.endswith("?") and rng.random() < 0.25:
        return rest
    is_plain = first.startswith(("Wh", "How")) and rng.random() < 0.25
    return question.removesuffix("?") if is_plain else question


def _part(rng: random.Random, page: PassageRows) -> tuple[str, list[Period]]:
    """A few statements as they stand. A year that none is about has no label."""
    row = page[0]
    first = rng.choice((0, rng.randrange(len(row.candidates))))
    told = row.candidates[first : first + rng.randint(1, 5)]
    periods = (read_period(each.time) for each in told)
    return row.context[told[0].start if first else 0 : told[-1].end], list(filter(None, periods))


def _events(rng: random.Random, rows: TrainingRows) -> tuple[str, list[Period]]:
    year, sentences, periods = rng.randint(1720, 2020), [], []
    for _ in range(rng.choice((1, 1, 2, 3, 4))):
        period, said = _draw_time(rng, year, _TOLD)
        sentence = rng.choice(rows.events).replace(TIME, said)
        sentences.append(sentence[0].upper() + sentence[1:])
        periods.append(period)
        year += rng.randint(0, 5)
    return " ".join(sentences), periods


def _draw_time(rng: random.Random, year: int, words: dict[Specifier, int]) -> tuple[Period, str]:
    (word,) = rng.choices(list(words), list(words.values()))
    (grain,) = rng.choices(list(_GRAINS), list(_GRAINS.values()))
    if word != "in" and grain not in ("month", "day", "quarter"):
        grain = "year"
    last = year + rng.choice((1, 1, 2, 3, 4, 4, 6, 9)) * (word in ("between", "from"))
    days = (
        moment(each, rng.randint(1, 12), rng.randint(1, 28)).sure.first for each in (year, last)
    )
    a, b = (moment_of(day, grain) for day in days)
    period = Period(word, a, b if last > year else a)
    said = spell(period)
    for each in dict.fromkeys((period.a, period.b)):
        said = said.replace(spell_moment(each), _spelt(rng, each))
    if period.is_range and grain == "year" and rng.random() < 0.25:
        said = f"in {year}{rng.choice('-–')}{last if rng.random() < 0.7 else last % 100:02}"
    return period, said


def _spelt(rng: random.Random, when: Moment) -> str:
    end, luck = when.end, rng.random()
    if when.grain == "quarter":
        n = end.month // 3
        return rng.choice(_QUARTERS).format(n=n, nth=ORDINALS[n - 1], year=end.year)
    if when.grain == "day" and luck < 0.15:
        return end.isoformat()
    said = spell_moment(when, Style(short=rng.random() < 0.4, month_first=rng.random() < 0.5))
    if when.grain == "month" and luck < 0.2:
        return said.replace(" ", rng.choice((", ", " of ")))
    return said.removeprefix("the ") if luck < 0.4 else said.replace("mid ", "mid-")

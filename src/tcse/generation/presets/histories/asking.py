"""Choose times that tell a thread's spells apart, and word the questions."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from tcse.generation.presets.histories.page import Page, capitalised
from tcse.generation.presets.histories.phrasebook import pick
from tcse.generation.presets.histories.statements import YEARS_ASSUMED, Statement
from tcse.schemas.settings import Specifier, Times
from tcse.time.periods import Moment, Period, moment
from tcse.time.spelling import Style, spell

# The last four can single out few spells, and mostly the first or the last one.
_OF_SPELLS: dict[Specifier, int] = {
    "from": 44, "in": 24, "between": 16, "until": 4, "before": 5, "after": 5, "since": 2
}  # fmt: skip
_OF_EVENTS: dict[Specifier, int] = {"in": 70, "between": 22, "before": 4, "after": 4}
_TRIES = 4
_YEARS_TO_THE_PRESENT = 12  # as far as questions go into a spell that goes on


class Twin(NamedTuple):
    time: Period
    right: Statement | None


class Asker(NamedTuple):
    specifiers: Sequence[Specifier]
    unanswerable_share: float
    times: Times

    def choose_times(self, page: Page, statements: Sequence[Statement]) -> list[Twin]:
        """Twins: a time for each spell that the specifier can single out, and some for none."""
        rng = page.rng
        weights = _OF_EVENTS if statements[0].kind == "point" else _OF_SPELLS
        if not (words := [word for word in self.specifiers if word in weights]):
            return []
        word = rng.choices(words, [weights[word] for word in words])[0]
        others = [told.period.a.start.year for told in page.statements if not told.relation]
        months = pick(rng, (0, 0, 0, 0.5, 1))
        chosen = []
        for told in statements:
            for _ in range(_TRIES):
                time = _time_of(rng, word, told, others, months)
                rivals = (o.answers(time) is not False for o in statements if o is not told)
                if told.answers(time) and not any(rivals) and self._allows(time):
                    chosen.append(Twin(time, told))
                    break
        share = self.unanswerable_share
        wanted = len(chosen) + int(len(chosen) * share / (1 - share) + rng.random())
        for _ in range(3 * _TRIES * (wanted - len(chosen))):
            time = _time_of_none(rng, word, statements, months)
            days, is_new = time.possible, all(time != each.time for each in chosen)
            is_clear = not any(told.period.possible.meets(days) for told in statements)
            if is_new and is_clear and self._allows(time):
                chosen.append(Twin(time, None))
                if len(chosen) == wanted:
                    break
        rng.shuffle(chosen)
        return chosen

    def _allows(self, time: Period) -> bool:
        runs_forwards = not time.is_range or time.a.sure.last < time.b.sure.first
        first, last = time.a.start.year, time.b.start.year
        return runs_forwards and self.times.first_year <= first and last <= self.times.last_year


class QuestionForm:
    """One question, for any time."""

    def __init__(self, page: Page, relation: str) -> None:
        rng, cast = page.rng, page.cast
        subject, luck = cast.name, rng.random()
        if luck < 0.35 and cast.is_described and cast.gender:
            subject = f"the {cast.noun} {subject}"
        form = pick(rng, pick(rng, page.book.words[relation].asks)).text
        self._text = form.format(subject=subject, lead=subject)
        self._mark = "." if form.startswith(("Name ", "Give ")) else "?"
        would_stutter = form.endswith((" in", " from"))  # "Which tier was it in in 1990?"
        self._is_time_first = (rng.random() < 0.2 or would_stutter) and self._mark == "?"
        if self._is_time_first and not form.startswith("{"):
            self._text = self._text[0].lower() + self._text[1:]
        self._style = Style(short=rng.random() < 0.6, to="until" if rng.random() < 0.1 else "to")

    def ask(self, time: Period) -> tuple[str, str]:
        """The question, and its time."""
        said = spell(time, self._style)
        if self._is_time_first:
            return f"{capitalised(said)}, {self._text}{self._mark}", capitalised(said)
        return f"{capitalised(self._text)} {said}{self._mark}", said


def _time_of(
    rng: random.Random, word: Specifier, told: Statement, others: Sequence[int], months: float
) -> Period:
    start, end = told.period.a, told.period.b
    first, last = start.start.year, end.start.year
    if told.is_open:
        last += _YEARS_TO_THE_PRESENT if told.says_present else YEARS_ASSUMED
    if told.kind == "point":
        early, late = moment(first - rng.randint(1, 2)), moment(first + rng.randint(1, 2))
        a = {"in": _near(rng, start, months, False), "before": late}.get(word, early)
        return Period(word, a, late if word == "between" else a)
    if word in ("from", "between"):
        if rng.random() < (0.65 if word == "from" else 0.25):
            end = moment(rng.randint(first + 1, last)) if told.is_open else end
            return Period(word, _near(rng, start, months), _near(rng, end, months))
        years = sorted((rng.randint(first, last), rng.randint(first, last)))
        return Period(word, *(_near(rng, moment(year), months) for year in years))
    if word in ("since", "until"):
        named = start if word == "since" else end
        a = _near(rng, named, months, False)
    else:
        # Where it can, at the very time of a sentence about something else.
        rivals = [year for year in others if first <= year < last]
        year = pick(rng, rivals) if rivals and rng.random() < 0.5 else rng.randint(first, last)
        a = _near(rng, moment(year), months)
    return Period(word, a, a)


def _time_of_none(
    rng: random.Random, word: Specifier, statements: Sequence[Statement], months: float
) -> Period:
    """A time just outside some spell, which may yet fall in another."""
    told, length = pick(rng, statements), rng.randint(1, 4) * (word in ("from", "between"))
    if told.is_open or rng.random() < 0.4:
        year = told.period.a.start.year - rng.randint(1, 6) - length
    else:
        year = told.period.b.start.year + rng.randint(1, 4)
    a = _near(rng, moment(year), months)
    return Period(word, a, _near(rng, moment(year + length), months) if length else a)


def _near(rng: random.Random, when: Moment, months: float, may_refine: bool = True) -> Moment:
    """The moment's year, or with the chance `months` its month, or any month of a bare year."""
    day = when.start
    if rng.random() >= months or (when.grain == "year" and not may_refine):
        return moment(day.year)
    return moment(day.year, 1 + int(rng.random() * 12) if when.grain == "year" else day.month)

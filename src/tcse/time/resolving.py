"""Turn a written date into a moment, taking what it leaves out from its context."""

from datetime import timedelta
from typing import NamedTuple

from tcse.time.forms import Source, Written
from tcse.time.periods import (
    LENGTH_IN_MONTHS,
    PARTS_OF_A_DECADE,
    Days,
    Moment,
    moment,
    moment_of,
    months_to,
    years,
)

# A story moves on. A month that lies this far before the last one is in the next year.
_MONTHS_BACK = 6


class Context(NamedTuple):
    """What is known around some words. None is "not known"."""

    date: Moment | None = None  # the document's
    anchor: Moment | None = None  # the last time before the words
    fiscal_year_end: int | None = None  # a month
    iso_months: bool | None = None  # whether "2009-10" is a month, and not two years
    day_first: bool | None = None  # whether 03/04/2012 is in April
    aside: Moment | None = None  # a time since the anchor, at which the text only glanced


class Resolved(NamedTuple):
    moment: Moment
    borrows: Source = ""
    is_guess: bool = False


def resolve(written: Written, context: Context, is_ahead: bool = False) -> Resolved | None:
    """None if the context lacks what it needs, or no calendar has it.

    `is_ahead` says that the words speak of the future.
    """
    try:
        if written.year:
            return _in_year(written, written.year, context)
        if written.source:
            base = context.date if written.source == "date" else context.aside or context.anchor
            found = _counted(written, base, context) if base else None
            return found._replace(borrows=written.source) if found else None
        if context.anchor:
            year = _year_in_a_story(written, context.anchor)
            return _in_year(written, year, context)._replace(borrows="anchor")
        if context.date:
            year = _year_beside(written, context.date, 1 if is_ahead else -1, may_be_it=True)
            return _in_year(written, year, context)._replace(borrows="date")
    except (ValueError, OverflowError):
        pass
    return None


def _in_year(written: Written, year: int, context: Context) -> Resolved:
    grain, closes = written.grain, context.fiscal_year_end
    if grain in PARTS_OF_A_DECADE:
        return Resolved(moment_of(moment(year).sure.first, grain), is_guess=True)
    if written.may_be_swapped and context.day_first is None:
        return Resolved(moment(year))
    if written.may_be_swapped and context.day_first:
        return Resolved(moment(year, written.day, written.month))
    if grain in ("day", "month", "year"):
        return Resolved(moment(year, written.month, written.day))
    if written.month:  # "the year to March 2018"
        return Resolved(months_to(year, written.month, grain))
    last = (written.nth or 1) * LENGTH_IN_MONTHS[grain]
    if not written.is_fiscal:  # a firm with a year of its own may count its quarters by that
        return Resolved(months_to(year, last, grain), is_guess=closes not in (None, 12))
    if closes:
        return Resolved(months_to(year - 1, closes + last, grain), "fiscal")
    days = years(year - 1, year)
    return Resolved(Moment("year", Days(days.last, days.first), days), "fiscal", is_guess=True)


def _counted(written: Written, base: Moment, context: Context) -> Resolved | None:
    """Days can be counted only from a day, and months from a month or a day."""
    start, end, steps, unit = base.start, base.end, written.steps, written.unit
    if written.is_fiscal:
        closes = context.fiscal_year_end or 12
        return _in_year(written, end.year + (end.month > closes) + steps, context)
    if unit == "year" and start.year == end.year:
        return _in_year(written, end.year + steps, context)
    if not unit:  # "last March"
        return _in_year(written, _year_beside(written, base, steps, may_be_it=False), context)
    if unit in ("month", "quarter") and base.grain in ("day", "month", unit):
        last = moment_of(base.sure.last, written.grain).end.month
        last += steps * LENGTH_IN_MONTHS[written.grain]
        return Resolved(months_to(end.year, last, written.grain))
    if unit in ("day", "week") and base.grain == "day":
        day = start + timedelta(steps * (7 if unit == "week" else 1))
        return Resolved(moment_of(day.toordinal(), "day"), is_guess=unit == "week")
    return None


def _year_in_a_story(written: Written, anchor: Moment) -> int:
    start = anchor.start
    if anchor.grain == "year" or not written.month:
        return start.year
    return start.year + (start.month - written.month >= _MONTHS_BACK)


def _year_beside(written: Written, base: Moment, way: int, may_be_it: bool) -> int:
    """The year of the nearest such month after the base, if `way` is 1, or before it, if -1."""
    end = base.end
    if base.grain == "year" or not written.month:
        return end.year + (0 if may_be_it else way)
    gap = (written.month - end.month) * way
    return end.year + way * (gap < 0 or (gap == 0 and not may_be_it))

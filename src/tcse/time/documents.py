"""What a whole document says about its own times: its date, its fiscal year and its notation."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple

from tcse.common.errors import TcseError
from tcse.time.forms import DASH, MONTH, month_number, spaced
from tcse.time.notation import writes_day_first, writes_iso_months
from tcse.time.periods import Moment
from tcse.time.reading import Mention, find_times, read_moment, read_on
from tcse.time.resolving import Context

_TOP = 1200  # characters in which a dateline may begin
_LONGEST_DATE = 80
_LABEL = re.compile(
    r"(?:^[\W_]{0,6}|[|·•] ?|, )(?P<label>(?:(?:first|originally|last|date|page last) )?"
    r"(?:published|posted|issued|released|written|(?P<revised>updated|modified|revised|reviewed"
    r"|edited))|(?:publication|release|issue|meeting) date|date of (?:issue|publication|meeting)"
    r"|dated?|pubdate|(?P<changed>lastmod|last_modified(?:_at)?|last_updated))"
    r"(?: on| at| in)?[*_:= \t\"']+(?=[\w])",
    re.IGNORECASE | re.MULTILINE,
)
# A press release's "LEEDS, 3 May 2019 –", a byline's "By Ann Lee | 3 May 2019", or a letter's date.
_UNLABELLED = re.compile(
    r"^[*_]{0,2}(?:(?P<place>[A-Z]{3}[A-Z .]{0,30}(?:, [A-Z][A-Za-z. ]{1,20})?,)"
    r"|By [^\d\n]{3,60}[|·•,–—-])? ?(?=[\dA-Z])",
    re.MULTILINE,
)
_ENDS_A_FIELD = re.compile(
    r"[\"'*_.]*(?:[ ,]*$| ?[|·•(]| by |,? (?:at )?\d\d?:\d\d|[,.] (?:[Ll]ast )?[Uu]pdated)"
)
_ENDS_A_PLACE = re.compile(rf"[*_]* ?(?:{DASH}|[(/:])")
_DAY_AND_MONTH = (
    rf"(?:the )?(?:(?:last|final) \w+ (?:of|in) |end of |(?P<day>\d\d?)(?:st|nd|rd|th)? (?:of )?)?"
    rf"(?P<month>{MONTH})(?: (?P<after>\d\d?)\b(?:st|nd|rd|th)?)?"
)
_OWN_YEAR = r"(?i:(?:fiscal|financial|accounting|reporting) years?|FY)"
_YEAR_ENDS = [
    spaced(rf"{opening}{_DAY_AND_MONTH}")
    for opening in (
        rf"{_OWN_YEAR}(?:,? which| that)?(?: |-)(?i:end(?:s|ed|ing)?|clos(?:es|ed|ing))"
        r"(?: (?:is|falls|each year|every year))?(?: on| in| at|:|[* ]*\|)?\** ",
        rf"{_OWN_YEAR}(?:,? which| that)?:? (?:(?:runs?|ran|running|is|goes) )?(?:from |\()?"
        rf"(?:\d\d?(?:st)? )?{MONTH}(?: \d\d?(?:st)?)?(?: to | through | until | ?{DASH} ?)",
        r"(?:[Ii]ts|[Oo]ur|['’]s) year(?: |-)end(?:s| is)(?: on| in)? ",
        rf"(?P<begins>{_OWN_YEAR}(?:,? which| that)? (?:begins|starts)(?: on| in)? )",
    )
]
_PARAGRAPH = re.compile(r"(?:[^\n]|\n(?![^\S\n]*(?:\n|[-*+•|#>] |\d+[.)] )))+")


class Dateline(NamedTuple):
    date: Moment
    start: int
    end: int


class FiscalYearEnd(NamedTuple):
    month: int
    start: int
    end: int


def clear_date(text: str) -> Moment | None:
    """The date that a field holds, unless it has two readings, as "03/04/2012" has."""
    found = read_moment(text, Context(iso_months=True))
    return None if found and found.grain == "year" and len(text.strip()) > 4 else found


def given_date(date: str | datetime.date | None) -> Moment | None:
    """A document's date as its caller gives it."""
    if date is None:
        return None
    text = date.isoformat() if isinstance(date, datetime.date) else date
    if not (found := clear_date(text) if isinstance(text, str) else None):
        raise TcseError(f"The date {date!r} can't be read. Give it as 2019-03-14, 2019-03 or 2019.")
    return found


def today(as_of: str) -> Moment:
    """The setting's date, or else the clock's."""
    given = given_date(as_of or datetime.date.today())
    assert given
    return given


def context_of(text: str, date: Moment | None, closes: FiscalYearEnd | None) -> Context:
    """The context at the top of a document."""
    return Context(
        date=date,
        fiscal_year_end=closes.month if closes else None,
        iso_months=writes_iso_months(text),
        day_first=writes_day_first(text),
    )


def times_of(text: str, date: Moment | None = None) -> Iterator[Mention]:
    """Each time in a document, with the year of each carried on to the next."""
    stated = None if date else dateline(text)  # a given date counts for more
    context = context_of(text, stated.date if stated else date, fiscal_year_end(text))
    for paragraph in _PARAGRAPH.finditer(text):
        mentions, context = read_on(paragraph[0], context)
        at = paragraph.start()
        for each in mentions:
            yield each._replace(
                start=at + each.start, end=at + each.end, date_start=at + each.date_start
            )


def dateline(text: str) -> Dateline | None:
    """The date at the top of a document: that of its publication, or else of its last change."""
    top, notation = text[: _TOP + 100], Context(day_first=writes_day_first(text))
    labels = list(_LABEL.finditer(top, 0, _TOP))
    for label in sorted(labels, key=lambda label: bool(label["revised"] or label["changed"])):
        if found := _date_at(top, label.end(), _ENDS_A_FIELD, notation):
            return found._replace(start=label.start("label"))
    for opening in list(_UNLABELLED.finditer(top, 0, _TOP))[:3]:
        ending = _ENDS_A_PLACE if opening["place"] else _ENDS_A_FIELD
        found = _date_at(top, opening.end(), ending, notation)
        if found and found.date.grain == "day":
            return found
    return None


def fiscal_year_end(text: str) -> FiscalYearEnd | None:
    """The month with which the fiscal year ends, if the text names just one."""
    if not re.search(r"[Yy]ear|YEAR|FY", text):
        return None
    stated = []
    for found in (found for pattern in _YEAR_ENDS for found in pattern.finditer(text)):
        month, day = month_number(found["month"]), int(found["day"] or found["after"] or 0)
        # A year that ends on 5 April is, to the month, one that ends with March.
        if found.groupdict().get("begins") or 0 < day < 15:
            month = month - 1 or 12
        stated.append(FiscalYearEnd(month, *found.span()))
    return stated[0] if len({each.month for each in stated}) == 1 else None


def _date_at(text: str, at: int, ending: re.Pattern[str], notation: Context) -> Dateline | None:
    line = text[at : at + _LONGEST_DATE].partition("\n")[0].rstrip()
    for first in find_times(line, notation)[:1]:
        date = read_moment(line[: first.end], notation)
        if date and ending.match(line, first.end):
            return Dateline(date, at, at + first.end)
    return None

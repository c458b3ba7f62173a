"""The verifier's one reader of dates.

Each special form is rewritten in plain words, and one scanner reads those. It only confirms what a
release states, so where a text has several readings, as "03/04/2016" has, it offers them all.
"""

import calendar
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache, partial
from typing import NamedTuple

_MONTHS = (
    "january february march april may june july august september october november december"
).split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(_MONTHS, 1)}
NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()
_COUNTS = {word: n for n, word in enumerate(NUMBERS, 1)} | {"a": 1, "an": 1}
_COUNTS |= {"thirty": 30, "forty": 40, "fifty": 50}
_COUNTS |= {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": 0, "final": 0}
_STEPS = {"next": 1, "following": 1, "last": -1, "previous": -1, "preceding": -1, "prior": -1}
_MONTHS_IN = {"q": 3, "quarter": 3, "h": 6, "half": 6, "year": 12, "season": 12, "decade": 120}
# The years of a decade that a word may mean, and those that it must.
_DECADES = {"": (0, 9, 0, 9), "early": (0, 4, 0, 2), "mid": (3, 7, 4, 6), "late": (5, 9, 7, 9)}

_MONTH = "(?:{}|sept)(?![a-z])".format("|".join(f"{m[:3]}(?:{m[3:]})?" for m in _MONTHS))
_COUNT = rf"(?:\d+|{'|'.join(_COUNTS)})"
_UNIT = "(day|week|month|quarter|year|season|decade)"
_STEP = f"({'|'.join(_STEPS)}|this|that|same|current)"
_DASH = "[-‐‑‒–—−]"
_FISCAL = r"(?:f\.?y\.?|(?:fiscal|financial)(?: years?)?)"
_TOKEN = re.compile(
    rf"(\d+)|(?<![a-z])({_MONTH})(?:\+(\d+))?|{_DASH}|[/&]|\b(?:to|until|till|through|and)\b"
)
_DECADE = re.compile(r"the (?:(early|mid|late) )?(\d{3}0)s")

# A date as a sampler may spell it.
_NAMED = "(?:{})".format("|".join(f"{m[:3].title()}(?:{m[3:]})?" for m in _MONTHS))
DATE = (
    rf"(?:(?:\d\d? )?{_NAMED} |{_NAMED} \d\d?, |the (?:early |mid |late )?(?=\d{{4}}s)"
    rf"|the [a-z]+ (?:(?:quarter|half) of|months to {_NAMED}) )?\d{{4}}s?"
)


class Date(NamedTuple):
    """0 is for what is not given. A quarter or a fiscal year is so many `months` from a month."""

    year: int = 0
    month: int = 0
    day: int = 0
    months: int = 0

    def later(self, months: int) -> "Date":
        year, month = divmod(12 * self.year + self.month - 1 + months, 12)
        return Date(year, month + 1)

    @property
    def ends(self) -> tuple[str, str]:
        """Its first and last day, month or year, in ISO's form."""
        if self.months:
            return self.later(0).ends[0], self.later(self.months - 1).ends[0]
        return (iso := "-".join(f"{part:02d}" for part in self if part)), iso


class Stamp(NamedTuple):
    """The first and last day that a date may mean, and those that it must, as ordinals."""

    first: int
    last: int
    opens: int
    closes: int

    @property
    def year(self) -> int:
        return date.fromordinal(self.first).year

    def precedes(self, other: "Stamp") -> bool:
        return self.last < other.first

    def contains(self, other: "Stamp") -> bool:
        return self.first <= other.first and other.last <= self.last


@lru_cache(1 << 16)
def stamp(text: str) -> Stamp:
    """The days of a text that is one whole date. Anything else is a ValueError."""
    if decade := _DECADE.fullmatch(text):
        years = [stamp(str(int(decade[2]) + n)) for n in _DECADES[decade[1] or ""]]
        return Stamp(years[0].first, years[1].last, years[2].first, years[3].last)
    [start] = next(readings(text), [])
    end = start.later(start.months - 1) if start.months else start
    month = end.month or 12
    first = date(start.year, start.month or 1, start.day or 1).toordinal()
    last = date(end.year, month, end.day or calendar.monthrange(end.year, month)[1]).toordinal()
    return Stamp(first, last, first, last)


def readings(text: str, anchor: str = "") -> Iterator[list[Date]]:
    """The dates of a phrase, in each way that it can be read.

    `anchor` is the date that it counts from or takes its year from, or says when a fiscal year
    ends.
    """
    words = _tidied(text)
    bases = [d for dates in readings(anchor) for d in dates] if anchor else []
    for base in dict.fromkeys(bases) or [Date()]:
        for way in range(4):
            with suppress(ValueError, OverflowError):
                plain, setting = words, _Setting(base, anchor, way)
                for pattern, rewrite in _FORMS * (not _PLAIN.fullmatch(words)):
                    plain = pattern.sub(partial(rewrite, setting), plain)
                yield _completed(_scan(plain), plain, setting)


def _tidied(text: str) -> str:
    """In lower case, on one line, and with the words that a line's end broke made whole."""
    text = re.sub(r"(?<=[a-z])[-\xad]\s*\n\s*(?=[a-z])", "", text) if "\n" in text else text
    return " ".join(text.lower().split())


def _scan(plain: str) -> list[Date]:
    """A date ends at its year, at a link, or where one of its parts comes again."""
    found: list[Date] = []
    month = day = months = 0
    for number, name, length in [*_TOKEN.findall(plain), ("", "", "")]:
        if len(number) == 4:
            found.append(Date(int(number), month, day, months))
            month = day = months = 0
            continue
        if day if number else month if name else month or day:
            found.append(Date(0, month, day, months))
            month = day = months = 0
        if name:
            month, months = MONTH_NUMBERS[name[:3]], int(length or 0)
        elif number:
            day = int(number)
    return found


def _completed(dates: list[Date], plain: str, setting: "_Setting") -> list[Date]:
    """Each date takes what it lacks from its neighbours, and failing those from the anchor."""
    if not any(each.year for each in dates):
        last, base = dates.pop() if dates else Date(), setting.base
        if last.day and not last.month:
            last = last._replace(month=dates[-1].month if dates else base.month)
        step = next((_STEPS[word] for word in plain.split() if word in _STEPS), 0)
        # "In January", after December, may be in either year.
        turn = (last[1:3] < base[1:3]) - (last[1:3] > base[1:3]) if last.month and base.month else 0
        if not base.year:
            raise ValueError("it has no year")
        dates.append(last._replace(year=base.year + (turn if setting.way % 2 else step)))
    for n in range(1, len(dates)):
        before, own = dates[n - 1], dates[n]
        if before.year and not own.year and own.month:
            dates[n] = own._replace(year=before.year + (own[1:3] < before[1:3]))
        elif before.year and not own.year:  # "1991–94"
            dates[n] = Date(_ending_in(own.day, before.year))
        elif own.day and not own.month:  # "May 18–19, 2012"
            dates[n] = own._replace(month=before.month)
    for n in reversed(range(1, len(dates))):
        if not (own := dates[n - 1]).year:
            own = own._replace(month=own.month or dates[n].month)
            dates[n - 1] = own._replace(year=dates[n].year - (own[1:3] > dates[n][1:3] > (0, 0)))
    return list(dict.fromkeys(dates))


def _ending_in(digits: int, earliest: int) -> int:
    """The first year from `earliest` on that ends in these digits."""
    size = 10 if earliest % 10 < digits < 10 and earliest % 100 < 90 else 100
    return earliest + (digits - earliest) % size


class _Setting(NamedTuple):
    """What the rewriting of a form may depend on."""

    base: Date  # the anchor's date
    anchor: str
    way: int  # its first bit chooses between two readings of a form, and its second the century

    def year(self, digits: str) -> int:
        return int(digits) + (len(digits) == 2) * (1900 if self.way & 2 else 2000)

    def fiscal_year(self, year: int) -> Date:
        """The first month of the one that ends in a year."""
        said = _tidied(self.anchor)
        if not (named := re.findall(rf"\b({_MONTH})", said)):
            raise ValueError("nothing says when the fiscal year ends")
        begins = len(named) == 1 and bool(re.search(r"\b(?:begin|start|commenc|open|from)", said))
        return Date(year, (MONTH_NUMBERS[named[-1][:3]] - begins - 1) % 12 + 1).later(-11)


def _spelt(year: int, month: int = 0, day: int = 0, months: int = 0) -> str:
    if month > 12 or day > 31:
        raise ValueError("there is no such date")
    name = _MONTHS[month - 1] + f"+{months}" * bool(months) if month else ""
    return f" {day or ''} {name} {year or ''} "


def _count(word: str) -> int:
    return int(word) if word.isdecimal() else _COUNTS[word]


def _number(month: str) -> int:
    return int(month) if month.isdecimal() else MONTH_NUMBERS[month[:3]]


def _shifted(base: Date, count: int, unit: str) -> str:
    if unit in ("day", "week"):
        moved = date(*base[:3]) + timedelta(count * (7 if unit == "week" else 1))
        return _spelt(moved.year, moved.month, moved.day)
    if unit in ("month", "quarter") and not base.month:
        raise ValueError("its anchor has no month")
    if unit == "quarter":
        return _spelt(*base.later(3 * count - (base.month - 1) % 3)[:3], 3)
    if unit == "month":
        return _spelt(*base.later(count))
    return _spelt(base.year and base.year + count * _MONTHS_IN[unit] // 12)


def _counted(setting: _Setting, found: re.Match[str]) -> str:
    count = _count(found[1]) + _count(found[2] or "0")
    return _shifted(setting.base, count if found[4][:2] in ("la", "af", "on") else -count, found[3])


def _weekday(setting: _Setting, found: re.Match[str]) -> str:
    ahead = (_WEEKDAYS.index(found[2]) - date(*setting.base[:3]).weekday()) % 7
    if found[1] == "next" or (found[1] != "last" and setting.way % 2):
        return _shifted(setting.base, ahead or 7 * (found[1] == "next"), "day")
    return _shifted(setting.base, ahead - 7 * bool(ahead or found[1] == "last"), "day")


def _fiscal(setting: _Setting, found: re.Match[str]) -> str:
    year = setting.year(found[3])
    start = setting.fiscal_year(_ending_in(int(found[4]) % 100, year) if found[4] else year)
    months = _MONTHS_IN[found[1] or found[5] or "year"]
    return _spelt(*start.later(months * (int(found[2] or found[6] or 1) - 1))[:3], months)


def _near_fiscal(setting: _Setting, found: re.Match[str]) -> str:
    start = setting.fiscal_year(setting.base.year)
    has_turned = setting.base[:2] >= start.later(12)[:2]
    return _spelt(*start.later(12 * (has_turned + _STEPS.get(found[1], 0)))[:3], 12)


def _part(setting: _Setting, found: re.Match[str]) -> str:
    """A quarter or half of the calendar's year or, if the anchor defines one, of a fiscal year."""
    months, year = _MONTHS_IN[found[1]], setting.year(found[3] or "0")
    start = setting.fiscal_year(year) if setting.way % 2 else Date(year, 1)
    return _spelt(*start.later(months * (int(found[2]) - 1))[:3], months)


def _ordinal(setting: _Setting, found: re.Match[str]) -> str:
    return f"{found[3][0]}{_count(found[1] or found[2]) or 12 // _MONTHS_IN[found[3]]} "


def _ended(setting: _Setting, found: re.Match[str]) -> str:
    months = _count(found[1]) if found[1] else _MONTHS_IN[found[2]]
    return _spelt(*Date(int(found[4]), _number(found[3])).later(1 - months)[:3], months)


def _numeric(setting: _Setting, found: re.Match[str]) -> str:
    day, month = (found[3], found[1]) if setting.way % 2 else (found[1], found[3])
    return _spelt(setting.year(found[4]), int(month), int(day))


def _month_or_years(setting: _Setting, found: re.Match[str]) -> str:
    return found[0] if setting.way % 2 else _spelt(int(found[1]), _number(found[2]))


_NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_REWRITES: dict[str, Callable[[_Setting, re.Match[str]], str]] = {
    # A season's two years are no ISO month: "FY2017-18", "Q3 of fiscal 2018", "FY18 H1".
    r"\b(?:([1-4])(?:st|nd|rd|th)|(first|second|third|fourth|last|final))[ -]"
    r"(?:fiscal |calendar )?(quarter|half)(?=,? (?:of |in |to |and |through )|,? ?[\df])": _ordinal,
    r"\b([1-4])([qh])(?![a-eg-z])": lambda _, found: f"{found[2]}{found[1]} ",
    rf"\b(?:({_COUNT})[ -]months?|(year|quarter|half))(?:[ -]year| period)? (?:end\w+|to) "
    rf"(?:on |in )?(?:\d\d?\w* )?({_MONTH})\.?(?: \d\d?\w*)?,? (\d{{4}})": _ended,
    rf"\b(\d{{4}}(?:(?:{_DASH}|/)\d+)?) {_FISCAL}(?! ?\d)": lambda _, found: f"fy{found[1]}",
    rf"\b(?:([qh])([1-4])[ ,-]*(?:of )?(?:the )?)?{_FISCAL} ?['’]?(\d{{4}}|\d\d)"
    rf"(?:(?:{_DASH}|/)(\d{{4}}|\d\d))?(?:[ -]?([qh])([1-4]))?": _fiscal,
    r"\b(\d{4})[ -]?([qh][1-4])\b(?! ?\d)": lambda _, found: f"{found[2]} {found[1]}",
    rf"\b(\d{{4}})[-/.]({_MONTH}|\d\d?)[-/.](\d\d?)(?!\d)(?:t[\d:.]+z?)?": lambda _, found: _spelt(
        int(found[1]), _number(found[2]), int(found[3])
    ),
    r"(?<![\d/.])(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)": _numeric,
    rf"\b(\d\d?)[-/]({_MONTH})[-/](\d{{4}}|\d\d)\b": lambda setting, found: _spelt(
        setting.year(found[3]), _number(found[2]), int(found[1])
    ),
    rf"(?:(?<![\d/.])(?<![a-z] )(\d\d?)[-/.]|\b(\d\d?)[/.]"
    rf"|\b({_MONTH})[-/.])(\d{{4}})": lambda _, found: _spelt(
        int(found[4]), _number(found[1] or found[2] or found[3])
    ),
    rf"\b(\d{{4}})[-/.‐‑](0[1-9]|1[0-2]|{_MONTH})(?!\d| \d{{4}})": _month_or_years,
    rf"\b(?:({_COUNT})(?:[ -]({_COUNT}))?) {_UNIT}s? "
    r"(later|after\w*|on|earlier|before|ago|prev\w+)": _counted,
    rf"\b{_STEP} {_FISCAL}": _near_fiscal,
    rf"\b{_STEP} {_UNIT}\b": lambda setting, found: _shifted(
        setting.base, _STEPS.get(found[1], 0), found[2]
    ),
    rf"\bthe {_UNIT} (after|before)$": lambda setting, found: _shifted(
        setting.base, 1 if found[2] == "after" else -1, found[1]
    ),
    rf"(?<!to )(?<!until )(?<!till )(?<!{_DASH})(?<!{_DASH} )"
    rf"\b({'|'.join(_NEAR_DAYS)})\b": lambda setting, found: _shifted(
        setting.base, _NEAR_DAYS[found[1]], "day"
    ),
    rf"^(?:on )?(?:(last|next|this) )?({'|'.join(_WEEKDAYS)})$": _weekday,
    r"\b([qh])([1-4])\b(?:[ ,/-]*(?:of |in )?['’]?(\d{4}|\d\d)\b)?": _part,
    r"(?<=[a-z] )['’](\d\d)\b": lambda setting, found: str(setting.year(found[1])),
}
_FORMS = [(re.compile(pattern), rewrite) for pattern, rewrite in _REWRITES.items()]
# What needs no rewriting, as most dates don't.
_PLAIN = re.compile(rf"(?:(?:in|on|from|to|since|until|\d\d?,?|\d{{4}}|{_MONTH})(?: |$))+")

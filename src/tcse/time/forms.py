"""The forms in which a date is written. To teach the reader another, add a line to `_FORMS`."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tcse.time.periods import MONTHS, NUMBERS, PARTS_OF_A_DECADE, Grain

Source = Literal["", "anchor", "date", "fiscal"]

_SHORT_MONTHS = "Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec"
MONTH = rf"(?:{'|'.join(MONTHS)}|(?:{_SHORT_MONTHS})\b\.?)"
YEAR = r"(?:1\d|20)\d\d"
DASH = r"(?:--|[-‐‑‒–—−])"

_NTH = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "boxing day": (12, 26),
    "new year's day": (1, 1),
    "new year's eve": (12, 31),
}
_VALUES = (
    {month[:3].lower(): number for number, month in enumerate(MONTHS, 1)}
    | {word: number for words in (NUMBERS + _TEENS, _NTH) for number, word in enumerate(words, 1)}
    | {word: 10 * number for number, word in enumerate(_TENS, 2)}
    | {"a": 1}
)
# The word that places a time beside another: which way it goes, and from what.
_STEPS: dict[str, tuple[int, Source]] = {
    **dict.fromkeys("later following after afterwards the-next".split(), (1, "anchor")),
    **dict.fromkeys("that same the".split(), (0, "anchor")),
    **dict.fromkeys("earlier before previous previously preceding prior".split(), (-1, "anchor")),
    **dict.fromkeys("next tomorrow".split(), (1, "date")),
    **dict.fromkeys("this today".split(), (0, "date")),
    **dict.fromkeys("last ago yesterday".split(), (-1, "date")),
}

_WHICH = (
    r"(?:[Tt]he (?=following|previous|preceding|prior|same)|[Tt]hat (?=same))?"
    r"(?P<step>[Tt]he next|following|previous|preceding|prior|same|[Tt]hat"
    r"|(?<![Tt]he )(?<!his )(?<!her )(?<!its )(?<!eir )(?<!['’]s )(?:[Ll]ast|[Nn]ext|[Tt]his))"
)
_MONTH = rf"(?P<month>{MONTH})"
_ANY_MONTH = rf"(?P<month>(?=[JFMASONDjfmasond])(?i:{MONTH}))"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_LAST_DAY = r"(?P<last>[0-3]?\d)(?:st|nd|rd|th)?"
_LINK = rf"(?P<link> ?{DASH} ?| (?:to|until|through|and|or) (?:the )?)"
_YEAR = rf"(?P<year>{YEAR})"
_ANY_YEAR = rf"['’]?(?P<year>{YEAR}|\d\d)"
_OF_YEAR = (
    r"(?:(?: ?, ?| of | in | )(?!1[0-7][05]0 (?:men|people|[a-z]{3,}s)\b)"
    rf"(?:(?P<year>{YEAR}|['’]\d\d)|{_WHICH} (?P<unit>year)))"
)
_FISCAL = r"(?P<fiscal>FYE? ?|(?i:fiscal(?: year)?|financial year) )"
_FISCAL_YEAR = rf"(?:(?:{YEAR}|\d\d)[-–/](?=\d))?{_ANY_YEAR}"
_PER = r"(?:(?P<per>[QqH])(?P<nth>[1-4]))"
_NTH_PER = (
    r"(?P<nth>(?i:first|second|third|fourth|last|final)|[1-4](?=st|nd|rd|th))(?:st|nd|rd|th)?"
    r"(?: |-)(?P<per>(?i:quarter|half))"
)
_ERA = r"(?:B\.? ?C\b\.?(?:E\b\.?)?|A\.?H\b\.?|BP(?! [a-z])|BS(?! in)|BE|AUC|(?i:before christ))"

# Named groups fill the fields of `Written`, and the first form that fits wins. A space stands for
# any short white space. `weak` marks what is a date only after a preposition, or in a range.
_FORMS = (
    # Other eras
    rf"(?P<era>(?:(?:\d\d? )?{MONTH} (?:\d\d?, )?)?\d{{1,4}}s? ?{_ERA}|(?:AH|BC) \d{{1,4}})",
    r"(?:AD|A\.D\.) (?P<year>\d{3,4})",
    r"(?P<year>\d{3,4}) (?:AD|CE|A\.D\.|C\.E\.)",
    # Digits
    rf"{_YEAR}[-/.](?P<month>[01]?\d)[-/.](?P<day>[0-3]?\d)(?:T\d\d:[\d:.]*\d(?:Z|[-+][\d:]+)?)?",
    rf"(?P<either>[0-3]?\d)[-/.](?P<other>[0-3]?\d)[-/.]{_YEAR}",
    r"(?P<either>[0-3]?\d)/(?P<other>[0-3]?\d)/(?P<year>\d\d)(?P<weak>)",
    rf"(?P<month>0?[1-9]|1[0-2])/{_YEAR}",
    rf"(?P<month>0[1-9]|1[0-2])[-.]{_YEAR}",
    rf"{_YEAR}[-/]{_ANY_MONTH}(?:[-/]{_DAY})?",
    rf"(?<![Ii]n ){_YEAR} {_MONTH}(?: {_DAY})?(?!,? \d| [A-Z]|['’]s)",
    r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?P<weak>)",
    rf"{_DAY}[-/.]?(?P<month>(?i:{'|'.join(MONTHS)}|{_SHORT_MONTHS}))[-/.]?{_ANY_YEAR}",
    rf"{_ANY_MONTH}[-/](?:{_DAY}[-/])?{_YEAR}",
    rf"(?P<month>{_SHORT_MONTHS}|May)-(?P<year>\d\d)(?P<weak>)(?!-)",
    # Quarters, halves and fiscal years
    rf"(?:(?P<count>three|six|twelve|3|6|12)(?: |-)months?(?: period)?|(?:fiscal |financial )?"
    rf"(?P<per>year|quarter|half(?=-year))(?:-year)?) (?:ended|ending|to) (?:on |in )?"
    rf"(?:[23]\d(?:st|th)? )?{_MONTH}(?: [23]\d(?:st|th)?)?,? {_YEAR}(?P<ended>)",
    rf"(?:{_PER}(?: of |-| |)){_FISCAL}{_FISCAL_YEAR}",
    rf"(?P<nth>[1-4])(?P<per>[QH]) ?{_FISCAL}{_FISCAL_YEAR}",
    rf"{_NTH_PER} (?:of )?(?:the )?{_FISCAL}{_FISCAL_YEAR}",
    rf"{_FISCAL}{_FISCAL_YEAR}(?:(?: |-|){_PER})?",
    rf"(?:{_NTH_PER} of the )?(?=\d{{4}}){_FISCAL_YEAR} (?P<fiscal>(?:fiscal|financial) year|FY)",
    rf"{_PER}(?:,? of |,? |[-/]|(?=['’]))(?:(?=\d{{4}}|['’])|(?<=-)){_ANY_YEAR}",
    rf"(?P<nth>[1-4])(?P<per>[QH]) ?{_ANY_YEAR}",
    rf"{_YEAR}(?: |-|){_PER}",
    rf"{_NTH_PER}{_OF_YEAR}",
    rf"{_NTH_PER}(?= (?:to|and|through) (?:the )?\w+ (?:quarter|half) of)",
    rf"(?=Q){_PER}(?:{_OF_YEAR}|(?P<weak>))",
    # Days and months
    rf"{_DAY}{_LINK}{_LAST_DAY} (?:of )?{_MONTH}{_OF_YEAR}?",
    rf"{_DAY} (?:day of |of )?{_ANY_MONTH}{_OF_YEAR}",
    rf"{_DAY} (?:of )?(?!may|mar|dec\b|sep\b|oct\b){_ANY_MONTH}",
    rf"(?<!-)(?P<day>{'|'.join(_NTH)}) of {_ANY_MONTH}{_OF_YEAR}?",
    rf"{_MONTH} {_DAY}{_LINK}{_LAST_DAY}(?:{_OF_YEAR}|(?! (?:of )?{MONTH}| [a-z]+s\b(?<!as)))",
    rf"{_ANY_MONTH} (?:the )?{_DAY}{_OF_YEAR}",
    rf"(?<![Ii]n ){_MONTH} (?:the )?{_DAY}(?! {MONTH})",
    rf"(?P<holiday>(?:Christmas|New Year['’]s) (?:Day|Eve)|Boxing Day){_OF_YEAR}",
    rf"{_ANY_MONTH}{_OF_YEAR}",
    rf"{_WHICH} (?P<month>{'|'.join(MONTHS)})(?: {_DAY})?(?!,? \d)",
    rf"{_MONTH}(?P<weak>)",
    # Years and decades
    rf"(?:(?P<part>(?i:early|mid|late))(?: |-))?(?P<year>{YEAR})(?<=0)(?P<decade>['’]?s)",
    rf"{_YEAR}(?P<link>{DASH}|/)(?P<last>\d\d?)(?! (?:of )?{MONTH}|[-/]\d)",
    rf"{_YEAR}(?P<link> {DASH} )(?P<last>\d\d)(?= ?[):|]|$)",
    _YEAR,
    rf"CY ?{_ANY_YEAR}",
    # Counted from an earlier time, or from the document's date
    rf"(?P<count>\d\d?|(?i:(?:(?:{'|'.join(_TENS)})(?: |-))?(?:{'|'.join(NUMBERS)})|a"
    rf"|{'|'.join(_TEENS + _TENS)}))"
    r" (?P<unit>year|month|week|day)s? (?P<step>later|earlier|ago|previously|afterwards"
    r"|(?:before|after)(?=[,.;]|$))",
    r"[Tt]he (?P<unit>year|month|day) (?P<step>before|after)(?=[,.;]|$)",
    rf"{_WHICH} (?P<fiscal>fiscal |financial )?(?P<unit>year|quarter|month|day)"
    r"(?! of\b|-| forward)",
    r"(?:(?<=end of )|(?<=part of )|(?<=later in )|(?<=Later in ))(?P<step>the)"
    r" (?P<unit>year|month)(?! \d|-)",
    r"(?P<step>yesterday|today|tomorrow|(?<![A-Za-z] )(?:Yesterday|Today|Tomorrow))",
)
# Trying every form at every word takes twice as long. A form that opens with a small letter must
# open with one of these.
_OPENERS = (*_VALUES, *_STEPS, *"early mid late fi year quarter half q".split())
_OPENS = rf"(?=[\dA-Z]|a\s|{'|'.join(sorted({word[:3] for word in _OPENERS} - {'a'}))})"
# A date is no part of a word or of a longer number, but a footnote's number may follow its stop.
_BEGINS = rf"(?<![\w$£€¥#@]){_OPENS}(?<!\d[.,:])"
_ENDS = r"(?![^\W¹²³⁰-⁹]|[,:]\d|\.\d(?!\d?\d?(?:\s+[A-Z]|\s*$)))"


class Written(NamedTuple):
    """What a date says in its own words. A number is 0 where it says nothing."""

    start: int
    end: int
    grain: Grain
    year: int = 0
    month: int = 0
    day: int = 0
    nth: int = 0  # of the year's quarters or halves
    is_fiscal: bool = False
    may_be_swapped: bool = False  # 03/04/2012
    steps: int = 0  # of `unit`, from `source`; with no unit, to the next or the last such month
    unit: str = ""
    source: Source = ""
    is_weak: bool = False
    is_number: bool = False  # digits alone, which may be no year
    is_of_another_era: bool = False
    is_doubtful: bool = False  # 2009-10
    may_be_years: bool = False  # 2001-05, which is taken for a month


def spaced(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Let each space, but for those in a look-behind, be a line break or a double space."""
    wider = re.sub(r"(\(\?<[=!][^()]*\))| ", lambda found: found[1] or r"(?:\s\s?)", pattern)
    return re.compile(wider, flags)


_EACH = [spaced(rf"(?:{form}){_ENDS}") for form in _FORMS]
_UNNAMED = "|".join(re.sub(r"\(\?P<\w+>", "(?:", f"(?:{form}){_ENDS}()") for form in _FORMS)
_ANY = spaced(rf"{_BEGINS}(?:{_UNNAMED})")
_HINT = re.compile(
    rf"\d{{3}}|\d/\d|[QHY] ?['’]?\d|\d[QH]|{_SHORT_MONTHS}|May|\d-[A-Za-z]{{3}}-\d|['’]\d\d"
    r"|year|quarter|month|week|day|omorrow|iscal| B\.?C"
)


def may_have_a_time(words: str) -> bool:
    """A quick test, which is true of all words that hold a date."""
    return bool(_HINT.search(words))


def month_number(name: str) -> int:
    return _VALUES[name[:3].lower()]


def written_dates(words: str, iso_months: bool | None = None) -> Iterator[Written]:
    """In the order of the text. Each end of a range is one date."""
    for place in _ANY.finditer(words):
        found = _EACH[(place.lastindex or 1) - 1].match(words, place.start())
        assert found
        groups = {name: text for name, text in found.groupdict().items() if text is not None}
        first = _written(groups, *found.span())
        if "last" not in groups:
            yield first
        elif first.day:
            yield first._replace(end=found.start("link"))
            yield first._replace(start=found.start("last"), day=int(groups["last"]))
        else:
            yield from _month_or_years(first, found, iso_months)


def _month_or_years(first: Written, found: re.Match[str], iso_months: bool | None) -> list[Written]:
    """ "2001-12" is a month and "2001–12" is years. "2009-10" may well be either."""
    digits, number = len(found["last"]), int(found["last"])
    year = first.year + (number - first.year) % 10**digits
    rises = number > first.year % 10**digits
    may_be_years = rises or (digits == 2 and 0 < year - first.year <= 30)
    may_be_a_month = found["link"] in "-/" and 1 <= number <= 12
    is_usual = year == first.year + 1 or (rises and digits == 1)
    is_doubtful = may_be_a_month and iso_months is None and is_usual
    if may_be_a_month and not (may_be_years and (is_doubtful or iso_months is False)):
        is_open = may_be_years and not iso_months
        return [first._replace(grain="month", month=number, may_be_years=is_open)]
    if not may_be_years:
        return []
    first = first._replace(is_doubtful=is_doubtful, is_number=True)
    return [
        first._replace(end=found.start("link")),
        first._replace(start=found.start("last"), year=year),
    ]


def _written(groups: dict[str, str], start: int, end: int) -> Written:
    if len(groups) == 1 and "year" in groups:
        return Written(start, end, "year", int(groups["year"]), is_number=end - start == 4)
    month = _value(groups.get("month", groups.get("either", ""))[:3])
    day = _value(groups.get("day", groups.get("other", "")))
    if "holiday" in groups:
        month, day = _HOLIDAYS[" ".join(groups["holiday"].lower().replace("’", "'").split())]
    if "either" in groups and month > 12:
        month, day = day, month
    step, source = _STEPS.get("-".join(groups.get("step", "").lower().split()), (0, ""))
    unit = groups.get("unit", "day" if source and not month else "")
    grain = _grain(groups, unit, month, day)
    is_last = groups.get("nth", "").lower() in ("last", "final")
    return Written(
        start,
        end,
        grain,
        _year(groups.get("year", "").lstrip("'’")),
        month,
        day,
        nth=(4 if grain == "quarter" else 2) if is_last else _value(groups.get("nth", "")),
        is_fiscal="fiscal" in groups,
        may_be_swapped="either" in groups and month != day <= 12 and int(groups["either"]) <= 12,
        steps=step * (_value(groups.get("count", "")) or 1),
        unit=unit,
        source=source,
        is_weak="weak" in groups,
        is_of_another_era="era" in groups,
    )


def _grain(groups: dict[str, str], unit: str, month: int, day: int) -> Grain:
    per = groups.get("per", "")[:1].lower()
    length = _value(groups.get("count", "")) if "ended" in groups else 0
    if per == "q" or length == 3 or unit == "quarter":
        return "quarter"
    if per == "h" or length == 6:
        return "half"
    if "ended" in groups or "fiscal" in groups:
        return "fiscal"
    if "decade" in groups:
        return next(part for part in PARTS_OF_A_DECADE if part == groups.get("part", part).lower())
    if day or unit in ("day", "week"):
        return "day"
    return "month" if month or unit == "month" else "year"


def _value(word: str) -> int:
    return (
        int(word)
        if word.isdigit()
        else sum(_VALUES.get(w, 0) for w in re.split(r"\W", word.lower()))
    )


def _year(digits: str) -> int:
    """Two digits lie between 1940 and 2039."""
    if len(digits) == 2:
        return int(digits) + (1900 if int(digits) >= 40 else 2000)
    return int(digits or 0)

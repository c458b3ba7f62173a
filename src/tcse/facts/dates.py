"""Read the times in a statement: moments, ranges, and those that count from an earlier one."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from tcse.generation.presets.intervals import Grain, Moment, Time, moment_of
from tcse.text.dates import MONTH

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
_YEAR = r"(?:1\d|20)\d\d"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_IN_A_YEAR = rf"(?:(?:the )?{_DAY} (?:of )?{MONTH}|{MONTH} {_DAY}\b|{MONTH})"
_PART = (
    r"(?:(?:the )?(?:(?:early|mid|late)[ -])?"
    r"(?:(?i:spring|summer|autumn|fall|year|beginning|start|middle|end) (?:of )?)?)"
)
_MOMENT = (
    rf"(?:{_YEAR}-[01]\d-[0-3]\d|[01]?\d[/.]{_YEAR}|{_PART}(?:{_IN_A_YEAR}(?:,| of)? )?{_YEAR})"
)
_NOW = r"(?:the )?(?i:present(?: day)?|now|current|today|date|ongoing|incumbent)\b"
_ENDING = r"(?:(?:his|her|its|their) \w+(?: \w+)? (?:in|on) )"
_NOTHING_MORE = (
    r"(?![\w?]|['’]s|[.,:]\d|[-/]\w| (?:BCE?|B\.C|A?H|BP|BS)\b"
    r"|,? or\b|,? at the (?:latest|earliest))"
)
_RANGE = (
    rf"(?:(?:[Bb]etween (?P<first>{_MOMENT}|{_IN_A_YEAR}) and )"
    rf"|(?:(?:[Ff]rom|[Ii]n|[Dd]uring|[Bb]etween) )?(?P<from>{_MOMENT}|{_IN_A_YEAR})"
    rf"(?: ?(?:--|[-–—−]) ?|,? (?:to|(?:up )?until|till|through) {_ENDING}?))"
    rf"(?:(?P<last>{_MOMENT})|(?P<short>\d\d)|(?P<now>{_NOW})|(?<=[-–—])(?= ?[)|]|$))"
)
RANGE = re.compile(rf"(?<![\w/.–-])(?=[\dBbFfIiDdJMASONtelm]){_RANGE}{_NOTHING_MORE}")
_SINGLE = re.compile(
    r"(?<![\w/.,$£€–-])(?:(?:(?:[Ee]arly|[Ll]ater?|[Aa]lso|[Bb]ack) )?"
    r"(?P<word>(?i:in|on|during|at|since|(?:starting|beginning) (?:in|from|on)|from"
    r"|(?:up )?until|till))"
    rf" {_ENDING}?(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? )?)?"
    rf"(?P<moment>{_MOMENT}){_NOTHING_MORE}(?!–)"
)
_RELATIVE = re.compile(
    rf"\b(?:(?P<count>(?i:a|{'|'.join(_NUMBERS)})|\d\d?) years? later"
    rf"|(?:(?:[Ii]n|[Oo]n) (?P<within>{_IN_A_YEAR}),? (?:of )?|[Ii]n |[Ll]ater (?:in )?)?"
    r"(?:(?P<next>[Tt]he (?:following|next))|[Tt]h(?:at|e) same|[Tt]hat) year)\b(?!['’]s)"
)
# Before a time, these make it a guess or a bound.
_INEXACT = re.compile(
    r"(?:\b(?:about|around|circa|ca?\.|approximately|nearly|almost|over|than|least|some ?time"
    r"|probably|possibly|perhaps|by|before|after|of|to|or|as|for|twenty|thirty|forty)[ -]?|~)$",
    re.IGNORECASE,
)
# After a year, these make it part of a name, or a number.
_NAMES_SOMETHING = re.compile(r" (?:season|elections?|census|edition|[a-z]+s\b(?<!was)(?<!\bas))")
_AFTER_AN_OPENING = re.compile(r"\)?(?: ?[:|–—]| -|,|\.)? +|\)?$")


class When(NamedTuple):
    """A time, and where it stands in its statement. `shift` counts years from an anchor."""

    time: Time
    start: int
    end: int
    is_relative: bool = False
    is_bare: bool = False  # no preposition, as in a list
    only_begins: bool = False  # "from 1990" doesn't say that it lasts until today


def times_in(words: str, anchor: Moment | None = None) -> list[When]:
    """In the order of the text. A relative time counts from `anchor`, or else is left out."""
    found = list(_ranges(words))
    taken = {at for each in RANGE.finditer(words) for at in range(*each.span())}
    found += (each for each in _singles(words) if each.end - 1 not in taken)
    if anchor:
        found += _relatives(words, anchor)
    exact = (w for w in found if not _INEXACT.search(words[max(0, w.start - 16) : w.start]))
    return sorted(exact, key=lambda when: when.start)


def has_relative_time(words: str) -> bool:
    return "year" in words and bool(_RELATIVE.search(words))


def opening_time(words: str) -> tuple[When, int] | None:
    """The bare time with which a line opens, and where the rest begins."""
    first = (
        next(iter(times_in(words[:60])), None) if re.match(rf"\(?(?:\d|{MONTH})", words) else None
    )
    if not first or first.start > 1 or not (gap := _AFTER_AN_OPENING.match(words, first.end)):
        return None
    is_a_subject = gap[0] == " " and words[gap.end() : gap.end() + 1].islower()  # "1990 saw"
    return None if is_a_subject else (first, gap.end())


def is_only_a_time(words: str) -> bool:
    opening = opening_time(words)
    return opening is not None and bool(re.fullmatch(r"(?:[·(] ?\d.*)?", words[opening[1] :]))


def _ranges(words: str) -> Iterator[When]:
    for found in RANGE.finditer(words):
        b = _moment(found["last"]) if found["last"] else None
        a = _moment(found["first"] or found["from"], b.start.year if b else 0)
        if a and found["short"]:
            year = a.start.year // 100 * 100 + int(found["short"])
            b = _moment(str(year + 100 * (year < a.start.year and a.start.year % 100 > 80)))
        is_bare = not re.match(r"(?i:from|in|during|between) ", found[0])
        if not a or _NAMES_SOMETHING.match(words, found.end()):
            continue
        if not found["last"] and not found["short"]:
            yield When(Time("since", a, a), *found.span(), is_bare=is_bare)
        elif b and a.possible.first <= b.possible.last:
            time = Time("in", a, a) if a == b else Time("from", a, b)
            yield When(time, *found.span(), is_bare=is_bare)


def _singles(words: str) -> Iterator[When]:
    for found in _SINGLE.finditer(words):
        word = (found["word"] or "").lower()
        if not (moment := _moment(found["moment"])):
            continue
        is_a_label = re.fullmatch(r"the .*\d|\d+", found["moment"]) and word in ("on", "at")
        if re.match(r"the \d{4}", found["moment"]) or (is_a_label and " of " not in found[0]):
            continue
        if word and found.start() and _NAMES_SOMETHING.match(words, found.end()):
            continue
        if word.endswith(("until", "till")):
            yield When(Time("until", moment, moment), *found.span())
        else:
            only_begins = word.startswith(("from", "starting", "beginning"))
            time = Time("since" if word == "since" else "in", moment, moment)
            yield When(time, *found.span(), is_bare=not word, only_begins=only_begins)


def _relatives(words: str, anchor: Moment) -> Iterator[When]:
    for found in _RELATIVE.finditer(words):
        count = (found["count"] or "").lower()
        shift = _NUMBERS.index(count) + 1 if count in _NUMBERS else int(count.isdigit() and count)
        year = anchor.start.year + (shift or bool(count or found["next"]))
        if moment := _moment(found["within"] or "", year):
            yield When(Time("in", moment, moment), *found.span(), is_relative=True)


def _moment(words: str, year: int = 0) -> Moment | None:
    """`year` is for words that have none."""
    if stated := re.search(r"\d{4}", words):
        year = int(stated[0])
    numbers = [int(number) for number in re.findall(r"(?<!\d)\d\d?(?!\d)", words)]
    if month := re.search(MONTH, words):
        numbers.insert(0, _MONTHS.index(month[0][:3].lower()) + 1)
    grains: tuple[Grain, ...] = ("year", "month", "day")
    try:
        return moment_of(date(year, *[*numbers, 1, 1][:2]).toordinal(), grains[len(numbers)])
    except (ValueError, IndexError):
        return None

"""The phrases that date an event by their own words, so that another time can take their place."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from tcse.time.forms import MONTH, YEAR, written_dates
from tcse.time.periods import PARTS_OF_A_DECADE
from tcse.time.reading import Mention, find_times, read_moment
from tcse.time.spelling import spell_moment

# A "loose" time is too vague for a year to have the same meaning. Once it is masked, the sentence
# is as good as any.
Shape = Literal["point", "period", "loose"]

_AT = ("in", "on", "during", "at", "near", "toward", "towards")
_SPANS = ("from", "between", "until", "up until", "after", "before", "by", "throughout")
_BESIDE = ("before", "after", "following", "prior to")
_AT_LEAST = "at least "
_ABOUT = re.compile(r"\b(?:around|about|circa|ca?\.|or) ", re.IGNORECASE)
_LISTED = re.compile(
    rf"(?P<pair> and (?:(?:again )?in )?{YEAR}(?![\w–-]|,? respectively| and|, \d))"
    rf"|, {YEAR}\b| (?:and|or) (?:early |mid |late |in )?(?:{MONTH}|\d)"
)
_ADVERB = re.compile(r"\b(?:then|finally|again|some ?time) \Z", re.IGNORECASE)
_SEASON = re.compile(r" (?:[A-Z]{3} )?season\b(?!['’]s|-| (?:to|or)\b)")
_FOR = re.compile(r"\b[Ff]or \Z")
_IN_DIGITS = re.compile(r"(?<![\w/.-])\d+([-/.])\d\d?\1\d+(?:T[\d:.]*\dZ?)?(?![\w/-]|\.\d)")
_TELLS_A_TIME = re.compile(
    rf"\d{{4}}|\b{MONTH}(?!\w)|\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|['’]\d\d\b|\b\d+0s\b"
    r"|\b\d+ ?(?:AD|CE)\b|\b(?:in|until|since|from) \d{3}\b(?![,.]\d| [a-z]+s\b)"
    r"|\b(?:later|earlier|ago|afterwards?|thereafter|previously|meanwhile|now|currently"
    r"|then|since|shortly|nowadays|to date|century)\b"
    r"|\b(?:that|this|same|next|following|previous|preceding) "
    r"(?:year|month|week|day|season|time|spring|summer|autumn|fall|winter)\b"
)


class TimePhrase(NamedTuple):
    shape: Shape
    start: int
    end: int


def time_phrases(sentence: str, *shapes: Shape) -> list[TimePhrase]:
    """Those of the given shapes, shape by shape."""
    return [each for shape in shapes for each in _phrases(sentence) if each.shape == shape]


def year_in(phrase: str) -> int:
    """The first year that is written."""
    return next(date.year for date in written_dates(phrase) if date.year)


def tells_a_time(words: str) -> bool:
    """Whether any of the words fix or shift a time. Beside a drawn year they would mislead."""
    return bool(_TELLS_A_TIME.search(words) or next(written_dates(words), None))


def without_times(text: str) -> str:
    for each in reversed(find_times(text)):
        text = text[: each.start].removesuffix("at some point ").rstrip() + text[each.end :]
    return text.replace(" ()", "").lstrip(", ")


def with_days_in_words(sentence: str) -> str:
    """A parser takes "2019-03-14" for a sum, and "14 March 2019" for a date."""

    def in_words(found: re.Match[str]) -> str:
        day = read_moment(found[0])
        return spell_moment(day) if day and day.grain == "day" else found[0]

    return _IN_DIGITS.sub(in_words, sentence)


@lru_cache(1 << 10)  # a sentence is read before it is parsed, and again after
def _phrases(sentence: str) -> list[TimePhrase]:
    return [phrase for each in find_times(sentence) if (phrase := _phrase(sentence, each))]


def _phrase(sentence: str, mention: Mention) -> TimePhrase | None:
    start, end, word, period = mention.start, mention.end, mention.word, mention.period
    reach = max(0, start - 12)
    if mention.borrows in ("anchor", "date") or mention.goes_on:
        return None
    if mention.is_attribute:
        season, led = _SEASON.match(sentence, end), _FOR.search(sentence, reach, start)
        if not season or not (led or word in _AT + _BESIDE):
            return None
        return TimePhrase("loose", led.start() if led else start, season.end())
    if listed := _LISTED.match(sentence, end):
        is_a_pair = word == "in" and listed["pair"]
        return TimePhrase("loose", start, listed.end()) if is_a_pair else None
    if mention.is_hedged:
        is_loose = word == "in" or (not word and start < mention.date_start)
        says_so = _ABOUT.search(sentence, start, end)
        return TimePhrase("loose", start, end) if is_loose and says_so else None
    if word in _SPANS or (word in _AT and (period.is_range or period.a.grain in PARTS_OF_A_DECADE)):
        start -= len(_AT_LEAST) * sentence.endswith(_AT_LEAST, 0, start)
        return TimePhrase("loose" if "winter" in sentence[start:end] else "period", start, end)
    if word not in _AT or mention.only_begins:
        return None
    adverb = _ADVERB.search(sentence, reach, start)
    return TimePhrase("point", adverb.start() if adverb else start, end)

"""Find the times in some words: join dates into ranges, and read the words around each."""

import re
from functools import lru_cache
from typing import NamedTuple

from tcse.schemas.settings import Specifier
from tcse.time.forms import DASH, Source, Written, may_have_a_time, spaced, written_dates
from tcse.time.notation import writes_iso_months
from tcse.time.periods import PARTS_OF_A_DECADE, Moment, Period
from tcse.time.quantities import is_quantity
from tcse.time.resolving import Context, Resolved, resolve

NO_CONTEXT = Context()

_REACH = 80
_BEGINNINGS = (
    r"(?:starting|beginning|commencing|effective)(?: in| from| on| as of)?|with effect from|from"
)
_SPECIFIERS: dict[str, Specifier] = {
    "since": "since",
    **dict.fromkeys(("until", "till", "up until", "up to", "through", "by"), "until"),
    **dict.fromkeys(("before", "prior to"), "before"),
    **dict.fromkeys(("after", "following"), "after"),
}
_BOUNDS = ("by", "before", "prior to", "after", "following", "as of", "as at", "up to", "between")
_PREPOSITION = "|".join(
    (_BEGINNINGS, *_SPECIFIERS, "in|on|at|during|throughout|between|as of|as at|towards?|near")
)
_HEDGE = r"(?P<hedge>(?:or )?(?:about|around|circa|approximately|roughly|at least) |ca?\. ?|~ ?)"
_ENDING = r"(?:(?:his|her|its|their) \w+(?: \w+)? (?:in|on) )"
_PART = (
    r"(?P<part>(?:the )?(?:(?:early|mid|late)(?: |-))?(?:(?:spring|summer|autumn|fall|winter|year"
    r"|years|beginning|start|middle|end|close|morning|afternoon|evening|night) (?:of )?)?"
    r"(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? )?(?:the )?)"
)
_LEAD = spaced(
    r"(?<![^\W_])(?:(?:(?:early|earlier|late|later|also|(?<!-)back) )?"
    rf"(?:(?P<word>{_PREPOSITION}) (?:(?<=til ){_ENDING})?)?){_HEDGE}?{_PART}\Z",
    re.IGNORECASE,
)
_TO = rf"[^\S\n]?{DASH} ?|/|,? (?:to|(?:up )?until|till|through(?: to)?|thru) {_ENDING}?"
_LINK = spaced(
    rf"(?:(?P<to>{_TO})|(?P<and> and )|(?P<or>,? or (?:in |on )?)){_HEDGE}?{_PART}", re.IGNORECASE
)
_STILL = spaced(
    rf"(?:{_TO})(?:the )?(?i:present(?: day)?|now|current(?:ly)?|today|date|ongoing|incumbent)\b"
    r"(?!(?<=to present) (?:an?|the|its)\b)"
    rf"|[^\S\n]?{DASH}(?= ?[)|]|\s*$)"
)
_ONWARDS = spaced(r" (?:onwards?\b|on(?=[,.]))")
_GUESS_BEFORE = spaced(
    r"\b(?:(?:probably|possibly|perhaps|or|as (?:early|late) as) |pre-|post-)\Z", re.IGNORECASE
)
_LOOSE_BEFORE = spaced(r"\b(?:least|some ?time|some point) \Z", re.IGNORECASE)
# These blur a date that has no preposition: "over two years ago", but not "took over in 1990".
_BLURS = spaced(r"\b(?:nearly|almost|over|than|to|as|for|half)(?: |-)\Z", re.IGNORECASE)
_GUESS_AFTER = spaced(
    r" ?\(?\?|-?ish\b|,? (?:or (?:(?P<after>later|after)|(?P<before>earlier|before)|so|thereabouts?"
    r"|soon|shortly|just|slightly|perhaps|possibly|maybe|even|around|about)"
    r"|at the (?:very )?(?:latest|earliest)|give or take|more or less|if not"
    r"|(?:approximately|roughly)(?=[,.]))\b"
)
_OWNED = spaced(r"(?:\b(?:an?|its|his|her|their|our|of)|['’]s) \Z", re.IGNORECASE)
_NAMES_SOMETHING = spaced(r"['’]s\b|-[a-z]| (?:season|elections?|census|edition)\b")
_NEXT_WORD = spaced(r" (?!(?:and|or|to|in|on|at|the|an?|when|with|by|as|it|s?he|they|was)\b)\w")
_IN_A_CODE = re.compile(r"(?<=\d[-/])")
_A_NAME = spaced(r" [A-Z]|['’]s")
_OPENS_A_SENTENCE = re.compile(r"(?:\A|\n|[.!?][\"”]?\s)[\s#*|>-]*\Z")
_WOULD = re.compile(r"\b(?:would|will|could|planned|scheduled|expected|due)\b[^.;]*\Z")
_WILL = re.compile(r"\b(?:will|shall|due|scheduled|expected|plans?|(?:is|are) to)\b[^.;]*\Z")


class Mention(NamedTuple):
    """A time, and where it stands. The span includes its preposition."""

    period: Period
    start: int
    end: int
    is_bare: bool = False  # no preposition, as in a list
    only_begins: bool = False  # "from 1990" doesn't say that it lasts until today
    is_vague: bool = False  # hedged, a bound or a guess: "around 1990", "by 1990", "the 1990s"
    is_attribute: bool = False  # it dates a noun: "the 1990 season", "the flood of 1990"
    borrows: Source = ""  # what it needed of the context
    word: str = ""  # the preposition, in lower case
    date_start: int = 0  # where the words after the preposition begin
    goes_on: bool = False  # "1991–present"
    is_hedged: bool = False  # vague because the writer is unsure: "around 1990", "1990 or 1991"


class _Dates(NamedTuple):
    """One date, or two with what links them, and the words that lead up to them."""

    first: Written
    last: Written
    link: re.Match[str] | None
    lead: re.Match[str]
    word: str


def find_times(words: str, context: Context = NO_CONTEXT) -> list[Mention]:
    """In the order of the text. It leaves out other eras, and what the context can't complete."""
    return read_on(words, context)[0]


def read_on(words: str, context: Context) -> tuple[list[Mention], Context]:
    """The times, and the context of the words that come next."""
    mentions: list[Mention] = []
    if not may_have_a_time(words):
        return mentions, context
    iso_months = context.iso_months
    if iso_months is None and "-" in words:
        iso_months = writes_iso_months(words)
    for dated in _joined(words, list(written_dates(words, iso_months))):
        if dated.first.is_of_another_era or dated.last.is_of_another_era:
            context = context._replace(anchor=None, aside=None)
        elif _is_a_time(words, dated) and (mention := _mention(words, dated, context)):
            mentions.append(mention)
            if _moves_the_story(words, mention, context.anchor):
                context = context._replace(anchor=mention.period.b, aside=None)
            elif not mention.is_attribute:
                context = context._replace(aside=mention.period.b)
    return mentions, context


def read_moment(text: str, context: Context = NO_CONTEXT) -> Moment | None:
    """The one date that a cell or a field holds, with nothing else but the time of day."""
    text = re.sub(r"[ ,T]+(?:at )?\d\d?:\d\d.{0,20}$", "", text.strip().strip("\"'"))
    match find_times(text, context._replace(anchor=None, aside=None)):
        case [one] if one.period.word == "in" and not one.is_vague:
            return None if (text[: one.start] + text[one.end :]).strip(".") else one.period.a
    return None


@lru_cache(1 << 16)
def read_period(text: str) -> Period | None:
    """The one time that a field holds, such as a row's `question_time`."""
    if not (found := find_times(text)):
        return None
    if len(found) > 1:
        return Period("from", found[0].period.a, found[-1].period.b)
    period = found[0].period
    return period._replace(word="since") if found[0].only_begins and not period.is_range else period


def _joined(words: str, dates: list[Written]) -> list[_Dates]:
    joined, n, reached = [], 0, 0
    while n < len(dates):
        first = dates[n]
        lead = _LEAD.search(words, max(reached, first.start - _REACH), first.start)
        assert lead  # every part of it is optional
        word = " ".join((lead["word"] or "").lower().split())
        last = dates[min(n + 1, len(dates) - 1)]
        link = _LINK.fullmatch(words, first.end, last.start) if last is not first else None
        if link and link["and"] and word != "between" and not last.is_of_another_era:
            if not first.year and not first.source:  # "in March and April 1990"
                first = first._replace(year=last.year)
            link = None
        if link and _only_follows(words, first, last, word):
            link = None
        if link and last.source == "date" and not last.steps and last.unit == "day":
            link, n = None, n + 1  # "to today" is an open end
        joined.append(_Dates(first, last if link else first, link, lead, word))
        n, reached = n + (2 if link else 1), joined[-1].last.end
    return joined


def _only_follows(words: str, first: Written, last: Written, word: str) -> bool:
    """As in "sold in 1990 to 1500 people"."""
    is_worded = words[first.end : last.start].strip() == "to" and word in ("in", "on", "since")
    return is_worded and is_quantity(words, last.start, last.end, last.start, "", [last.year])


def _is_a_time(words: str, dated: _Dates) -> bool:
    """A number may be a quantity, and a month alone may be someone's name."""
    first, last, link, lead, word = dated
    if first.is_number and last.is_number:
        if word in ("at", "on", "near") and not lead["part"]:
            return False
        numbers = [first.year, last.year] if link else [first.year]
        return not is_quantity(words, first.start, last.end, lead.start(), word, numbers)
    if words[first.start].isdigit() and _IN_A_CODE.match(words, first.start):
        return False
    if not first.is_weak or link:
        return True
    if first.year:
        return word not in ("", "at") or first.end - first.start == len(words)
    if word in ("in", "during", "since", "until") or lead["part"].lower() not in ("", "the "):
        return not words.startswith((" Day", " Street", " Revolution"), first.end)
    is_led = bool(word or lead["hedge"]) and word not in ("at", "on", "near") and not lead["part"]
    return is_led and not _A_NAME.match(words, first.end)


def _mention(words: str, dated: _Dates, context: Context) -> Mention | None:
    first, last, link, lead, word = dated
    start, end, reach = lead.start(), last.end, max(0, lead.start() - _REACH)
    is_ahead = bool(not first.year and context.date and _WILL.search(words, reach, start))
    if not (ends := _ends(dated, context, is_ahead)):
        return None
    a, b = ends
    near = max(0, start - 16)
    is_hedged = bool(
        lead["hedge"]
        or (link and (link["hedge"] or link["or"]))
        or _GUESS_BEFORE.search(words, near, start)
    )
    is_vague = bool(
        a.is_guess
        or b.is_guess
        or first.is_doubtful
        or (word in _BOUNDS and not (link and word == "between"))
        or _LOOSE_BEFORE.search(words, near, start)
        or (not word and _BLURS.search(words, near, start))
    )
    specifier = _SPECIFIERS.get(word, "in")
    only_begins = bool(re.fullmatch(_BEGINNINGS, word))
    still = None if link else _STILL.match(words, end)
    is_vague |= first.may_be_years and word == "from" and not (link or still)
    if a.moment != b.moment:
        specifier, only_begins = "between" if link and link["or"] else "from", False
    elif still:
        specifier, only_begins, end = "since", False, still.end()
    elif onwards := _ONWARDS.match(words, end):
        only_begins, end = True, onwards.end()
    if guess := _GUESS_AFTER.match(words, end):
        is_hedged = is_hedged or guess[0] != "?" or not word
        if specifier == "in" and (guess["after"] or guess["before"]):
            specifier, end = "since" if guess["after"] else "until", guess.end()
    return Mention(
        Period(specifier, a.moment, b.moment),
        start,
        end,
        is_bare=not word and not first.source,
        only_begins=only_begins and not (link and link["to"]),
        is_vague=is_vague or is_hedged,
        is_attribute=_is_attribute(words, dated),
        borrows=a.borrows or b.borrows,
        word=word,
        date_start=lead.start("part"),
        goes_on=bool(still),
        is_hedged=is_hedged,
    )


def _ends(dated: _Dates, context: Context, is_ahead: bool) -> tuple[Resolved, Resolved] | None:
    """An end with no year takes it from the other, so that the range runs forwards."""
    first, last = dated.first, dated.last
    if not dated.link:
        only = resolve(first, context, is_ahead)
        return (only, only) if only else None
    wraps = bool(last.month) and (first.month, first.day) > (last.month, last.day or 31)
    wraps = wraps or first.nth > last.nth > 0
    if not first.year and not first.source and (last.year or last.source):
        b = resolve(last, context, is_ahead)
        year = (last.year or b.moment.end.year) - wraps if b else 0
        a = resolve(first._replace(year=year, is_fiscal=last.is_fiscal), context) if b else None
    elif a := resolve(first, context, is_ahead):
        if not last.year and not last.source:
            last = last._replace(year=a.moment.start.year + wraps)
        is_one_date = first.source and (first.source, first.steps) == (last.source, last.steps)
        b = resolve(last, context if is_one_date else context._replace(anchor=a.moment, aside=None))
    return (a, b) if a and b and a.moment.possible.first <= b.moment.possible.last else None


def _is_attribute(words: str, dated: _Dates) -> bool:
    first, last, _, lead, word = dated
    if _NAMES_SOMETHING.match(words, last.end):
        return True
    if not word and _OWNED.search(words, max(0, lead.start() - 8), lead.start()):
        return True
    has_article = lead["part"].lower().strip() == "the"
    if first.is_number and lead["part"].lower().rstrip().endswith("the"):
        return True
    is_plain = first.grain in ("day", "month") and (word == "in" or words[first.start].isalpha())
    return has_article and is_plain and bool(_NEXT_WORD.match(words, last.end))


def _moves_the_story(words: str, mention: Mention, anchor: Moment | None) -> bool:
    """Whether later dates count from this one. A story may only glance back or ahead."""
    moment, start = mention.period.b, mention.start
    if moment.grain in PARTS_OF_A_DECADE or not moment.is_known:
        return False
    if not anchor or _OPENS_A_SENTENCE.search(words, max(0, start - 8), start):
        return True
    if mention.is_attribute or _WOULD.search(words, max(0, start - _REACH), start):
        return False
    if mention.borrows and moment.possible.last < anchor.possible.first:
        return mention.borrows != "anchor" or moment.grain != "year"
    return moment.grain != "year" or mention.word in ("in", "during", "from", "between", "until")

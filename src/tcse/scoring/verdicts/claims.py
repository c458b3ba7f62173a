"""What a reply says of each value that it gives: when it held, and whether it still does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from tcse.schemas.scores import Value
from tcse.scoring.verdicts.marking import TIME, VALUE, Marked
from tcse.time.periods import Days
from tcse.time.reading import Mention

# A line that ends with a colon goes on in the next.
_SENTENCE = re.compile(r"(?:[^.!?;\n]|(?<=:)\n+|[.!?](?![\s*\"]|$)|(?<=\b[A-Z])\.)+")
_PART = re.compile(r"(?=[,()]| [-–—] |—| (?:and|but|then|while|whereas|before (?:it|\w+ing))\b)")
_LOOKS_AHEAD = re.compile(r"\W*(?:and|but|then|while|whereas)\b", re.I)
_CHANGE = (
    r"r[ai]+s(?:e[dns]?|ing)|rose|increas|decreas|reduc|lower(?:ed|ing|s)|cut|dropp?|f[ae]ll"
    r"|chang|updat|revis|amend|adjust|mov|went|go(?:es|ne|ing)? (?:up|down)|extend|shorten|bump"
    r"|renam|rebrand|switch|doubl|gr[eo]w|shr[aiu]nk|jump|tighten"
)
_FILLER = r"(?: (?:the|an?|just|only|about|around|version|release|its))*[ *\"“`]*$"

_DENIED = re.compile(
    rf"(?:(?:\bnot|n['’]t|\bnever|\bno longer|\bnor)(?: be| been| yet)?|\b(?:rather|other) than"
    rf"|\binstead of|\b(?:any|every)\w+ (?:but|except)){_FILLER}",
    re.I,
)
_DENIED_AFTER = re.compile(
    r"\W{0,3}(?:\w+ ){0,3}?(?:(?:is|was|are) (?:wrong|incorrect|not (?:the|right|correct))"
    r"|(?:is|was|does|did)(?:n['’]t| not) (?:the|apply|yet))\b|\**\? no\b",
    re.I,
)
_FORMER = re.compile(
    r"\b(?:previous|former|prior(?! to)|earlier|older|old\b|original|initial|outdated|used to"
    r"|before (?:that|then|this|the)|until (?:then|recently)|in the past|started (?:at|as)|once\b"
    rf"|predecessor|superseded)|\b(?:from|after|(?:replac|succeed|supersed|follow)(?:e?[ds]|ing)"
    rf"|preceded by){_FILLER}",
    re.I,
)
_FORMER_AFTER = re.compile(
    r"\W{0,3}(?:\w+ ){0,4}?(?:no longer|(?:is|was|been) (?:now )?(?:outdated|out of date|obsolete"
    r"|superseded|replaced|succeeded)|previously|before that|earlier|used to|stepped down|left)\b",
    re.I,
)
_CHANGED = re.compile(
    rf"\b(?:(?:{_CHANGE})\w*\b(?:[^{VALUE}]*\b(?:to|as))?|bec[ao]m\w+"
    rf"|(?:replac|succeed|supersed|follow)ed (?:{TIME} )?(?:by|with)){_FILLER}"
    r"|\b(?:later|subsequent|afterward|newer|(?<!back )(?<!until )then|next|successor|since been)",
    re.I,
)
_BEGINS = re.compile(
    r"\b(?:effect|introduc|released|publish|appoint|named|set\b|took|tak\w+ over|start|beg[aiu]n"
    r"|came|landed|arrived|join|adopt|succeed|replac|bec[ao]m|sworn|confirm|shipp|assum)",
    re.I,
)
_ENDS = re.compile(
    r"\b(?:ended|left|resigned|expired|retired|stepped down|departed|lapsed|lasted"
    r"|(?:was|been) (?:replaced|superseded|succeeded))\b",
    re.I,
)
_OF_THE_LAST = re.compile(r"\s*(?:He|She|His|Her)\b")
_STILL = re.compile(r"\W*(?:per|according to|as of|in) (?:the )?(?:current|latest|today)")
_NOT_YET = re.compile(rf"(?:\bnot|n['’]t) (?!change|rise|go|exceed)[a-z ]{{0,30}}{TIME}")
_GOES_ON = re.compile(rf"\W*(?:[^\W\d]+\W+){{0,7}}{TIME}")
_FUTURE = re.compile(
    r"\b(?:will|going to|scheduled|planned|upcoming|future|(?:due|set|expected) to|propos|plans?"
    r" to)",
    re.I,
)
_PRESENT = re.compile(
    r"\b(?:current|now\b|today|at present|presently|these days|at the moment|still\b)", re.I
)
_BOLD = re.compile(r"(?:(?<![^\s(])\*\*|(?<![^\s(*])`)(?=\S)[^*`]{0,25}$|(?<![^\s(])(?:\*\*|`)$")
_PAST = re.compile(r"\b(?:was|were|had|stood|served|held|said|stated)\b", re.I)


@dataclass
class Claim:
    value: Value
    at: int  # in the marked text
    sentence: int
    is_denied: bool
    is_former: bool  # "up from X", "previously X"
    is_changed_to: bool
    is_future: bool
    is_present: bool
    is_past: bool  # by its tense alone
    is_stressed: bool  # it is bold, or is the whole of the first sentence
    start: Days | None = None
    end: Days | None = None
    moments: list[Days] = field(default_factory=list)  # "in 2019"


def claims_of(reply: Marked) -> list[Claim]:
    claims: list[Claim] = []
    values, times = iter(reply.values), iter(reply.times)
    for number, sentence in enumerate(_SENTENCE.finditer(reply.text)):
        at, lead, waiting, last = sentence.start(), "", list[Mention](), list[Claim]()
        for part in _PART.split(sentence[0]):
            dates = [next(times) for _ in range(part.count(TIME))]
            if VALUE in part:
                is_listed = last and re.fullmatch(rf"(?:,| and| or|\s)+{VALUE}\W*", lead + part)
                is_former = bool(is_listed and last[-1].is_former)
                last = list(_claims_in(lead + part, at - len(lead), number, values))
                last[0].is_former |= is_former
                if claims and _OF_THE_LAST.match(lead):
                    _date(claims[-1:], waiting, lead)
                    waiting = []
                _date(last, waiting + dates, lead + part)
                claims, lead, waiting = claims + last, "", []
            elif last and not lead and not _LOOKS_AHEAD.match(part):
                _date(last[-1:], dates if _GOES_ON.match(part) else [], part)
                last[-1].is_former |= bool(_FORMER_AFTER.match(part))
                last[-1].is_present |= not last[-1].is_former and bool(_STILL.match(part))
            else:
                lead, waiting = lead + part, waiting + dates
            at += len(part)
        bounds = [time for time in waiting if time.period.word != "in" or _ENDS.search(lead)]
        _date(last[-1:], bounds, lead)
    return claims


def _claims_in(part: str, at: int, sentence: int, values: Iterator[Value]) -> Iterator[Claim]:
    pieces, opening = part.split(VALUE), part.partition(VALUE)[0][-300:]
    for number, (whole, after) in enumerate(pairwise(pieces)):
        at, before = at + len(whole) + bool(number), whole[-300:]
        follows_from = number and re.search(r"\bto\b|→|->", before)
        is_changed_to = bool(follows_from or _CHANGED.search(before))
        is_left = re.search(rf"\bfrom{_FILLER}", before) or re.match(r"\W*(?:→|->)", after)
        is_former = bool(_FORMER.search(before) or _FORMER_AFTER.match(after))
        is_bold = _BOLD.search(before) and re.match(r"[^*`]{0,25}(?:\*\*|`)", after)
        around = before + after * (len(pieces) == 2)
        yield Claim(
            next(values),
            at,
            sentence,
            is_denied=bool(_DENIED.search(before) or _DENIED_AFTER.match(after)),
            is_former=bool(is_left) or (is_former and not is_changed_to),
            is_changed_to=is_changed_to and not is_left,
            is_future=bool(_FUTURE.search(opening + around)),
            is_present=bool(_PRESENT.search(around)),
            is_past=bool(_PAST.search(around)),
            is_stressed=bool(is_bold or (not sentence and part.strip() == VALUE)),
        )


def _date(claims: list[Claim], dates: list[Mention], words: str) -> None:
    """In "from X to Y in 2017", the year ends one value and begins the other."""
    has_ended = len(claims) == 1 and _ENDS.search(words.rpartition(VALUE)[2])
    for claim in claims:
        for date in dates:
            period, is_handover = date.period, claim.is_former and len(claims) > 1
            if period.is_range:
                claim.start, claim.end = period.a.possible, period.b.possible
            elif date.word == "until" and _NOT_YET.search(words):
                claim.start = period.a.possible
            elif period.word in ("until", "before") and date.word != "by":
                last = period.possible.last
                claim.end = period.a.possible if period.word == "until" else Days(last, last)
            elif is_handover or (claim.is_former and re.search(_CHANGE, words)) or has_ended:
                claim.end = period.a.possible
            elif period.word in ("since", "after") or date.only_begins:
                claim.start = period.a.possible
            elif (claim.is_changed_to or _BEGINS.search(words)) and date is dates[-1]:
                claim.start = claim.start or period.a.possible
            else:
                claim.moments.append(period.a.possible)

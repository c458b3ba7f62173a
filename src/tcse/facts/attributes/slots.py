"""The values of a statement that may change from one version to the next, and what stays."""

import re
from functools import lru_cache
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.facts.names import is_a_persons_name, names_in
from tcse.text.amounts import amounts_in
from tcse.text.sentences import YEAR
from tcse.time.forms import DASH, written_dates

_CODES = {
    "time": re.compile(r"(?i)\b\d\d?(?::\d\d)? ?[ap]\.?m\b"),
    "phone": re.compile(r"(?:\+?\b1[-. ])?\(?\b\d{3}\)?[-. ]\d{3}[-. ]\d{4}\b"),
    "room": re.compile(r"(?i)\b(?:room|rm|suite)(?: number)?\.? [#(]?([a-z]?\d{2,5}[a-z]?)\b"),
    "floor": re.compile(r"(?i)\b\d\d?(?:st|nd|rd|th) floor\b"),
    "version": re.compile(r"(?i)\b(?:version |v)(\d+(?:\.\d+)*)\b|(?<=[a-z] )(\d+\.\d+\.\d+)\b"),
}
_LINK = re.compile(rf" ?(?:{DASH}|to|through) ?")
_WEEKDAY = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? \Z")
# What counts a document's own parts changes whenever it is rearranged.
_OF_THE_TEXT = re.compile(
    r"(?i) (?:\w+ )?(?:sub-?)?(?:steps?|parts?|sections?|ways?|things?|options?|types?|kinds?"
    r"|reasons?"
    r"|questions?|items?|tips?|points?|categories|principles|examples?)\b"
)
_COUNTS = re.compile(r"\+? (?!(?:of|to|and|or|is|in|on|at|for|the|an?|if|as|with|by)\b)[a-z]{3}")


class Slot(NamedTuple):
    start: int
    end: int
    kind: str
    meaning: str  # the same for two spellings of one value


class Skeleton(NamedTuple):
    words: tuple[str, ...]  # with each slot's kind in its place, and "#" for any other number
    slots: tuple[Slot, ...]


@lru_cache(1 << 14)
def skeleton_of(words: str) -> Skeleton:
    slots: list[Slot] = []
    for slot in (*_codes(words), *_dates(words), *_amounts(words), *_people(words)):
        if all(slot.end <= other.start or other.end <= slot.start for other in slots):
            slots.append(slot)
    slots.sort()
    rest, done = list[str](), 0
    for start, end, kind, _ in (*slots, Slot(len(words), 0, "", "")):
        rest += (
            w if w.isalpha() else "#" for w in plain_words(_WEEKDAY.sub("", words[done:start]))
        )
        rest, done = rest + [f"<{kind}>"] * bool(kind), end
    return Skeleton(tuple(rest), tuple(slots))


def _codes(words: str) -> list[Slot]:
    found = ((kind, m) for kind, pattern in _CODES.items() for m in pattern.finditer(words))
    return [
        Slot(
            *m.span(m.lastindex or 0),
            kind,
            re.sub(r"\W|:00|^\+?1\W(?=.{12})", "", m[m.lastindex or 0].lower()),
        )
        for kind, m in found
    ]


def _dates(words: str) -> list[Slot]:
    slots: list[Slot] = []
    for date in (date for date in written_dates(words) if date.month and (date.day or date.year)):
        slot = Slot(date.start, date.end, "date", f"{date.year}-{date.month}-{date.day}")
        if slots and _LINK.fullmatch(words, slots[-1].end, date.start):
            first = slots.pop()
            slot = slot._replace(start=first.start, meaning=f"{first.meaning} {slot.meaning}")
        slots.append(slot)
    return slots


def _amounts(words: str) -> list[Slot]:
    slots = []
    for start, end, number, unit in amounts_in(words):
        written, before = words[start:end], words[max(0, start - 12) : start]
        is_a_count = _COUNTS.match(words, end) or (
            re.fullmatch(r"[ .|]*", words[end:]) and re.search(r"(?:[:|]| is) $", before)
        )
        is_a_label = (
            YEAR.fullmatch(written)
            or written.lower() == "one"
            or re.search(r"(?<=\w )[A-Z]\w+ $", before)
        )
        is_in_a_range = re.search(rf"\d ?{DASH} ?$|\d to $", before) or re.match(
            rf" ?(?:{DASH}|to) ?\$?\d", words[end:]
        )
        if not is_in_a_range and (
            unit or (is_a_count and not is_a_label and not _OF_THE_TEXT.match(words, end))
        ):
            kind = "money" if unit in tuple("$£€¥") else "amount"
            slots.append(Slot(start, end, kind, f"{number.normalize():f} {unit}"))
    return slots


def _people(words: str) -> list[Slot]:
    named = ((start, end, words[start:end]) for start, end in names_in(words))
    return [
        Slot(start, end, "person", " ".join(plain_words(name)))
        for start, end, name in named
        if re.fullmatch(r"[^\W\d][\w'’-]*[a-z]\w*(?: [A-Z][\w'’-]*[a-z]){1,2}", name)
        and is_a_persons_name(name)
    ]

"""Check a row of a timeline, whose passage is put together from its facts' statements."""

import re
from collections.abc import Iterator, Mapping, Sequence

from tcse.common.hashing import digest
from tcse.common.words import plain_words
from tcse.schemas.tables import NOW, Candidate, Fact, Row
from tcse.verify.dates import readings, stamp
from tcse.verify.periods import Time, read_time

_VERSION = re.compile(r"Version of ([^:]*): ")


def is_dated_by_its_text(fact: Fact) -> bool:
    """Its end is a date of its own, or that of the value which takes over."""
    spans = (fact.time_span.text, fact.end_span.text)
    dates = [d for text in spans for each in readings(text, fact.anchor_span.text) for d in each]
    starts, ends = ({"", *(date.ends[n] for date in dates)} for n in (0, 1))
    return fact.start in starts and fact.end in ends


def is_left_of(words: str, written: str) -> bool:
    """Words may lack what mars their source: markup, an aside or a line's hyphen."""
    letters = iter(written)
    return all(letter in letters for letter in words if letter.isalnum())


def row_problems(row: Row, facts: Mapping[str, Fact], timeline: Sequence[Fact]) -> Iterator[str]:
    own = facts[row.template_id]
    if (row.kind, row.context_start, list(row.aliases)) != (own.kind, -1, list(own.aliases)):
        yield "its kind, its place or its aliases are not those of its fact"
    if row.question_id != digest(own.timeline, row.question_time):
        yield "its question_id is not that of its timeline and time"
    for candidate in row.candidates:
        fact = facts[candidate.template_id]
        if fact.timeline != own.timeline or not _quotes(candidate, fact, row.context):
            yield "a candidate is not a fact of its timeline, as the passage has it"
        if candidate.label != ("BC" if fact is own else "CC"):
            yield f"a candidate is labelled {candidate.label}, and is not"
    right = [c for c in row.candidates if c.template_id == own.template_id]
    given = list(zip(*row.answers, strict=False))
    if len(right) != 1 or [(text, right[0].start <= at < right[0].end) for text, at in given] != [
        (own.value, True)
    ]:
        yield "its answer is not the value of its one BC"
    if row.question_time != NOW:
        yield from _rivals(own, timeline, *read_time(row.question_time).reach)


def present_problems(present: Sequence[Fact]) -> Iterator[str]:
    """A release doesn't say when now is. But some one day must suit every answer for it."""
    reaches = [read_time(fact.time).reach for fact in present]
    if reaches and max(first for first, _ in reaches) > min(last for _, last in reaches):
        yield "no day has all the values that are given for now"


def _rivals(own: Fact, timeline: Sequence[Fact], first: int, last: int) -> Iterator[str]:
    time = read_time(own.time)
    if not time.reach[0] <= first <= last <= time.reach[1]:
        yield "its fact doesn't hold throughout its time"
    own_names = set(map(_key, (own.value, *own.aliases)))
    for rival in timeline:
        other = read_time(rival.time)
        meets = other.reach[0] <= last and first <= other.reach[1]
        differs = own_names.isdisjoint(map(_key, (rival.value, *rival.aliases)))
        if meets and differs and not _yields(other, time, own.kind):
            yield f"{rival.value!r} could answer it too"


def _yields(rival: Time, own: Time, kind: str) -> bool:
    if rival.word == "until" and own.word != "since" and own.b.precedes(rival.b):
        return True
    is_exact = own.a.first == own.a.last or kind == "version"
    return is_exact and own.word != "until" and rival.word in ("from", "until") and rival.b == own.a


def _key(value: str) -> str:
    return " ".join(plain_words(value))


def _quotes(candidate: Candidate, fact: Fact, context: str) -> bool:
    text = context[candidate.start : candidate.end]
    if (candidate.name, candidate.time, candidate.answer) != (fact.subject, fact.time, fact.value):
        return False
    if fact.kind == "version":
        if not (marked := _VERSION.match(text)) or stamp(marked[1]) != read_time(fact.time).a:
            return False
        text = text[marked.end() :]
    # A merged cell is repeated from a row above, and a release's date may be on the next line.
    around = f"{fact.sentence.text} {fact.time_span.text}"
    cells = text.split(" | ")
    is_quoted = is_left_of(text, around) or (len(cells) > 1 and is_left_of(fact.value, around))
    return is_quoted and fact.value in text

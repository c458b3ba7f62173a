"""The times that are exact enough to date a fact, and the words on which each rests."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from tcse.text.sentences import YEAR
from tcse.text.spans import NOTHING, Text
from tcse.time.documents import context_of, dateline, fiscal_year_end
from tcse.time.forms import MONTH, written_dates
from tcse.time.reading import NO_CONTEXT, Mention, find_times, read_moment
from tcse.time.resolving import Context

_MAY_OPEN = re.compile(rf"\(?(?:\d|{MONTH}|[QH]\d|FY|(?:Spring|Summer|Autumn|Fall|Early|Late) )")
_AFTER_AN_OPENING = re.compile(r"\)?(?: ?[:|–—]| -|,|\.)? +|\)?$")


class Dating(NamedTuple):
    """`sources` has the words from which a time may borrow what it leaves out."""

    context: Context
    sources: Mapping[str, Text]

    @classmethod
    def of(cls, document: str, date: str) -> Self:
        """A `date` from outside the document stands nowhere in it."""
        given, sources = read_moment(date) if date else None, {"date": Text.joined([date])}
        stated, closes = dateline(document), fiscal_year_end(document)
        if stated and given in (None, stated.date):
            given, sources["date"] = stated.date, Text.of(document, stated.start, stated.end)
        if closes:
            sources["fiscal"] = Text.of(document, closes.start, closes.end)
        return cls(context_of(document, given, closes), sources)

    def after(self, earlier: Sequence[Text]) -> Self:
        """With the time from which "a year later" counts, if there is no doubt of it."""
        for text in reversed(earlier):
            if dates := [d for d in written_dates(text.words) if not d.is_weak]:
                times = [t for t in self.times(text.words) if t.period.word == "in"]
                days = [time.period.possible for time in times if not time.borrows]
                if len(days) != len(dates) or days != sorted(days):
                    break
                sources = {**self.sources, "anchor": text.cut(times[-1].start, times[-1].end)}
                return type(self)(self.context._replace(anchor=times[-1].period.a), sources)
            if re.search(r"\b(?:years?|months?|seasons?)\b", text.words):
                break
        return self

    def times(self, words: str) -> list[Mention]:
        return [m for m in find_times(words, self.context) if not (m.is_vague or m.is_attribute)]

    def source(self, time: Mention, text: Text) -> Text:
        """The words that complete a time of this text."""
        if time.borrows == "anchor" and YEAR.search(text.words, 0, time.start):
            earlier = [
                m for m in find_times(text.words[: time.start], self.context) if not m.borrows
            ]
            return text.cut(earlier[-1].start, earlier[-1].end) if earlier else NOTHING
        return self.sources.get(time.borrows, NOTHING)


def ranges_in(words: str) -> list[Mention]:
    times = find_times(words) if YEAR.search(words) else []
    return [each for each in times if each.period.word in ("from", "since")]


def opening_time(words: str, context: Context = NO_CONTEXT) -> tuple[Mention, int] | None:
    """The bare time with which a line opens, and where the rest begins."""
    first = next(iter(find_times(words[:60], context)), None) if _MAY_OPEN.match(words) else None
    if not first or first.start > 1 or not (gap := _AFTER_AN_OPENING.match(words, first.end)):
        return None
    is_a_subject = gap[0] == " " and words[gap.end() : gap.end() + 1].islower()  # "1990 saw"
    return None if is_a_subject else (first, gap.end())


def is_only_a_time(words: str) -> bool:
    opening = opening_time(words)
    return opening is not None and bool(re.fullmatch(r"(?:[·(] ?\d.*)?", words[opening[1] :]))

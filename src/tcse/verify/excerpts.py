"""Check facts and rows against the text that they quote.

It reads every time again, and derives every label and answer from the facts. It can't tell whether
a sentence means what its fact says, nor whether a passage is as in an article that it doesn't have.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tcse.common.hashing import digest
from tcse.common.words import plain_words
from tcse.schemas.manifest import Recipe
from tcse.schemas.tables import (
    NOW,
    SPANS,
    TIME,
    TIMELINE_KINDS,
    Candidate,
    Fact,
    Row,
    Span,
    Template,
)
from tcse.verify import timelines
from tcse.verify.dates import Date, readings
from tcse.verify.periods import Time, is_excluded, meets, read_time, satisfies

_STATES = ("period", "implied", "list")


def template_problems(template: Template) -> Iterator[str]:
    if template.question_template and not template.question_template.endswith(f" {TIME}?"):
        yield f"its question doesn't end in {TIME}"
    if template.gender or template.object_type or template.subject:
        yield "it has fields that a fact has no use for"


def row_problems(row: Row, templates: Mapping[str, Template], recipe: Recipe) -> Iterator[str]:
    """What can be told without the facts."""
    if not row.question.endswith(f" {row.question_time}?"):
        yield "its question doesn't end in its time"
    if re.sub(f"^(?:on|{NOW})$", "in", row.question_time.partition(" ")[0]) != row.specifier:
        yield "its specifier is not that of its time"
    for text, start in zip(*row.answers, strict=False):
        if not text or start < 0 or not row.context.startswith(text, start):
            yield "its answer is not at its place in the passage"
    ends = [0, *(edge for c in row.candidates for edge in (c.start, c.end)), len(row.context)]
    if ends != sorted(ends) or len(row.answers.text) != len(row.answers.answer_start):
        yield "its candidates overlap or are out of order, or its answers lack a place"
    if row.template_id in templates and not templates[row.template_id].question_template:
        yield "its template has no question"


class Evidence:
    """The facts of a shard."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self._facts = {fact.template_id: fact for fact in facts}
        self._threads: defaultdict[tuple[str, str, str], list[Fact]] = defaultdict(list)
        self._timelines: defaultdict[str, list[Fact]] = defaultdict(list)
        self._present: list[Fact] = []
        for fact in facts:
            if fact.kind in TIMELINE_KINDS:
                self._timelines[fact.timeline].append(fact)
            else:
                self._threads[fact.article, fact.subject, fact.relation].append(fact)

    def fact_problems(self, fact: Fact, template: Template) -> Iterator[str]:
        spans: list[Span] = [getattr(fact, name) for name in SPANS]
        told = fact.subject, fact.relation, fact.value, fact.time, fact.start, fact.end, fact.kind
        if fact.template_id != digest(fact.title, fact.article, *told, *map(tuple, spans)):
            yield "its id is not that of its content"
        summary = " | ".join(filter(None, told[:4]))
        aspect = "state" if fact.time.startswith(("from", "since", "until")) else "event"
        own = *fact[:4], fact.sentence.text, summary, fact.value, fact.relation, aspect
        is_of_a_timeline = fact.kind in TIMELINE_KINDS  # which is filed under one of its titles
        t = template._replace(title=fact.title) if is_of_a_timeline else template
        if own != (*t[:4], t.sentence, t.context_template, t.object, t.relation, t.aspect):
            yield "it is not what its template says"
        # A document's date, a version's, and the next value's come from outside the text.
        outside = [fact.anchor_span, *[fact.time_span, fact.end_span] * is_of_a_timeline]
        placed = [span for span in spans if span.end or span not in outside]
        if any(span.end - span.start != len(span.text) for span in placed):
            yield "a span is not as long as its text"
        # A merged cell or a correction stands outside the sentence.
        whole, parts = fact.sentence, (fact.value_span, fact.time_span, fact.subject_span)
        inside = (part for part in parts if part.start < whole.end and whole.start < part.end)
        is_tidied = timelines.is_left_of(fact.value, fact.value_span.text)
        if not is_tidied or not all(_is_in(part, whole) for part in inside):
            yield "its value, time or subject is not at its place in its sentence"
        if not _is_dated_by_its_text(fact):
            yield "its time is not what its text says"
        if bool(fact.end_span.text) != (fact.kind == "implied") and fact.kind not in (
            "list",
            *TIMELINE_KINDS,
        ):
            yield "it is implied with nothing to end it, or is ended and not implied"

    def row_problems(self, row: Row) -> Iterator[str]:
        own = self._facts[row.template_id]
        if (row.title, row.url) != (own.title, own.url):
            yield "it doesn't credit the article of its fact"
        if own.kind in TIMELINE_KINDS:
            self._present += [own] * (row.question_time == NOW)
            yield from timelines.row_problems(row, self._facts, self._timelines[own.timeline])
        else:
            yield from self._excerpt_problems(row, own)

    def present_problems(self) -> Iterator[str]:
        """Of the rows that have been checked."""
        return timelines.present_problems(self._present)

    def _excerpt_problems(self, row: Row, own: Fact) -> Iterator[str]:
        passage = Span(row.context, row.context_start, row.context_start + len(row.context))
        asked, is_state = read_time(row.question_time), row.kind in _STATES
        if row.aliases or row.question_id not in ("", digest(row.question)):
            yield "it has aliases, or a question_id that is not that of its question"
        if own.subject not in row.question:
            yield "its question doesn't name its subject"
        begins = "relative" if own.anchor_span.text else "point"
        if row.kind not in (own.kind, *[begins] * (own.kind == "implied")):
            yield "its kind is not that of its fact"
        if not all(_is_in(getattr(own, name), passage) for name in SPANS):
            yield "its passage doesn't hold all that its fact rests on"
        for candidate in row.candidates:
            fact = self._facts[candidate.template_id]
            time = _judged_by(fact, is_state)
            if fact.article != own.article or not _quotes(candidate, fact, passage):
                yield "a candidate is not its fact, as the passage has it"
            if read_time(candidate.time) != time:
                yield "a candidate's time is not that of its fact"
            if (fact.subject, fact.relation) != (own.subject, own.relation):
                label = "TC" if meets(time, asked) else "BI"
            elif is_excluded(time, asked):
                label = "CC"
            else:
                label = "BC" if satisfies(time, asked) else "disputable"
            if label != candidate.label:
                yield f"a candidate is labelled {candidate.label}, and is {label}"
        right = [c.template_id for c in row.candidates if c.label == "BC"]
        given = list(zip(row.answers.text, row.answers.answer_start, strict=False))
        expected = [(own.value, own.value_span.start - passage.start)] * len(right)
        if given != expected or right not in ([], [own.template_id]):
            yield "its answer is not the value of its one BC"
        for rival in self._threads[own.article, own.subject, own.relation]:
            a, b = set(plain_words(rival.value)), set(plain_words(own.value))
            is_same = right and (a <= b or b <= a)
            if not is_same and not is_excluded(_judged_by(rival, is_state), asked):
                yield f"{rival.value!r} could answer it too"
        if not right and not self._rules_out(own, asked, passage):
            yield "it has no answer, but its passage doesn't rule one out"

    def _rules_out(self, own: Fact, asked: Time, passage: Span) -> bool:
        """The subject was not yet born or founded, or had died."""
        for relation in ("birth", "origin", "life", "death"):
            for fact in self._threads.get((own.article, own.subject, relation), ()):
                start, end = read_time(fact.time).reach
                is_before = relation != "death" and asked.reach[1] < start
                is_after = relation in ("life", "death") and asked.reach[0] > end
                if (is_before or is_after) and _is_in(fact.sentence, passage):
                    return True
        return False


def _is_in(part: Span, whole: Span) -> bool:
    at = part.start - whole.start
    return not part.text or (at >= 0 and whole.text.startswith(part.text, at))


def _quotes(candidate: Candidate, fact: Fact, passage: Span) -> bool:
    parts = [part for part in (fact.value_span, fact.time_span) if part.text]
    both = min(part.start for part in parts), max(part.end for part in parts)
    place = candidate.start + passage.start, candidate.end + passage.start
    return (
        _is_in(fact.sentence, passage)
        and place in (fact.sentence[1:], both, parts[0][1:])
        and (candidate.name, candidate.answer) == (fact.subject, fact.value)
    )


def _judged_by(fact: Fact, is_state: bool) -> Time:
    time = read_time(fact.time)
    return Time("in", time.a, time.a) if fact.kind == "implied" and not is_state else time


def _is_dated_by_its_text(fact: Fact) -> bool:
    try:
        word, stated = read_time(fact.time).word, (fact.start, fact.end)
    except ValueError:
        return False
    if _edges(word, next(readings(fact.time))) != stated:
        return False
    if fact.kind in TIMELINE_KINDS:
        return timelines.is_dated_by_its_text(fact)
    anchor, said = fact.anchor_span.text, fact.time_span.text
    is_ended = fact.end_span.text and word == "from"
    ends = [each[:1] for each in readings(fact.end_span.text, anchor)] if is_ended else [[]]
    return any(
        _edges(word, dates + end) == stated for dates in readings(said, anchor) for end in ends
    )


def _edges(word: str, dates: list[Date]) -> tuple[str, str] | None:
    """The start and end that a fact with these dates has."""
    if len(dates) != 1 + (word in ("from", "between")):
        return None
    start, end = dates[0].ends[0], dates[-1].ends[1]
    return start * (word != "until"), "" if word == "since" or (word, end) == ("in", start) else end

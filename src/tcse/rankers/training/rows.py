"""What a ranker learns from: a release's rows as they are, and their events without a time."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tcse.rankers.retrieval.pooling import passage_of
from tcse.rankers.training.examples import (
    DatedEvent,
    DatedText,
    RankingBatch,
    RankingExample,
    stems,
)
from tcse.schemas.scores import Question
from tcse.schemas.tables import TIME, Candidate
from tcse.time.reading import read_period

_YEAR = re.compile(r"\d{4}")
_ASKED_OF_A_PAGE, _EXTRAS_OF_A_PAGE = 3, 3
_NAMED_SHARE = 0.25
_SHORT, _ENOUGH_EVENTS = 80, 1000  # characters; events


class UndatedEvent(NamedTuple):
    """A one-off event, which can be given any year."""

    question: str
    sentence: str
    name: str
    template: str
    subject: str  # if the question names it


class PassageRows(NamedTuple):
    """The rows that share a passage."""

    rows: Sequence[Question]
    never_ends: bool


class TrainingRows:
    def __init__(self) -> None:
        # In the order of their questions, so that like events are near each other.
        self.events: list[Sequence[UndatedEvent]] = []
        self.pages: list[Sequence[PassageRows]] = []  # of each release

    def add(self, rows: Iterable[Question], never_ends: bool) -> int:
        """Take a release's rows, and return how many are of use."""
        pages, events = defaultdict(list), defaultdict(list)
        for row in rows:
            if right := _right(row):
                pages[row.context].append(row)
                # New times are judged literally, which would contradict events that never end.
                if not never_ends and (event := _undated(row, right)):
                    events[event.question].append(event)
        # A step's cost goes by its words, so long sentences are left out where there are enough.
        by_length = sorted([*self.events, *events.values()], key=lambda e: len(e[0].sentence))
        short = sum(len(event[0].sentence) <= _SHORT for event in by_length)
        self.events = sorted(by_length[: max(short, _ENOUGH_EVENTS)], key=lambda e: e[0])
        self.pages += [[PassageRows(each, never_ends) for each in pages.values()]] if pages else []
        return sum(map(len, pages.values()))

    def draw_page(self, rng: random.Random) -> RankingBatch:
        """A release counts by its dated sentences per page, so histories outweigh single rows."""
        pages = [rng.choice(each) for each in self.pages]
        weights = [len(page.rows) * len(page.rows[0].candidates) for page in pages]
        page = rng.choices(pages, weights)[0]
        first = page.rows[0]
        texts = {c.start: _text(rng, first, c) for c in first.candidates}
        heading, is_headed, _ = first.context.partition("\n")
        # A page's title shares the most words with its questions, and answers none.
        title = [DatedText(heading)] if is_headed and heading == first.candidates[0].name else []
        rows = rng.sample(page.rows, min(len(page.rows), _ASKED_OF_A_PAGE))
        examples = [_example(rng, row, texts, title, page.never_ends) for row in rows]
        others = [text for text in texts.values() if all(text != each.right for each in examples)]
        return RankingBatch(
            examples, [*rng.sample(others, min(len(others), _EXTRAS_OF_A_PAGE)), *title]
        )


def _right(row: Question) -> Candidate | None:
    """A sentence with no year, as in "A year later", can't stand alone."""
    dated = (c for c in row.candidates if _YEAR.search(row.context, c.start, c.end))
    return next((candidate for candidate in dated if candidate.label == "BC"), None)


def _undated(row: Question, right: Candidate) -> UndatedEvent | None:
    if not (time := read_period(right.time)) or time.word != "in" or not row.time:
        return None
    question = _masked(row.question, row.time)
    sentence = _masked(passage_of(row, right).whole, right.time)
    if any(text.count(TIME) != 1 or _YEAR.search(text) for text in (question, sentence)):
        return None
    asked = _asked(row, right)
    return UndatedEvent(question, sentence, right.name, asked.template, asked.subject)


def _masked(text: str, time: str) -> str:
    start = text.lower().find(time.lower())
    return text if start < 0 else text[:start] + TIME + text[start + len(time) :]


def _asked(row: Question, right: Candidate) -> DatedEvent:
    subject = "" if right.answer == right.name else right.name
    template = "" if subject else right.template_id
    return DatedEvent(stems(row.question) - stems(row.time), row.time, template, subject)


def _text(rng: random.Random, row: Question, candidate: Candidate) -> DatedText:
    """Real passages often leave their subject to a pronoun, so only some get it as a title."""
    passage = passage_of(row, candidate)
    told = DatedEvent(stems(passage.whole), candidate.time, candidate.template_id, candidate.name)
    return DatedText(passage.whole if rng.random() < _NAMED_SHARE else passage.text, [told])


def _example(
    rng: random.Random,
    row: Question,
    texts: dict[int, DatedText],
    title: list[DatedText],
    never_ends: bool,
) -> RankingExample:
    def labelled(*labels: str) -> Iterator[DatedText]:
        return (texts[c.start] for c in row.candidates if c.label in labels)

    right = _right(row)
    assert right
    hard, also_right = [*labelled("CC", "TC"), *title], [text.text for text in labelled("BC")]
    rivals = [
        t for t in (*rng.sample(hard, len(hard)), *labelled("BI")) if t.text not in also_right
    ]
    asks = _asked(row, right)
    return RankingExample(row.question, asks, texts[right.start], rivals, also_right, never_ends)

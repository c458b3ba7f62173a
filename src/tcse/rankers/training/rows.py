"""What a ranker learns from: a release's rows as they are, and their sentences without a time."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from tcse.schemas.scores import Question
from tcse.schemas.tables import TIME, Candidate
from tcse.time.reading import read_period

_YEAR = re.compile(r"\d{4}")

PassageRows = Sequence[Question]  # the rows that share a passage


class TrainingRows:
    def __init__(self) -> None:
        self.events: list[str] = []  # sentences with [TIME], which can be given any
        self.pages: list[Sequence[PassageRows]] = []  # of each release

    def add(self, rows: Iterable[Question]) -> int:
        """Take a release's rows, and return how many are of use."""
        pages, events = defaultdict(list), dict.fromkeys(self.events)
        for row in rows:
            if right := _right(row):
                pages[row.context].append(row)
                events |= dict.fromkeys(_undated(row.context[right.start : right.end], right.time))
        self.events = list(events)
        self.pages += [list(pages.values())] if pages else []
        return sum(map(len, pages.values()))

    def draw_passage(self, rng: random.Random) -> PassageRows:
        """A release counts by its dated sentences per page, so histories outweigh single rows."""
        pages = [rng.choice(each) for each in self.pages]
        return rng.choices(pages, [len(page) * len(page[0].candidates) for page in pages])[0]


def _right(row: Question) -> Candidate | None:
    """A sentence with no year, as in "A year later", can't stand alone. Nor can one that answers
    a question only together with others."""
    dated = (c for c in row.candidates if _YEAR.search(row.context, c.start, c.end))
    return None if row.reasoning else next((c for c in dated if c.label == "BC"), None)


def _undated(sentence: str, time: str) -> list[str]:
    """The sentence with [TIME], if it tells a one-off event and has no other year."""
    start, period = sentence.lower().find(time.lower()), read_period(time)
    masked = sentence[:start] + TIME + sentence[start + len(time) :]
    return (
        [masked]
        if start >= 0 and period and period.word == "in" and not _YEAR.search(masked)
        else []
    )

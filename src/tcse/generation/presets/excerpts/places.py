"""Where in its file a part of a text stands."""

import json
import re
from bisect import bisect_right

from tcse.schemas.tables import Fact
from tcse.schemas.work import Layout, Page


class Places:
    def __init__(self, page: Page, text: str) -> None:
        """`text` is the one in which spans count. Rendered wikitext has lost its lines."""
        self._page = page
        if page.layout:
            unit, marks = Layout(*json.loads(page.layout))
        else:
            starts = [0, *(line.end() for line in re.finditer("\n", text))]
            unit, marks = "line", [(start, number) for number, start in enumerate(starts, 1)]
        self._unit = unit if len(text) == len(page.text) else ""
        self._offsets, self._numbers = [mark[0] for mark in marks], [mark[1] for mark in marks]

    def placed(self, fact: Fact, heading: str) -> Fact:
        at = bisect_right(self._offsets, fact.value_span.start or fact.sentence.start)
        number = self._numbers[max(0, at - 1)] if self._numbers else 0
        return fact._replace(
            title=self._page.title,
            article=self._page.key,
            file=self._page.file,
            heading=heading[:200],
            line=number * (self._unit == "line"),
            page=number * (self._unit == "page"),
        )

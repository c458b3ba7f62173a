"""The versions of one document."""

import json
from collections.abc import Iterable

from tcse.schemas.work import Article, Version

MAX_HISTORY_CHARS = 30_000_000


class History:
    """Takes versions in their order, and keeps each day's last. Past the limit, the oldest go."""

    def __init__(self, versions: Iterable[Version] = ()) -> None:
        self._by_day: dict[str, Version] = {}
        self._chars, self._day = 0, ""
        for version in versions:
            self.add(version)

    def add(self, version: Version) -> None:
        self._day = max(self._day, version.date)  # a clock may have been wrong
        earlier = self._by_day.get(self._day, Version("", ""))
        note = f"{earlier.note} {version.note}".strip()[-300:]
        self._by_day[self._day] = version._replace(date=self._day, note=note)
        self._chars += len(version.text) - len(earlier.text)
        while self._chars > MAX_HISTORY_CHARS and len(self._by_day) > 1:
            self._chars -= len(self._by_day.pop(next(iter(self._by_day))).text)

    def of(self, latest: Article) -> Article:
        if len(self._by_day) < 2:
            return latest
        return latest._replace(history=json.dumps(list(self._by_day.values()), ensure_ascii=False))

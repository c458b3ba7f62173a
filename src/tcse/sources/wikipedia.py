"""Articles and categories from a live MediaWiki API."""

import json
import re
import time
from collections import deque
from collections.abc import Iterator

import wikipediaapi

from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.locations import read_contact, user_agent
from tcse.common.store import Work
from tcse.schemas.settings import WikipediaSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article
from tcse.sources.transport import ApiFailure, PoliteTransport

_RESUME_WITHIN = 2 * 24 * 3600
_GIVE_UP_AFTER = 10
_LISTING = {"action": "query", "format": "json", "list": "categorymembers", "cmlimit": "500"}
_ILLEGAL = re.compile(r"[|<>\[\]{}\x00-\x1f]|.{256}")


def contact_of(settings: WikipediaSettings) -> str:
    if not (contact := read_contact(settings.contact)):
        raise TcseError(
            "Wikimedia asks for your email address or URL with each request: "
            "give it with --contact, TCSE_CONTACT or the setting wikipedia.contact"
        )
    return contact


class Wikipedia:
    """`journal` holds the pages of an unfinished run, so that the next needn't fetch them again."""

    def __init__(self, settings: WikipediaSettings, journal: Work) -> None:
        self._settings, self._journal = settings, journal
        self._transport = PoliteTransport(settings)
        self._agent = user_agent(contact_of(settings))
        self._api = wikipediaapi.Wikipedia(self._agent, max_retries=0, transport=self._transport)
        self._failures_in_a_row = 0

    def close(self) -> None:
        self._transport.close()

    def article(self, title: str) -> Article | Drop:
        if _ILLEGAL.search(title):  # a "|" would ask for several pages
            return Drop("articles", "invalid_title", title, "")
        key = digest(self._settings.endpoint, title)
        if kept := self._journal.get(key):
            fetched_at, fields = json.loads(kept)
            if time.time() - fetched_at < _RESUME_WITHIN:
                return Article(*fields)
        try:
            article = self._fetch(title)
        except ApiFailure as failure:
            self._failures_in_a_row += 1
            if self._failures_in_a_row == _GIVE_UP_AFTER:
                raise TcseError(
                    f"{self._settings.endpoint} failed for {_GIVE_UP_AFTER} pages in a row "
                    f"({failure}); run again later to resume"
                ) from failure
            return Drop("articles", "fetch_failed", title, str(failure))
        self._failures_in_a_row = 0
        if isinstance(article, Article):
            self._journal[key] = json.dumps([time.time(), article]).encode()
        return article

    def category_titles(self, name: str) -> Iterator[str]:
        """The articles in a category and its subcategories, nearest first and each once."""
        root = "Category:" + re.sub(r"(?i)^category:\s*", "", name)
        queue, seen, is_empty = deque([(root, 0)]), {root}, True
        while queue:
            category, depth = queue.popleft()
            for title, namespace in self._members(category):
                is_empty = False
                if title in seen:
                    continue
                if namespace == wikipediaapi.Namespace.MAIN:
                    seen.add(title)
                    yield title
                elif (
                    namespace == wikipediaapi.Namespace.CATEGORY
                    and depth < self._settings.category_depth
                ):
                    seen.add(title)
                    queue.append((title, depth + 1))
        if is_empty:
            raise TcseError(f"{root} is empty, or doesn't exist")

    def _members(self, category: str) -> Iterator[tuple[str, int]]:
        """A reply at a time. The library would list them all before it gave the first."""
        onward: dict[str, str] | None = {}
        while onward is not None:
            try:
                reply = self._transport.ask(_LISTING | {"cmtitle": category} | onward, self._agent)
                members = [
                    (each["title"], each["ns"]) for each in reply["query"]["categorymembers"]
                ]
            except (ApiFailure, KeyError) as failure:
                raise TcseError(f"can't list {category}: {failure}") from failure
            yield from members
            onward = reply.get("continue")

    def _fetch(self, title: str) -> Article | Drop:
        # One request gives the text and its revision, so they can't be from different edits.
        # The library keeps neither the revision nor the headings' levels, but the reply does.
        try:
            self._api.extracts(self._api.page(title), prop="extracts|info", inprop="url")
            (page,) = self._transport.last_reply["query"]["pages"].values()
            if "missing" in page or "invalid" in page:
                return Drop("articles", "missing_page", title, "")
            revision = str(page.get("lastrevid", ""))
            return Article(page["title"], page["extract"], page.get("fullurl", ""), revision)
        except (KeyError, ValueError) as error:
            raise ApiFailure(f"the reply holds no page text ({error!r})") from error

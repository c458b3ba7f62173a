"""Find the articles that repeat another, so that one text can't reach two splits."""

from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from tcse.generation.steps import Table
from tcse.schemas.arrow import values_of
from tcse.schemas.work import Entry

# Stubs share a sentence or two without being copies, as in "It was founded in 1920."
_FEWEST_SHARED, _LEAST_SHARE = 3, 2 / 3

_SAME_TEXT = """
SELECT key, original FROM (
    SELECT key, first_value(key) OVER (PARTITION BY text_key ORDER BY length(title), title, key)
    AS original FROM t
) WHERE key != original"""
# A sentence belongs to the article with most sentences that has it, or else the shortest title.
_SAME_SENTENCES = """
WITH sized AS (SELECT *, count(*) OVER (PARTITION BY key) AS size FROM t), owned AS (
    SELECT key, size, first_value(key)
    OVER (PARTITION BY sentence ORDER BY size DESC, length(title), title, key) AS owner FROM sized
)
SELECT key, owner FROM owned WHERE owner != key GROUP BY key, owner
HAVING count(*) >= ? AND count(*) >= ? * size"""


class _Said(NamedTuple):
    key: str
    title: str
    sentence: int  # a hash of its letters and digits


class Copies:
    """A copy has the text of another article, or most of its dated sentences are that one's."""

    def __init__(self, articles: Table[Entry]) -> None:
        self._articles, self._said = articles, Table(_Said, "key, sentence")

    def add(self, dated: pa.Table) -> None:
        letters = pc.replace_substring_regex(pc.utf8_lower(dated["sentence"]), r"[^\pL\pN]+", "")
        keys, titles = values_of(dated["key"]), values_of(dated["title"])
        self._said.add(map(_Said, keys, titles, map(hash, values_of(letters))))

    def originals(self) -> dict[str, str]:
        """The key of each copy, with that of the article that it repeats."""
        exact, said = dict(self._articles.db.execute(_SAME_TEXT)), self._said.db
        said.executemany("DELETE FROM t WHERE key = ?", zip(exact))
        return exact | dict(said.execute(_SAME_SENTENCES, (_FEWEST_SHARED, _LEAST_SHARE)))

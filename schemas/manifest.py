"""manifest.json: what a release holds and how it was made."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from tcse.schemas.settings import PRESETS
from tcse.schemas.tables import KINDS

FORMAT_VERSION = 1
MANIFEST, POINTER = "manifest.json", "latest.json"

Recipe = dict[str, Any]  # a release's settings, as the version that made it wrote them


class Stage(BaseModel):
    """One step of the funnel. Whatever entered was kept, or is in `drops` with a reason."""

    name: str
    unit: str
    entered: int
    kept: int
    dropped: dict[str, int]


class SplitCounts(BaseModel):
    articles: int = 0
    templates: int = 0
    withheld: int = 0  # private templates that no row needs, which the release doesn't list
    rows: int = 0
    answerable: int = 0
    kinds: dict[str, int] = {}  # rows of each

    def add(self, kind: str, rows: int, answerable: int) -> None:
        self.rows += rows
        self.answerable += answerable
        self.kinds[kind] = self.kinds.get(kind, 0) + rows

    def merge(self, other: "SplitCounts") -> None:
        self.templates += other.templates
        self.answerable += other.answerable
        for kind, rows in other.kinds.items():
            self.add(kind, rows, 0)


class SourceVersion(BaseModel):
    name: str
    articles: int
    digest: str  # of the titles and texts that were read
    from_wikipedia: Literal["all", "some", "none"] = "none"  # going by its articles' addresses


class Exclusion(BaseModel):
    """A list of titles to leave out, and how many of them the sources had."""

    name: str
    listed: int
    excluded: int


class FileCounts(BaseModel):
    """What one document gave. Each dated statement gave a fact, or is missed for a reason."""

    file: str
    facts: int = 0
    rows: int = 0
    missed: dict[str, int] = {}
    unread: str = ""  # the reason, if the whole file gave nothing


class BlindScores(BaseModel):
    """Percentages reached by rules that never read the question."""

    find_answer: dict[str, float]
    chance: float
    tell_answerable: dict[str, float]


class Floor(BaseModel):
    """A rule's exact match, as percentages. One is None where there are no such rows."""

    em: float | None
    answerable: float | None
    unanswerable: float | None


class Floors(BaseModel):
    """What rules with no model reach on a sample of the rows."""

    rows: int = 0
    rules: dict[str, Floor] = {}


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    created: datetime
    content_digest: str
    settings: Recipe
    versions: dict[str, str]
    sources: list[SourceVersion]
    counts: dict[str, SplitCounts]
    funnel: list[Stage]
    blind_rules: BlindScores = BlindScores(find_answer={}, chance=25, tell_answerable={})
    floors: Floors = Floors()
    exclusions: list[Exclusion] = []
    conflicts: list[list[str]] = []  # titles of documents that disagree; "" for one kept private
    files: list[FileCounts] = []  # of an excerpts release
    license: str = ""
    content_ids: bool = False  # whether a row's id is a digest of the row
    distinct_texts: bool = False  # whether copies of a text were kept from giving rows twice
    checksums: dict[str, str] = {}

    @property
    def rows(self) -> int:
        return sum(split.rows for split in self.counts.values())

    @property
    def is_extracted(self) -> bool:
        """Whether its passages are the source's own text, and not fiction."""
        traits = PRESETS.get(self.settings["preset"])
        return bool(traits and traits.is_extracted)

    @property
    def kinds(self) -> dict[str, int]:
        totals = {k: sum(split.kinds.get(k, 0) for split in self.counts.values()) for k in KINDS}
        return {kind: rows for kind, rows in totals.items() if rows}

    @property
    def templates(self) -> int:
        return sum(split.templates for split in self.counts.values())

    @property
    def withheld(self) -> int:
        return sum(split.withheld for split in self.counts.values())

"""The catalogue's part for levels 2 to 4: kinds of page, the links between them, and wordings."""

from collections.abc import Iterator
from itertools import pairwise

from pydantic import Field

from tcse.schemas.catalogue.wordings import SLOT, Entry, Key, Wording, Words, expansions

# The slots that each form of a part may have. One with no subject has a pronoun in its place.
_CLAUSE = ("subject value", "they value", "value")
_BESIDE = ("subject value", "asks value")
PARTS: dict[str, tuple[str, ...]] = {
    "period": ("first holds last",),
    "starting": ("holds length when",),
    "ending": ("holds length when",),
    "correction": ("event when wrong",),
    "count": ("count subject",),
    "holds": _CLAUSE,
    "begins": _CLAUSE,
    "ends": _CLAUSE,
    "date": ("date",),
    "later": ("event length",),
    "earlier": ("event length",),
    "when": ("event",),
    "while": ("holds",),
    "asks": ("subject",),
    "at": ("asks when",),
    "after": _BESIDE,
    "before": _BESIDE,
    "next": _BESIDE,  # these two cross a gap
    "previous": _BESIDE,
    "most": ("subject", "asks"),
    "least": ("subject", "asks"),
    "which": ("pick",),
    "suppose": ("event when wrong",),
    "nth": ("nth subject", "nth"),
    "longest": ("subject", ""),
    "shortest": ("subject", ""),
    "arrives": ("pick",),
    "leaves": ("pick",),
    "then": ("subject", "them", "noun"),
    "inner": ("subject", "their", "noun"),
    "dated": ("subject when",),
}
_OPTIONAL = ("longest", "shortest", "arrives", "leaves", "then", "inner", "dated")


class Kind(Entry):
    noun: Words | None = None  # if it is not called by its key
    names: list[Wording] = []  # a kind with none is a kind of person
    links: list[str] = Field(min_length=2)


class Link(Entry):
    """A relation that has one value at a time."""

    value: str
    role: tuple[Words, Words]  # in the singular and the plural
    longest: int = Field(10, ge=2, le=100)  # the years of one spell
    most: int = Field(7, ge=4, le=12)  # the spells of one timeline
    wordings: dict[str, list[Wording]] = {}


class Levels(Entry):
    kinds: dict[Key, Kind] = Field(min_length=1)
    chains: list[list[str]] = Field(min_length=1)  # kinds, each a value of the one before it
    links: dict[Key, Link]
    wordings: dict[str, list[Wording]]

    def forms(self, link: str, part: str) -> list[list[str]]:
        """Each of its wordings, in all its forms."""
        own = self.links[link]
        return [
            expansions(wording.replace("<role>", own.role[0]).replace("<roles>", own.role[1]))
            for wording in own.wordings.get(part, self.wordings.get(part, []))
        ]

    def noun_of(self, kind: str) -> str:
        return self.kinds[kind].noun or kind.replace("_", " ")

    def link_between(self, kind: str, value: str) -> str:
        return next((n for n in self.kinds[kind].links if self.links[n].value == value), "")

    def problems(self, values: set[str]) -> Iterator[str]:
        """`values` has the kinds of value that the rest of the catalogue can draw."""
        for name, kind in self.kinds.items():
            yield from (
                f"{name} has the unknown link {n}" for n in kind.links if n not in self.links
            )
            for slot in set(SLOT.findall(" ".join(kind.names))) - values:
                yield f"{name} can't have <{slot}> there"
        for name, link in self.links.items():
            if link.value not in values.union(self.kinds):
                yield f"{name} has the unknown value {link.value}"
            yield from self._misworded(name)
        for chain in self.chains:
            if len(chain) < 2 or not set(chain) <= set(self.kinds):
                yield f"the chain {chain} needs two or more of the kinds"
            for kind_name, value in pairwise(chain):
                joining = self.link_between(kind_name, value)
                if not joining or not (
                    self.forms(joining, "then") and self.forms(joining, "dated")
                ):
                    yield f"no link with then and dated leads from {kind_name} to {value}"

    def _misworded(self, link: str) -> Iterator[str]:
        for part in {*self.wordings, *self.links[link].wordings} - set(PARTS):
            yield f"there are no wordings called {part}"
        for part, allowed in PARTS.items():
            forms = [form for line in self.forms(link, part) for form in line]
            slots = [" ".join(sorted(SLOT.findall(form))) for form in forms]
            for form in (f for f, each in zip(forms, slots, strict=True) if each not in allowed):
                yield f"{form!r} needs the slots {allowed[0]}"
            if part not in _OPTIONAL and not any(
                each == allowed[0] or "asks" in each for each in slots
            ):
                yield f"{link} needs a wording under {part} with the slots {allowed[0]}"

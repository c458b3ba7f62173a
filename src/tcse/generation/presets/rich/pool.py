"""What a template may be combined with, among the others of its block."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tcse.generation.presets.pairing import Pairable
from tcse.schemas.tables import TIME
from tcse.schemas.work import Event

# After these, two different names are two different events. Places and units nest, so after
# "was born in" or "joined" they may be one.
_DISTINCTIVE = re.compile(
    r"Who (married|met|published|released|wrote|directed|starred (?:in|as)|founded|succeeded"
    r"|graduated from|enrolled at|attended|won|received|was awarded|was inducted into|played for"
    r"|served as|became|was (?:appointed|elected|named)|took command of) (?:the |an? )?[A-Z]"
)
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+")
_UNDATED = re.compile(r"^\[TIME\], |,? \[TIME\](?=\.$)")
_TRIES = 30
_CONTEMPORARIES = 8  # wrong events tried, of which the nearest in time is taken


class Filler(NamedTuple):
    entry: Pairable
    template: str  # with no time


class Pool:
    def __init__(self, events: Sequence[Event], near_source: bool) -> None:
        self._choices = _CONTEMPORARIES if near_source else 1
        self.entries = [Pairable.of(event) for event in events]
        self._by: dict[tuple[str, ...], list[Pairable]] = defaultdict(list)
        objects: dict[str, dict[str, None]] = defaultdict(dict)
        self.fillers: list[Filler] = []
        for entry in self.entries:
            event = entry.event
            self._by["aspect", event.aspect, "object" if event.asks_object else ""].append(entry)
            self._by["question", event.question_template, event.aspect].append(entry)
            self._by["relation", event.relation, event.aspect].append(entry)
            if event.object:
                objects[event.object_type][event.object] = None
            if event.asks_object:
                continue
            if frame := _DISTINCTIVE.match(event.question_template):
                self._by["frame", frame[1], event.aspect].append(entry)
            if TIME not in (undated := _UNDATED.sub("", event.context_template)):
                self.fillers.append(Filler(entry, undated))
        self._objects = {kind: list(found) for kind, found in objects.items()}

    def objects(self, entry: Pairable) -> list[str]:
        return self._objects[entry.event.object_type]

    def wrong_event(self, rng: random.Random, right: Pairable) -> Pairable | None:
        """Half of the time, and where there is one, it differs only in a proper name."""
        is_near = rng.random() < 0.5
        found = filter(None, (self._wrong_event(rng, right, is_near) for _ in range(self._choices)))
        return min(found, key=lambda other: abs(other.event.year - right.event.year), default=None)

    def _wrong_event(self, rng: random.Random, right: Pairable, is_near: bool) -> Pairable | None:
        event = right.event
        if is_near and (frame := _DISTINCTIVE.match(event.question_template)):
            same = self._by["frame", frame[1], event.aspect]
            if near := _find(
                rng, same, lambda other: _lacks(other, right) and _lacks(right, other)
            ):
                return near
        return _find(rng, self._by["aspect", event.aspect, ""], right.is_unlike)

    def other_timeline(self, rng: random.Random, right: Pairable, gender: str) -> Pairable | None:
        """Another kind of fact about the same person. Almost any could answer "Where ...?"."""

        def fits(other: Pairable) -> bool:
            types = {right.event.object_type, other.event.object_type}
            is_apart = len(types) == 2 and "place" not in types and right.is_unlike(other)
            return is_apart and other.event.gender in ("", gender)

        return _find(rng, self._by["aspect", right.event.aspect, "object"], fits)

    def wordings(self, entry: Pairable, gender: str) -> list[Pairable]:
        """The templates that answer the same question."""
        event = entry.event
        return _of_gender(self._by["question", event.question_template, event.aspect], gender)

    def of_relation(self, entry: Pairable, aspect: str, gender: str) -> list[Pairable]:
        """The events that begin what `entry` begins, or the states that it leads to."""
        return _of_gender(self._by["relation", entry.event.relation, aspect], gender)


def _of_gender(entries: list[Pairable], gender: str) -> list[Pairable]:
    return [entry for entry in entries if entry.event.gender in ("", gender)]


def _lacks(other: Pairable, asked: Pairable) -> bool:
    """Whether `other` lacks a proper name that `asked` asks about."""
    names = _CAPITALISED.findall(asked.event.question_template.removeprefix("Who"))
    return any(name not in other.event.context_template for name in names)


def _find(
    rng: random.Random, entries: list[Pairable], fits: Callable[[Pairable], bool]
) -> Pairable | None:
    if len(entries) > _TRIES:
        return next(filter(fits, (rng.choice(entries) for _ in range(_TRIES))), None)
    return rng.choice(fitting) if (fitting := list(filter(fits, entries))) else None

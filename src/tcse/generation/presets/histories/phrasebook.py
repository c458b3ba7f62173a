"""The wordings and values that one block may use: the catalogue's, and its own templates'."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from tcse.generation.templates.names import draw_name
from tcse.schemas.catalogue import Catalogue, Relation
from tcse.schemas.catalogue.wordings import SLOT, expansions
from tcse.schemas.tables import NAME, TIME
from tcse.schemas.work import Event

T = TypeVar("T")

_NOBODY = frozenset[str]()
_FROM_THE_CORPUS = 0.4  # the most that the corpus's values and wordings take of the draws
_VARIED = 20  # the number of them from which they take that much


class Phrase(NamedTuple):
    """A clause for `str.format_map`. Its subject is `lead` where it opens the clause."""

    text: str
    template_id: str = ""


Lines = Sequence[Sequence[Phrase]]  # each wording's forms


class Words(NamedTuple):
    """One relation's wordings."""

    relation: Relation
    holds: Lines
    begins: Lines
    succeeds: Lines  # beginnings, with those that name the previous value
    ends: Lines
    asks: Lines


class Aside(NamedTuple):
    """A sentence about something else, with the relations that it might tell of."""

    forms: Sequence[Phrase]
    touches: frozenset[str]


def pick(rng: random.Random, items: Sequence[T]) -> T:
    return items[int(rng.random() * len(items))]


def is_held_out(position: int) -> bool:
    """Every fourth wording of a list is for validation and test alone."""
    return position % 4 == 3


class Phrasebook:
    def __init__(self, catalogue: Catalogue, events: Sequence[Event], is_train: bool) -> None:
        self.catalogue, self.is_train = catalogue, is_train
        self.kinds = {n: k for k, s in reversed(catalogue.subjects.items()) for n in s.nouns}
        self.words = {name: _words(r, is_train) for name, r in catalogue.relations.items()}
        self.names = {name: _lines(s.names) for name, s in catalogue.subjects.items()}
        kinds = catalogue.levels.kinds if catalogue.levels else {}
        self.page_names = {name: _lines(k.names) for name, k in kinds.items() if k.names}
        self.origins = {name: _lines(s.origins) for name, s in catalogue.subjects.items()}
        self._values = {name: _lines(v.wordings) for name, v in catalogue.values.items()}
        self._cues = {
            name: re.compile(rf"\b(?:{'|'.join(map(re.escape, r.cues))})", re.IGNORECASE)
            for name, r in catalogue.relations.items()
            if r.cues
        }
        self.asides = {
            name: [
                Aside(_lines([wording])[0], self._touched(SLOT.sub("", wording), subject.relations))
                for wording in subject.events
            ]
            for name, subject in catalogue.subjects.items()
        }
        self._found_values: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._found_wordings: dict[tuple[str, str, str], list[Phrase]] = defaultdict(list)
        for event in events:
            if event.relation:
                # By kind of subject, or a footballer would win a prize for medicine.
                self._found_values[event.relation, self.kinds[event.subject]].append(event.object)
                # A tail such as "with her sister" suits one gender.
                key = (event.relation, event.aspect, event.gender)
                if _has_a_tail(event):
                    self._found_wordings[key].append(phrase_of(event))

    def aside_of(self, event: Event) -> Aside:
        words = event.context_template.replace(NAME, "").replace(TIME, "")
        relations = self.catalogue.subjects[self.kinds[event.subject]].relations
        return Aside([phrase_of(event)], self._touched(words, relations))

    def found_wording(
        self, rng: random.Random, relation: str, aspect: str, gender: str
    ) -> Phrase | None:
        found = self._found_wordings.get((relation, aspect, gender))
        return pick(rng, found) if found and _takes_its_turn(rng, found) else None

    def found_value(self, rng: random.Random, relation: str, kind: str) -> str:
        found = self._found_values.get((relation, kind))
        return pick(rng, found) if found and _takes_its_turn(rng, found) else ""

    def value(self, rng: random.Random, kind: str, position: int | None = None) -> str:
        if kind == "number":
            return str(12 + int(rng.random() * 85))
        if kind in ("man", "woman", "surname"):
            name = draw_name(rng, "female" if kind == "woman" else "male", _NOBODY, set())
            return name.partition(" ")[2] if kind == "surname" else name
        lines = self._values[kind]
        return self.filled(rng, lines if position is None else [lines[position]])

    def filled(self, rng: random.Random, lines: Lines, noun: str = "") -> str:
        text = pick(rng, pick(rng, lines)).text.replace("{noun}", noun)
        return text.format_map(Slots(self, rng)) if "{" in text else text

    def _touched(self, text: str, relations: Iterable[str]) -> frozenset[str]:
        return frozenset(r for r in relations if r in self._cues and self._cues[r].search(text))


class Slots(dict[str, str]):
    """A slot that isn't given takes a new value of its kind."""

    def __init__(self, book: Phrasebook, rng: random.Random) -> None:
        self._book, self._rng = book, rng

    def __missing__(self, kind: str) -> str:
        return self._book.value(self._rng, kind)


def phrase_of(event: Event) -> Phrase:
    text = _escaped(event.context_template).removesuffix(".").removeprefix(f"{TIME}, ")
    if event.relation:
        text = text.replace(_escaped(event.object), "{value}", 1)
    text = text.removesuffix(f" {TIME}").replace(TIME, "{time}").replace(NAME, "{subject}")
    return Phrase(re.sub(r"^\{subject\}", "{lead}", text), event.template_id)


def _has_a_tail(event: Event) -> bool:
    """Without one, it is a wording that the catalogue has already."""
    text = phrase_of(event).text
    return text.startswith("{lead}") and not text.endswith("{value}")


def _takes_its_turn(rng: random.Random, found: Sequence[object]) -> bool:
    return rng.random() < _FROM_THE_CORPUS * min(1, len(found) / _VARIED)


def _words(relation: Relation, is_train: bool) -> Words:
    def told(wordings: Sequence[str]) -> Lines:
        return _lines([w for n, w in enumerate(wordings) if not (is_train and is_held_out(n))])

    begins = told(relation.begins)
    plain = [[form for form in line if "{previous}" not in form.text] for line in begins]
    held_out = [wording for n, wording in enumerate(relation.asks) if is_held_out(n)]
    asks = _lines(held_out) if held_out and not is_train else told(relation.asks)
    holds, ends = told(relation.holds), told(relation.ends)
    return Words(relation, holds, list(filter(None, plain)), begins, ends, asks)


def _lines(wordings: Sequence[str]) -> Lines:
    texts = (
        re.sub(r"^\{subject\}", "{lead}", SLOT.sub(r"{\1}", _escaped(wording)))
        for wording in wordings
    )
    return [[Phrase(form.removesuffix(" {time}")) for form in expansions(text)] for text in texts]


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")

"""The catalogue of the histories preset: kinds of subject, their relations, and the wordings."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import Field, ValidationError, model_validator

from tcse.schemas.catalogue.levels import Levels
from tcse.schemas.catalogue.wordings import SLOT, Entry, Key, Wording, Words, expansions

ANYONE = "person"  # the noun for someone whose calling is not known

_SECTIONS = ("subjects", "relations", "values", "levels")
# What the code fills: in any wording, as a relation's value, and in a page's sentences.
_DRAWN = {"man", "woman", "surname", "number"}
_OWN_VALUES = {"name", "partner"}
_MENTIONS = {"subject", "they", "them", "their", "time"}


class Value(Entry):
    wordings: list[Wording] = Field(min_length=1)
    marks: list[str] = []  # a name in the corpus that has one of these words is such a value
    ordered: bool = False  # a history takes its values in the order of the wordings


class Relation(Entry):
    value: str
    course: Literal["unbroken", "successive", "separate", "single"] = "successive"
    longest: int = Field(10, ge=1, le=200)  # the years of one spell
    most: int = Field(8, ge=2, le=8)  # the spells of one page
    early: bool = False  # it comes before a person's other relations
    lists: list[Words] = []
    cues: list[Words] = []
    holds: list[Wording] = []
    begins: list[Wording] = Field(min_length=1)
    ends: list[Wording] = []
    asks: list[Wording] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_told(self) -> Self:
        if self.course != "single" and not self.holds:
            raise ValueError("it needs wordings under holds")
        if self.course in ("successive", "separate") and not self.ends:
            raise ValueError("it needs wordings under ends")
        # A first spell has no previous value, and a list's first wording is never held out.
        if all("<previous>" in each for each in expansions(self.begins[0])):
            raise ValueError("the first wording under begins can't need <previous>")
        for slot, wordings in (("<value>", self.holds + self.begins), ("<subject>", self.asks)):
            for each in _all_forms(wordings):
                if each.count(slot) != 1:
                    raise ValueError(f"{each!r} needs {slot} once")
        if any(each.count("<value>") > 1 for each in _all_forms(self.ends)):
            raise ValueError("an end may have <value> once")
        return self


class Subject(Entry):
    nouns: list[Words] = Field(min_length=1)
    relations: list[str] = Field(min_length=2)
    names: list[Wording] = []  # a kind with none is a kind of person
    first_year: int = Field(1000, ge=1000, le=2099)
    seasons: bool = False  # its pages may say "the following season"
    origins: list[Wording] = []
    events: list[Wording] = []


class Catalogue(Entry):
    """It is always whole. `read_catalogue` adds a user's entries to the built-in ones."""

    subjects: dict[Key, Subject] = Field(min_length=1)
    relations: dict[Key, Relation]
    values: dict[Key, Value] = {}
    levels: Levels | None = None

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if problem := next(self._unknown_names(), "") or next(self._ambiguities(), ""):
            raise ValueError(problem)
        waiting = {n: _slots(value.wordings) - _DRAWN for n, value in self.values.items()}
        while ready := [n for n, needs in waiting.items() if needs.isdisjoint(waiting)]:
            waiting = {name: needs for name, needs in waiting.items() if name not in ready}
        if waiting:
            raise ValueError(f"the value {min(waiting)} is made of itself")
        return self

    def as_setting(self) -> dict[str, Any]:
        return {"replace": True, **self.model_dump(mode="json", exclude_defaults=True)}

    def _unknown_names(self) -> Iterator[str]:
        known = _DRAWN.union(self.values)
        for name in (_DRAWN | _OWN_VALUES | _MENTIONS | {"value", "previous", "noun"}) & set(
            self.values
        ):
            yield f"a value can't be called {name}"
        uses = [(name, value.wordings, known) for name, value in self.values.items()]
        for name, subject in self.subjects.items():
            uses += [(name, subject.names, known | {"noun"})]
            uses += [(name, subject.origins + subject.events, known | _MENTIONS)]
            for relation in subject.relations:
                if relation not in self.relations:
                    yield f"{name} has the unknown relation {relation}"
        for name, r in self.relations.items():
            told = known | _MENTIONS | {"value"}
            uses += [(name, r.holds + r.ends, told), (name, r.begins, told | {"previous"})]
            uses += [(name, r.asks, {"subject"})]
            if r.value not in known | _OWN_VALUES:
                yield f"{name} has the unknown value {r.value}"
        for name, wordings, allowed in uses:
            yield from (f"{name} can't have <{s}> there" for s in _slots(wordings) - allowed)
        yield from self.levels.problems(known) if self.levels else ()

    def _ambiguities(self) -> Iterator[str]:
        """A question must tell its relation, and so must a statement among its subject's."""
        told = {
            name: {each.replace(" <time>", "") for each in _all_forms(r.holds + r.begins)}
            for name, r in self.relations.items()
        }
        groups = [{name: set(_all_forms(r.asks)) for name, r in self.relations.items()}]
        for subject in self.subjects.values():
            groups.append({n: told[n].union(self.relations[n].lists) for n in subject.relations})
        for group in groups:
            owners: dict[str, str] = {}
            for name, forms in group.items():
                for form in sorted(forms):
                    if owners.setdefault(form, name) != name:
                        yield f"{owners[form]} and {name} both have {form!r}"


def _all_forms(wordings: Iterable[str]) -> Iterator[str]:
    return (each for wording in wordings for each in expansions(wording))


def _slots(wordings: Iterable[str]) -> set[str]:
    return set(SLOT.findall(" ".join(wordings)))


@cache
def built_in() -> Catalogue:
    whole: dict[str, dict[str, Any]] = {section: {} for section in _SECTIONS}
    for name in ("subjects", "people", "things", "values", "levels"):
        text = (files(__name__) / f"{name}.yaml").read_text("utf-8")
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
        for section, entries in yaml.load(text, loader).items():
            whole[section] |= entries
    return Catalogue.model_validate(whole)


def read_catalogue(given: str | dict[str, Any]) -> Catalogue:
    """A user's file or its content. It extends the built-in one, unless it has `replace: true`."""
    content = _read(given) if isinstance(given, str) else dict(given)
    if not isinstance(replaces := content.pop("replace", False), bool):
        raise ValueError("replace must be true or false")
    try:
        return Catalogue.model_validate(
            content if replaces else _extended(built_in().model_dump(), content)
        )
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) + ": " * bool(first["loc"])
        raise ValueError(place + first["msg"].removeprefix("Value error, ")) from None


def _read(path: str) -> dict[str, Any]:
    try:
        content = yaml.safe_load(Path(path).expanduser().read_text("utf-8-sig"))
    except OSError as error:
        raise ValueError(f"can't read {path}: {error.strerror}") from None
    except (yaml.YAMLError, UnicodeError, RecursionError) as error:
        raise ValueError(f"{path} is not YAML: {' '.join(str(error).split())}") from None
    if not isinstance(content, dict):
        raise ValueError(f"{path} needs the sections subjects, relations or values")
    return content


def _extended(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _extended(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        return old + [item for item in new if item not in old]
    return new

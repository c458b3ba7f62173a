"""The ways in which a sentence tells a relation, as frames.yaml lists them."""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from tcse.common.words import word_set
from tcse.schemas.catalogue.wordings import expansions
from tcse.text.verbs import inflections

DEGREE = re.compile(
    r"(?i:\b(?:degree|doctorate|diploma|bachelor|master['’]?s|master of|doctor of))"
    r"|\b(?:Ph\.? ?D|D\.?Phil|[BM]\.?(?:A|Sc?|Eng|Phil|FA|Ed)|MBA|LL\.?[BM]|J\.?D|M\.?D)\b"
)
_PRIZE = (
    r"(?i:award|prize|medal|order of|cross|trophy|fellowship|Oscar|Emmy|Grammy|Padma)|Scholarship"
)
CONTEST = (
    r"Olympi|Paralympi|Games|Championships?|Cup|Tour\b|Tournament|Contest|Universiade|Open"
    r"|Prix|Trophy"
)
_COMMONEST = word_set("be <role> take get make have hold complete start go run act")
PARTICLES = word_set("up over down off out back")


class Frame(NamedTuple):
    relation: str
    ask: str
    aspect: str = "event"
    of: tuple[str, ...] = ()
    value: str = "name"
    marks: str = ""
    has: re.Pattern[str] | None = None
    holds: str = ""
    rank: int = 0  # its place in the file


class Frames(NamedTuple):
    by_form: dict[str, list[Frame]]
    verbs: dict[
        str, frozenset[str]
    ]  # every form of the verbs that tell each relation, or each aspect of one
    lemmas: dict[str, str]  # of each such form


@cache
def frames() -> Frames:
    by_form, lemmas = defaultdict(list), defaultdict(set)
    text = (files(__package__) / "frames.yaml").read_text("utf-8")
    for rank, entry in enumerate(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))):
        forms = [form for wording in entry.pop("forms") for form in expansions(wording)]
        has = (
            entry.pop("has", "")
            .replace("<degree>", DEGREE.pattern)
            .replace("<prize>", _PRIZE)
            .replace("<contest>", CONTEST)
        )
        entry |= {"of": tuple(entry.get("of", ())), "has": re.compile(has) if has else None}
        if entry.get("aspect") == "ends":
            entry["relation"] = f"end of {entry['relation']}"
        for form in forms:
            by_form[form].append(Frame(**entry, rank=rank))
            verb, *rest = form.removeprefix("be ").split()
            # In "make debut", it is the noun that tells.
            is_light = verb in ("make", "have", "take", "get") and rest and rest[0].isalpha()
            telling = rest[0] if is_light and rest[0] == "debut" else verb
            lemmas[entry["relation"]].add(telling)
            lemmas[f"{entry['relation']} {entry.get('aspect', 'event')}"].add(telling)
    # A plain form is mostly a noun or a purpose, and the commonest verbs tell of anything.
    verbs = {
        relation: frozenset(inflections(own - _COMMONEST)) - own - {f"{verb}s" for verb in own}
        for relation, own in lemmas.items()
    }
    nouns = {"be", "<role>", "member", "fellow", "student", "part", "subsidiary", "married"}
    every = sorted(set[str]().union(*lemmas.values()) - nouns, reverse=True)
    return Frames(dict(by_form), verbs, {form: v for v in every for form in inflections([v])})

"""A release's catalogue and templates, as patterns that recognise their wordings."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from tcse.schemas.tables import NAME, TIME, Template

MARK = "\0"  # stands for a statement's value, or for a question's subject

_NOTHING = "(?!)"
_ANY_VALUE = rf"(?:(?!\d{{4}})[^{MARK}\n])+?"
_SLOT = re.compile(r"<(\w+)>")


class Grammar:
    def __init__(self, catalogue: dict[str, Any]) -> None:
        self.catalogue, self._relations = catalogue, catalogue["relations"]
        self._subjects = list(catalogue["subjects"].values())
        nouns = (noun for subject in self._subjects for noun in subject["nouns"])
        self.mention = re.compile(rf"\b[Tt]he {_any_of(sorted(nouns, key=len)[::-1])}\b")
        self._slots = {
            "subject": "(?:he|she|it)",
            "value": f"(?:the |an? )?{MARK}",
            "they": "(?:he|she|it)",
            "them": "(?:him|her|it)",
            "their": "(?:his|her|its)",
        }
        self.wordings, self.asides = cache(self._wordings), cache(self._asides)
        self.cues = cache(self._cues)
        self.asked_by = lru_cache(4096)(self._asked_by)
        self.template = lru_cache(4096)(self._template)

    def course(self, relation: str) -> str:
        return str(self._relations[relation].get("course", "successive"))

    def headings(self, relation: str) -> list[str]:
        return [heading.lower() for heading in self._relations[relation].get("lists", ())]

    def relations_beside(self, relation: str, context: str) -> list[list[str]]:
        """The relations of each kind of subject that has this one, with the likeliest first."""
        kinds = [subject for subject in self._subjects if relation in subject["relations"]]
        kinds.sort(key=lambda subject: not any(noun in context for noun in subject["nouns"]))
        return [subject["relations"] for subject in kinds]

    def _wordings(self, relation: str, part: str) -> re.Pattern[str]:
        """Its holds, begins, ends or asks, without their time."""
        wordings, slots = self._relations[relation].get(part, []), self._slots
        if part == "asks":
            slots = {"subject": f"(?:the |an? )?{MARK}"}
        elif part == "holds":
            wordings = [form for wording in wordings for form in _with_the_perfect(wording)]
        return _compiled(wordings, slots)

    def _asides(self, relation: str, part: str) -> re.Pattern[str]:
        """The origins of its subjects, or their events that can't tell of the relation."""
        wordings = [
            w for s in self._subjects if relation in s["relations"] for w in s.get(part, ())
        ]
        if part == "events":
            wordings = [w for w in wordings if not self.cues(relation).search(_SLOT.sub("", w))]
        return _compiled(wordings, self._slots)

    def _cues(self, relation: str) -> re.Pattern[str]:
        stems = _any_of(self._relations[relation].get("cues", ()))
        return re.compile(rf"\b{stems}", re.IGNORECASE)

    def _asked_by(self, question: str) -> str:
        described = (
            m for m in self.mention.finditer(question) if question[m.end() :][:2] == f" {MARK}"
        )
        forms = [question, *(question[: m.start()] + question[m.end() + 1 :] for m in described)]
        fitting = (
            r for f in forms for r in self._relations if self.wordings(r, "asks").fullmatch(f)
        )
        return next(fitting, "")

    def _template(self, template: Template) -> re.Pattern[str]:
        text = template.context_template.removeprefix(f"{TIME}, ").replace(f" {TIME}", "")
        text = text.removesuffix(".")
        if template.relation:
            text = text.replace(template.object, MARK, 1)
        pattern = re.escape(text).replace(re.escape(NAME), self._slots["subject"])
        return re.compile(pattern.replace(MARK, self._slots["value"]), re.IGNORECASE)


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words)) or _NOTHING})"


def _with_the_perfect(wording: str) -> Iterator[str]:
    yield wording
    yield re.sub(r"\bwas\b", "has been", wording)


def _compiled(wordings: Iterable[str], slots: dict[str, str]) -> re.Pattern[str]:
    patterns = []
    for wording in dict.fromkeys(wordings):
        text = re.escape(wording.replace(" <time>", ""))
        text = text.replace(r"\(", "(?:").replace(r"\|", "|").replace(r"\)", ")")
        patterns.append(_SLOT.sub(lambda slot: slots.get(slot[1], _ANY_VALUE), text))
    return re.compile("|".join(patterns) or _NOTHING, re.IGNORECASE)

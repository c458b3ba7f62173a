"""Where a question's verb is, what T5 is asked about it, and which replies change only that."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import yaml
from anyascii import anyascii

from tcse.common.hashing import digest, generator
from tcse.common.words import plain_words, word_set
from tcse.schemas.tables import Row
from tcse.schemas.work import Prompt
from tcse.text.verbs import participle, past
from tcse.verify.identity import group_id, row_id

_TIME = "in 1990"
_PARTICLES = word_set("up out off over down back away part place")  # they make another verb
_BEFORE_NO_VERB = word_set("the a an to his her its their")
_FORMS: dict[str, Callable[[str], str]] = {"did": str, "": past}
_FORMS |= dict.fromkeys(("has", "was", "were"), participle)
_ACTIVE = re.compile(r"(?<= did ).+|(?<= has )[A-Z].+(?<! been )$")


class Outline(NamedTuple):
    """A question without its time, cut around its verb."""

    before: str
    verb: str
    after: str
    auxiliary: str

    def prompt(self) -> Prompt:
        """An active verb's subject becomes John, so that many questions are asked as one."""
        opening = anyascii(_ACTIVE.sub("John ", self.before)).rstrip()
        draft = f"{opening} {self.verb}{anyascii(self.after)} {_TIME}?"
        return Prompt(
            digest(draft), f"Rewrite the question with another verb: {draft}", draft, opening, ""
        )


@cache
def _stand_ins(auxiliary: str) -> dict[str, set[str]]:
    """Of each verb, in the form that follows this auxiliary."""
    found, form = defaultdict[str, set[str]](set), _FORMS[auxiliary]
    for line in yaml.safe_load(files(__package__).joinpath("verbs.yaml").read_bytes()):
        verbs = set(map(form, re.split(", | > ", line)))
        for verb in map(form, line.partition(" > ")[0].split(", ")):
            found[verb] |= verbs - {verb}
    return dict(found)


@lru_cache(maxsize=10_000)
def outline_of(stem: str) -> Outline | None:
    words, auxiliary = stem.split(" "), ""
    for n, word in enumerate(words):
        if '"' in word or "“" in word:
            break
        for end in (n + 2, n + 1):
            verb, rest = " ".join(words[n:end]), words[end:]
            is_verb = verb in _stand_ins(auxiliary) and words[n - 1] not in _BEFORE_NO_VERB
            if is_verb and _PARTICLES.isdisjoint(rest[:1]):
                after = "".join(f" {each}" for each in rest)
                return Outline(" ".join(words[:n]) + " ", verb, after, auxiliary)
        auxiliary = word if word in _FORMS else auxiliary
    return None


def stem_of(question: str, time: str) -> str:
    """Empty if the question doesn't end in its time."""
    return question.removesuffix(ending) if question.endswith(ending := f" {time}?") else ""


def other_verbs(prompt: Prompt, replies: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each listed verb that T5 puts in, with no other change, and the question that it makes."""
    if (plain := outline_of(stem_of(prompt.draft, _TIME))) is None:
        return
    written = list(map(plain_words, replies))
    for verb in sorted(_stand_ins(plain.auxiliary)[plain.verb]):
        stem = f"{plain.before}{verb}{plain.after}"
        if plain_words(f"{stem} {_TIME}") in written or plain_words(stem) in written:
            yield verb, f"{stem} {_TIME}?"


def prompts_of(questions: Iterable[str], times: Iterable[str]) -> list[Prompt]:
    outlines = map(outline_of, dict.fromkeys(map(stem_of, questions, times)))
    return list(dict.fromkeys(outline.prompt() for outline in outlines if outline))


def reworded(rows: list[Row], verbs: Mapping[str, str], seed: int) -> Iterator[Row]:
    """`verbs` has a line for each verb that passed, by its prompt's key. Twins get the same one."""
    stems = [stem_of(row.question, row.question_time) for row in rows]
    # Two questions on one passage must not become one.
    owners = {(stem, row.context): stem for stem, row in zip(stems, rows, strict=True)}
    for stem, row in zip(stems, rows, strict=True):
        outline = outline_of(stem)
        if outline and (offered := verbs[outline.prompt().key].splitlines()):
            new = outline.before + generator(seed, "verb", stem).choice(offered) + outline.after
            if owners.setdefault((new, row.context), stem) == stem:
                asked = f"{new} {row.question_time}?"
                row = row._replace(question=asked, plain_question=row.question)
                row = row._replace(id=row_id(row), group_id=row.group_id and group_id(row))
        yield row

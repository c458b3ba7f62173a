"""Match a dated clause with the frames, and word its questions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.facts.claims import has_mark
from tcse.facts.frames import (
    CONTEST,
    DEGREE,
    Frame,
    frames,
)
from tcse.facts.names import is_a_place, role_of
from tcse.facts.prose.clauses import Predicate, Sentence
from tcse.facts.prose.phrases import Phrase, Value, value_of
from tcse.facts.prose.subjects import Subject
from tcse.schemas.catalogue import Catalogue
from tcse.text.verbs import participle, past

_OF = re.compile(r"(?:(?:the|an?) )?(?:[\w-]+ ){0,2}?([\w-]+) of ")
# After these, a later phrase still belongs to the verb: "moved from Leeds to York".
_PASSED_OVER = ("from", "as", "-")
_TAKE_ANY = ("compete", "participate", "represent")
_NO_DEGREE = re.compile(r"(?:\w+ )?(?:first |second |(?:post|under)-?graduate )?(?:degree|diploma)")
_NO_PLACE = re.compile(
    r"\b(?:University|College|School|Institute|Academy|Hospital|Company|Department|League|Party"
    r"|Division|Army|Navy|Corporation|Records|FC|Club|Ministry|Office|Bank|Senate|Parliament|War"
    r"|Battle|Service|Council|Museum|Theatre|Championships?|Games|Cup|Olympics|[A-Z]{3,})\b"
)


class Complement(NamedTuple):
    """A phrase, with the form under which frames.yaml would list it."""

    form: str
    phrase: Phrase
    preposition: str
    object: str = ""


class Framed(NamedTuple):
    frame: Frame
    complement: Complement
    value: Value


def complements(sentence: Sentence, verb: str, found: Sequence[Phrase]) -> Iterator[Complement]:
    words, stems, object_ = sentence.words, [verb], ""
    for number, phrase in enumerate(found):
        preposition, text = phrase.preposition, words[phrase.start : phrase.end]
        if preposition == "-" and (number or verb.startswith("be ")):
            continue
        # In "built to a design by Rossi", Rossi built nothing.
        last = found[number - 1]
        is_agent = not number or last.preposition in ("", "as") or phrase.start != last.end + 4
        is_agent |= any(last.end - 1 <= end <= last.end for _, end in sentence.names)
        # In "made his debut in a draw with Parma", he didn't play for Parma.
        is_a_nouns = number and last.preposition == "in" and words[: last.end].split()[-1].islower()
        own = {"by": [verb] * is_agent, "with": [] if is_a_nouns else stems}
        for stem in own.get(preposition, stems):
            form = f"{stem} {preposition.strip('-')}".strip()
            yield Complement(form, phrase, preposition.strip("-"), object_)
            if part := _OF.match(text):
                inner = phrase._replace(start=phrase.start + part.end())
                yield Complement(f"{form} {part[1].lower()} of", inner, "of", part[1].lower())
        if preposition in ("", "as") and not number:
            head = re.split(r" of |,", text)[0].rpartition(" ")[2].lower()
            kinds = ["<role>"] * bool(role_of(text)) + ["<degree>"] * bool(DEGREE.search(text))
            stem = f"{verb} {preposition}".strip()
            stems, object_ = [f"{stem} {each}" for each in (head, *kinds, "<any>")], head
        elif verb in _TAKE_ANY:
            stems = stems if preposition != "at" else []
        elif preposition not in _PASSED_OVER and not (object_ and preposition == "in"):
            stems = []


def match(
    sentence: Sentence, subject: Subject, offered: Sequence[Complement], catalogue: Catalogue
) -> list[Framed]:
    """For each phrase, the first frame that fits it."""
    listed = [(frame, each) for each in offered for frame in frames().by_form.get(each.form, ())]
    told: dict[int, Framed] = {}
    for frame, each in sorted(listed, key=lambda pair: pair[0].rank):
        if each.phrase.end in told or (frame.of and subject.kinds.isdisjoint(frame.of)):
            continue
        if frame.relation == "appearance" and "athlete" in subject.kinds:  # in a league, not a film
            continue
        value = value_of(sentence, each.phrase, frame.value)
        lead = sentence.words[each.phrase.start : value.start] if value else ""
        if "team" in frame.ask and role_of(lead):  # "selected by head coach Ann Lee"
            continue
        if value and fits(frame, sentence.words[value.start : value.end], catalogue):
            told[each.phrase.end] = Framed(frame, each, value)
    return list(told.values())


def fits(frame: Frame, value: str, catalogue: Catalogue) -> bool:
    if frame.marks and not has_mark(value, frame.marks, catalogue):
        return False
    if frame.value == "place":
        return not _NO_PLACE.search(value)
    if frame.relation == "employer" and re.search(CONTEST, value):
        return False
    if frame.relation == "degree" and _NO_DEGREE.fullmatch(value):
        return False
    if frame.relation == "award" and value.islower():
        return False
    if frame.relation == "team" and has_mark(value, "league", catalogue):
        return False
    if frame.value == "team":  # a player "moved to Spain" too
        return not is_a_place(plain_words(value) or [""]) and not has_mark(
            value, "school", catalogue
        )
    return not frame.has or bool(frame.has.search(value))


def question(told: Framed, clause: Predicate, subject: Subject, is_plural: bool) -> str:
    if not subject.is_named or told.complement.phrase.is_one_of_many:
        return ""
    noun = told.value.noun
    parts = {
        "<verb>": clause.lemma,
        "<did>": past(clause.lemma),
        "<done>": participle(clause.lemma),
        "<prep>": told.complement.preposition,
        "<Prep>": told.complement.preposition.capitalize(),
        "<noun>": noun or "production",
        "<object>": told.complement.object,
        "<was>": "were" if is_plural else "was",
        "<what>": f"Which {noun}" if noun else "What",
        "<subject>": subject.name,
    }
    return " ".join(re.sub(r"<\w+>", lambda each: parts[each[0]], told.frame.ask).split())

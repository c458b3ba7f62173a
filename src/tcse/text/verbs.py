"""The forms of English verbs."""

import re
from collections.abc import Iterable, Iterator

_IRREGULAR = {
    forms[0]: (forms[1], forms[-1])
    for forms in map(
        str.split,
        """be was been,bear bore born,beat beat beaten,become became become,begin began begun,build
        built,buy bought,broadcast broadcast,cut cut,drive drove driven,flee fled,get got,give gave
        given,go went gone,have had,hold held,know knew known,lead led,leave left,lend lent,lose
        lost,make made,meet met,quit quit,ride rode ridden,run ran run,sell sold,send sent,set set,
        sink sank sunk,sit sat,spin spun,stand stood,swear swore sworn,take took taken,teach taught,
        win won,write wrote written,rebuild rebuilt,co-write co-wrote co-written,wed wed,step
        stepped,star starred,co-star co-starred,transfer transferred,admit admitted,enrol
        enrolled,choose chose chosen,come came come,show showed shown,oversee oversaw overseen,
        occur occurred""".split(","),
    )
}


def past(verb: str) -> str:
    """Of a verb that may have a particle."""
    lemma, space, particle = verb.partition(" ")
    return _forms(lemma)[0] + space + particle


def participle(verb: str) -> str:
    lemma, space, particle = verb.partition(" ")
    return _forms(lemma)[1] + space + particle


def _forms(lemma: str) -> tuple[str, str]:
    regular = re.sub(r"(?<=[^aeiou])y$", "i", lemma).removesuffix("e") + "ed"
    return _IRREGULAR.get(lemma, (regular, regular))


def inflections(lemmas: Iterable[str]) -> Iterator[str]:
    for lemma in lemmas:
        stem = _forms(lemma)[0][:-2] if _forms(lemma)[0].endswith("ed") else lemma.removesuffix("e")
        yield from (lemma, *_forms(lemma), f"{lemma}s", f"{lemma}es", f"{lemma}ing", f"{stem}ing")

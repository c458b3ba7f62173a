"""The forms of English verbs, from LemmInflect's dictionary."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

_PARTS = re.compile(r"(\w+-|)(\S*)(.*)", re.DOTALL)  # "co-", "write", " with"
# The sense that a life's events have, where the dictionary puts another first.
_PREFERRED = {"bear": {"VBN": ("born",)}, "get": {"VBN": ("got",)}}


def past(verb: str) -> str:
    """Of a verb that may have a prefix or a particle."""
    return _PARTS.sub(lambda part: part[1] + _forms(part[2])["VBD"][0] + part[3], verb, 1)


def participle(verb: str) -> str:
    return _PARTS.sub(lambda part: part[1] + _forms(part[2])["VBN"][0] + part[3], verb, 1)


def inflections(lemmas: Iterable[str]) -> Iterator[str]:
    for prefix, hyphen, lemma in (each.rpartition("-") for each in lemmas):
        yield from (prefix + hyphen + form for forms in _forms(lemma).values() for form in forms)


@cache
def _forms(lemma: str) -> dict[str, tuple[str, ...]]:
    """By their tags. The library's own guess at an unknown verb would load a pickle."""
    from lemminflect import getAllInflections
    from lemminflect.core.InflectionRules import InflectionRules

    present, done, doing = InflectionRules.buildRegVerb(lemma)
    forms = {"VB": (lemma,), "VBZ": (present,), "VBD": (done,), "VBG": (doing,)}
    forms |= getAllInflections(lemma, "VERB")
    forms.setdefault("VBN", forms["VBD"])
    return forms | _PREFERRED.get(lemma, {})

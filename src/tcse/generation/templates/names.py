"""Invented people, named from the census."""

import random
from collections.abc import Set
from functools import cache

from tcse.common.words import word_set
from tcse.facts.census import census, gender_of, is_given_name, is_surname

# Census names that read as a time, a title, a place or a function word.
_MISLEADING = word_set(
    """april may june august autumn summer summers winter winters spring dawn day days weeks
    early noel march moon knight king queen prince pope bishop lord major judge dean duke earl
    christian english french england holland ireland france york london paris rome berlin
    virginia georgia carolina florence sydney washington houston dallas austin cleveland
    will best good love long short little small young old new north south east west
    white black brown green gray grey blue case church house hall street law price page book
    wm le do ho yu so an hope faith joy grace guy ray junior gay"""
)
_FIRST_NAMES = 600
_SURNAMES = 3000


@cache
def _first_names(gender: str) -> list[tuple[str, str]]:
    if not gender:
        return _first_names("male") + _first_names("female")
    usable = (n for n in census(f"first:{gender}") if gender_of(n) == gender)
    return [(n, n.title()) for n in usable if n not in _MISLEADING][:_FIRST_NAMES]


@cache
def _surnames() -> list[tuple[str, str]]:
    # The census drops capitals and apostrophes, as in "Mcdonald" and "Obrien".
    usable = (
        name
        for name in census("last")
        if name not in _MISLEADING
        and not is_given_name(name)
        and not (name.startswith("o") and is_surname(name[1:]))
        and not name.startswith(("mac", "stjohn", "stclair"))
    )
    spelt = ((n, "Mc" + n[2:].title() if n.startswith("mc") else n.title()) for n in usable)
    return list(spelt)[:_SURNAMES]


def draw_name(rng: random.Random, gender: str, avoid: Set[str], used: set[str]) -> str:
    """A full name with no part in `avoid` or `used`. Its parts are added to `used`."""
    parts = []
    for pool in (_first_names(gender), _surnames()):
        while True:
            key, spelling = pool[int(rng.random() * len(pool))]
            if key not in avoid and key not in used:
                break
        used.add(key)
        parts.append(spelling)
    return " ".join(parts)

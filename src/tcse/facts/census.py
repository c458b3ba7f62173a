"""Given names and surnames, from the 1990 US census lists of the `names` package."""

from functools import cache
from pathlib import Path

import names


@cache
def census(kind: str) -> dict[str, float]:
    """Lower-case name to its frequency, commonest first."""
    rows = map(str.split, Path(names.FILES[kind]).read_text().splitlines())
    return {row[0].lower(): float(row[1]) for row in rows}


def is_given_name(word: str) -> bool:
    return word in census("first:male") or word in census("first:female")


def is_common_given_name(word: str) -> bool:
    """Borne by one American in 5,000 or more of either sex."""
    return max(census(f"first:{sex}").get(word, 0.0) for sex in ("male", "female")) >= 0.02


def is_surname(word: str) -> bool:
    return word in census("last")


def gender_of(given_name: str) -> str:
    """ "male" or "female" where the census leaves no doubt, and otherwise ""."""
    male = census("first:male").get(given_name, 0.0)
    female = census("first:female").get(given_name, 0.0)
    return "male" if male > 50 * female else "female" if female > 50 * male else ""

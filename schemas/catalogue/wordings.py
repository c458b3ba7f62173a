"""A wording, with its <slots> and its (choices|options)."""

import re
from itertools import product
from math import prod
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

SLOT = re.compile(r"<([a-z_]+)>")
CHOICE = re.compile(r"\(([^()]*)\)")
_WORD = r"[^\W\da-z_][\w'’-]*"
PROPER_NAME = re.compile(rf"(?:[Tt]he )?{_WORD}(?: (?:(?:of|of the|for|de|van|von|&) )?{_WORD})*")

_MOST_EXPANSIONS = 2000
# These would be taken for the time of a sentence or of a question.
_TIME_WORDS = re.compile(
    r"\d{4}|\b(?:years? later|(?:following|next|same) (?:year|season)"
    r"|at first|originally|initially|after that|subsequently)\b",
    re.IGNORECASE,
)


def expansions(wording: str) -> list[str]:
    """ "(left|quit) <value>" gives "left <value>" and "quit <value>"."""
    parts = [p.split("|") if n % 2 else [p] for n, p in enumerate(CHOICE.split(wording))]
    return ["".join(chosen) for chosen in product(*parts)]


def _well_formed(wording: str) -> str:
    if re.search(r"[()|]", CHOICE.sub("", wording)) or re.search(r"[<>\n]", SLOT.sub("", wording)):
        raise ValueError(f"{wording!r} has a broken <slot> or (choice|choice)")
    if prod(choice.count("|") + 1 for choice in CHOICE.findall(wording)) > _MOST_EXPANSIONS:
        raise ValueError(f"{wording!r} has over {_MOST_EXPANSIONS} forms: split it")
    if _TIME_WORDS.search(wording):
        raise ValueError(f"{wording!r} states a time of its own")
    if any(not each or each != " ".join(each.split()) for each in expansions(wording)):
        raise ValueError(f"{wording!r} has a form that is empty, or has stray spaces")
    if any(
        f.count("<time>") != f.count(" <time>") or f.count("<time>") > 1
        for f in expansions(wording)
    ):
        raise ValueError(f"{wording!r} may have <time> once, after a space")
    return wording


Wording = Annotated[str, AfterValidator(_well_formed)]
Key = Annotated[str, Field(pattern=r"^[a-z_]+$")]
Words = Annotated[str, Field(pattern=r"^[^\W\d][\w' -]*$")]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

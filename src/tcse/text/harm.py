"""Sentences that must not be told of an invented name, since someone real may bear it."""

import re

_SEXUAL_OFFENCE = re.compile(
    r"\b(?:rap(?:e[ds]?|ing|ists?)|molest\w*|pa?edophil\w*|incest\w*|child (?:abuse|pornography)"
    r"|(?:sex|(?:sexual|indecent)(?:ly)?) (?:abus|assault|harass|miscond|offen|traffick)\w*)\b"
)


def sexual_offence(text: str) -> bool:
    """Such a sentence often names a real victim too."""
    return bool(_SEXUAL_OFFENCE.search(text))

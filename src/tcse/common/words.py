"""Comparing text without regard to case, accents or punctuation."""

import re

from anyascii import anyascii

_WORD = re.compile(r"[a-z0-9]+")


def word_set(text: str) -> frozenset[str]:
    """A constant list of words, written as one string."""
    return frozenset(text.split())


def plain_words(text: str) -> list[str]:
    """The words of a text in lower-case ASCII: "Łódź's" gives "lodz" and "s"."""
    return _WORD.findall(anyascii(text).lower())


def spaced_words(text: str) -> str:
    """Its plain words between spaces, so that one such is in another only as whole words."""
    return f" {' '.join(plain_words(text))} "

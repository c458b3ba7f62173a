"""Parse a sentence of levels 2 to 4 by the wordings in its release's catalogue.

Names, dates and numbers become symbols. Then the longest wording that ends at each word is reduced
to a symbol of its own, until one is left.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tcse.schemas.catalogue.levels import PARTS, Levels
from tcse.schemas.catalogue.wordings import PROPER_NAME
from tcse.verify.dates import MONTH_NUMBERS, NUMBERS

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_POSITIONS = {word: n for n, word in enumerate(_ORDINALS.split())} | {"last": -1}
_COUNTS = {word: n for n, word in enumerate(NUMBERS, 1)}
_PRONOUNS = (("he", "him", "his"), ("she", "her", "her"))
_NUMBER = rf"(?:\d\d?|{'|'.join(NUMBERS)})"
_DATE = rf"(?:(?P<month>(?i:{'|'.join(MONTH_NUMBERS)})[a-z]*) )?(?P<year>\d{{4}})\b"
_LENGTH = (
    rf"(?P<years>{_NUMBER}) years?(?: and (?P<more>{_NUMBER}) months?)?"
    rf"|(?P<months>{_NUMBER}) months?"
)
_TOKEN = re.compile(
    rf"(?P<date>{_DATE})|(?P<length>{_LENGTH})\b|(?P<name>{PROPER_NAME.pattern})|<\w+>|[\w'’-]+|\S"
)
_DATES = re.compile(_DATE)

# The symbol that fills each slot, and the one that each part of the wordings makes.
_FILLED_BY = {"value": "name", "subject": "name", "first": "date", "last": "date", "wrong": "when"}
_MAKES = {
    "sentence": "period starting ending correction count suppose at after before next previous "
    "most least which",
    "holds": "holds",
    "event": "begins ends arrives leaves",
    "when": "date later earlier when while",
    "asks": "asks",
    "pick": "nth longest shortest",
    "name": "then inner dated",
}
_SYMBOLS = {part: f"<{symbol}>" for symbol, parts in _MAKES.items() for part in parts.split()}


class Name(NamedTuple):
    text: str  # without its article
    start: int


class Amount(NamedTuple):
    """A date or a length."""

    months: int
    has_months: bool


class Node(NamedTuple):
    part: str
    link: str  # empty if the wording is that of several
    slots: dict[str, Any]
    start: int
    end: int


class _Rule(NamedTuple):
    part: str
    link: str
    slots: tuple[str, ...]  # for each of its tokens: the slot's name, or nothing for a word


class Grammar:
    def __init__(self, levels: Levels) -> None:
        self._rules: dict[str, Any] = {}  # a trie of the wordings, read backwards
        self._openers = set(_COUNTS)
        nouns = list(map(levels.noun_of, levels.kinds))
        for link in levels.links:
            for part in PARTS:
                for form in (form for line in levels.forms(link, part) for form in line):
                    for each in _with_each_mention(form, nouns):
                        self._add(each, part, link)
        self.parse = lru_cache(1 << 15)(self._parse)

    def _add(self, form: str, part: str, link: str) -> None:
        words = [token[0] for token in _TOKEN.finditer(form)]
        slots = tuple(word[1:-1] if word[0] == "<" else "" for word in words)
        self._openers.add(words[0])
        node = self._rules
        for word, slot in zip(words[::-1], slots[::-1], strict=True):
            node = node.setdefault(f"<{_FILLED_BY.get(slot, slot)}>" if slot else word, {})
        known = node.setdefault("", rule := _Rule(part, link, slots))
        if known != rule:
            if (known.part, known.slots) != (part, slots):
                raise ValueError(f"the wording {form!r} has two meanings")
            node[""] = rule._replace(link="")

    def _parse(self, sentence: str) -> Node:
        """Without its last mark. Its first word may be a name, or merely have a capital."""
        lowered = sentence[:1].lower() + sentence[1:]
        is_opener = lowered.partition(" ")[0].rstrip(":,") in self._openers
        for text in (lowered, sentence) if is_opener else (sentence,):
            symbols, values = self._reduced(text)
            if symbols == ["<sentence>"]:
                node: Node = values[0][0]
                return node
        raise ValueError(f"{sentence[:200]!r} follows no wording of the catalogue")

    def _reduced(self, text: str) -> tuple[list[str], list[tuple[Any, int]]]:
        symbols: list[str] = []
        values: list[tuple[Any, int]] = []  # with where each starts
        for symbol, value, start, end in _tokens(text):
            symbols.append(symbol)
            values.append((value, start))
            while rule := self._longest(symbols):
                size = len(rule.slots)
                taken = zip(rule.slots, values[-size:], strict=True)
                slots, first = {slot: each[0] for slot, each in taken if slot}, values[-size][1]
                symbols[-size:] = [_SYMBOLS[rule.part]]
                values[-size:] = [(Node(rule.part, rule.link, slots, first, end), first)]
        return symbols, values

    def _longest(self, symbols: list[str]) -> _Rule | None:
        node, rule = self._rules, None
        for symbol in reversed(symbols):
            if not (node := node.get(symbol, {})):
                break
            rule = node.get("", rule)
        return rule


def _with_each_mention(form: str, nouns: Sequence[str]) -> set[str]:
    """Of a subject that has been named already."""
    return {
        form.replace("<they>", they)
        .replace("<them>", them)
        .replace("<their>", their)
        .replace("<noun>", noun)
        for they, them, their in _PRONOUNS
        for noun in nouns
    }


def dates_in(text: str) -> list[Amount]:
    return list(map(_date, _DATES.finditer(text)))


def _tokens(text: str) -> Iterator[tuple[str, object, int, int]]:
    for token in _TOKEN.finditer(text):
        word, (start, end) = token[0], token.span()
        if token["name"]:
            article = 4 * word.startswith(("the ", "The "))
            yield "<name>", Name(word[article:].removesuffix("'s"), start + article), start, end
            if word.endswith("'s"):
                yield "'s", None, end, end
        elif token["date"]:
            yield "<date>", _date(token), start, end
        elif token["length"]:
            years, months = _count(token["years"]), _count(token["more"] or token["months"])
            yield "<length>", Amount(12 * years + months, bool(months)), start, end
        elif word in _POSITIONS:
            yield "<nth>", _POSITIONS[word], start, end
        elif word in _COUNTS:
            yield "<count>", _COUNTS[word], start, end
        else:
            yield word.strip("<"), None, start, end


def _date(found: re.Match[str]) -> Amount:
    month = MONTH_NUMBERS[found["month"][:3].lower()] if found["month"] else 1
    return Amount(12 * int(found["year"]) + month - 1, bool(found["month"]))


def _count(word: str | None) -> int:
    return _COUNTS.get(word or "") or int(word or 0)

"""Make a statement fit for the parser, and keep from it those that can give nothing."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tcse.facts.dates import (
    When,
    has_relative_time,
    opening_time,
    times_in,
)
from tcse.facts.frames import frames
from tcse.facts.layout import Statement
from tcse.facts.names import names_in
from tcse.facts.topic import Topic
from tcse.generation.presets.intervals import Moment
from tcse.text.sentences import YEAR
from tcse.text.spans import NOTHING, Text
from tcse.text.wikitext import HOLE

_LONGEST = 600
_BRACKETED = re.compile(r" ?\((?:[^()]|\([^()]*+\))*+\)")
_HAS_A_HOLE = re.compile(
    rf"{HOLE}|[{{}}<>]|\b(?:of|in|at|to|for|with|from|by|as|the)(?:[,.]| (?:in|and) )"
)
# Many events that are named after 2020 took place a year later.
_YEAR_OF_A_NAME = re.compile(
    r"\b(?:at|in|won|received|released|published|directed) the (?!2020)((?:1\d|20)\d\d) "
    r"(?:(?:[\w-]+ ){0,3}(?:film|album|novel|book) )?(?=[A-Z\"“])"
)
_HAS_A_VERB = re.compile(r"\b(?:was|were|is|are|has|had|[a-z]{2,}ed)\b")
_PASSIVE_OPENING = re.compile(
    r"\w+ed (?:by|as|to (?:[A-Z]\w+ )*(?:[A-Z]\w+(?:er|or|ent)|Head)\b)|Founded in|Born|Listed on"
    r"|(?:Renamed|Appointed|Elected|Named|Awarded|Promoted|Sold to|Bought by|Taken over|Built by)\b"
)
_ACTIVE_OPENING = re.compile(r"(?:Served|Worked|Rebranded|Traded|Acted|Joined|Moved|Retired)\b")


class Aside(NamedTuple):
    """A time in brackets, and the place in the remaining words where it stood."""

    when: When
    text: Text
    at: int


class Prepared(NamedTuple):
    text: Text
    times: list[When]
    asides: list[Aside]
    anchor: Text  # what its relative times count from
    in_a_timeline: bool  # where the present tense tells of the past


def anchors(said: Sequence[Statement]) -> Iterator[tuple[Moment | None, Text]]:
    """For each statement, the time that "a year later" counts from, if there is no doubt of it."""
    for number, statement in enumerate(said):
        is_relative = has_relative_time(statement.text.words)
        near = said[max(0, number - 2) : number] if is_relative else []
        earlier = [each.text for each in near if each.paragraph == statement.paragraph]
        yield _last_time(earlier) if not YEAR.search(statement.text.words) else (None, NOTHING)


def _last_time(earlier: list[Text]) -> tuple[Moment | None, Text]:
    for text in reversed(earlier):
        if re.search(r"\byears?\b|season", text.words):
            break
        if years := YEAR.findall(text.words):
            times = [w for w in times_in(text.words) if w.time.word == "in" and not w.is_bare]
            if len(times) == len(years) and years == sorted(years):
                return times[-1].time.a, text.cut(times[-1].start, times[-1].end)
            break
    return None, NOTHING


def is_a_sentence(statement: Statement) -> bool:
    """An item may be one: "1998: Acme opens a shop", or "Joined Acme in 2015"."""
    if not statement.is_item:
        return True
    words = statement.text.words
    rest = words[opening[1] :] if (opening := opening_time(words)) else words
    rest = _BRACKETED.sub("", rest)
    verbs = [w for w in re.findall(r"\b[a-z][a-z-]+\b", rest) if frames().lemmas.get(w, w) != w]
    return (
        _opens_with_a_verb(rest)
        or bool(_HAS_A_VERB.search(rest))
        or any(not verb.endswith("ing") for verb in verbs)
    )


def _opens_with_a_verb(words: str) -> bool:
    first, _, rest = words.partition(" ")
    lemma = frames().lemmas.get(first.lower(), first.lower())
    is_plain = not first.endswith(("ing", "s")) or lemma in ("acquire", "open", "launch", "move")
    return first == "Born" or (lemma != first.lower() and is_plain and bool(rest))


def prepare(
    statement: Statement, topic: Topic, anchor: tuple[Moment | None, Text]
) -> Prepared | str:
    """Or the reason that there is nothing to parse."""
    text = statement.text
    if len(text.words) > _LONGEST:
        return "sentence_too_long"
    opening = opening_time(text.words) if statement.is_item or text.words[:1].isdigit() else None
    rest = text.cut(opening[1]) if opening else text
    is_terse = statement.is_item or opening or statement.has_bullet
    if is_terse and _opens_with_a_verb(rest.words):
        is_passive = _PASSIVE_OPENING.match(rest.words) and not _ACTIVE_OPENING.match(rest.words)
        pronoun = ("he" if "he" in topic.pronouns else "she") if topic.is_person else "it"
        rest = rest._replace(words=rest.words[0].lower() + rest.words[1:])
        rest = Text.joined([f"{pronoun} {'was ' * bool(is_passive)}", rest])
    if opening:
        word = "In " if opening[0].time.word == "in" else "From "
        text = Text.joined([word, text.cut(opening[0].start, opening[0].end), ", ", rest])
    else:
        text = rest
    brackets, asides, removed = list(_BRACKETED.finditer(text.words)), [], 0
    for bracket in brackets:
        inner = text.cut(*bracket.span()).trimmed(" ()")
        for when in times_in(inner.words):
            if when.end - when.start == len(inner.words):
                asides.append(Aside(when, inner, bracket.start() - removed))
        removed += len(bracket[0])
    text = text.without([bracket.span() for bracket in brackets])
    if _HAS_A_HOLE.search(text.words):
        return "markup"
    if not asides and len(YEAR.findall(text.words)) == 1:
        text, asides = _with_year_set_aside(text)
    times = [when for when in times_in(text.words, anchor[0]) if _dates_a_verb(when, text.words)]
    asides = [a for a in asides if not _is_own_name(text.words[: a.at], topic)]
    if not text.words.strip() or not (times or asides):
        return "no_time_phrase"
    if is_terse and text.words[-1] not in '.!?"”':
        text = Text.joined([text, "."])
    return Prepared(text, times, asides, anchor[1], bool(is_terse))


def _with_year_set_aside(text: Text) -> tuple[Text, list[Aside]]:
    """ "the 1998 World Cup" is read as "the World Cup (1998)"."""
    named = _YEAR_OF_A_NAME.search(text.words)
    if not named or not (names := [b for a, b in names_in(text.words[named.end() :]) if a <= 1]):
        return text, []
    year, (start, end) = text.cut(*named.span(1)), named.span(1)
    aside = Aside(times_in(year.words)[0], year, named.end() + names[0] - len(year.words) - 1)
    return text.without([(start, end + 1)]), [aside]


def _is_own_name(before: str, topic: Topic) -> bool:
    return len(before) < 60 and topic.is_named(before)


def _dates_a_verb(when: When, words: str) -> bool:
    """A year with no preposition is mostly part of a name: "the 1998 election"."""
    before, after = words[max(0, when.start - 8) : when.start], words[when.end : when.end + 9]
    if not when.is_bare:
        return True
    if re.search(r"(?i)\b(?:the|an?|his|her|its|their) $|['’]s $", before):
        return False
    is_full = when.time.word != "in" or when.time.a.grain == "day" or before.endswith("and ")
    return is_full and bool(re.match(r"[.,;]| (?:and|in|at|by|to|on)\b|$", after))

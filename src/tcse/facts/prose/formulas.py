"""What is dated in set wordings: a place's population, and the dates after a person's name."""

import re
from collections.abc import Iterator

from tcse.facts.claims import Claim, Scope
from tcse.facts.statements import Statement
from tcse.text.sentences import YEAR
from tcse.text.spans import NOTHING

_COUNT = r"(?P<count>\d{1,3}(?:,\d{3})+|\d+)(?![\w%]|[.,]\d| (?:million|thousand|per|\d))"
_DATE = (
    r"(?:the )?(?P<time>(?:\d\d? )?(?:[A-Z][a-z]+ (?:\d\d?, )?)?\d{4})(?:"
    r"(?: [A-Z][\w.]+){0,2} [Cc]ensus)?"
)
_BEFORE = re.compile(rf"(?:As of|At|In|According to|At the time of) {_DATE},? ")
_AFTER = re.compile(
    rf"(?: people| inhabitants| residents)?,? \(?(?:as of|at|in|according to) {_DATE}(?![\w–-])"
)
_TOLD = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<subject>[Ii]ts|[Tt]he) (?:total )?(?P<verb>population) (?:was|is) {_COUNT}",
        rf"(?P<subject>[Tt]he \w+)(?:['’]s)? (?:total )?(?P<verb>population) (?:was|is) {_COUNT}",
        rf"(?P<subject>[^,]{{2,40}}?) ha[sd] an? (?:total )?(?P<verb>population) of {_COUNT}",
        rf"(?P<subject>[^,]{{2,40}}?) (?P<verb>ha[sd]) {_COUNT}(?= inhabitants| residents)",
    )
]
_DATED_WITHIN = re.compile(
    rf"(?P<subject>[Ii]ts|[Tt]he) (?P<verb>population) (?:in|at|as of) {_DATE} was {_COUNT}"
)
_PLACES = re.compile(
    r"village|town|city|municipality|commun|township|settlement|parish|district|county|borough"
    r"|suburb|locality|hamlet|place|cdp"
)
_LIFE = re.compile(r"[^()]{3,80}\((?:[^()]*?[;,] )??(born |b\. )?([^();]*\d{4})[^();\d]*\)")
_BIRTHPLACE = re.compile(r",? in ([A-Z][\w'’.-]+(?:,? [A-Z][\w'’.-]+){0,4})\)")


def read_life(statement: Statement, scope: Scope) -> Iterator[Claim]:
    """As in "Ann Lee (3 May 1901 – 1980) was"."""
    text, topic = statement.text, scope.topic
    if not topic.is_person or not (life := _LIFE.match(text.words)):
        return
    if not topic.is_named(text.words.partition(" (")[0]):
        return
    inner = text.cut(*life.span(2))
    for when in scope.dating.times(inner.words)[:1]:
        (word, a, b), said = when.period, inner.cut(when.start, when.end)
        fact = Claim(topic.name, "birth", NOTHING, when.period, "point", said, aspect="once")
        if word == "in" and life[1]:
            if place := _BIRTHPLACE.match(text.words, life.end(2)):
                asked = f"Where was {topic.name} born"
                fact = fact._replace(value=text.cut(*place.span(1)), family="birth", happens=asked)
            yield fact
        elif word == "from" and b.start.year - a.start.year > 15 and not when.start:
            yield fact._replace(relation="life", kind="period", aspect="holds")


def read_population(statement: Statement, scope: Scope) -> Iterator[Claim]:
    text, words, topic = statement.text, statement.text.words, scope.topic
    if not topic.name or not ("population" in words or "inhabitants" in words):
        return
    before = _BEFORE.match(words)
    told = next(filter(None, (p.match(words, before.end() if before else 0) for p in _TOLD)), None)
    dated = told and (before or _AFTER.match(words, told.end()))
    if within := _DATED_WITHIN.match(words):
        told = dated = within
    if not told or not dated:
        return
    subject = told["subject"]
    if subject.lower() in ("it", "its", "the"):
        is_own = (scope.is_in_focus or subject.lower() == "the") and any(
            map(_PLACES.match, topic.nouns)
        )
    else:
        is_own = topic.is_named(re.sub(r"^[Tt]he \w+ of ", "", subject))
    times = scope.dating.times(dated["time"])
    if is_own and times and not (before and YEAR.match(words[told.end() :].removeprefix(" in "))):
        yield Claim(
            *(topic.name, "population", text.cut(*told.span("count")), times[0].period, "point"),
            *(text.cut(*dated.span("time")), text.cut(*told.span("subject"))),
            text.cut(*told.span("verb")),
            aspect="seen",
            family="population",
            happens=f"What was the population of {topic.name}",
        )

"""A place's population, which a census dates in wordings of its own."""

import re
from collections.abc import Iterator

from tcse.facts.dates import times_in
from tcse.facts.found import Found
from tcse.facts.layout import Statement
from tcse.facts.topic import Topic
from tcse.text.sentences import YEAR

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


def read_population(statement: Statement, topic: Topic, is_in_focus: bool) -> Iterator[Found]:
    text, words = statement.text, statement.text.words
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
        is_own = (is_in_focus or subject.lower() == "the") and any(map(_PLACES.match, topic.nouns))
    else:
        is_own = topic.is_named(re.sub(r"^[Tt]he \w+ of ", "", subject))
    times = times_in(dated["time"])
    if is_own and times and not (before and YEAR.match(words[told.end() :].removeprefix(" in "))):
        yield Found(
            *(topic.name, "population", text.cut(*told.span("count")), times[0].time, "point"),
            *(text.cut(*dated.span("time")), text.cut(*told.span("subject"))),
            text.cut(*told.span("verb")),
            aspect="reading",
            family="population",
            happens=f"What was the population of {topic.name}",
        )

"""What a document's subject was called when."""

import re
from collections.abc import Iterator

from tcse.facts.attributes.values import (
    DatedValue,
    Document,
    Wording,
    cues_in,
    lines_above,
    says_no_rule,
    since,
    when_above,
    when_of,
)
from tcse.time.periods import Period

_WORD = r"[A-Z0-9][\w&'’-]*(?:\.\w+)*"
_NAMED = re.compile(
    rf"\b(?P<who>[Ww]e|[Tt]he (?:office|team|company|firm|agency|group)|{_WORD}(?: {_WORD})*) "
    rf"(?:was|were|is|are|has been) (?:then )?"
    r"(?:(?P<change>renamed(?: to| as)?|rebranded as)|known as|called) (?:the )?"
    rf"(?P<name>{_WORD}(?: (?:(?:of|and|for|the|&) )*{_WORD})*)(?: \((?P<short>[A-Z]{{2,8}})\))?"
)


def read_names(document: Document) -> Iterator[DatedValue]:
    """Each time must stand before its own name, or over it in a heading."""
    outline, dating, known = document.outline, document.dating, set[str]()
    topic = outline.topic
    wording = Wording(
        topic.name, "name", f"What was {topic.name} called", f"What is {topic.name} called"
    )
    for number, statement in enumerate(outline.said if topic.name and not topic.is_person else ()):
        text, done = statement.text, 0
        for found in (
            _NAMED.finditer(text.words) if re.search("named|brand|known|called", text.words) else ()
        ):
            who, cues = found["who"], cues_in(text.words, dating)
            own = [cue for cue in cues if done <= cue.start < found.start()]
            when = when_of(own, text, dating) if cues else when_above(statement, dating)
            done = found.end()
            is_ours = who.lower() == "we" or topic.is_named(who) or who in known
            if not when or not is_ours or says_no_rule(text.words) or document.is_no_rule(number):
                continue
            if (when.period.word == "in") != bool(found["change"]):
                continue
            known |= {found["name"], found["short"]}
            period: Period = since(when.period.a) if found["change"] else when.period
            value, above = text.cut(*found.span("name")), lines_above(statement, outline.title)
            aliases = list(filter(None, [found["short"]]))
            yield DatedValue(
                wording, value, when._replace(period=period), number, text, above, "", aliases
            )

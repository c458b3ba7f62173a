"""A sentence that gives an attribute a value from a day, until a day, or for its heading's time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.facts.attributes.values import (
    Cue,
    DatedValue,
    Document,
    When,
    Wording,
    as_row,
    cues_in,
    lines_above,
    says_no_rule,
    since,
    when_above,
    when_of,
)
from tcse.facts.attributes.wording import label_above, lowered, worded
from tcse.facts.dating import Dating
from tcse.facts.labels import is_a_name
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.statements import Statement
from tcse.text.amounts import amounts_in
from tcse.text.sentences import BRACKETED, YEAR
from tcse.text.spans import Text
from tcse.time.periods import Period

# A sentence is matched with its times cut out, and with this sign for each amount.
_X = "¤"
_THING = r"(?P<thing>[^¤:;,]{2,120}?)"
_WILL = r"(?:(?:will|shall|has|have|had|is|are|was|were|be|been|also|then|again|now) )*"
_CHANGES = (
    r"(?:r[io]sen?s?|increase[sd]?|raise[sd]?|f[ae]lls?|fallen|drop(?:s|ped)?|decrease[sd]?|reduce[sd]?"
    r"|lower(?:s|ed)?|cuts?|change[sd]?|(?:go|goes|went|gone) (?:up|down)|move[sd]?|extend(?:s|ed)?"
    r"|shorten(?:s|ed)?|revise[sd]|adjust(?:s|ed)?|double[sd])"
)
_TO = rf"(?:(?:up|down) )?(?:from (?P<old>{_X})(?: (?:per|an?) \w+)? )?(?:to|at) (?P<new>{_X})"
_PER = r"(?: ?/ ?\w+| (?:per|an?|each) \w+| annually| monthly| daily)*"
_TAIL = (
    rf"(?P<counts> (?!(?:per|for|in|on|at|from|and|or|if|an?|\w\w+[^e]ed)\b)[a-z]+)?{_PER}"
    rf"(?P<where> (?:for|in|on|at) [^¤,;]{{2,60}}?)?(?:,? (?:up |down )?from (?P<was>{_X}){_PER})?"
)
_FORMS = {
    "changes": rf"{_THING} {_WILL}(?:{_CHANGES} {_TO}){_TAIL}",
    "is changed": rf"(?:We|[A-Z]\w+(?: \w+){{0,3}}?) {_WILL}(?:{_CHANGES}|set) {_THING} "
    rf"{_TO}{_TAIL}",
    "is": rf"{_THING} (?:is|are|was|were|(?:will|shall) be(?:come)?|has been|bec[ao]mes?"
    rf"|remains?|stands at)"
    rf"(?: now)?(?: (?:set|fixed) (?:at|to))? (?P<new>{_X}){_TAIL}",
    "costs": rf"{_THING} {_WILL}(?:costs?|priced at) (?P<new>{_X}){_TAIL}",
    "label": rf"(?:{_THING}: )?(?P<new>{_X}){_TAIL}",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _FORMS.items()}
_DETERMINER = re.compile(
    r"(?i)^(?:(?:the|our|its|an?|your) )?(?:(?:new|old|current|previous|revised) )?"
)
_IS_A_CLAUSE = re.compile(
    r"(?i)\b(?:if|when|unless|that|which|who|said|says|and the|but|not|no|he|she|they|we|you"
    r"|there|his|her|their)\b"
)
# What a pattern took for a thing's name, but is cut from more, or runs on into a clause.
_IS_NO_NAME = re.compile(
    r"(?i)^(?:of|this|these|those|(?:in|on|at|to|for|from|by|with|through|after) (?:the|an?))\b"
    r"|\bfrom \d|\b(?:is|are|was|were)\b|(?-i:\b[Ii]ts?\b)"
)
_OF_A_RULE = re.compile(r"(?i)effect|force|on or|as from|starting|beginning|commencing")
_IS_SET = re.compile(rf"\b(?:is|are|will|shall) (?:\w+ )?{_CHANGES}")
_NAMED = re.compile(r" (?:is|will be|becomes) (?P<name>[A-Z][^,;]{1,60}?)$")
_LONGEST = 400


class _Cut(NamedTuple):
    """A sentence without its times, and with a sign for each value."""

    words: str
    values: list[Text]


def read_sentences(document: Document) -> Iterator[DatedValue | tuple[int, str]]:
    last: DatedValue | None = None
    said, topic = document.outline.said, document.outline.topic
    if topic.is_person and topic.is_defined:
        return  # a biography tells of others' amounts in passing, and not of how long they held
    for number, statement in enumerate(said):
        if len(statement.text.words) > _LONGEST or not re.search(r"\d", statement.text.words):
            continue
        same_part = last if last and said[last.statement].headings == statement.headings else None
        for each in _read(number, statement, document, same_part):
            last = each if isinstance(each, DatedValue) else last
            yield each


def _read(
    number: int, statement: Statement, document: Document, last: DatedValue | None
) -> Iterator[DatedValue | tuple[int, str]]:
    text, dating = _as_a_sentence(statement), document.dating
    cues = _own_cues(text.words, dating) if YEAR.search(text.words) else []
    if not cues and not any(
        YEAR.search(each.words) for each in (statement.lead_in, *statement.headings)
    ):
        return
    cut = _cut(text, cues)
    if not cut.values or (not cues and YEAR.search(cut.words)):
        return
    form, found = next(
        ((f, m) for f, p in _PATTERNS.items() if (m := p.fullmatch(cut.words))), ("", None)
    )
    when = when_of(cues, text, dating) if cues else when_above(statement, dating)
    if not when or not (when := _lasting(when, form, statement, has_its_own=bool(cues))):
        return
    if says_no_rule(text.words) or document.is_no_rule(number):
        yield number, "proposal_or_example"
        return
    shown = as_row([cell.text for cell in statement.cells]) if statement.cells else statement.text
    blank = DatedValue(
        Wording("", ""), text, when, number, shown, lines_above(statement, document.outline.title)
    )
    if not found:
        if (
            len(cut.values) == 1
            and cues
            and not re.search(r"\b(?:not|no|if|unless|by)\b", cut.words)
        ):
            yield blank._replace(
                wording=Wording("", cut.words.replace(_X, "…")), value=cut.values[0]
            )
    elif wording := _wording(form, found, cut.values[-1], statement, document, last):
        for group in ("old", "was", "new"):
            if found.groupdict().get(group) and (group == "new" or when.period.word == "since"):
                period = (
                    when.period if group == "new" else Period("until", when.period.a, when.period.a)
                )
                value = cut.values[cut.words.count(_X, 0, found.start(group))]
                yield blank._replace(
                    wording=wording, value=value, when=when._replace(period=period)
                )


def _as_a_sentence(statement: Statement) -> Text:
    """A row of a date and a sentence reads as that sentence, from that date."""
    cells = [cell.text for cell in statement.cells]
    long = [cell for cell in cells if len(cell.words.split()) > 4]
    if len(long) == 1 and long[0] != cells[0] and YEAR.search(cells[0].words):
        return Text.joined(["From ", cells[0], ", ", long[0]])
    return Text.joined([]) if cells else statement.text


def _own_cues(words: str, dating: Dating) -> list[Cue]:
    """In "(about $900 as of 2012)", the time is that of the aside's own amount."""
    theirs = [
        range(aside.start() + amount.end, aside.end())
        for aside in BRACKETED.finditer(words)
        for amount in amounts_in(aside[0])
        if amount.unit
    ]
    return [cue for cue in cues_in(words, dating) if all(cue.start not in each for each in theirs)]


def _cut(text: Text, cues: list[Cue]) -> _Cut:
    text = text.without([(cue.start, cue.mention.end) for cue in cues], " ")
    if not any(says_no_rule(aside) for aside in BRACKETED.findall(text.words)):
        text = text.replaced(BRACKETED)
    spans = [
        (a.start, a.end)
        for a in amounts_in(text.words)
        if a.unit or _is_a_count(text.words, a.start, a.end)
    ]
    if not spans and cues and (named := _NAMED.search(text.words.rstrip(". "))):
        spans = [named.span("name")] * is_a_name(text.cut(*named.span("name")))
    words = " ".join(text.without(spans, _X).words.split()).strip(" ,.:;–—-")
    words = re.sub(r"^(?:and |Update: |Note: )|(?: ,| and)$| ,(?= )", "", words).strip(" ,")
    return _Cut(words[:1].upper() + words[1:], [text.cut(*span) for span in spans])


def _is_a_count(words: str, start: int, end: int) -> bool:
    """Unlike a year, or the number of "Section 907"."""
    is_a_label = re.search(r"(?<=[a-z] )[A-Z]\w+\.? \Z", words[max(0, start - 20) : start])
    return (
        not is_a_label
        and words[start:end].lower() != "one"
        and not YEAR.fullmatch(words[start:end])
    )


def _lasting(when: When, form: str, statement: Statement, has_its_own: bool) -> When | None:
    """A change lasts from its date. What merely "is" so in a year is so only in a list's year."""
    if (
        when.period.word == "from"
        and form in ("changes", "is changed")
        and not _IS_SET.search(statement.text.words)
    ):
        return None  # it changed over that time, and had the value only at the end
    if when.period.word != "in":
        is_a_rule = (
            form
            or _OF_A_RULE.search(statement.text.words)
            or (statement.text.words[:5] in ("From ", "Until"))
        )
        return when if is_a_rule else None
    if form in ("changes", "is changed"):
        return when._replace(period=since(when.period.a))
    is_listed = form == "label" or (form and not has_its_own)
    return when if is_listed and when.period.a.grain != "day" else None


def _wording(
    form: str,
    found: re.Match[str],
    value: Text,
    statement: Statement,
    document: Document,
    last: DatedValue | None,
) -> Wording | None:
    thing = found["thing"] or label_above(statement, document)
    own = _DETERMINER.sub("", thing)
    if last and last.wording.past and not found["where"]:
        is_short_for_it = " " not in own and own.lower() in plain_words(last.wording.attribute)
        if own.lower() in ("it", "this") or is_short_for_it:
            return last.wording
    if not own or _IS_A_CLAUSE.search(own) or _IS_NO_NAME.search(own) or len(own.split()) > 14:
        return None
    if own == thing:  # its capital may only be the sentence's
        first, space, rest = own.partition(" ")
        own = own if rest[:1].isupper() else lowered(first, document) + space + rest
    where = found["where"] or ""
    if form == "costs":
        thing = f"{'the ' * (own != thing or own[0].isupper())}{own}{where}".removeprefix(
            "the " * (" " not in own and own[0].isupper())
        )
        does = "do" if re.search(r"[^su]s$", own) else "does"
        return Wording(
            own + where, "price", f"How much did {thing} cost", f"How much {does} {thing} cost"
        )
    attribute, *of = re.split(r" (?=(?:of|for) )", own + where, maxsplit=1)
    asks = "Who" if is_a_persons_name(value.words, bool(role_of(attribute))) else "What"
    return worded(attribute, "".join(of), statement, document, asks=asks)

"""A document's timelines from its versions, as dated values."""

import re
from collections.abc import Iterator, Sequence

from tcse.facts.attributes.values import DatedValue, Document, When, Wording, since
from tcse.facts.attributes.versions import Turn, timelines_of
from tcse.facts.attributes.wording import lowered
from tcse.facts.names import role_of
from tcse.schemas.work import Version
from tcse.text.sentences import BRACKETED
from tcse.text.spans import NOTHING, Text
from tcse.time.periods import Period, iso_start
from tcse.time.spelling import spell_moment

_OF_ONE_YEAR = re.compile(r"(?i)(?:(?:for|of|in|on) )??\b(?:FY ?\d+|(?:19|20)\d\d)\b ?")
_IS = re.compile(
    r"(?:The|Our) (?P<thing>[\w’' -]{3,80}?) (?P<verb>is|are) (?:now |currently )?¤(?: (?:per"
    r"|an?) \w+| [a-z]+)?\.?"
)
_LABELLED = re.compile(r"(?P<thing>[\w’'. -]{3,60}?)(?::| [–-]) ¤(?: (?:per|an?) \w+)?\.?")
_HOLDS = re.compile(r"¤(?:,| is(?: the| our)?) (?P<thing>[\w’'. -]{3,60}?)\.?")
_CONTACT = r"(?:[Pp]lease |you can )?(?P<verb>[Cc]ontact|[Mm]essage|[Rr]each out to|[Ee]mail)"
_TO_ASK_FOR = {
    "person": {
        rf"(?P<why>(?:To|If|For) [^,¤]{{3,90}}?),? {_CONTACT} ¤(?:[,.].*| and [a-z].*)?": (
            r"Who should you contact \g<why>"
        ),
        rf"{_CONTACT} ¤ (?P<why>(?:to|if|for|with) [^,¤]{{3,90}}?)\.?": (
            r"Who should you contact \g<why>"
        ),
    },
    "money": {
        r"(?P<what>\w+s) (?:over|above) ¤ (?P<need>(?:require|need) [^,¤]{3,90}?)\.?": (
            r"Above what amount do \g<what> \g<need>"
        ),
    },
}
_CLAUSES = {
    r"(?:the )?(.+?) will (.+)": r"When will the \1 \2",
    r"(?:the )?(.+) (begin|start|end|open|close)s": r"When does the \1 \2",
    r"(\w+(?:ee|er|or)) (\w+[^s])s ((?:the|an?|their) .+)": r"When does the \1 \2 \3",
    r"(\w+(?:ee|er|or)s) (?!(?:of|and|in|on|to|for|with|must|should"
    r"|are)\b)(\w+(?<!ed)(?<!ing) .+)": (r"When do \1 \2"),
    r"(?:the )?(.+?) ((?:\w+ed|sent) (?:to|by) .+)": r"When is the \1 \2",
}
_POINTS_ELSEWHERE = re.compile(r"\b(?:this|these|that|those|either|it|them|\d+)\b")
_LONGEST_LABEL = 14  # words


def read_changes(
    versions: Sequence[Version], document: Document
) -> Iterator[tuple[DatedValue, Turn]]:
    """Each with its turn, which has the text in which it stands."""
    title, taken = document.outline.title, set[str]()
    for turns in timelines_of(versions):
        first, wording = turns[0].first, _wording(turns[-1], document)
        key = f"{title} {iso_start(first.start)} {' '.join(first.skeleton.words)}"
        taken.add(key := f"{key} {first.statement.heading.words}" if key in taken else key)
        for turn in turns:
            seen, statement, start = turn.first, turn.first.statement, turn.first.start
            slot = seen.skeleton.slots[turn.slot]
            period = Period("from", start, turn.end) if turn.end else since(start)
            when = When(
                period,
                seen.said_by if seen.said_by.words else Text.joined([iso_start(start)]),
                Text.joined([iso_start(turn.end)]) if turn.end else NOTHING,
            )
            shown = Text.joined([f"Version of {spell_moment(start)}: ", seen.shown])
            heading = turns[-1].last.statement.heading
            is_telling = heading.words not in ("", title) and not re.search(r"\d\d", heading.words)
            above = [
                f"# {title}",
                *[f"## {heading.words}"] * (is_telling and heading != statement.text),
            ]
            value = seen.shown.cut(slot.start, slot.end)
            yield DatedValue(wording, value, when, -1, shown, above, timeline=key), turn


def _wording(turn: Turn, document: Document) -> Wording:
    """Its tense is the document's own, since the question will say of which version it asks."""
    seen, title = turn.last, document.outline.title
    slot, words = seen.skeleton.slots[turn.slot], seen.shown.words
    asks, cells = "Who" if slot.kind == "person" else "What", seen.statement.cells
    masked, stem, attribute = f"{words[: slot.start]}¤{words[slot.end :]}", "", ""
    if masked.startswith("|") or " | " in masked:
        parts = [part.strip() for part in masked.strip("| ").split(" | ")]
        own = next(n for n, part in enumerate(parts) if "¤" in part)
        label = _label(next((part for n, part in enumerate(parts) if n != own and part), ""))
        header = _label(cells[own].header.words) if len(cells) == len(parts) else ""
        if label and parts[own] == "¤" and slot.kind == "date":
            attribute, stem = label, _when(label, document)
        elif label and header and len(parts[own].split()) < 4:
            is_named_by_row = re.fullmatch(r"(?i)value|amount|name|details?", header)
            attribute = (
                lowered(label, document)
                if is_named_by_row
                else f"{lowered(header, document)} for {label}"
            )
            stem = f"{asks} is the {attribute}"
    elif found := _IS.fullmatch(masked):
        attribute = _label(found["thing"])
        stem = f"{asks} {found['verb']} the {attribute}" * bool(attribute)
    elif found := _LABELLED.fullmatch(masked) or (
        _HOLDS.fullmatch(masked) if asks == "Who" else None
    ):
        attribute = _label(found["thing"])
        is_apt = (
            role_of(attribute) if asks == "Who" else attribute[1:].islower() or attribute.istitle()
        )
        attribute = attribute if asks == "Who" else lowered(attribute, document)
        stem = f"{asks} is the {attribute}" * bool(attribute and is_apt)
    else:
        forms = _TO_ASK_FOR.get(slot.kind, {}).items()
        asked = (
            found.expand(form)
            for pattern, form in forms
            if (found := re.fullmatch(pattern, masked))
        )
        stem = next(
            (re.sub(r"(?<= )(?:To|If|For)\b", lambda m: m[0].lower(), each) for each in asked), ""
        )
        attribute = stem = "" if _POINTS_ELSEWHERE.search(stem) else stem
    return Wording(title, attribute if stem else masked.replace("¤", "…")[:200], stem, stem)


def _when(label: str, document: Document) -> str:
    """The label of a date may be a whole clause."""
    plain = lowered(label, document)
    for clause, question in _CLAUSES.items():
        if found := re.fullmatch(clause, plain):
            return found.expand(question)
    is_a_date = re.search(r"(?i)\b(?:date|deadline)\b", label)
    return f"What is the {plain}" if is_a_date else f"What is the date of “{label}”"


def _label(words: str) -> str:
    """Without the year that it has in one version only. It is empty if it is too long to ask."""
    label = re.sub(r"(?i)\b(?:FY ?\d+|(?:19|20)\d\d) (?=[a-z])", "", BRACKETED.sub("", words))
    label = _OF_ONE_YEAR.sub("", label.partition(": ")[0]).strip(" .:")
    return label * (len(label.split()) <= _LONGEST_LABEL)

"""The claims of a table's row. Each cell takes its meaning from its own header."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tcse.facts.claims import LISTED, Claim, Scope
from tcse.facts.evidence import is_plain_remark
from tcse.facts.labels import Meaning, is_a_name, labelled, meaning_above, meaning_of
from tcse.facts.lists import NO_VALUE, is_own
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.statements import Cell, Statement
from tcse.text.sentences import BRACKETED, YEAR
from tcse.text.spans import NOTHING, Text
from tcse.time.periods import Period
from tcse.time.reading import Mention

_COLUMNS = {
    "start": r"from|since|start(?:ed|ing|s)?|beg[ia]n|appoint(?:ed|ment)|joined|elected|effective"
    r"(?: from)?|(?:took|assumed|entered) (?:office|over|charge)|acquired|bought|completed|closed"
    r"|adopted|moved(?: in)?|valid from|first(?: \w+)?|in post from|married|promot(?:ed|ion)",
    "end": r"to|until|till|end(?:ed|ing|s)?|left(?: office)?|departed|departure|resigned"
    r"|stepped down|finish(?:ed)?|sold|moved out|valid to|last(?: used)?|divorced|retired",
    "time": r"|years?|dates?|period|term|tenure|seasons?|when|quarter|month|fy|in office|time"
    r"|(?:fiscal|financial) years?|years (?:active|served|in \w+)|from ?[–/-] ?to|duration"
    r"|in \w+|served|period of \w+",
    "event": r"events?|milestones?|what happened|developments?|highlights?|change",
    "post": r"role|position|post|office|title",
    "body": r"company|subsidiary|organi[sz]ation|firm|business|club|team|entity|school",
    "holder": r"(?:full )?name|person|who|(?:office ?)?holder|incumbent|appointee|recipient|winner",
    # What else a row may say of its value.
    "aside": r"#|no\.?|nationality|country|born|died|age|party|notes?|remarks?|comments?|reason.*"
    r"|results?|status|outcome|category|sources?|ref.*|details?|description|succe\w+(?: by)?"
    r"|pre[cd]e\w+(?: by)?|previous \w+|background|honou?rs|price|value|sector|work|city|location",
}
_DATE_OF = re.compile(r"^(?:date|year|term)(?: of)? (?=\w{3})|(?<=\w{3}) (?:date|year|on|in)$")
STILL = re.compile(
    r"(?i:present|now|current|today|(?:to )?date|ongoing|incumbent|(?:still )?in office)"
)


def as_a_sentence(statement: Statement) -> Statement:
    """A row of a time and an event reads as the item "1998: Acme opens a shop"."""
    columns = _columns(statement.cells)
    if len(columns["time"]) != 1 or len(columns["event"]) != 1 or columns["body"]:
        return statement
    words = [_or_merged(columns["time"][0]), columns["event"][0].text]
    return statement._replace(text=Text.joined(words, ": "), cells=())


def read_row(statement: Statement, scope: Scope) -> list[Claim] | str:
    """Or why there is none."""
    columns = _columns(statement.cells)
    if not (blanks := list(_times(columns, scope))):
        return "no_time_phrase"
    dated = [cell for kind in ("start", "end", "time") for cell in columns[kind]]
    cells = [cell for cell in statement.cells if cell not in dated and cell.header.words]
    subject, told, unread = _values(cells, columns, statement, scope)
    if not subject:
        return "unknown_subject"
    claims = [
        labelled(blank._replace(subject=subject), meaning, value, scope)
        for meaning, value in told
        for blank in blanks
    ]
    is_plain = all(is_plain_remark(cell.text.words) for cell in unread)
    return [
        claim
        if is_plain and is_own(claim, statement)
        else claim._replace(doubt="unaccounted_words")
        for claim in claims
        if claim.family
    ] or "entry_with_no_known_value"


def _columns(cells: Sequence[Cell]) -> defaultdict[str, list[Cell]]:
    columns = defaultdict(list)
    for cell in cells:
        header = _DATE_OF.sub("", BRACKETED.sub("", cell.header.words).lower().strip(" :"))
        kind = next((k for k, pattern in _COLUMNS.items() if re.fullmatch(pattern, header)), "")
        if header or re.search(r"\d{4}", cell.text.words):
            columns[kind].append(cell)
    return columns


def _or_merged(cell: Cell) -> Text:
    """A converter leaves a merged cell blank in all its rows but the first."""
    return cell.text if cell.text.words else cell.above


def _times(columns: defaultdict[str, list[Cell]], scope: Scope) -> Iterator[Claim]:
    """A claim with only a time, for each that the row has."""
    for cell in (columns["start"] or columns["time"])[:1]:
        text = cell.text if columns["start"] else _or_merged(cell)
        # "Year | Manager" may name whoever held the post then, but a date is when it began.
        begins = columns["start"] or cell.header.words.lower() == "date"
        for time in _filling(text, scope):
            is_point, words = time.period.word == "in", text.cut(time.start, time.end)
            blank = Claim("", LISTED, NOTHING, time.period, "point" if is_point else "list")
            aspect = "holds" if not is_point else "begins" if begins else "seen"
            blank = blank.at(time, words, scope.dating.source(time, text))._replace(aspect=aspect)
            yield _ended(blank, columns["end"][0].text, scope) if columns["end"] else blank


def _filling(cell: Text, scope: Scope) -> list[Mention]:
    """The times of a cell that holds nothing else."""
    words = BRACKETED.sub(lambda aside: " " * len(aside[0]), cell.words)
    times = scope.dating.times(words)
    rest = Text.of(words).without([(time.start, time.end) for time in times]).words
    return times if re.fullmatch(r"(?:[ ,;.*†&]|and)*", rest) else []


def _ended(blank: Claim, cell: Text, scope: Scope) -> Claim:
    start, spell = blank.time.a, blank._replace(kind="list", aspect="holds", ender=cell)
    if blank.time.word != "in":
        return blank
    if STILL.fullmatch(cell.words):
        return spell._replace(time=Period("since", start, start))
    match _filling(cell, scope):
        case [end] if end.period.word == "in" and end.period.a.possible > start.possible:
            return spell._replace(time=Period("from", start, end.period.a))
    return blank._replace(aspect="seen" if cell.words.strip("-–— ") else "begins")


def _values(
    cells: list[Cell], columns: defaultdict[str, list[Cell]], statement: Statement, scope: Scope
) -> tuple[str, list[tuple[Meaning, Text]], list[Cell]]:
    """Whom the row is about, its values, and its other cells."""
    topic, above = scope.topic, meaning_above(statement, scope)
    subject, told, unread = topic.name, list[tuple[Meaning, Text]](), list[Cell]()
    if not topic.is_person and len(columns["post"]) == 1:
        post = _or_merged(columns["post"][0])
        above = Meaning(post=post.words, label=post) if role_of(post.words) else Meaning()
    for cell in cells:
        meaning = meaning_of(cell.header, scope)
        if topic.is_person and cell in columns["holder"] and is_a_persons_name(cell.text.words):
            subject = subject if topic.is_named(cell.text.words) else ""
        elif (
            topic.is_person and meaning and meaning.relation == "job" and above.relation == "award"
        ):
            meaning = None  # the title of a work, or a part in it
        elif cell in columns["holder"] or (
            cell in columns["body"] and above.relation and not meaning
        ):
            is_own_name = meaning and not is_a_persons_name(cell.text.words)
            meaning = meaning if is_own_name and not (above.relation or above.post) else above
        elif cell in columns["body"] and not topic.is_person:
            name = _or_merged(cell)
            subject = subject if topic.is_named(name.words) else name.words * is_a_name(name)
            continue
        elif cell in columns[""] and not meaning and _is_an_undated_name(cell.text):
            # Its header may be of another subject, as "Branch" is.
            subject = subject if topic.is_person or not _has_posts(cells, above, scope) else ""
        if cell in columns["aside"] and meaning and meaning.relation != above.relation:
            meaning = None
        # Only the first column of values merges: a blank in a later one may be a vacancy.
        is_merged = cell is cells[0] and any(other.text.words for other in cells[1:])
        value = _value(_or_merged(cell) if is_merged else cell.text, meaning)
        if meaning and value.words:
            told.append((meaning, value))
        elif not meaning:
            unread.append(cell)
    return subject, told, unread


def _is_an_undated_name(cell: Text) -> bool:
    return is_a_name(cell) and not YEAR.search(cell.words)


def _has_posts(cells: list[Cell], above: Meaning, scope: Scope) -> bool:
    meanings = (meaning_of(cell.header, scope) for cell in cells)
    return any(each.post or each.relation for each in (above, *filter(None, meanings)))


def _value(cell: Text, meaning: Meaning | None) -> Text:
    value = cell.replaced(BRACKETED).trimmed(' .*†"“”')
    if not meaning or NO_VALUE.fullmatch(value.words) or re.search(r"[/;]|\d{4}", value.words):
        return NOTHING
    if meaning.post:
        return value if is_a_persons_name(value.words, True) and "," not in value.words else NOTHING
    return value if is_a_name(value) or meaning.relation in ("job", "degree", "award") else NOTHING

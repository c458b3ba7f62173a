"""Put a sign in a reply wherever it gives a value or a time. No rule knows which value is right."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from anyascii import anyascii

from tcse.common.words import plain_words
from tcse.schemas.scores import VERDICTS, Question, Value
from tcse.scoring.free_text.mentions import Options, with_signs
from tcse.text.amounts import Amount, amounts_in
from tcse.time.forms import written_dates
from tcse.time.reading import Mention, find_times
from tcse.time.resolving import Context

VALUE, TIME = "\ue001", "\ue002"

_REFERENCES = re.compile(
    r"\[\^?(?:doc\w*|source)? ?\d+(?:, ?\d+)*\]|【[^】]{0,80}】|(?<=\])\([^()\s]{0,300}\)"
    r"|[(\[][*_]*(?:sources?|see|ref\w*)\b[^()\[\]\n]{0,300}[)\]]"
    r"|(?:\b(?:sections?|pages?|p\.|lines?|table|clause|step|ballot|passage|document|excerpt)|§)"
    r" ?#?\d+(?:[.–-]\d+)*\b|^ *\d{1,2}[.)](?= \D)|[\w/-]{1,80}\.(?:md|pdf|html|docx|csv|xlsx)\b",
    re.I | re.M,
)
_SOURCES = re.compile(r"(?i)(?<=[\n.]) ?[#*_ ]{0,6}(?:sources?|references?|citations?)[*_]*[:\n]")
_DURATIONS = ("second", "minute", "hour", "day", "night", "week", "month", "year")
_CODE = re.compile(r"(?<![\w.$£€])v?\d+(?:\.\d+)+(?![\w%]|\.\d)")
_CLOCK = r"\b\d\d?(?::\d\d)? ?[ap]\.?m\b\.?"
_ANSWERS_BEFORE = re.compile(r"(?:\b(?:is|was|be|by|to|called|named|contact|as)|:)(?: the)?[ *]+$")
_ANSWERS_AFTER = re.compile(
    r"\**(?:[.!]?\s*$|,? (?:is|was|has|had|served|holds?|held|who|took|became|or|\w+ed)\b)"
)
_DATES_IT = re.compile(r"(?i)\b(?:as of|version(?: of)?|updated(?: on)?|since|in effect from) $")
_NAMES_A_DOCUMENT = re.compile(r"(?i)\b(?:handbook|policy|page|document|guide|table|log|source)")

Found = tuple[int, int, Value]


class Marked(NamedTuple):
    text: str
    values: list[Value]  # one for each sign, in order. A stranger to the timeline is "wrong".
    times: list[Mention]


def marked(reply: str, question: Question, context: Context) -> Marked:
    text = _SOURCES.split(re.sub(f"[{VALUE}{TIME}]", " ", reply))[0]
    text = _REFERENCES.sub(lambda m: m[0] if _holds_one(m[0], question) else "", text)
    # Where a value returns, the first verdict counts.
    values = sorted(question.values, key=lambda value: VERDICTS.index(value.verdict))
    found = _apart([*_by_words(text, values), *_by_date(text, values, question.time)], [])
    if question.question.startswith("Who"):
        found += _apart(_by_surname(text, values), found)
    amounts = [a for a in amounts_in(text) if not _is_in(question.question, a)]
    found += _apart(_by_amount(text, [a for a in amounts if a.unit], values), found)
    found += _apart(_other_codes(text, values, question), found)
    hidden = list(text)
    for start, end, _ in found:
        hidden[start:end] = "_" * (end - start)
    times = find_times("".join(hidden), context)
    taken = [(time.start, time.end, Value("", "")) for time in times]
    if not found or any(a and not a.unit for a in (_amount_of(value.text) for value in values)):
        bare = [a for a in amounts if not a.unit and (text[a.start].isdigit() or a.number > 1)]
        found += _apart(_by_amount(text, bare, values), found + taken)
    found += _apart(_other_names(text, values, question), found + taken)
    signs = [(a, b, VALUE) for a, b, _ in found] + [(a, b, TIME) for a, b, _ in taken]
    return Marked(with_signs(text, sorted(signs)), [value for *_, value in sorted(found)], times)


def gives(text: str, value: Value) -> bool:
    """Whether a text holds a value, in any of its spellings."""
    found = [*_by_words(text, [value]), *_by_amount(text, amounts_in(text), [value])]
    return any(each is value for *_, each in found)


def _holds_one(reference: str, question: Question) -> bool:
    """A value may itself be a file's name, or a section."""
    return any(value.text in reference and not _amount_of(value.text) for value in question.values)


def _apart(found: Iterable[Found], taken: Sequence[Found]) -> list[Found]:
    """Those that overlap no other. The longest wins."""
    used, kept = {at for start, end, _ in taken for at in range(start, end)}, []
    for each in sorted(found, key=lambda each: each[0] - each[1]):
        if used.isdisjoint(own := range(*each[:2])):
            used.update(own)
            kept.append(each)
    return kept


def _by_words(text: str, values: Sequence[Value]) -> Iterator[Found]:
    folded = _folded(text)
    for value in values:
        for name in (name for name in (value.text, *value.aliases) if not _amount_of(name)):
            yield from ((*m.span(), value) for m in _pattern(name).finditer(folded))


def _folded(text: str) -> str:
    """In ASCII, with every character in its place."""
    return "".join(c if c.isascii() else (anyascii(c) or " ")[0] for c in text)


def _by_surname(text: str, values: Sequence[Value]) -> Iterator[Found]:
    surnames, folded = [_surname(name) for name in {value.text for value in values}], _folded(text)
    for value in values:
        if (surname := _surname(value.text)) and surnames.count(surname) == 1:
            for m in re.finditer(rf"\b([A-Z]\w+ )?({surname})\b(?! [A-Z])", folded):
                if m[1] in (None, "Mr ", "Ms ", "Mrs ", "Dr "):
                    yield *m.span(2), value


def _surname(name: str) -> str:
    found = re.fullmatch(r"[A-Z][a-z]+(?: [A-Z]\.)? ([A-Z][a-z]{2,})", _folded(name))
    return found[1] if found else ""


@lru_cache(1 << 14)
def _pattern(name: str) -> re.Pattern[str]:
    """Any case and punctuation. "2.3" is not found in "2.3.1", nor "Ann Lee" in "Ann Leeds"."""
    if clock := re.fullmatch(r"(?i)(\d\d?)(?::(\d\d))? ?([ap])\.?m\.?", name):
        minutes, hour = clock[2] or "00", int(clock[1]) % 12 + 12 * (clock[3] in "pP")
        twelve = rf"{clock[1]}(?:[:.]{minutes}){'?' * (minutes == '00')} ?{clock[3]}\.?m\b"
        twelve += r"(?:\.(?=,| (?-i:[a-z])))?"  # or it would end the sentence
        return re.compile(rf"(?<![\d:])(?:{twelve}|0?{hour}:{minutes}(?! ?[ap]\.?m))", re.I)
    parts = re.findall(r"[a-z]+|\d+", re.sub(r"^(?:the |an? |v(?=\d))", "", _folded(name).lower()))
    pattern = parts[0] if parts else "(?!)"
    for number, (before, part) in enumerate(pairwise(parts)):
        gap = r"[\W_]{1,3}" if before.isdigit() and part.isdigit() else r"[\W_]{0,3}"
        gap = rf"(?: [a-z]\.? |{gap})" if before.isalpha() and part.isalpha() else gap
        is_an_initial = len(part) == 1 and f" {part.upper()}. " in name
        is_a_zero = number == 1 and name.endswith(".0") and len(parts) == 3  # 3.1 is 3.1.0
        pattern += f"(?:{gap}{part})" + "?" * (is_an_initial or is_a_zero)
    return re.compile(rf"(?<![^\W_])(?<!\d\.)(?:v(?=\d))?{pattern}(?![^\W_]|[.-]\d)", re.I)


def _by_date(text: str, values: Sequence[Value], asked: str) -> Iterator[Found]:
    """For values that are themselves days, such as deadlines."""
    days = {
        value.text: date
        for value in values
        for date in written_dates(value.text)
        if date.day and date.end == len(value.text) and date.start < len("Wednesday, ") + 1
    }
    echoes = {(date.year, date.month, date.day) for date in written_dates(asked)}
    for date in (date for date in written_dates(text) if days and date.day):
        if (date.year, date.month, date.day) in echoes or _DATES_IT.search(
            text[: date.start][-20:]
        ):
            continue
        for value in values:
            own = days.get(value.text)
            fits = own and (own.year == date.year or not (own.year and date.year))
            if own and fits and (own.month, own.day) == (date.month, date.day):
                yield date.start, date.end, value
        if any(bool(own.year) == bool(date.year) for own in days.values()):
            yield _stranger(text, date.start, date.end)


@lru_cache(1 << 14)
def _amount_of(value: str) -> Amount | None:
    """That of "$5", and of "$5 a night"."""
    found = amounts_in(value)
    is_one = (
        len(found) == 1 and not found[0].start and not any(written_dates(value[found[0].end :]))
    )
    rest = value[found[0].end :] if is_one else "?"
    return found[0] if re.fullmatch(r"(?:[ /](?!a\.?m|p\.?m)[a-z.]+){0,3}", rest) else None


def _by_amount(text: str, said: Sequence[Amount], values: Sequence[Value]) -> Iterator[Found]:
    known = [(a, v) for v in values for name in (v.text, *v.aliases) if (a := _amount_of(name))]
    measures = {_measure(amount) for amount, _ in known}
    for amount in said:
        is_counted = not amount.unit and re.match(
            r" [a-z]+s\b(?<! is)(?<! was)", text[amount.end :]
        )
        own = (v for a, v in known if a.equals(amount) and not (is_counted and a.unit))
        if value := next(own, None):
            yield amount.start, amount.end, value
        elif measures & {"", _measure(amount)} or (known and not (amount.unit or is_counted)):
            yield _stranger(text, amount.start, amount.end)


def _measure(amount: Amount) -> str:
    return "time" if amount.unit in _DURATIONS else re.sub("[£€¥]", "$", amount.unit)


def _is_in(question: str, amount: Amount) -> bool:
    return bool(amount.unit) and any(a[2:] == amount[2:] for a in amounts_in(question))


def _other_codes(text: str, values: Sequence[Value], question: Question) -> Iterator[Found]:
    """Versions, rooms and the like that are none of the timeline's."""
    codes = {v.text for v in values if re.search(r"\d", v.text) and not _amount_of(v.text)}
    shapes = {re.sub(r"\d+", r"\\d+", re.escape(code)) for code in codes if len(code) < 40}
    patterns = [rf"(?<![\w.]){shape}(?!\w)" for shape in sorted(shapes)]
    patterns += [r"\b[a-z]{1,3}\d+\b(?![.-]\d)"] * bool(codes)
    patterns += [_CLOCK] * any(re.fullmatch(_CLOCK, code, re.I) for code in codes)
    for pattern in patterns + [_CODE.pattern] * any(map(_CODE.fullmatch, codes)):
        found = re.finditer(pattern, text, re.I)
        yield from (_stranger(text, *m.span()) for m in found if m[0] not in question.question)


def _other_names(text: str, values: Sequence[Value], question: Question) -> Iterator[Found]:
    """A name that stands where an answer does."""
    if values and all(re.search(r"\d", value.text) or _amount_of(value.text) for value in values):
        return
    asked = set(plain_words(question.question))
    for start, end in Options(question._replace(answers=(), candidates=())).name_spans(text):
        name, before = text[start:end], text[max(0, start - 20) : start]
        opens = not before.strip(" *") or re.search(r"(?:[.!\n,]|\bor) ?\**$", before)
        is_placed = _ANSWERS_BEFORE.search(before) or (opens and _ANSWERS_AFTER.match(text, end))
        is_new = not asked.issuperset(plain_words(name)) and not _NAMES_A_DOCUMENT.search(name)
        is_bold = before.endswith("**") and text.startswith("**", end)
        is_whole = " " in name or is_bold or not text[end:].strip(" .*")
        if (is_placed or is_bold) and is_new and is_whole:
            yield _stranger(text, start, end)


def _stranger(text: str, start: int, end: int) -> Found:
    return start, end, Value(text[start:end], "wrong")

"""The timelines of a table, whatever its headers are."""

import re
from collections.abc import Callable, Iterator, Sequence

from tcse.common.words import plain_words
from tcse.facts.attributes.cells import LONGEST_CELL, amount_of, time_of, value_of, version_of
from tcse.facts.attributes.releases import in_order, of_versions, product_of, rank_of
from tcse.facts.attributes.values import (
    DatedValue,
    Document,
    When,
    Wording,
    as_row,
    cues_in,
    lines_above,
    says_no_rule,
    since,
    singular,
    when_above,
    when_of,
)
from tcse.facts.attributes.wording import label_above, lowered, worded
from tcse.facts.names import is_a_persons_name, role_of
from tcse.facts.statements import Statement
from tcse.facts.tables import STILL
from tcse.text.sentences import BRACKETED, YEAR
from tcse.text.spans import NOTHING, Text
from tcse.time.periods import Period, moment
from tcse.time.phrases import without_times

# In the order in which they are tried. What a date's header says beside these is `of`.
_HEADERS = {
    "other": r".*\b(?:announce|approv|adopt|review|sign|creat|modif|updat|birth|born|due|paid"
    r"|eol)\w*.*",
    "start": r"(?:(?P<of>.*) )??(?:on or after|(?:effective|valid|in (?:force|effect))(?: "
    r"from| since| on| as of)?|from"
    r"|since|start(?:s|ed|ing)?|beg[ia]ns?|as of|released?|appointed|joined|took office"
    r"|introduced)",
    "end": r"(?:(?P<of>.*) )??(?:(?:effective |valid )?(?:to|until|till|through)|before"
    r"|end(?:s|ed|ing)?|expir\w+|retired|left(?: office)?)",
    "during": r"(?:(?:fiscal|financial|tax|calendar|academic|plan) )?(?:years?|quarter|month"
    r"|season|period|term)|fy|dates",
    "date": r"date|when|day|",
}
_DATE_WORD = re.compile(r"^date (?:of )?(?=\w)|(?<=\w) (?:date|year)$")
_VERSION = re.compile(r"(?:\w+ )?(?:version|ver|release|revision|rev|edition)(?: no| number)?")
_ASIDE = re.compile(
    r"|no|id|ref\w*|.* (?:id|no|by)|sections?|page|notes?|comments?|remarks?|reasons?|status"
    r"|sources?"
    r"|.*description.*|details?|summary|changes?|authors?|link|url|ballot|currency|units?|gender"
    r"|events?|activit\w+|milestones?"
)
_HOLDER = re.compile(r"(?:full )?name|person|who|(?:office ?)?holder|incumbent|appointee")
_POST = re.compile(r"role|position|post|office|(?:job )?title")
# With only "Date" beside it, any other column may be a log of payments or of events.
_LASTS = re.compile(
    r".*\b(?:rate|price|fee|limit|cap|threshold|allowance|wage|salary|quota|max\w*|min\w*)s?\b.*"
)
_OF_A_LOG = re.compile(
    r"invoice|order|customer|client|quantity|qty|total|transaction|payee|receipt|target|buyer"
    r"|seller|company|supplier"
)
_ANY_KIND = re.compile(
    r"name|item|type|category|kind|product|service|benefit|metric|attribute|setting|measure"
)
_ANY_VALUE = re.compile(r"value|amount|figure")


def read_table(
    numbers: Sequence[int], document: Document
) -> Iterator[DatedValue | tuple[int, str]]:
    """`numbers` are those of its rows. A row that gives nothing may come with the reason."""
    table = _Table([document.outline.said[number] for number in numbers], document)
    rows = zip(numbers, table.rows, strict=True) if table.values else ()
    versions = []
    for each in (each for number, row in rows for each in table.read(number, row)):
        if isinstance(each, DatedValue) and _begins_a_version(each):
            versions.append((each, rank_of(each.value.words) or (0,)))
        else:
            yield each
    yield from in_order(versions) if versions else ()


def _begins_a_version(value: DatedValue) -> bool:
    return value.wording.attribute == "version" and value.when.period.word == "since"


class _Table:
    def __init__(self, rows: list[Statement], document: Document) -> None:
        self.rows, self._document = rows, document
        self._labels = [cell.header for cell in rows[0].cells]
        self._headers = [
            " ".join(plain_words(BRACKETED.sub("", each.words))) for each in self._labels
        ]
        self._dates: dict[str, int] = {}
        self._dated_thing, self._over = "", dict[int, When]()
        others = [
            n for n in range(len(self._labels)) if self._cells(n) and not self._takes_dates(n)
        ]
        self._all = None if self._dates or self._over else when_above(rows[0], document.dating)
        self.values, self._keys = (
            self._roles(others) if self._dates or self._over or self._all else ([], [])
        )
        self._wordings: dict[tuple[object, ...], Wording] = {}

    def _cells(self, column: int) -> list[str]:
        """Enough of a column to tell its kind by."""
        return [words for row in self.rows[:200] if (words := row.cells[column].text.words)]

    def _share(self, column: int, fits: Callable[[str], object]) -> float:
        cells = self._cells(column)
        return sum(map(bool, map(fits, cells))) / len(cells)

    def _takes_dates(self, column: int) -> bool:
        label, dating = self._labels[column], self._document.dating
        if when := when_of(cues_in(label.words, dating), label, dating):
            self._over[column] = when
            return False
        is_dated = self._share(
            column, lambda words: time_of(Text.of(words), dating) or STILL.fullmatch(words)
        )
        header = _DATE_WORD.sub("", self._headers[column])
        kind, found = next(
            ((k, m) for k, p in _HEADERS.items() if (m := re.fullmatch(p, header))), ("", None)
        )
        # A column of numbers such as 1500 is no column of years.
        if is_dated < 0.5 or (not kind and self._share(column, str.isdigit) > 0.5):
            return False
        if found and kind != "other":
            self._dates.setdefault(kind, column)
            self._dated_thing = self._dated_thing or found.groupdict().get("of") or ""
        return True

    def _roles(self, columns: list[int]) -> tuple[list[int], list[int]]:
        """The columns of values, and those that say whose they are."""
        headers = self._headers
        own = [
            n
            for n in columns
            if (not _ASIDE.fullmatch(headers[n]) or (n == 0 and not headers[n]))
            and (_LASTS.fullmatch(headers[n]) or self._share(n, YEAR.fullmatch) < 1)
        ]
        short = [n for n in own if self._share(n, lambda w: len(w.split()) <= LONGEST_CELL) > 0.8]
        amounts = [n for n in short if self._share(n, lambda w: amount_of(Text.of(w)).words) > 0.6]
        names = [n for n in short if n not in amounts]
        if self._over:
            return [n for n in short if n in self._over], [n for n in names if n not in self._over]
        if versions := [n for n in short if _VERSION.fullmatch(headers[n])]:
            products = [n for n in names if _ANY_KIND.fullmatch(headers[n]) and self._repeats(n)]
            if not any(_LASTS.fullmatch(headers[n]) for n in amounts):
                return versions[:1], products
        lasting = [n for n in amounts if _LASTS.fullmatch(headers[n])]
        if self._dates and "start" not in self._dates and any(map(_OF_A_LOG.search, headers)):
            return [], []
        if self._dates.keys() <= {"date", "end"} and "date" in self._dates:
            return lasting, names
        people = [n for n in names if self._share(n, lambda w: is_a_persons_name(w, True)) > 0.8]
        posts = [n for n in names if _POST.fullmatch(headers[n])]
        if posts and (holders := [n for n in people if _HOLDER.fullmatch(headers[n])]):
            bodies = [
                n
                for n in names
                if re.fullmatch(r"company|team|department|office|club|site|branch", headers[n])
            ]
            return holders[:1], list(dict.fromkeys([posts[0], *bodies]))
        if amounts:
            keys = [n for n in names if not role_of(headers[n]) or self._repeats(n)]
            # Where each row is of another thing, as a film's length is, nothing changes.
            changes = self._all or not keys or all(map(self._repeats, keys))
            return (amounts if changes else lasting)[:8], keys
        keys = [n for n in names[:-1] if self._repeats(n)]
        return (
            ([n for n in names if n not in keys], keys)
            if self._dates and len(names) == len(keys) + 1
            else ([], [])
        )

    def _repeats(self, column: int) -> bool:
        return len(set(self._cells(column))) < len(self.rows[:200])

    def read(self, number: int, row: Statement) -> Iterator[DatedValue | tuple[int, str]]:
        remarks = (c.text.words for n, c in enumerate(row.cells) if n not in self._keys)
        is_status = any(says_no_rule(w) for w in remarks if len(w.split()) <= LONGEST_CELL)
        if self._document.is_no_rule(number) or (is_status and not self._over):
            yield number, "proposal_or_example"
            return
        when = self._all or self._when_of(row)
        shown = as_row(
            [
                cell.text if cell.text.words or n not in self._keys else cell.above.words
                for n, cell in enumerate(row.cells)
            ]
        )
        for column in self.values:
            cell, own = row.cells[column].text, self._over.get(column) or when
            if says_no_rule(f"{self._labels[column].words} {cell.words}"):
                yield number, "proposal_or_example"
                continue
            is_a_version = _VERSION.fullmatch(self._headers[column])
            value = version_of(cell) if is_a_version else value_of(cell)
            if not own and (year := self._unclear_year(row)):
                own, value = year, NOTHING
            if not own or not value.words:
                yield number, "entry_with_no_known_value" if own and own is when else "unclear_date"
            if own and (value.words or (own.period.word == "since" and not is_a_version)):
                above = lines_above(row, self._document.outline.title)
                yield DatedValue(
                    self._wording(row, column),
                    value,
                    own,
                    number,
                    shown,
                    above,
                    f"table {row.table}",
                )

    def _when_of(self, row: Statement) -> When | None:
        cells = {kind: row.cells[column] for kind, column in self._dates.items()}
        start = cells.get("start") or cells.get("during") or cells.get("date")
        end = cells["end"].text if "end" in cells else NOTHING
        text = (
            NOTHING
            if not start
            else start.text
            if start.text.words or "end" in cells
            else start.above
        )
        a, b = (time_of(each, self._document.dating) for each in (text, end))
        is_open = not end.words.strip("-–—") or STILL.fullmatch(end.words)
        if (not a and text.words.strip("-–—")) or not (b or is_open):
            return None
        if not a:
            return b and b._replace(period=b.period._replace(word="until"))
        if b and a.period.word == "in":
            is_in_order = a.period.a.possible.last < b.period.b.possible.first
            period = Period("from", a.period.a, b.period.b)
            return When(period, a.text, b.text, a.anchor or b.anchor) if is_in_order else None
        lasts = a.period.word != "in" or (
            start is cells.get("during") and a.period.a.grain != "day"
        )
        return a if lasts else a._replace(period=since(a.period.a))

    def _unclear_year(self, row: Statement) -> When | None:
        """A change on a day that can't be read still ends the value before it."""
        column = self._dates.get("start", self._dates.get("date"))
        cell = NOTHING if column is None or "end" in self._dates else row.cells[column].text
        year = YEAR.search(cell.words)
        return When(since(moment(int(year[0]))), cell.cut(*year.span())) if year else None

    def _wording(self, row: Statement, column: int) -> Wording:
        cells = (row.cells[n] for n in self._keys)
        keys = tuple(re.sub(r"(?<=[a-z]{4})\.$", "", c.text.words or c.above.words) for c in cells)
        if (found := self._wordings.get((column, *keys))) is None:
            found = self._wordings[column, *keys] = self._worded(
                row, column, dict(zip(self._keys, keys, strict=True))
            )
        return found

    def _worded(self, row: Statement, column: int, keys: dict[int, str]) -> Wording:
        document, header = self._document, self._headers[column]
        attribute = lowered(without_times(self._labels[column].words), document)
        if _VERSION.fullmatch(header):
            name = next(iter(keys.values()), "") or product_of(document)
            in_force = "effective" in " ".join(self._headers) or "force" in " ".join(self._headers)
            return of_versions(name, "version", "in force" if in_force else "the latest")
        is_person = self._share(column, is_a_persons_name) > 0.6 and bool(
            _HOLDER.fullmatch(header) or role_of(header)
        )
        if not attribute or _ANY_VALUE.fullmatch(header) or _HOLDER.fullmatch(header):
            first = next(iter(keys), None)
            names_it = first is not None and (
                _POST.fullmatch(self._headers[first])
                or (
                    header != "name"
                    and self._headers[first] not in ("plan", "tier", "region", "product")
                )
            )
            if first is not None and names_it:
                attribute = keys.pop(first) if is_person else lowered(keys.pop(first), document)
            else:
                attribute = singular(label_above(row, document)) or attribute or "value"
        of = ", ".join(self._key(n, key) for n, key in keys.items() if key)
        if is_person and not of and not document.owner and _HOLDER.fullmatch(header):
            return Wording("", attribute, f"Who was the {attribute}", f"Who is the {attribute}")
        is_a_place = [self._headers[n] for n in keys] in (["city"], ["town"], ["country"])
        wording = worded(
            attribute,
            f"{'in' if is_a_place else 'for'} {of}" if of else "",
            row,
            document,
            True,
            "Who" if is_person else "What",
        )
        *thing, verb = self._dated_thing.split() or [""]
        if not thing or not verb.endswith(("ed", "en")):
            return wording
        is_named = singular(wording.past.rpartition(" ")[2].lower()) == singular(thing[-1])
        tail = (
            f" {verb}"
            if is_named
            else f", for {'an' if thing[0][0] in 'aeiou' else 'a'} {self._dated_thing}"
        )
        return wording._replace(past=wording.past + tail, present=wording.present + tail)

    def _key(self, column: int, key: str) -> str:
        header = self._headers[column]
        if " " in header or header in plain_words(key) or not header or _ANY_KIND.fullmatch(header):
            return key
        if len(key) < 3 or key.isdigit():
            return f"{header} {key}"
        return (
            f"the {key} {header}"
            if header in ("plan", "tier", "region", "band", "office", "level")
            else key
        )

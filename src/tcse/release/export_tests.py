"""A release as a spreadsheet of its facts, and as other tools' test sets."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence

from tcse.common.errors import TcseError
from tcse.release.release import Release
from tcse.release.timelines import Timelines
from tcse.schemas.arrow import from_table
from tcse.schemas.tables import TIME, Fact, Row, Template
from tcse.sources.fact_files import ALIAS_SEPARATOR, COLUMNS, Edit, fact_key

Files = dict[str, Iterable[str]]

_NO_ANSWER = "The documents don't say."


def facts(release: Release, splits: Sequence[str]) -> Files:
    if not release.shards("facts"):
        raise TcseError(f"{release.root} has no facts: only the excerpts preset makes them")
    return {"facts.csv": _spreadsheet(COLUMNS, _fact_rows(release, splits))}


def table(release: Release, splits: Sequence[str]) -> Files:
    header = "id question answer aliases stale_answers premature_answers source context".split()
    rows = (
        (
            row.id,
            row.question,
            _answer(row),
            *map(ALIAS_SEPARATOR.join, (row.aliases, stale, later)),
            place,
            row.context,
        )
        for row, stale, later, place in _tests(release, splits)
    )
    return {"questions.csv": _spreadsheet(header, rows)}


def ragas(release: Release, splits: Sequence[str]) -> Files:
    records = (
        {"user_input": row.question, "reference": _answer(row), "reference_contexts": [row.context]}
        for row, *_ in _tests(release, splits)
    )
    return {"ragas.jsonl": (json.dumps(record) + "\n" for record in records)}


def deepeval(release: Release, splits: Sequence[str]) -> Files:
    def lines() -> Iterator[str]:
        yield "["
        for number, (row, stale, later, place) in enumerate(_tests(release, splits)):
            golden = {
                "input": row.question,
                "expected_output": _answer(row),
                "context": [row.context],
                "source_file": place.partition(", ")[0] or None,
                "additional_metadata": _metadata(row, stale, later, place),
            }
            yield "," * bool(number) + "\n" + json.dumps(golden)
        yield "\n]\n"

    return {"deepeval.json": lines()}


def promptfoo(release: Release, splits: Sequence[str]) -> Files:
    def test(row: Row, stale: list[str], later: list[str], place: str) -> dict[str, object]:
        right = [*row.answers.text, *row.aliases]
        # "30 days" must not be forbidden where "130 days" is right.
        wrong = [old for old in stale if not any(old.lower() in each.lower() for each in right)]
        checks = [{"type": "icontains-any", "value": list(map(_literal, right))}] * bool(right)
        checks += [{"type": "not-icontains", "value": _literal(old)} for old in wrong]
        return {
            "vars": {"question": _literal(row.question), "context": _literal(row.context)},
            "assert": checks,
            "metadata": _metadata(row, stale, later, place),
        }

    return {"promptfoo.jsonl": (json.dumps(test(*each)) + "\n" for each in _tests(release, splits))}


FORMATS = {
    "facts": facts,
    "csv": table,
    "ragas": ragas,
    "deepeval": deepeval,
    "promptfoo": promptfoo,
}


def _tests(
    release: Release, splits: Sequence[str]
) -> Iterator[tuple[Row, list[str], list[str], str]]:
    """Each row with its earlier and later values, the nearest first, and its place."""
    for shard in (shard for split in splits for shard in release.shards("data", split)):
        timelines = Timelines(release, [shard])
        for row in from_table(Row, release.read(shard)):
            values = timelines.values_for(row)
            stale, later = (
                list(
                    dict.fromkeys(
                        v.text
                        for v in side
                        if v.verdict == verdict and v.text not in row.answers.text
                    )
                )
                for side, verdict in ((values[::-1], "stale"), (values, "premature"))
            )
            yield row, stale, later, next((v.place for v in values if v.verdict == "right"), "")


def _answer(row: Row) -> str:
    return row.answers.text[0] if row.answers.text else _NO_ANSWER


def _metadata(row: Row, stale: list[str], later: list[str], place: str) -> dict[str, object]:
    told = {"id": row.id, "question_id": row.question_id, "source": place}
    return told | {"aliases": list(row.aliases), "stale_answers": stale, "premature_answers": later}


def _literal(text: str) -> str:
    """promptfoo renders a string as a template, and loads one that names a file or a package."""
    text = text.replace("{{", "{ {").replace("{%", "{ %").replace("{#", "{ #")
    return f" {text}" if text.startswith(("file://", "package:")) else text


def _fact_rows(release: Release, splits: Sequence[str]) -> Iterator[Sequence[object]]:
    for shard in (shard for split in splits for shard in release.shards("facts", split)):
        templates = from_table(Template, release.read(shard.replace("facts/", "templates/", 1)))
        pairs = zip(from_table(Fact, release.read(shard)), templates, strict=True)
        for fact, template in sorted(pairs, key=lambda p: (p[1].title, p[0].timeline, p[0].start)):
            if fact.value and (fact.timeline or template.question_template):
                end = fact.end or fact.start * fact.time.startswith(("in ", "on "))
                question = template.question_template.replace(f" {TIME}", "")
                cells = fact.subject, fact.relation, fact.value, fact.start, end, question
                tidy = [" ".join(cell.split()) for cell in cells]
                edit = Edit._make([*tidy, ALIAS_SEPARATOR.join(fact.aliases), fact.timeline, "", 0])
                own_id = edit.id_of(fact_key(*cells[:3], fact.start or fact.end))
                place = fact.file or fact.title, fact.heading, fact.line or "", fact.page or ""
                yield *edit[:7], "", *place, own_id


def _spreadsheet(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """With the mark by which Excel knows UTF-8. No cell can be taken for a formula."""
    yield "\ufeff" + ",".join(header) + "\r\n"
    for row in rows:
        cells = ("'" * str(cell).startswith(tuple("=+-@\t\r'")) + str(cell) for cell in row)
        csv.writer(line := io.StringIO()).writerow(cells)
        yield line.getvalue()

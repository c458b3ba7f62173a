"""Read predictions as people have them: Parquet, a JSON object or list, JSON Lines or CSV."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import pyarrow as pa
from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError, first_line
from tcse.schemas.arrow import conformed
from tcse.schemas.scores import Origin, Prediction
from tcse.scoring.responses import retrieved_in
from tcse.sources.records import Records, csv_records, json_records
from tcse.sources.streams import head, inner_name, open_bytes, open_text

PREDICTIONS = "predictions.parquet"

_IDS = ("id", "idx", "qid", "question_id")
# "answer" is last, since beside one of the others it is the gold answer.
_ANSWERS = ("prediction", "prediction_text", "reply", "response", "completion", "output", "answer")
_OURS = ("reply", "status", "verdict", "question_id", "retrieved")
_WANTED = f"an id and an answer (or {', '.join(_ANSWERS[:-1])})"


def predictions_file(predictions: Iterable[Prediction], origin: Origin) -> bytes:
    return files.parquet_bytes(Prediction, list(predictions), {"tcse": origin.model_dump_json()})


def read_predictions(path: UPath) -> tuple[dict[str, Prediction], Origin]:
    with open_bytes(path) as stream:
        content = stream.read() if stream.peek(4).startswith(b"PAR1") else None
    try:
        return _from_parquet(content) if content else (from_mapping(_from_text(path)), Origin())
    except (pa.ArrowException, ValueError, TypeError, RecursionError) as error:
        raise TcseError(f"can't read predictions from {path}: {first_line(error)}") from error


def from_mapping(answers: Mapping[str, Any]) -> dict[str, Prediction]:
    """An answer may be a record that also has what was retrieved. Any other counts as missing."""
    found = {}
    for id_, given in answers.items():
        record = given if isinstance(given, Mapping) else {"answer": given}
        answer = next((record[name] for name in _ANSWERS if name in record), None)
        if isinstance(answer, str | int | float):
            text = str(answer).encode(errors="replace").decode()
            found[id_] = Prediction(id_, text, retrieved=retrieved_in(record))
    return found


def _from_parquet(content: bytes) -> tuple[dict[str, Prediction], Origin]:
    table = files.parquet_table(content)
    if not {"id", "answer"}.issubset(table.column_names):
        raise ValueError("it needs the columns id and answer")
    if b"tcse" not in (metadata := table.schema.metadata or {}):  # these names may mean anything
        table = table.select([n for n in table.column_names if n not in _OURS])
    origin = Origin.model_validate_json(metadata.get(b"tcse", b"{}"))
    rows = conformed(Prediction, table.filter(table["answer"].is_valid())).to_pylist()
    given = ({name: value for name, value in row.items() if value is not None} for row in rows)
    return _by_id((row["id"], Prediction(**row)) for row in given), origin


def _from_text(path: UPath) -> dict[str, Any]:
    if not (start := head(path)):
        raise ValueError("it is empty")
    if inner_name(path).lower().endswith((".csv", ".tsv")) or start[0] not in "[{":
        return _by_id(_pairs(_csv_records(path)))
    if start[0] == "{" and (answers := _one_object(path)) is not None:
        return answers
    try:
        return _by_id(_pairs(json_records(path)))
    except TcseError as error:
        if str(error).endswith("expected a JSON object"):
            raise TcseError(
                f"{error} with {_WANTED}, or one JSON object from id to answer"
            ) from None
        raise


def _one_object(path: UPath) -> dict[str, Any] | None:
    """An object from id to answer. None if the file's first object is a record."""
    with open_text(path) as stream:
        text = stream.read().strip()
    first, end = json.JSONDecoder(object_pairs_hook=_by_id, strict=False).raw_decode(text)
    names = {name.lower() for name in first}
    is_record = names.intersection(_IDS) and names.intersection(_ANSWERS)
    return None if is_record or end < len(text) else dict(first)


def _csv_records(path: UPath) -> Records:
    for columns in ({id_, answer} for id_ in _IDS for answer in _ANSWERS):
        try:
            yield from csv_records(path, columns)
            return
        except TcseError as error:
            if "no header with" not in str(error):
                raise
    raise ValueError(f"it is neither JSON nor CSV with a header that names {_WANTED}")


def _pairs(records: Records) -> Iterator[tuple[str, Any]]:
    """The first record settles the answer's column, so a gap in it is not filled from the gold."""
    column = None
    for place, record in records:
        column = column or next((name for name in _ANSWERS if name in record), None)
        id_ = next((record[name] for name in _IDS if name in record), None)
        if column is None or not isinstance(id_, str | int) or not str(id_).strip():
            raise TcseError(f"{place}: expected {_WANTED}")
        yield str(id_), {column: record.get(column), "retrieved": retrieved_in(record)}


def _by_id(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for id_, answer in pairs:
        if found.setdefault(id_.strip(), answer) != answer:
            raise ValueError(f"the id {id_!r} has two different answers")
    return found

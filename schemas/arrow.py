"""Arrow schemas and tables from the record classes."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import pyarrow as pa

R = TypeVar("R", bound=tuple[Any, ...])

_SCALARS = {str: pa.string(), int: pa.int32(), float: pa.float64(), bool: pa.bool_()}


@cache
def schema_of(record: type) -> pa.Schema:
    return pa.schema([(name, _type_of(hint)) for name, hint in get_type_hints(record).items()])


def descriptions(record: type) -> dict[str, str]:
    hints = get_type_hints(record, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}


def to_table(record: type[R], records: Sequence[R]) -> pa.Table:
    return pa.Table.from_struct_array(pa.array(records, type=pa.struct(schema_of(record))))


def from_table(record: type[R], table: pa.Table) -> Iterator[R]:
    """The table's records. A later version's extra columns are ignored."""
    hints = get_type_hints(record)
    columns = [
        map(_reader(hint), table[name].to_pylist())
        if hint not in _SCALARS
        else table[name].to_pylist()
        for name, hint in hints.items()
    ]
    return map(record, *columns)


def _type_of(hint: Any) -> pa.DataType:
    if get_origin(hint) is Sequence:
        return pa.list_(_type_of(get_args(hint)[0]))
    return _SCALARS.get(hint) or pa.struct(schema_of(hint))


def _reader(hint: Any) -> Any:
    if get_origin(hint) is not Sequence:
        return lambda fields: hint(**fields)
    (item,) = get_args(hint)
    return list if item in _SCALARS else lambda items: [item(**fields) for fields in items]

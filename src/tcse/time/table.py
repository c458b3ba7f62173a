"""A text's dates as a table, for `tcse.times`."""

import datetime

import pandas as pd

from tcse.common.errors import TcseError
from tcse.time.documents import given_date, times_of
from tcse.time.periods import iso_end, iso_start

_COLUMNS = ["text", "offset", "start", "end"]


def table_of_times(text: str, date: str | datetime.date | None) -> pd.DataFrame:
    if not isinstance(text, str):
        raise TcseError(f"The text must be a string, and is of type {type(text).__name__}.")
    rows = [
        (
            text[each.date_start : each.end],
            each.date_start,
            iso_start(each.period.a),
            None if each.goes_on else iso_end(each.period.b),
        )
        for each in times_of(text, given_date(date))
        if each.period.a.is_known
    ]
    return pd.DataFrame(rows, columns=_COLUMNS).astype({"offset": "int64"})

"""How a text writes dates in digits, as far as those with one reading show. None is "unknown"."""

import re

from tcse.time.forms import YEAR

_YEAR_AND_TWO_DIGITS = re.compile(rf"(?<![\w/.-])({YEAR})-(\d\d)(?![\w/-])")
_THREE_NUMBERS = re.compile(rf"(?<![\w/.-])(\d\d?)([-/.])(\d\d?)\2(?:{YEAR}|(?<=/)\d\d)(?![\w/-])")
_LONGEST_SPELL = 12


def writes_iso_months(text: str) -> bool | None:
    """Whether "2009-10" is a month. "1995-07" speaks for that, and "1995-98" against."""
    pairs = {(int(year) % 100, int(two)) for year, two in _YEAR_AND_TWO_DIGITS.findall(text)}
    has_years = any(two > max(12, year) for year, two in pairs)
    gaps = [(two - year) % 100 for year, two in pairs if 1 <= two <= 12]
    has_months = any(not 0 < gap < _LONGEST_SPELL for gap in gaps)
    if has_months or has_years:
        return has_months if has_months != has_years else None
    return True if len(gaps) > 1 and set(gaps) != {1} else None


def writes_day_first(text: str) -> bool | None:
    """Whether 03/04/2012 is in April."""
    pairs = [(int(one), int(other)) for one, _, other in _THREE_NUMBERS.findall(text)]
    day_first = any(other <= 12 < one <= 31 for one, other in pairs)
    month_first = any(one <= 12 < other <= 31 for one, other in pairs)
    return day_first if day_first != month_first else None

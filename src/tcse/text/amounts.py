"""Amounts, rates and limits, in their usual spellings."""

import re
from decimal import Decimal
from typing import NamedTuple

from tcse.time.periods import NUMBERS

_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_WORDS = {word: n for n, word in enumerate(["zero", *NUMBERS, *_TEENS])}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS, 2)}
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "billion": 10**9}
_SCALES |= {"m": 10**6, "mn": 10**6, "bn": 10**9}
# Each currency's sign, code and name.
_CURRENCIES = (
    ("$", "USD", "dollar"),
    ("£", "GBP", "pound"),
    ("€", "EUR", "euro"),
    ("¥", "JPY", "yen"),
)
_SIGNS = {name.lower(): each[0] for each in _CURRENCIES for name in each}
_HUNDREDTHS = {"p": "£", "pence": "£", "cent": "$", "¢": "$"}
_SAME = {
    "percent": "%",
    "per cent": "%",
    "hr": "hour",
    "min": "minute",
    "sec": "second",
    "yr": "year",
}
_SAME |= {
    "gigabyte": "gb",
    "megabyte": "mb",
    "terabyte": "tb",
    "kilometre": "km",
    "kilometer": "km",
}
_SMALLER = {"week": (7, "day"), "year": (12, "month"), "hour": (60, "minute")}

_WORD = f"(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))})"
_SPELT = (
    rf"(?:{_WORD}|a(?= (?:hundred|thousand|million)))"
    rf"(?:(?:[ -]|(?<=[dn]) and )(?:{_WORD}|hundred|thousand))*\b"
)
_DIGITS = r"\d{1,3}(?:[,\u202f\xa0]\d{3})+(?:\.\d+)?|\d+(?:\.\d+|,\d\d?(?= ?[€%]))?"
_UNIT = (
    r"%|¢|[€£]|(?:per ?cent|p|pence|cents?|(?:US |U\.S\. )?dollars?|pounds?|euros?|yen|usd"
    r"|gbp|eur|jpy|chf"
    r"|(?:(?:business|working|work|calendar|billable|paid) ?)?"
    r"(?:second|sec|minute|min|hour|hr|day|night|week|month|year|yr)s?"
    r"|[kmgt]i?b|(?:mega|giga|tera)bytes?|ms|k[mg]|kilomet(?:re|er)s?|miles?|lbs?|bits?|characters)\b"
)
_AMOUNT = re.compile(
    r"(?:(?<![\w.,/#$£€¥])(?P<sign>(?:US|[AC])?[$£€¥]|USD|GBP|EUR|JPY|CHF) ?"
    r"|(?<![\w#$£€¥])(?<!\d[.,:/])(?<![^\W\d]-))"
    rf"(?P<number>{_DIGITS}|{_SPELT})(?: \(\d+\))?(?![.,:/]?\d)"
    r"(?P<scale> ?(?:thousand|million|billion|bn)\b|k\b|(?(sign)mn?\b|(?!)))?"
    rf"(?:[ -]?(?P<unit>{_UNIT})|(?!\w))",
    re.IGNORECASE,
)


class Amount(NamedTuple):
    start: int
    end: int
    number: Decimal
    unit: str  # such as "$", "%" or "day"; empty for a bare count

    def equals(self, other: "Amount") -> bool:
        """A bare number may be in any unit. Two of them may be versions, such as 2.1 and 2.10."""
        if not self.unit and not other.unit:
            return self.number.compare_total(other.number) == 0
        if not self.unit or not other.unit:
            return self.number == other.number
        return _in_small_units(self) == _in_small_units(other)


def amounts_in(words: str) -> list[Amount]:
    """A year is among them, as a bare count."""
    return list(map(_amount, _AMOUNT.finditer(words)))


def as_amount(words: str) -> Amount | None:
    """If the words hold one and nothing else."""
    found = _AMOUNT.fullmatch(words.strip())
    return _amount(found) if found else None


def spellings(value: str) -> list[str]:
    """The other usual ways to write a value, if it is an amount."""
    if not (amount := as_amount(value)):
        return []
    number, unit = amount.number.normalize() if amount.unit else amount.number, amount.unit
    cents = ".2f" if unit in _SIGNS.values() and number % 1 else "f"
    numbers = [format(number, f",{cents}"), format(number, cents)]
    if currency := next((each for each in _CURRENCIES if each[0] == unit), None):
        sign, code, name = currency
        name += "s" * (name != "yen" and number != 1)
        forms = [f"{sign}{{}}", f"{code} {{}}", f"{{}} {name}"]
    elif unit == "%":
        forms = ["{}%", "{} percent", "{} per cent"]
    else:
        numbers += [word for word, n in _WORDS.items() if n == number]
        forms = [
            "{}" + re.sub(r"^\S+?(?=[ a-zA-Z]{2}|$)" if value[0].isdigit() else r"^\S+", "", value)
        ]
    written = (form.format(each) for form in forms for each in numbers)
    return [
        w
        for w in dict.fromkeys(written)
        if w != value and (a := as_amount(w)) and a[2:] == amount[2:]
    ]


def _in_small_units(amount: Amount) -> tuple[Decimal, str]:
    times, unit = _SMALLER.get(amount.unit, (1, amount.unit))
    return amount.number * times, unit


def _amount(found: re.Match[str]) -> Amount:
    written = found["number"].lower()
    if written[0].isdigit():
        number = Decimal(re.sub(r"[^\d.]", "", re.sub(r",(?=\d\d?$)", ".", written))[:60])
    else:
        number = Decimal(_spelt(written))
    number *= _SCALES.get((found["scale"] or "").strip().lower(), 1)
    unit = (found["sign"] or found["unit"] or "").lower()
    unit = re.sub(
        r"^(?:u\.?s\.?(?=[ $])|[ac](?=\$)|business|work(?:ing)?|calendar|billable|paid) ?", "", unit
    )
    unit = unit.removesuffix("s") if len(unit) > 2 else unit
    if unit in _HUNDREDTHS:
        number, unit = number / 100, _HUNDREDTHS[unit]
    return Amount(*found.span(), number, _SIGNS.get(unit) or _SAME.get(unit, unit))


def _spelt(words: str) -> int:
    total = part = 0
    for word in re.split(r"[ -]", words):
        if word == "hundred":
            part = (part or 1) * 100
        elif word == "thousand":
            total, part = total + (part or 1) * 1000, 0
        else:
            part += _WORDS.get(word, word == "a")
    return total + part

"""Where a reply declares its answer in a box, a tag or a JSON field."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

_VALUE = r"""("(?:[^"\\]|\\.){0,999}"|'[^\n]{0,999}?'(?=\s*[,}])|\[[^\[\]]{0,999}\]|[\w.]+)"""
_FIELDS = [
    re.compile(rf"""["'](?:{keys})["']\s*:\s*{_VALUE}""", re.I)
    for keys in ("final[ _-]?answer", "answers?", "result|prediction|response|output")
]
_BOX = re.compile(
    r"\\(?:boxed|fbox)\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]{0,999}\}){0,999}\}){1,999})\}"
)
_TAG = re.compile(r"<(?:final_)?answer>([^<]{0,2000})</(?:final_)?answer>", re.I)
_LATEX = re.compile(r"\\[a-zA-Z]+|\\(?=[ ,;!])|[{}~$]")


class Declaration(NamedTuple):
    start: int
    end: int
    answer: str | None  # "" abstains, and None can't be read


def declarations(text: str) -> list[Declaration]:
    """Those of the first kind that the text has, with their answers as written."""
    kinds: list[tuple[re.Pattern[str], Callable[[str], str]]]
    kinds = [(_BOX, _without_latex), (_TAG, str.strip), *((field, _value) for field in _FIELDS)]
    for pattern, read in kinds:
        if found := [Declaration(*m.span(), read(m[1])) for m in pattern.finditer(text)]:
            return found
    return []


def _without_latex(text: str) -> str:
    return " ".join(_LATEX.sub(" ", text).replace("\\", "").split())


def _value(written: str) -> str:
    try:
        value = json.loads(written, strict=False)
    except (ValueError, RecursionError):
        return written.strip("[]'\" ")  # as Python prints a dict
    values = value if isinstance(value, list) else [value]
    return ", ".join(str(each) for each in values if each is not None).strip()

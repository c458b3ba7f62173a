"""Render the pages that people read. Each feature keeps its own in a folder named pages."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pydantic_core import to_json
from upath import UPath

from tcse.common import store

REPORT = ("metrics.json", "report.html")

_PACKAGE = Path(__file__).parents[1]
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&#!~$]")
_TABLE, _CELL = re.compile("<table>(.*?)</table>", re.DOTALL), re.compile(r"<t[dh]\b[^>]*")
_COLUMNS_ON_A_PHONE = 4
_LONGEST_SETTING = 2000  # characters


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)


def write_report(folder: UPath, figures: object, template: str, /, **values: Any) -> None:
    """metrics.json, and report.html beside it."""
    store.keep(folder / "metrics.json", to_json(figures, indent=2))
    store.keep(folder / "report.html", render(template, **values).encode())


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([_PACKAGE / "common" / "layout", _PACKAGE]),
        autoescape=lambda name: str(name).endswith((".html.jinja", ".xml.jinja")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"n": "{:,}".format, "md": as_markdown, "yaml": _yaml, "fenced": _fenced}
    environment.filters |= {"brief": _brief, "headings_in_cells": _headings_in_cells}
    return environment


def as_markdown(text: object) -> str:
    """Text that stays text in Markdown."""
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(str(text).split()))


def _yaml(values: dict[str, Any]) -> str:
    return yaml.safe_dump(values, sort_keys=False, allow_unicode=True, width=1000).strip()


def _brief(settings: dict[str, Any]) -> dict[str, Any]:
    """A catalogue takes thousands of lines."""
    long = [name for name, value in settings.items() if len(str(value)) > _LONGEST_SETTING]
    return settings | dict.fromkeys(long, "(too long to show)")


def _fenced(code: str, language: str) -> str:
    fence = "`" * max([2, *map(len, re.findall("`+", code))]) + "`"
    return f"{fence}{language}\n{code}\n{fence}"


def _headings_in_cells(page: str) -> Markup:
    """Name the column in each cell of a wide table, for narrow screens. Users' text is escaped by
    now, so every tag is a template's own."""

    def widened(table: re.Match[str]) -> str:
        heading_row, *rows = table[1].split("<tr>")[1:] or [""]
        headings = re.findall(r"<th\b[^>]*>([^<]*)", heading_row)
        if len(headings) <= _COLUMNS_ON_A_PHONE:
            return table[0]
        named = (_with_headings(row, iter(headings)) for row in rows)
        return f'<table class="wide">\n<tr>{"<tr>".join([heading_row, *named])}</table>'

    return Markup(_TABLE.sub(widened, str(page)))


def _with_headings(row: str, headings: Iterator[str]) -> str:
    return _CELL.sub(lambda cell: f'{cell[0]} data-heading="{next(headings, "").strip()}"', row)

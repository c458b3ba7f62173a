"""A file that is one document, in any format, as Markdown with its title and date."""

import json
import re
from importlib import import_module
from pathlib import PurePosixPath

from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError, first_line
from tcse.common.hashing import digest
from tcse.common.keys import work_key
from tcse.common.store import Work
from tcse.schemas.work import Article
from tcse.sources.documents.marks import Converted, without_marks
from tcse.time.documents import dateline
from tcse.time.periods import iso_start

MAX_DOCUMENT_BYTES = 50_000_000
# The module that converts each. Their libraries are imported only when they are needed.
CONVERTERS = {
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".xlsx", ".xlsm"), "sheets"),
    ".docx": "word",
    ".pdf": "pdf",
}

_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\r?\n(.{0,10000}?)\n\1 *\r?\n", re.DOTALL)
_NO_TITLE = re.compile(
    r"(?i)microsoft word - .*|.*\.\w{3,4}|\(?(?:untitled|anonymous)\b.*|word document"
)


def plain_document(name: str, text: str) -> Article:
    """Markdown or plain text. `name` is its file's, within the source."""
    matter = found[2] if (found := _FRONT_MATTER.match(text)) else ""
    title, date = (_field(matter, key) for key in ("title", "date"))
    return Article(title or title_of_file(name), text, date=date, file=name)


def converted_document(name: str, content: bytes, kept: UPath | None = None) -> Article:
    """`kept` is a folder in which conversions are reused. The `revision` names this one's."""
    if len(content) > MAX_DOCUMENT_BYTES:
        raise TcseError(f"{name} is too large: the limit is {MAX_DOCUMENT_BYTES // 10**6} MB")
    module = f"{__name__}.{CONVERTERS[PurePosixPath(name).suffix.lower()]}"
    key = work_key(module, files.sha256(content))

    def convert() -> bytes:
        try:
            return json.dumps(import_module(module).convert(content)).encode()
        except TcseError as error:
            raise TcseError(f"{name} {error}") from None
        except Exception as error:  # each library has errors of its own
            raise TcseError(
                f"{name} is damaged, or is not of its kind: {first_line(error)}"
            ) from error

    made = Work(kept / key).once(digest(key), convert) if kept else convert()
    return as_article(name, Converted(*json.loads(made)))._replace(revision=key)


def as_article(name: str, converted: Converted) -> Article:
    """A dateline counts for more than the file's properties, which a template may have set."""
    text, layout = without_marks(converted)
    title, stated = " ".join(converted.title.split()), dateline(text)
    return Article(
        title if title and not _NO_TITLE.fullmatch(title) else title_of_file(name),
        text,
        date=iso_start(stated.date) if stated else converted.date,
        file=name,
        layout=json.dumps(layout),
    )


def title_of_file(name: str) -> str:
    return PurePosixPath(name).stem.replace("_", " ").strip()


def _field(matter: str, key: str) -> str:
    """Only a plain value on the key's own line, in YAML or TOML."""
    found = re.search(rf"^{key} *[:=] *(?:([\"'])(.*)\1|([^|>\s].*?))\s*$", matter, re.M | re.I)
    return (found[2] or found[3] or "") if found else ""

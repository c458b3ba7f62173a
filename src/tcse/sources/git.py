"""The documents of a git repository, each with its history. Nothing of the repository's is run."""

import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from upath import UPath

from tcse.common.errors import TcseError
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article, Version
from tcse.sources.documents import CONVERTERS, MAX_DOCUMENT_BYTES
from tcse.sources.files import DOCUMENT_SUFFIXES, document_of
from tcse.sources.history import History
from tcse.sources.pieces import usable

# A repository's own settings may name programs, and a partial clone would fetch what it lacks.
_GIT = ["git", "--no-pager", "-c", "core.fsmonitor=", "-c", "protocol.allow=never"]
_LOG = (
    "log --first-parent -m -M40% -l0 --raw -z --no-abbrev --reverse --relative --no-show-signature "
    "--no-ext-diff --no-textconv --no-notes --root --format=%x01%cs%x20%s HEAD -- ."
).split()
_MOST_CONVERTED = 50  # versions of a file that needs converting


class _Change(NamedTuple):
    day: str
    note: str
    name: str
    blob: str  # empty if it was deleted


def check_repository(location: str) -> None:
    with _repository(location) as folder:
        _output(folder, "rev-parse", "--verify", "HEAD")


def read_repository(location: str, kept: UPath | None = None) -> Iterator[Article | Drop]:
    """What is committed on the current branch, under the given folder."""
    with _repository(location) as folder:
        changes = _changes(folder)
        command = [*_GIT, "-C", folder, "cat-file", "--batch"]
        with subprocess.Popen(command, stdin=-1, stdout=-1, env=_environment()) as git:
            assert git.stdin
            assert git.stdout
            for name in sorted(changes):
                if "/." not in f"/{name}" and name.lower().endswith(DOCUMENT_SUFFIXES):
                    yield from _document(changes[name], git.stdin, git.stdout, kept)


def _document(
    changes: list[_Change], ask: IO[bytes], answers: IO[bytes], kept: UPath | None
) -> Iterator[Article | Drop]:
    history, latest, name = History(), None, changes[-1].name
    is_converted = PurePosixPath(name).suffix.lower() in CONVERTERS
    for change in changes[-_MOST_CONVERTED:] if is_converted else changes:
        if not change.blob:
            latest = latest and latest._replace(text="")
            history.add(Version(change.day, "", change.note))
            continue
        try:
            latest = document_of(change.name, _blob(change, ask, answers), kept)
        except TcseError as error:
            if change is changes[-1]:
                yield Drop("articles", "unreadable_file", name, str(error))
                return
        else:
            history.add(Version(change.day, latest.text, change.note, change.name))
    if latest and (article := history.of(latest)) and (article.text or article.history):
        yield usable(article)


def _blob(change: _Change, ask: IO[bytes], answers: IO[bytes]) -> bytes:
    ask.write(f"{change.blob}\n".encode())
    ask.flush()
    size = answers.readline().rpartition(b" ")[2].strip()
    if not size.isdigit():
        raise TcseError(f"{change.name} is not in this clone")
    left, content = int(size) + 1, b""
    while left and (piece := answers.read(min(left, MAX_DOCUMENT_BYTES + 2))):
        left, content = left - len(piece), content or piece  # of a huge one, only the start
    return content[:-1]


def _changes(folder: str) -> dict[str, list[_Change]]:
    """By each file's last name."""
    files: dict[str, list[_Change]] = {}
    for commit in _output(folder, *_LOG).split("\x01")[1:]:
        heading, *rest = commit.split("\0")
        (day, _, note), fields, moves = heading.partition(" "), iter(rest), []
        for field in (field for field in map(str.strip, fields) if field.startswith(":")):
            _, mode, _, blob, status = field.split()
            old = next(fields)
            name = next(fields) if status[0] == "R" else old
            is_a_file = mode.startswith("100")  # and no link, submodule or deletion
            moves.append(("" if status == "A" else old, _Change(day, note, name, blob * is_a_file)))
        for old, change in _with_rewrites(moves):
            files[change.name] = [*files.pop(old or change.name, []), change]
    return files


def _with_rewrites(moves: list[tuple[str, _Change]]) -> list[tuple[str, _Change]]:
    """A file that is moved and rewrapped at once looks to git like one deleted and one added."""
    alike = defaultdict(list)
    for old, change in moves:
        is_added_or_deleted = not old or not change.blob
        key = PurePosixPath(change.name).name if is_added_or_deleted else f"/{change.name}"
        alike[key].append((old, change))
    joined = []
    for group in map(sorted, alike.values()):
        is_a_move = len(group) == 2 and not group[0][0] and group[1][0]
        joined += [(group[1][0], group[0][1])] if is_a_move else group
    return joined


@contextmanager
def _repository(location: str) -> Iterator[str]:
    path = Path(location).expanduser().absolute()
    if path.is_dir():
        yield str(path)
    elif path.is_file():
        with TemporaryDirectory(prefix="tcse-") as clone:
            _output(clone, "-c", "protocol.file.allow=always", "clone", "--bare", str(path), ".")
            yield clone
    else:
        raise TcseError(f"git:{location} is no folder or bundle on this machine: clone it first")


def _output(folder: str, *arguments: str) -> str:
    with suppress(FileNotFoundError):
        done = subprocess.run(
            [*_GIT, "-C", folder, *arguments], capture_output=True, env=_environment(), check=False
        )
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise TcseError(f"git can't read the history in {folder}: {cause}")
        return done.stdout.decode(errors="replace")
    raise TcseError("a git: source needs git, which is not installed")


def _environment() -> dict[str, str]:
    """In a hook, GIT_DIR would name another repository."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in ("GIT_DIR", "GIT_WORK_TREE")
    }
    return kept | {"GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0"}

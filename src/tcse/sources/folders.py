"""The files that a path, a folder or a pattern stands for, and why some hold no articles."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from upath import UPath

from tcse.common.errors import TcseError, first_line
from tcse.common.locations import PRIVATE, is_on_the_web, locate
from tcse.schemas.manifest import POINTER
from tcse.sources.documents import CONVERTERS
from tcse.sources.downloads import timeqa_file
from tcse.sources.streams import inner_name

PROSE_SUFFIXES = (".md", ".markdown", ".mdx", ".rst", ".adoc", ".wiki", ".text")

_DOCUMENTS = (".txt", *PROSE_SUFFIXES, *CONVERTERS)
_INDEX = re.compile(r"multistream-index\d*\.txt", re.IGNORECASE)
_METADATA = re.compile(r"(?:^|/)dataset_(?:infos?|dict)\.json$")
_CARD = "describes the data beside it"
_NOTES = re.compile(r"(?:readme|licen[cs]e)(?:\.\w+)?", re.IGNORECASE)
_IN_A_HOME = re.compile(
    r"(?:^|/)(?:releases/\d{8}T\d{6}Z-[0-9a-f-]{8,13}"
    r"|work/(?:[a-z]+/[0-9a-f]{24}|runs/\d{10}-[0-9a-f]{8}|unannounced))(?:/|$)"
)


class SourceFile(NamedTuple):
    path: UPath
    name: str = ""  # within its folder. If the user named the file, it has none, and must be read
    passed_over: str = ""  # why, if its name tells that it holds no articles


def list_files(source: str, contact: str = "") -> list[SourceFile]:
    """In a fixed order. What tcse itself wrote in a folder is not listed."""
    prefix, _, name = source.partition(":")
    is_timeqa = name and prefix.lower() == "timeqa"
    path = locate(str(timeqa_file(name)) if is_timeqa else source, contact)
    try:
        if is_on_the_web(path):  # reading it will tell what is wrong
            return [SourceFile(path)]
        if "*" in source and not path.exists():
            root = next(parent for parent in path.parents if "*" not in parent.path)
            names = [match[len(root.path) :].lstrip("/") for match in path.fs.glob(path.path)]
            names = [name for name in names if not (root / name).is_dir()]
        elif path.fs.info(path.path)["type"] == "file" or path.is_file():
            if _INDEX.search(path.name):
                raise TcseError(f"{source} is the index of a dump: give the dump itself")
            return [SourceFile(path)]
        else:
            root, names = path, list(_names_under(path))
    except TcseError:
        raise
    except Exception as error:  # each file system has errors of its own
        if isinstance(error, FileNotFoundError) and not error.__cause__:
            raise TcseError(f"no such file or folder: {source}") from None
        raise TcseError(f"can't read {source}: {first_line(error)}") from error
    if not (names := sorted(name for name in names if not _is_ours(root, name))):
        raise TcseError(f"{source} holds no files")
    kept = [SourceFile(root / name, name, _why_not(name)) for name in names]
    # Among documents a README is one more. Beside data alone, it is the data's card.
    others = [f.path for f in kept if not f.passed_over and not _NOTES.fullmatch(f.path.name)]
    if not others or any(inner_name(p).lower().endswith(_DOCUMENTS) for p in others):
        return kept
    return [f._replace(passed_over=_CARD) if _NOTES.fullmatch(f.path.name) else f for f in kept]


def _names_under(folder: UPath, above: str = "") -> Iterator[str]:
    """A hidden folder, or one that is closed to the user, is listed like a file."""
    listed = {each["name"].rstrip("/"): each for each in folder.fs.ls(folder.path, detail=True)}
    listed.pop(folder.path.rstrip("/"), None)  # an object store's marker of the folder
    types = {name.rpartition("/")[2]: each["type"] for name, each in listed.items()}
    for name, kind in types.items():
        if PRIVATE in types and (folder / PRIVATE / f"{name}.receipt").exists():
            continue
        if kind != "directory" or name.startswith(".") or _IN_A_HOME.search(above + name):
            yield above + name
            continue
        try:
            yield from _names_under(folder / name, f"{above}{name}/")
        except PermissionError:
            yield above + name


def _is_ours(root: UPath, name: str) -> bool:
    if name.rpartition("/")[2] == POINTER:
        return ((root / name).parent / "releases").is_dir()
    return PRIVATE in name.split("/") or bool(_IN_A_HOME.search(name))


def _why_not(name: str) -> str:
    if name.startswith(".") or "/." in name:
        return "is hidden"
    if _INDEX.search(name):
        return "is the index of a dump"
    return _CARD if _METADATA.search(name) else ""

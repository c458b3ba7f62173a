"""Titles as they are published, and when two are the same."""

import re
import unicodedata
from pathlib import PureWindowsPath
from typing import Literal
from urllib.parse import unquote

# But not "/dev/null", on which Wikipedia has an article.
_PATH = re.compile(r"file:/|[a-z]:[\\/]|\\\\|~/|/(?:home|users)/|/.*\.\w{1,8}$", re.IGNORECASE)


def without_folders(title: str) -> str:
    """Tools that load documents often give a file's whole path as its title."""
    return PureWindowsPath(unquote(title)).stem.replace("_", " ") if _PATH.match(title) else title


def title_key(title: str, form: Literal["NFC", "NFKC"] = "NFKC") -> str:
    """The same for "Ada_Lovelace", "ada lovelace" and "Ada%20Lovelace", in any Unicode form."""
    return " ".join(
        unicodedata.normalize(form, unquote(title)).replace("_", " ").casefold().split()
    )

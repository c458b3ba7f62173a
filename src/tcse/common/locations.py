"""Paths and URLs as users type them."""

import os
import re
from importlib.metadata import version
from pathlib import Path, PurePath
from typing import Any

from upath import UPath

from tcse.common.cache import cache_root
from tcse.common.errors import TcseError, first_line, without_secrets
from tcse.common.hashing import digest

PRIVATE = ".tcse"  # in any folder that tcse writes to: receipts, locks and checkpoints

_CONTACT = re.compile(r"[\w.+-]@[\w-]+\.\w|(?:https?://|www\.)[\w-]+\.\w|\.[a-z]{2,6}/\w")


def locate(location: str, contact: str = "") -> UPath:
    """A URL as it is, or a local path made absolute so that every worker finds it."""
    try:
        if "://" not in location or location.startswith("file://"):
            return UPath(location.removeprefix("file://"), protocol="").expanduser().absolute()
        path: UPath = UPath(location, **(_web_options(contact) if is_on_the_web(location) else {}))
        _ = path.fs  # fails now if the protocol's package is missing
    except (ImportError, ValueError) as error:
        raise TcseError(f"can't open {location}: {first_line(error)}") from error
    return path


def is_on_the_web(location: object) -> bool:
    return str(location).lower().startswith(("http://", "https://"))


def private_folder(home: UPath) -> UPath:
    """Where a home's private text is kept, which is on this machine wherever the home is."""
    if isinstance(home, Path):
        return home / PRIVATE
    return locate(str(cache_root() / "homes" / digest(without_secrets(str(home)).rstrip("/"))))


def read_contact(given: str = "") -> str:
    contact = " ".join((given or os.environ.get("TCSE_CONTACT", "")).split())
    if contact and not (_CONTACT.search(contact) and contact.isascii() and contact.isprintable()):
        raise TcseError(
            f"the contact {contact!r} is no email address or URL in ASCII, which Wikimedia "
            "asks for: change --contact, TCSE_CONTACT or the setting wikipedia.contact"
        )
    return contact


def user_agent(contact: str = "") -> str:
    """In the form that Wikimedia asks for: the program, its version and its operator."""
    contact = read_contact(contact)
    return f"tcse/{version('tcse')}" + (f" ({contact})" if contact else "")


def _web_options(contact: str) -> dict[str, Any]:
    from aiohttp import ClientTimeout

    # aiohttp's own limit is five minutes for a whole reply, and a dump takes hours.
    timeout = ClientTimeout(total=None, sock_connect=30, sock_read=300)
    headers = {"User-Agent": user_agent(contact)}
    return {"client_kwargs": {"headers": headers, "timeout": timeout, "trust_env": True}}


def public_name(location: object) -> str:
    """A file's name for a release, a model or a report: no folders and no secrets."""
    text = without_secrets(str(location))
    is_public = text.lower().startswith(("hf://", "timeqa:"))
    return text if is_public else PurePath(text.rpartition("://")[2]).name or text

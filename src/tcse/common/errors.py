"""The error that users are meant to read, and text that is safe to show."""

import re

_PASSWORD = re.compile(r"(?<=://)(?:[^\s/@:]*:[^\s?]{0,500}|[^\s/?]{0,500})@")
_QUERY = re.compile(r"(://[^\s?]{0,2000})\?[^\s'\"]*[^\s'\":,.;)]")


class TcseError(Exception):
    """Bad input or an unusable environment. The message is one line that names the cause."""

    def __init__(self, message: str = "") -> None:
        super().__init__(without_secrets(message))


class GateFailed(TcseError):
    """A system was measured, and is worse than the user allows."""


def without_secrets(text: str) -> str:
    """Take the user, the password and the query, which may be signed, out of every URL."""
    return _QUERY.sub(r"\1", _PASSWORD.sub("", text))


def first_line(error: BaseException) -> str:
    """A library's error as a phrase for one of our messages."""
    lines = str(error).strip().splitlines()
    return without_secrets(lines[0]) if lines else type(error).__name__

"""Which key a server is sent. OpenAI's client would send every OPENAI_* value to any server."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

from tcse.common.errors import TcseError

OPENAI_KEY, OTHER_KEY = "OPENAI_API_KEY", "TCSE_API_KEY"

_OPENAI_HOST = re.compile(r"(?:[a-z0-9-]+\.)*api\.openai\.com")  # such as eu.api.openai.com
_HTTP_HEADER = re.compile(r"host|accept.*|connection|content-.*|user-agent|cookie|authorization")


def key_variable(url: str) -> str:
    """Another port or scheme is another server, even on the host of OPENAI_BASE_URL."""
    scheme, host, _ = origin = _origin(url)
    is_openai = scheme == "https" and _OPENAI_HOST.fullmatch(host)
    is_named = host and origin == _origin(os.environ.get("OPENAI_BASE_URL", ""))
    return OPENAI_KEY if is_openai or is_named else OTHER_KEY


def read_key(variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise TcseError(f"{variable} holds a character that no key has")
    return key


def drop_openai_headers(request: Any) -> None:
    """Keep the organisation, the project and OPENAI_CUSTOM_HEADERS from other servers.

    This sees each step of a redirect too, where the client itself drops only the key.
    """
    if key_variable(str(request.url)) != OPENAI_KEY:
        for name in list(request.headers):
            if not _HTTP_HEADER.fullmatch(name):
                del request.headers[name]


def _origin(url: str) -> tuple[str, str, int]:
    try:
        parts = urlsplit(url.strip())
        port = parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        return "", "", 0
    return parts.scheme, parts.hostname or "", port

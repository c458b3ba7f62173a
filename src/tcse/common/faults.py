"""Tell a fault that may pass from one that will come again."""

import errno
import sys

# s3fs gives the first two for a store's 503 and 500.
_PASSING = "EBUSY EREMOTEIO EIO EAGAIN ESTALE ENETDOWN ENETUNREACH EHOSTUNREACH".split()
_NETWORK_ERRORS = {
    "aiohttp": ("ClientConnectionError", "ClientPayloadError"),
    "botocore.exceptions": ("ConnectionError", "HTTPClientError", "IncompleteReadError"),
}


def is_transient(error: BaseException | None) -> bool:
    """Whether a file system's connection or server failed, in this error or in its causes."""
    network = tuple(
        getattr(sys.modules[module], name)
        for module, names in _NETWORK_ERRORS.items()
        if module in sys.modules
        for name in names
    )
    # Wikipedia's client and a language model's have made their own retries.
    while error and not type(error).__module__.startswith(("httpx", "openai")):
        response = getattr(error, "response", None)  # the Hub's errors have one
        status = getattr(error, "status", None) or getattr(response, "status_code", None)
        if (
            isinstance(error, (ConnectionError, TimeoutError, *network))
            or errno.errorcode.get(getattr(error, "errno", None) or 0) in _PASSING
            or (isinstance(status, int) and (status in (408, 429) or status >= 500))
        ):
            return True
        error = error.__cause__
    return False

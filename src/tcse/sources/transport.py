"""The HTTP layer under Wikipedia-API: our endpoint, a rate limit, and retries that it lacks."""

import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import httpx

from tcse.common.errors import TcseError, first_line
from tcse.schemas.settings import WikipediaSettings

log = logging.getLogger(__name__)

_WIKIMEDIA_PER_MINUTE = 200
_LONGEST_BACKOFF, _LONGEST_WAIT = 120, 3600


class ApiFailure(Exception):
    def __init__(self, cause: str, may_pass: bool = True) -> None:
        super().__init__(cause)
        self.may_pass = may_pass


class PoliteTransport(httpx.BaseTransport):
    """Requests go one at a time from one process, so no number of workers can pass the limit."""

    def __init__(self, settings: WikipediaSettings) -> None:
        self._endpoint = httpx.URL(settings.endpoint)
        rate = settings.requests_per_minute
        if self._endpoint.host.endswith(".wikipedia.org"):
            rate = min(rate, _WIKIMEDIA_PER_MINUTE)
        self._interval, self._next_at = 60 / rate, 0.0
        self._client = httpx.Client(timeout=30, follow_redirects=True)
        self._attempts = settings.attempts
        self.last_reply: dict[str, Any] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self.last_reply = self.ask(request.url.params, request.headers["User-Agent"])
        return httpx.Response(200, json=self.last_reply)

    def ask(self, query: Mapping[str, str], agent: str) -> dict[str, Any]:
        for attempt in range(1, self._attempts):
            try:
                return self._get(query, agent)
            except ApiFailure as failure:
                if not failure.may_pass:
                    raise
                self._hold(min(_LONGEST_BACKOFF, self._interval * 2.0**attempt))
        return self._get(query, agent)

    def close(self) -> None:
        self._client.close()

    def _hold(self, seconds: float) -> None:
        """Keep the next request back, whichever page it is for."""
        self._next_at = max(self._next_at, time.monotonic() + seconds)

    def _obey(self, retry_after: str) -> None:
        """The header is a number of seconds, or a date."""
        seconds = float(retry_after) if retry_after.isdecimal() else 0.0
        with suppress(ValueError, OverflowError):
            seconds = seconds or parsedate_to_datetime(retry_after).timestamp() - time.time()
        asked = f"{self._endpoint.host} asks for a pause of {seconds:,.0f} seconds"
        if seconds > _LONGEST_WAIT:
            raise TcseError(f"{asked}: run again after that to resume")
        if seconds > _LONGEST_BACKOFF:
            log.warning("%s, so the run waits", asked)
        self._hold(seconds)

    def _get(self, query: Mapping[str, str], agent: str) -> dict[str, Any]:
        time.sleep(max(0.0, self._next_at - time.monotonic()))
        self._next_at = time.monotonic() + self._interval
        try:
            response = self._client.get(
                self._endpoint.copy_merge_params(query), headers={"User-Agent": agent}
            )
        except httpx.RequestError as error:
            raise ApiFailure(f"connection failed: {first_line(error)}") from error
        self._obey(response.headers.get("Retry-After", ""))
        if (status := response.status_code) != 200:
            raise ApiFailure(f"HTTP {status}", status in (408, 429) or status >= 500)
        try:
            reply = response.json()
        except ValueError:
            raise ApiFailure("the reply is not JSON") from None
        if not isinstance(reply, dict) or "query" not in reply:
            raise ApiFailure(f"API error: {str(reply)[:200]}")
        return reply

"""A system behind an OpenAI-style chat API, or a plain JSON one. The client retries."""

import json
import logging
import re
from collections.abc import Iterator, Mapping
from multiprocessing.pool import ThreadPool
from typing import Any

import openai

from tcse.common.errors import TcseError, without_secrets
from tcse.readers.llm import credentials
from tcse.readers.llm.truncation import TruncationCheck
from tcse.schemas.llm import Chat, Keep, LlmReply, LlmSettings, message_text
from tcse.scoring.responses import field_of, retrieved_in

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 10
_SHORTEST_SECRET = 8  # servers without keys are given words such as "none"
_FAILURES_IN_A_ROW = 12
_ABOUT_ONE_PROMPT = (400, 413, 422)
_FEWEST_TOKENS = 16  # some servers refuse a lower limit on a reply
_KEY_ADVICE = {
    credentials.OPENAI_KEY: f"check {credentials.OPENAI_KEY}",
    credentials.OTHER_KEY: f"put this server's key in {credentials.OTHER_KEY}, since "
    f"{credentials.OPENAI_KEY} goes only to OpenAI and to the server of OPENAI_BASE_URL",
}
_URL_ADVICE = {
    404: "check the model's name, and that the URL ends in /v1",
    405: "check that the URL ends in /v1",
}
_JSON_ADVICE = dict.fromkeys((404, 405), "give the whole URL to which a question is posted")
_WAS_CUT = (
    "the server cut the prompt short: raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH)"
)
_NOT_TAKEN = re.compile(
    r"support|deprecat|unknown|unrecogni|not (?:allowed|permitted)|max_completion_tokens", re.I
)


class Endpoint:
    def __init__(self, model: str, settings: LlmSettings) -> None:
        variable = credentials.key_variable(settings.endpoint)
        self._model, self._settings, self._key = model, settings, credentials.read_key(variable)
        url_advice = _JSON_ADVICE if settings.question_field else _URL_ADVICE
        self._advice = url_advice | dict.fromkeys((401, 403), _KEY_ADVICE[variable])
        self._refused: set[str] = set()  # of the fields that we add to a request
        self._truncation = TruncationCheck(self._count_tokens)
        key = self._key or "none"
        # This takes the place of a key in OPENAI_CUSTOM_HEADERS.
        headers = {"Authorization": f"Bearer {key}"} if variable == credentials.OTHER_KEY else {}
        self._client = openai.OpenAI(
            base_url=settings.base_url,
            api_key=key,
            default_headers=headers,
            http_client=openai.DefaultHttpxClient(
                event_hooks={"request": [credentials.drop_openai_headers]}
            ),
            max_retries=settings.attempts - 1,
            timeout=openai.Timeout(settings.timeout, connect=_CONNECT_SECONDS),
        )

    def ask(self, chats: Mapping[str, Chat], keep: Keep) -> Iterator[int]:
        """Each thread keeps its reply before it asks for the next. This yields its progress."""

        def ask_one(name: str) -> str:
            reply, is_outage = self._ask(name, chats[name])
            keep([reply])
            return reply.failure if is_outage else ""

        # Unlike an executor's, these threads don't hold up the exit after Ctrl-C.
        with self._client, ThreadPool(self._settings.concurrency) as pool:
            self._check_reachable()
            in_a_row = 0
            # Like prompts go together, for the server's cache.
            for failure in pool.imap_unordered(ask_one, sorted(chats, key=lambda n: str(chats[n]))):
                in_a_row = in_a_row + 1 if failure else 0
                if in_a_row == _FAILURES_IN_A_ROW:
                    raise TcseError(
                        f"{in_a_row} requests in a row to {self._settings.endpoint} failed "
                        f"({failure}); the same command goes on from the replies so far"
                    )
                yield 1

    def _check_reachable(self) -> None:
        """A mistyped address is told at once, and not after every retry."""
        try:
            self._client.with_options(max_retries=0, timeout=_CONNECT_SECONDS).get(
                "/models", cast_to=bytes
            )
        except openai.APIError as error:
            if type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout"):
                raise TcseError(
                    f"can't reach {self._settings.endpoint}: {self._printable(error.__cause__)}"
                ) from None

    def _ask(self, name: str, chat: Chat) -> tuple[LlmReply, bool]:
        """The reply, and whether it failed for a cause other than its own prompt."""
        try:
            if self._settings.question_field:
                return self._post(name, chat[-1]["content"]), False
            response = self._complete(chat, self._refused)
            choice = response.choices[0]
            text, reason = message_text(choice.message.content).strip(), choice.finish_reason
        except openai.APIStatusError as error:
            body = error.body.get("message") if isinstance(error.body, dict) else None
            cause = (
                f"HTTP {error.status_code}: {self._printable(body or error.body or 'no message')}"
            )
            if advice := self._advice.get(error.status_code):
                raise TcseError(f"{self._settings.endpoint} gave {cause}; {advice}") from None
            return LlmReply(name, failure=cause), error.status_code not in _ABOUT_ONE_PROMPT
        except openai.APIError as error:
            return LlmReply(name, failure=self._printable(error)), True
        except (AttributeError, LookupError, TypeError, ValueError):
            wanted = "JSON" if self._settings.question_field else "a chat completion"
            return LlmReply(name, failure=f"the response is not {wanted}"), True
        if reason in ("content_filter", "error", "abort"):
            return LlmReply(name, failure=f"the server ended the reply with {reason}"), False
        if self._truncation.was_cut(chat, _prompt_tokens(response)):
            return LlmReply(name, failure=_WAS_CUT), False
        reply = self._reply(name, text, response.to_dict(warnings=False))
        return reply._replace(is_cut_off=reason == "length"), False

    def _post(self, name: str, question: str) -> LlmReply:
        settings = self._settings
        body = _with_field(settings.request, settings.question_field, question)
        content = self._client.post(settings.endpoint, body=body, cast_to=bytes)
        response = json.loads(content)
        text = field_of(response, settings.answer_field) if settings.answer_field else response
        if not isinstance(text, str | int | float):
            fields = self._printable(", ".join(response)) if isinstance(response, dict) else "none"
            cause = f"no text at {settings.answer_field!r} (--answer-field); its fields: {fields}"
            return LlmReply(name, failure=f"the response has {cause}")
        return self._reply(name, str(text).strip(), response)

    def _reply(self, name: str, text: str, response: Any) -> LlmReply:
        passages = map(self._without_key, retrieved_in(response, self._settings.passages_field))
        return LlmReply(name, self._without_key(text), retrieved=list(passages))

    def _complete(self, chat: Any, refused: set[str]) -> Any:
        """Many reasoning models refuse two fields on which other servers rely. An error may name a
        field by chance, so the field stays out of later requests only if leaving it out helps."""
        fields = self._fields(refused, self._settings.max_tokens)
        try:
            return self._client.chat.completions.create(
                model=self._model, messages=chat, extra_body=fields
            )
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            ours = fields.keys() - self._settings.request.keys()
            if not (blamed := ours & _fields_blamed(str(error.body))):
                raise
        response = self._complete(chat, refused | blamed)
        if "temperature" in blamed - self._refused:
            log.warning("%s takes no temperature of 0, so its replies may vary", self._model)
        self._refused = self._refused | blamed
        return response

    def _fields(self, refused: set[str], max_tokens: int) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        greedy = {} if "temperature" in refused else {"temperature": 0}
        return greedy | {limit: max_tokens} | self._settings.request

    def _count_tokens(self, chat: Any) -> int:
        try:
            response = self._client.with_options(max_retries=1).chat.completions.create(
                model=self._model,
                messages=chat,
                extra_body=self._fields(self._refused, _FEWEST_TOKENS),
            )
        except (openai.APIError, ValueError):
            return 0
        return _prompt_tokens(response)

    def _printable(self, cause: object) -> str:
        return without_secrets(" ".join(self._without_key(str(cause)).split())[:300])

    def _without_key(self, text: str) -> str:
        """A server may quote the key. A lone surrogate, which JSON allows, couldn't be saved."""
        text = text.encode(errors="replace").decode()
        return text.replace(self._key, "[key]") if len(self._key) >= _SHORTEST_SECRET else text


def _with_field(body: dict[str, Any], path: str, value: str) -> dict[str, Any]:
    name, _, rest = path.partition(".")
    return body | {name: _with_field(body.get(name, {}), rest, value) if rest else value}


def _fields_blamed(error: str) -> set[str]:
    """Servers word this in many ways. A `max_tokens` that is only too high is not refused."""
    named = set(re.findall("temperature|max_tokens", error.lower()))
    return named if _NOT_TAKEN.search(error) else named - {"max_tokens"}


def _prompt_tokens(response: Any) -> int:
    """0 if the server doesn't say. Some leave out the tokens that they had in their cache."""
    usage = getattr(response, "usage", None)
    tokens = getattr(usage, "prompt_tokens", 0)
    cached = getattr(getattr(usage, "prompt_tokens_details", None), "cached_tokens", 0)
    if not isinstance(tokens, int):
        return 0
    return tokens + cached if isinstance(cached, int) and cached > tokens else tokens

"""How a language model is asked: its prompt, its settings and its replies."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from tcse.schemas.settings import Settings

NO_ANSWER = "unanswerable"
# What many questions share comes first, since a model can then reuse its work on that.
PROMPT = (
    "Answer the question from the passage alone. Reply with only the answer, in the passage's "
    f'words. If the passage has no answer for the time in the question, reply "{NO_ANSWER}".\n\n'
    "Passage: {context}\n\nQuestion: {question}"
)

Chat = list[dict[str, str]]

_SLOT = re.compile(r"\{(context|question)\}")
_OURS = ("model", "messages", "stream", "n", "max_tokens", "max_completion_tokens")


def user_turn(question: str, context: str, prompt: str = PROMPT) -> Chat:
    """Any other brace stays as it is, in the prompt and in what is put into it."""
    texts = {"question": question, "context": context}
    return [{"role": "user", "content": _SLOT.sub(lambda slot: texts[slot[1]], prompt)}]


def assistant_turn(answer: str) -> Chat:
    return [{"role": "assistant", "content": answer or NO_ANSWER}]


def message_text(content: Any) -> str:
    """A message's content may be a list of blocks, with the reasoning in blocks of other types."""
    if isinstance(content, dict):
        is_text = content.get("type", "text") in ("text", "output_text")
        content = content.get("text") if is_text and not content.get("thought") else ""
    if isinstance(content, list | tuple):
        return "".join(map(message_text, content))
    if not isinstance(content, str | None):
        raise TypeError(f"a reply is a string or a list of messages, not {type(content).__name__}")
    return content or ""


class LlmReply(NamedTuple):
    request: str  # a digest of the chat
    text: str = ""
    is_cut_off: bool = False
    failure: str = ""  # why there is no text
    retrieved: Sequence[str] = ()


Keep = Callable[[Sequence[LlmReply]], None]


class LlmSettings(Settings):
    """For a causal model on this machine, or any model behind an endpoint."""

    INERT = frozenset({"concurrency", "attempts", "timeout"})

    endpoint: str = Field(
        "", description="The base URL of an OpenAI-style API, such as http://localhost:8000/v1."
    )
    question_field: str = Field(
        "", description="Makes it a plain JSON endpoint, which takes the question in this field."
    )
    answer_field: str = Field("answer", description="Where its reply is, such as data.0.text.")
    passages_field: str = Field(
        "", description="Where a response has what was retrieved, if not under a usual name."
    )
    prompt: str = Field(PROMPT, description="A template with {question}, and any {context}.")
    examples: int = Field(0, ge=0, le=64, description="Solved rows of the train split to show.")
    max_tokens: int = Field(1024, ge=1, description="In a reply, with its reasoning.")
    request: dict[str, Any] = Field(
        {}, description="More fields for each request, such as temperature or reasoning_effort."
    )
    concurrency: int = Field(4, ge=1, le=256, description="Requests at a time.")
    attempts: int = Field(8, ge=1, le=100, description="At each request.")
    timeout: float = Field(600, gt=0, le=86_400, description="Seconds to wait for a reply.")

    @field_validator("endpoint")
    @classmethod
    def _is_a_plain_url(cls, endpoint: str) -> str:
        if not (endpoint := endpoint.strip()):
            return endpoint
        if "@" in endpoint or "?" in endpoint:
            raise ValueError("it may hold no password or query: put the key in TCSE_API_KEY")
        url = urlsplit(endpoint)
        if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
            raise ValueError("expected a URL such as http://localhost:8000/v1")
        return endpoint

    @field_validator("prompt")
    @classmethod
    def _has_its_slots(cls, prompt: str) -> str:
        if "{question}" not in prompt:
            raise ValueError("it has no {question}")
        return prompt

    @model_validator(mode="after")
    def _suits_its_endpoint(self) -> Self:
        if self.question_field and (self.examples or not self.endpoint):
            raise ValueError("question_field needs an endpoint, and takes no examples")
        if not self.question_field:
            if taken := [name for name in _OURS if name in self.request]:
                raise ValueError(f"tcse sets {taken[0]} itself")
            if self.answer_field != "answer":
                raise ValueError("answer_field needs question_field")
        return self

    @property
    def base_url(self) -> str:
        return self.endpoint.rstrip("/").removesuffix("/chat/completions")

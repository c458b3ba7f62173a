"""Notice that a server has cut a prompt to its context length, as Ollama does without a word.

A low count of tokens proves nothing, since a cache or a good tokenizer gives one too. But a cut
drops the start of a chat, so words that are added there leave the count of a cut one as it was.
"""

import re
from collections.abc import Callable
from functools import cached_property
from uuid import uuid4

from tcse.schemas.llm import Chat

_PIECE = re.compile(r"\w+|[^\w\s]")  # few tokenizers make less than a token of each
_LONG = 500  # tokens; from here on even a plausible count may be a server's limit
_LEAST_LIMIT = 32


class TruncationCheck:
    """`count_tokens` has the server count a chat, and gives 0 if it won't."""

    def __init__(self, count_tokens: Callable[[Chat], int]) -> None:
        self._count_tokens = count_tokens
        self._limits: set[int] = set()  # the counts of prompts that were cut
        self._made_up: set[int] = set()
        self._longest_whole = (0, 0)  # its pieces and its tokens

    def was_cut(self, chat: Chat, tokens: int) -> bool:
        """`tokens` is the prompt's size in the response's `usage`, or 0 if there was none."""
        if tokens < _LEAST_LIMIT or tokens in self._made_up:
            return False
        pieces = sum(len(_PIECE.findall(message["content"])) for message in chat)
        fits = pieces <= self._longest_whole[0] and tokens <= self._longest_whole[1]
        if tokens not in self._limits and (fits or pieces <= tokens < _LONG):
            return False
        # New words each time, which no cache has seen.
        first = chat[0] | {"content": f"{uuid4()} is this request.\n\n{chat[0]['content']}"}
        if not (padded := self._count_tokens([first, *chat[1:]])):
            return tokens in self._limits or tokens < pieces / 2  # which no tokenizer reaches
        if padded > tokens:
            self._longest_whole = max(self._longest_whole, (pieces, padded))
        if padded != tokens:
            return False
        is_cut = tokens > self._least_count
        (self._limits if is_cut else self._made_up).add(tokens)
        return is_cut

    @cached_property
    def _least_count(self) -> int:
        """Some servers give one made-up count for every prompt."""
        return self._count_tokens([{"role": "user", "content": "Hi"}])

"""Put questions to a language model, and keep its replies until the last has come."""

import json
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from upath import UPath

from tcse.common import store
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.hub import Model
from tcse.common.keys import work_key
from tcse.common.locations import PRIVATE
from tcse.common.progress import Listener, Meter
from tcse.release.release import Release
from tcse.schemas.llm import Chat, LlmReply, assistant_turn, user_turn
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.scores import Prediction, Question
from tcse.scoring.data import sample_release

log = logging.getLogger(__name__)

_POOL = 40  # rows sampled for each example, among which to find unlike ones


def is_causal(config: Mapping[str, Any]) -> bool:
    return any(c.endswith(("CausalLM", "LMHeadModel")) for c in config.get("architectures") or ())


def choose_examples(
    release: Release | None, settings: EvaluateSettings, tested: Sequence[Question]
) -> list[Question]:
    """Rows of the train split on other templates than the tested ones. If the split has
    unanswerable rows, every second example is one."""
    if not (count := settings.llm.examples):
        return []
    if not release:
        raise TcseError("examples come from a release's train split: put your own in the prompt")
    pool = sample_release(release, "train", _POOL * count, settings.seed)
    pool.sort(key=lambda question: digest(settings.seed, "example", question.id))
    used, chosen = {question.group for question in tested}, list[Question]()
    for number in range(count):
        if not (left := [question for question in pool if question.group not in used]):
            raise TcseError(f"the train split has only {number} untested templates for examples")
        chosen.append(next((q for q in left if bool(q.answers) != number % 2), left[0]))
        used.add(chosen[-1].group)
    return chosen


class LanguageModel:
    """Its predictions hold replies that are yet to be read."""

    def __init__(
        self, model: Model, settings: EvaluateSettings, examples: Sequence[Question], out: UPath
    ) -> None:
        self._model, self._settings, llm = model, settings, settings.llm
        self._shown = [
            message
            for each in examples
            for message in user_turn(each.question, each.context, settings.prompt)
            + assistant_turn("".join(each.answers[:1]))
        ]
        if llm.endpoint:  # the request alone decides the reply, so an upgrade of ours costs nothing
            self._key = digest(llm.endpoint, model.name, json.dumps(llm.shaping(), sort_keys=True))
        else:
            self._key = work_key("tcse.readers.llm.local", model.revision, settings.precision)
        self._unfinished = out / PRIVATE / "replies"

    def answer(self, questions: Sequence[Question], listener: Listener) -> list[Prediction]:
        """Kept replies only resume a run that stopped: the model behind a name may change."""
        llm, prompt = self._settings.llm, self._settings.prompt
        asked = [self._shown + user_turn(q.question, q.context, prompt) for q in questions]
        names = [digest(json.dumps(chat)) for chat in asked]
        work = store.Work(self._unfinished / digest(self._key, llm.max_tokens, *names))
        replies = {reply.request: reply for reply in work.records(LlmReply)}
        waiting = {n: chat for n, chat in zip(names, asked, strict=True) if n not in replies}
        if kept := sum(name in replies for name in names):
            log.info("%s: resuming, with %s replies", self._model.public_name, f"{kept:,}")
        if waiting:
            replies |= self._ask(waiting, work, listener)
        work.clear()
        causes = Counter(replies[name].failure for name in names)
        if "" not in causes:
            cause = causes.most_common(1)[0][0]
            raise TcseError(f"{self._model.public_name} replied to no question: {cause}")
        for cause, count in causes.most_common(4):
            if cause:
                log.warning("%d requests failed: %s", count, cause)
        if any(replies[name].is_cut_off for name in names):
            log.info(
                "Some replies reached llm.max_tokens (%d), which can be raised", llm.max_tokens
            )
        return [_unread(q, replies[name]) for q, name in zip(questions, names, strict=True)]

    def _ask(
        self, chats: Mapping[str, Chat], work: store.Work, listener: Listener
    ) -> dict[str, LlmReply]:
        backend, replies = self._backend(), dict[str, LlmReply]()
        meter = Meter(self._model.public_name, "replies", len(chats), listener)

        def keep(new: Sequence[LlmReply]) -> None:
            if given := [reply for reply in new if not reply.failure]:
                work.add(LlmReply, given)
            replies.update({reply.request: reply for reply in new})

        for count in backend.ask(chats, keep):
            meter.advance(count)
        return replies

    def _backend(self) -> Any:
        if self._settings.llm.endpoint:
            from tcse.readers.llm.endpoint import Endpoint

            return Endpoint(self._model.name, self._settings.llm)
        from tcse.readers.llm.local import LocalModel

        return LocalModel(self._model.folder(), self._settings)


def _unread(question: Question, reply: LlmReply) -> Prediction:
    if reply.failure:
        return Prediction(question.id, "", reply=reply.failure, status="failed")
    status = "cut_off" if reply.is_cut_off else "" if reply.text else "unreadable"
    return Prediction(question.id, "", reply=reply.text, status=status, retrieved=reply.retrieved)

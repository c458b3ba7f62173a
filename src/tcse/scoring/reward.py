"""One reply's exact match, for reinforcement learning."""

from typing import Any

from tcse.common.errors import TcseError
from tcse.schemas.llm import message_text
from tcse.schemas.scores import Prediction, Question
from tcse.schemas.tables import Candidate
from tcse.scoring.free_text.replies import read_reply
from tcse.scoring.metrics import outcome


def reward(reply: Any, row: Any) -> float:
    """Not F1, which would pay for a wrong answer that shares a word with the right one."""
    question = _question(row._asdict() if hasattr(row, "_asdict") else row)
    try:
        text = message_text(_content(reply))
    except TypeError as error:
        raise TcseError(str(error)) from None
    return outcome(question, read_reply(Prediction("", text), question)).em / 100


def _content(reply: Any) -> Any:
    """Of a message, or of a chat's last message. A string or a list of blocks is its own."""
    if isinstance(reply, list | tuple) and reply and _is_message(reply[-1]):
        reply = reply[-1]
    if not _is_message(reply):
        return reply
    return reply.get("content") if reply.get("role", "assistant") in ("assistant", "model") else ""


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and ("role" in value or "type" not in value)


def _question(row: Any) -> Question:
    try:
        golds = row["answers"]
        answers = [
            str(text) for text in (golds if isinstance(golds, list) else _field(golds, "text"))
        ]
        candidates = [
            Candidate(*(_field(each, name) for name in Candidate._fields))
            for each in row.get("candidates", ())
        ]
        texts = "", row["question"], row["context"]
    except (LookupError, TypeError, AttributeError) as error:
        raise TcseError(
            f"a row needs the columns question, context and answers: {error!r}"
        ) from None
    return Question(*texts, answers, (), "", "", candidates, time=row.get("question_time", ""))


def _field(record: Any, name: str) -> Any:
    return getattr(record, name) if isinstance(record, tuple) else record[name]

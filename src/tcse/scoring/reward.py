"""One reply's exact match, for reinforcement learning."""

from typing import Any

from tcse.common.errors import TcseError
from tcse.schemas.scores import Prediction, Question
from tcse.schemas.tables import Candidate
from tcse.scoring.free_text.replies import read_reply
from tcse.scoring.metrics import outcome


def reward(reply: Any, row: Any) -> float:
    """Not F1, which would pay for a wrong answer that shares a word with the right one."""
    question = _question(row._asdict() if hasattr(row, "_asdict") else row)
    if (text := _text(reply)) is None:
        return 0.0
    return outcome(question, read_reply(Prediction("", text), question)).em / 100


def _text(reply: Any) -> str | None:
    """Of a string, a message, or a chat's last message. None if the model wrote nothing."""
    if isinstance(reply, list | tuple):
        reply = reply[-1] if reply else None
    if isinstance(reply, dict):
        reply = reply.get("content")
    if not isinstance(reply, str | None):
        raise TcseError(f"a reply is a string or a list of messages, not {type(reply).__name__}")
    return reply


def _question(row: Any) -> Question:
    try:
        answers = [str(text) for text in _field(row["answers"], "text")]
        candidates = [
            Candidate(*(_field(each, name) for name in Candidate._fields))
            for each in row["candidates"]
        ]
        texts = "", row["question"], row["context"]
    except (LookupError, TypeError, AttributeError) as error:
        raise TcseError(
            f"a row needs the columns question, context, answers and candidates: {error!r}"
        ) from None
    return Question(*texts, answers, (), "", "", candidates, time=row.get("question_time", ""))


def _field(record: Any, name: str) -> Any:
    return getattr(record, name) if isinstance(record, tuple) else record[name]

"""A release for the tools that train and test language models."""

import json
from collections.abc import Iterable, Iterator, Sequence

from tcse.common.hashing import generator
from tcse.common.pages import render
from tcse.schemas.llm import NO_ANSWER, LlmSettings, assistant_turn, user_turn
from tcse.schemas.tables import Row


def chat(rows: Iterable[Row], is_worked: bool = False) -> Iterator[str]:
    """TRL learns only the completion. Given `messages`, it would learn the passage too."""
    for row in rows:
        answer = "".join(row.answers.text[:1]) or NO_ANSWER
        record = {
            "id": row.id,
            "prompt": user_turn(row.question, row.context),
            "completion": assistant_turn(_thought(row) + answer if is_worked else answer),
        }
        yield json.dumps(record) + "\n"


def _thought(row: Row) -> str:
    """The statements that the answer rests on, in the tags that reasoning models use."""
    own = (row.context[c.start : c.end] for c in row.candidates if c.label == "BC")
    lines = [span.text for span in row.support] if row.reasoning else list(own)
    lines += [] if row.answers.text else ["No statement covers the time in question."]
    return "\n".join(["<think>", *lines, "</think>", ""])


def preference(rows: Iterable[Row]) -> Iterator[str]:
    """Answerable rows only. Were abstaining ever chosen and never rejected, it would always pay."""
    for row in rows:
        golds = row.answers.text
        wrong = [
            c.answer for c in row.candidates if c.label == "CC" and c.answer not in ("", *golds)
        ]
        if golds and wrong:
            record = {
                "id": row.id,
                "prompt": user_turn(row.question, row.context),
                "chosen": assistant_turn(golds[0]),
                "rejected": assistant_turn(generator(0, "rejected", row.id).choice(wrong)),
            }
            yield json.dumps(record) + "\n"


def lm_eval(rows: Iterable[Row]) -> Iterator[str]:
    """The harness takes a column as it is, so no text of a row passes through its templates."""
    for row in rows:
        record = row._asdict() | {
            "answers": row.answers._asdict(),
            "support": [span._asdict() for span in row.support],
            "candidates": [candidate._asdict() for candidate in row.candidates],
            "prompt": user_turn(row.question, row.context)[0]["content"],
            "target": assistant_turn("".join(row.answers.text[:1]))[0]["content"],
        }
        yield json.dumps(record) + "\n"


def lm_eval_task(splits: Sequence[str]) -> dict[str, str]:
    """The files that make a folder with these splits a task. The last split is the one tested."""
    values = {"splits": splits, "max_tokens": LlmSettings().max_tokens}
    names = ("tcse.yaml", "tcse_task.py")
    return {name: render(f"release/pages/lm-eval/{name}", **values) for name in names}

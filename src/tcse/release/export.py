"""Write a release in other datasets' formats, one row at a time."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from tcse.common import store
from tcse.common.errors import TcseError, first_line
from tcse.common.locations import locate
from tcse.release import export_chats
from tcse.release.release import Release
from tcse.schemas.tables import SPLITS, Row

Files = Mapping[str, Iterable[str]]
# A format that is a folder. It is given the splits that have rows.
Layout = Callable[[Release, Sequence[str]], Files]


def _squad(rows: Iterable[Row]) -> Iterator[str]:
    yield '{"version": "v2.0", "data": ['
    for number, row in enumerate(rows):
        answers = [{"text": t, "answer_start": s} for t, s in zip(*row.answers, strict=True)]
        qa = {
            "id": row.id,
            "question": row.question,
            "answers": answers,
            "is_impossible": not answers,
        }
        entry = {"title": row.template_id, "paragraphs": [{"context": row.context, "qas": [qa]}]}
        yield ("," if number else "") + "\n" + json.dumps(entry)
    yield "\n]}\n"


def _timeqa(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        texts, starts = list(row.answers.text) or [""], list(row.answers.answer_start) or [0]
        record = {
            "idx": row.id,
            "question": row.question,
            "context": row.context,
            "targets": texts,
            "from": starts,
            "end": [start + len(text) for start, text in zip(starts, texts, strict=True)],
            "paragraphs": [{"title": "", "text": row.context}],
        }
        yield json.dumps(record) + "\n"


_FORMATS: dict[str, tuple[str, Callable[[Iterable[Row]], Iterator[str]]]] = {
    "squad": ("squad.json", _squad),
    "timeqa": ("timeqa.jsonl", _timeqa),
    "chat": ("chat.jsonl", export_chats.chat),
    "reasoning": ("reasoning.jsonl", partial(export_chats.chat, is_worked=True)),
    "preference": ("preference.jsonl", export_chats.preference),
    "lm-eval": ("lm-eval.jsonl", export_chats.lm_eval),
}
_ALL = ("squad", "timeqa")


def export_release(
    release: Release, out: str, form: str, split: str, layouts: Mapping[str, Layout] | None = None
) -> Iterator[str]:
    """Write a file for each split and format, and yield its path. A layout's folder comes last."""
    layouts = layouts or {}
    if form not in (*_FORMATS, *layouts, "all"):
        known = ", ".join([*_FORMATS, *layouts])
        raise TcseError(f"unknown format {form!r}: choose {known} or all")
    release.shards("data", split)
    folder, is_folder = locate(out), form in ("lm-eval", *layouts)
    splits: tuple[str, ...] = SPLITS if split == "all" else (split,)
    # Neither the harness nor `datasets` can load an empty split.
    if is_folder and not (splits := tuple(s for s in splits if release.manifest.counts[s].rows)):
        raise TcseError(f"{release.root} has no rows in the split {split!r} to make a task of")
    task = export_chats.lm_eval_task(splits) if form == "lm-eval" else {}
    wanted: Files
    if form in layouts:
        wanted = layouts[form](release, splits)
    else:
        wanted = {
            f"{each}.{suffix}": write(release.rows(each))
            for each in splits
            for suffix, write in (_FORMATS[name] for name in (_ALL if form == "all" else [form]))
        }
    store.check_folder(folder, *wanted, *task)
    try:
        for name, lines in wanted.items():
            store.keep(folder / name, (text.encode() for text in lines))
            yield str(folder / name)
        for name, text in task.items():
            store.keep(folder / name, text.encode())
        if is_folder:
            yield str(folder)
    except OSError as error:
        raise TcseError(f"can't write to {folder}: {first_line(error)}") from error

"""A small RAG system over every version of some documents, behind an OpenAI-style API.

    python examples/rag.py DOCUMENTS [--dated] [--port 8000]

DOCUMENTS is a git repository, or a folder whose Markdown files have a `date` in their front matter.
SQLite's BM25 retrieves paragraphs, and an extractive reader answers from them. It is naive unless
--dated is given: then it searches only what the documents said at the time in the question.
"""

import argparse
import json
import re
import sqlite3
import subprocess
from collections.abc import Iterator
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

import tcse

READER = "deepset/tinyroberta-squad2"
PASSAGES = 3
INDEX = "CREATE VIRTUAL TABLE t USING fts5(text, start UNINDEXED, stop UNINDEXED, tokenize=porter)"
SEARCH = "SELECT text FROM t(?1) WHERE NOT ?2 OR start <= ?3 AND ?3 < stop ORDER BY rank LIMIT ?4"
MARKUP = re.compile(r"\A---.*?\n---|\]\([^)]*\)|[*\[]", re.DOTALL)

Version = tuple[str, str, str]  # a document's name, a day, and its text from that day on


def versions_in_git(folder: Path) -> Iterator[Version]:
    def git(*arguments: str) -> str:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=True)
        return done.stdout.decode(errors="replace")

    flags = "--first-parent -m --raw --no-renames --no-abbrev --reverse --format=%cs".split()
    day = ""
    for line in filter(None, git("log", *flags, "--", "*.md").splitlines()):
        if line.startswith(":"):
            change, _, name = line.partition("\t")
            *_, blob, status = change.split()
            yield name, day, "" if status == "D" else git("cat-file", "-p", blob)
        else:
            day = line


def versions_in_folder(folder: Path) -> list[Version]:
    """Files with one title are editions of one document."""
    texts = {path.stem: path.read_text(encoding="utf-8") for path in folder.rglob("*.md")}
    found = [(field(t, "title") or name, field(t, "date"), t) for name, t in texts.items()]
    return sorted(found, key=lambda version: version[1])


def field(text: str, name: str) -> str:
    found = re.search(rf"^{name}: *(.+)", text[:1000], re.MULTILINE)
    return found[1].strip("\"' ") if found else ""


def passages_of(name: str, text: str) -> Iterator[str]:
    title, heading = field(text, "title") or Path(name).stem, ""
    for paragraph in re.split(r"\n\s*\n", MARKUP.sub("", text)):
        if paragraph.startswith("#"):
            heading, _, paragraph = paragraph.lstrip("# ").partition("\n")
        words = paragraph.split()
        for start in range(0, len(words), 120):
            yield f"{title}. {heading}. {' '.join(words[start : start + 120])}"


class Rag:
    def __init__(self, folder: Path, is_dated: bool) -> None:
        self._is_dated, self._db = is_dated, sqlite3.connect(":memory:")
        self._db.execute(INDEX)
        current: dict[str, dict[str, int | None]] = {}
        is_git = (folder / ".git").exists()
        for name, day, text in versions_in_git(folder) if is_git else versions_in_folder(folder):
            before, current[name] = current.get(name, {}), {}
            for passage in dict.fromkeys(passages_of(name, text)):
                current[name][passage] = before.pop(passage, None) or self._add(passage, day)
            ended = [(day, row) for row in before.values()]
            self._db.executemany("UPDATE t SET stop = ? WHERE rowid = ?", ended)
        self._tokenizer = AutoTokenizer.from_pretrained(READER)
        self._reader = AutoModelForQuestionAnswering.from_pretrained(READER)

    def _add(self, passage: str, day: str) -> int | None:
        return self._db.execute("INSERT INTO t VALUES (?, ?, '9999')", [passage, day]).lastrowid

    def __call__(self, question: str) -> dict[str, Any]:
        passages = self._retrieve(question)
        _, answer = max((self._read(question, each) for each in passages), default=(0, ""))
        return {"answer": answer or "I don't know.", "passages": passages}

    def _retrieve(self, question: str) -> list[str]:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question)) or '""'
        asked = [date.today().isoformat(), *tcse.times(question)["start"]][-1]
        day = asked + "0000-07-15"[len(asked) :]  # the middle of a year or a month
        return [
            text for (text,) in self._db.execute(SEARCH, [words, self._is_dated, day, PASSAGES])
        ]

    @torch.inference_mode()
    def _read(self, question: str, passage: str) -> tuple[float, str]:
        """The best span, with its score."""
        asked = re.sub(r", according to .*", "?", question)
        encoded = self._tokenizer(asked, passage, truncation=True, return_tensors="pt")
        out, first = self._reader(**encoded), encoded.sequence_ids().index(1)
        scores = out.start_logits[0, first:-1, None] + out.end_logits[0, None, first:-1]
        scores = scores.masked_fill(~torch.ones_like(scores).triu().tril(15).bool(), -torch.inf)
        best = divmod(int(scores.argmax()), len(scores))
        start, end = (encoded[0].offsets[first + n] for n in best)
        return float(scores.max()), passage[start[0] : end[1]].strip()


def serve(rag: Rag, port: int) -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = rag(request["messages"][-1]["content"])
            choice = {"message": {"content": reply["answer"]}, "finish_reason": "stop"}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            body = {"choices": [choice], "passages": reply["passages"]}
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", port), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}/v1", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("documents", type=Path)
    parser.add_argument("--dated", action="store_true", help="filter on the question's date")
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args()
    if not given.documents.is_dir():
        parser.error(f"{given.documents} is no folder")
    serve(Rag(given.documents, given.dated), given.port)

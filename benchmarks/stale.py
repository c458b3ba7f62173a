"""Whether stale answers are caught, and how fast.

python -m benchmarks.stale RELEASE    # of excerpts, with timelines
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory

from tcse.schemas.scores import Prediction, Question, Selection
from tcse.schemas.tables import NOW
from tcse.scoring.data import select
from tcse.scoring.verdicts.judging import judge

_QUESTIONS = 500


def verdicts(questions: list[Question], replies: Mapping[str, str]) -> list[str]:
    asked = (question for question in questions if question.id in replies)
    return [judge(Prediction(q.id, replies[q.id]), q).verdict for q in asked]


def quoting(release: str) -> None:
    """Each system replies with the whole statement that it found."""
    questions = select(release, Selection(split="all", passages="none"))
    last = max(value.start for question in questions for value in question.values)
    then = f"{int(last[:4]) - 2}{last[4:]}"
    oracle = {q.id: v.statement for q in questions for v in q.values if v.verdict == "right"}
    old = {
        q.id: v.statement
        for q in questions
        for v in q.values
        if q.time == NOW and v.start <= then < v.end and v.text not in q.answers
    }
    for name, replies in (("An oracle", oracle), (f"As of {then}, on what has changed", old)):
        found = verdicts(questions, replies)
        print(f"{name}: { ({each: found.count(each) for each in sorted(set(found))}) }")


class _AtOnce(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        reply = {"content": "It rose from $100 to $200 in March 2017, says the handbook [1]."}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": reply}]}).encode())

    def log_message(self, *_: object) -> None:
        pass


def speed(release: str) -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), _AtOnce) as server, TemporaryDirectory() as out:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flags = ["--endpoint", f"http://127.0.0.1:{server.server_port}/v1", "--passages", "none"]
        flags += ["--data", release, "--limit", str(_QUESTIONS), "--out", out]
        started = time.monotonic()
        subprocess.run([sys.executable, "-m", "tcse", "evaluate", "any", *flags], check=True)
        print(f"{time.monotonic() - started:.1f} s for the whole command")


if __name__ == "__main__":
    quoting(sys.argv[1])
    speed(sys.argv[1])

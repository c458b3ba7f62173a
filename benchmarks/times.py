"""Recall and precision of the values that `tcse.times` gives, on WikiWars.

PYTHONPATH=src python -m benchmarks.times WIKIWARS.jsonl

The dates that count are those whose value is a year, a month or a day. Each end of a range is one
answer. An answer that lies on no annotated time is wrong; one on a season, a decade or a duration
doesn't count, but for the "strict" precision, where it is wrong too.
"""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tcse

_COUNTS = re.compile(r"\d{4}(?:-\d\d){0,2}")
_DEVELOPED_ON = (0, 2, 4, 6, 8)


def outcomes(article: dict[str, Any]) -> Iterator[tuple[str, int, str]]:
    """Each answer as "right", "wrong" or "other", and each date "missed", with place and value."""
    golds = [(t["start"], t["end"], t["value"] or "") for t in article["times"]]
    left = [gold for gold in golds if _COUNTS.fullmatch(gold[2])]
    for text, offset, start, end in tcse.times(article["text"], article["date"]).to_numpy():
        under = [gold for gold in golds if gold[0] < offset + len(text) and offset < gold[1]]
        is_other = under and not any(_COUNTS.fullmatch(gold[2]) for gold in under)
        for value in dict.fromkeys(each for each in (start, end) if isinstance(each, str)):
            if hit := next((gold for gold in under if gold[2] == value and gold in left), None):
                left.remove(hit)
            yield "right" if hit else "other" if is_other else "wrong", offset, value
    yield from (("missed", start, value) for start, _, value in left)


def main(path: str) -> None:
    articles = [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]
    tcse.times("")
    began = time.process_time()
    counts = [Counter(outcome for outcome, *_ in outcomes(article)) for article in articles]
    seconds = time.process_time() - began
    held_out = [n for n in range(len(articles)) if n not in _DEVELOPED_ON]
    parts = {"developed on": _DEVELOPED_ON, "held out": held_out, "all": range(len(articles))}
    for name, numbers in parts.items():
        total = sum((counts[n] for n in numbers), Counter[str]())
        right, answers = total["right"], total["right"] + total["wrong"]
        dates = right + total["missed"]
        print(
            f"{name:13}{dates:5} dates  recall {100 * right / dates:.1f}"
            f"  precision {100 * right / answers:.1f}"
            f"  strict {100 * right / (answers + total['other']):.1f}"
        )
    print(f"{sum(len(a['text']) for a in articles) / seconds:,.0f} characters a CPU-second")


if __name__ == "__main__":
    main(sys.argv[1])

"""A preview beside spaCy's own start: `preview ARTICLES.jsonl.gz`. Each runs in a new process."""

import statistics
import subprocess
import sys

from tcse.common.locations import locate
from tcse.sources.files import read_file
from tcse.text.parser import pipeline_folder

_WORDS, _ROUNDS = 2000, 3
# CPU seconds, from before the first import. The text comes on standard input.
_TIMED = """
import sys, time
text, started = sys.stdin.read(), time.process_time()
for _ in range(2):
    {}
    print(time.process_time() - started)
    started = time.process_time()
"""


def _seconds(statement: str, text: str) -> list[float]:
    """The medians of the first call and of the second."""
    command = [sys.executable, "-c", _TIMED.format(statement)]
    rounds = [subprocess.check_output(command, input=text, text=True) for _ in range(_ROUNDS)]
    calls = zip(*(map(float, each.split()) for each in rounds), strict=True)
    return list(map(statistics.median, calls))


def main(source: str) -> None:
    article = next(a for a in read_file(locate(source)) if a.text.count(" ") >= _WORDS)
    text = " ".join(article.text.split(" ")[:_WORDS])
    spacy, _ = _seconds(f"import spacy; spacy.load({str(pipeline_folder('en_core_web_sm'))!r})", "")
    first, later = _seconds(f"import tcse; tcse.preview(text, {article.title!r})", text)
    print(f"spaCy's import and pipeline {spacy:6.2f} s")
    print(f"the first preview           {first:6.2f} s, or {first / spacy:.2f} times that")
    print(f"a later preview             {later:6.2f} s")


if __name__ == "__main__":
    main(sys.argv[1])

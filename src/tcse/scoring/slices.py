"""What makes a question hard, as groups to break scores down by."""

import re

from tcse.schemas.scores import Question

GRANULARITIES = ("decade", "year", "month", "day")
DISTANCES = {"same year": 0, "1 to 2 years": 2, "3 to 5 years": 5, "6 to 10 years": 10}
FAR = "over 10 years"
LENGTHS = {f"to {n:,} words": n for n in (500, 2000, 5000, 10_000, 20_000, 50_000, 100_000)}

_MONTH = r"\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_FINEST_FIRST = {
    "day": re.compile(rf"\b\d\d? {_MONTH} \d{{4}}|{_MONTH} \d\d?,? \d{{4}}"),
    "month": re.compile(rf"{_MONTH},? \d{{4}}"),
    "year": re.compile(r"\b\d{4}\b"),
    "decade": re.compile(r"\b\d{3}0s\b"),
}
_YEAR = re.compile(r"\d{4}")


def granularity(question: Question) -> str:
    """The finest unit in the question's time."""
    time = question.time or question.question
    return next((unit for unit, pattern in _FINEST_FIRST.items() if pattern.search(time)), "")


def distance(question: Question) -> str:
    """From the question's time to the nearest year in which the right event has the wrong time."""
    rivals = " ".join(c.time for c in question.candidates if c.label == "CC")
    asked, stated = _YEAR.findall(question.time), _YEAR.findall(rivals)
    if not (gaps := [abs(int(a) - int(b)) for a in asked for b in stated]):
        return ""
    return next((name for name, most in DISTANCES.items() if min(gaps) <= most), FAR)


def steps(question: Question) -> str:
    return f"{question.steps} step{'s' * (question.steps > 1)}" if question.steps else ""


def level(question: Question) -> str:
    return f"level {question.level}" if question.level else ""


def length(question: Question) -> str:
    """Of a passage of histories, whose length is a setting."""
    words = len(question.context.split()) if question.level else 0
    return next((name for name, most in LENGTHS.items() if 0 < words <= most), "")

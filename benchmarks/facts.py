"""Precision and recall of the facts that are read from labelled texts.

python -m benchmarks.facts [FILES] [--errors]

The default files are tests/facts/labelled/*.yaml. A text has a `title`, a `kind`, perhaps a
`trap`, a `subject` if the title is not its name, and `facts`, one a line:

    [?] [subject |] relation | value | time

The time is 1990 or 1990-05-03 for an event, and 1990..1995, 1990.. or ..1995 for a period. A
relation with a capital is a post in the subject, which the value held. "/" parts two right
wordings. "?" marks a fact that is true but not demanded, and after a time, such an end.

A fact that is read is TRUE if it agrees with a label in all of these, and otherwise FALSE:

- Subject and value: the label's words, with at most six more, none of which is a word like
  "deputy"; or a short form that the text itself uses. Case, "the" and "Mr" don't count. A subject
  left as "the firm" is wrong. A verb's whole phrase may be longer. No value, or a verb's phrase
  that names nothing ("left the firm"), says less but nothing false.
- Relation: the label's, one of its `SYNONYMS`, the text's own verb, "event" or "listed". A fact
  may be told from its other side: "A, owner, B" as "B, acquisition, A".
- Time: each of start and end is the label's, or is coarser, or is left out. A date alone may be
  the label's end, if its verb is one of ending or the label has no start.
  "Since" is false of a period that ended.

A label is FOUND if true facts give its value, its relation ("listed" gives none), and its exact
start and end. So vagueness costs recall, and never precision. Precision is the share of facts
that are true, and recall the share of demanded labels that are found.
"""

import argparse
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from tcse.generation.presets.protocol import find_preset
from tcse.generation.preview import settings_for, templates_of
from tcse.schemas.tables import Fact
from tcse.schemas.work import Article

FILES = sorted((Path(__file__).parents[1] / "tests/facts/labelled").glob("*.yaml"))
GROUPS = ("prose", "list", "table", "trap", "all")
SYNONYMS = [
    set(group.split(","))
    for group in (
        "employer,membership,unit,service,team,coaching,leadership,election",
        "party,membership",
        "league,membership",
        "office,job,rank",
        "owner,parent",
        "seat,ground,residence",
        "foundation,work,product,album",
        "founder,maker",
        "operator,keeping",
        "partner,signing",
        "life,birth",
        "manager,coach,head coach",
        "ceo,executive",
        "managing director,executive",
        "editor,editor in chief",
        "principal,head,headmaster,headmistress,headteacher,head teacher",
    )
]
_OTHER_SIDE = {
    "owner": "acquisition",
    "parent": "acquisition",
    "acquisition": "owner",
    "founder": "foundation",
    "foundation": "founder",
    "work": "maker",
    "merger": "merger",
    "partner": "partner",
    "spouse": "spouse",
}
_SPELLINGS = {
    r"chair(?:man|woman|person)": "chair",
    r"chief executive(?: officer)?": "ceo",
    r"chief financial officer": "cfo",
    r"chief operating officer": "coo",
    r"chief technology officer": "cto",
}
_QUALIFIERS = {"deputy", "vice", "acting", "interim", "assistant", "caretaker", "not", "never"}
_ENDING = re.compile(
    r"(?i)\b(?:left|leav|quit|resign|retir|step|stood|graduat|divorc|releas|sack|dismiss|depart"
    r"|receiv|earn|obtain|complet|died|death|end of)"
)
_VERB = re.compile(
    r"(?:event|was|were|had|[\w-]{2,}ed|be[cg]a[mn]e?|bought|built|flew|grew|held|knew|le(?:d|ft)"
    r"|lost|made|met|ran|sat|sold|set|spent|spun|stood|taught|took|went|won|wrote)\b"
)
_IDLE = {"the", "a", "an", "mr", "mrs", "ms", "miss", "dr", "sir"}
_MORE_WORDS = 6


class Label(NamedTuple):
    subject: str
    relation: str
    value: str
    start: str
    end: str
    is_demanded: bool
    is_end_demanded: bool
    line: str


class Case(NamedTuple):
    title: str
    kind: str
    trap: str
    text: str
    labels: list[Label]


class Verdict(NamedTuple):
    case: Case
    true: list[Fact]
    false: list[Fact]
    found: list[Label]
    missed: list[Label]


def label_of(line: str, subject: str) -> Label:
    cells = [cell.strip() for cell in line.removeprefix("?").split("|")]
    subject, relation, value, time = cells if len(cells) == 4 else (subject, *cells)
    start, _, end = time.removesuffix("?").partition("..")
    return Label(subject, relation, value, start, end, line[0] != "?", time[-1] != "?", line)


def load(files: Iterable[Path]) -> list[Case]:
    cases = []
    for file in files:
        for each in yaml.safe_load(file.read_text(encoding="utf-8")):
            subject = each.get("subject", each["title"])
            labels = [label_of(line, subject) for line in each["facts"].splitlines()]
            trap = each.get("trap", "")
            cases.append(Case(each["title"], each["kind"], trap, each["text"], labels))
    return cases


def read(cases: Sequence[Case]) -> list[list[Fact]]:
    """What `tcse.preview` gives as each text's `.facts`, without drawing any rows."""
    settings, fact_of = settings_for("excerpts", "rules"), find_preset("excerpts").fact_of
    facts: dict[str, list[Fact]] = {case.title: [] for case in cases}
    if len(facts) < len(cases):
        raise ValueError("two texts have one title")
    assert fact_of
    for event in templates_of((Article(c.title, c.text) for c in cases), settings).kept:
        facts[event.title].append(fact_of(event)._replace(aliases=()))  # a list has no hash
    return list(facts.values())


def _plain(words: str) -> str:
    words = " ".join(w for w in re.findall(r"\w+", words.lower()) if w not in _IDLE)
    for pattern, spelling in _SPELLINGS.items():
        words = re.sub(pattern, spelling, words)
    return f" {words} "


def _names(said: str, labelled: str, text: str, more: int = _MORE_WORDS) -> bool:
    said = _plain(said)
    for right in map(_plain, labelled.split(" / ")):
        if _QUALIFIERS & (set(said.split()) ^ set(right.split())):
            continue
        if right in said and len(said.split()) - len(right.split()) <= more:
            return True
        if said in right and said in _plain(text).replace(right, " "):
            return True
    return False


def _is_relation(said: str, labelled: str) -> bool:
    pairs = [{_plain(said).strip(), _plain(right).strip()} for right in labelled.split(" / ")]
    return any(len(pair) == 1 or any(pair <= group for group in SYNONYMS) for pair in pairs)


def _tellings(label: Label, labels: Sequence[Label]) -> Iterator[tuple[str, str, str]]:
    """The subjects, relations and values that say what a label says."""
    subject, relation, value = label[:3]
    yield subject, relation, value
    if relation in _OTHER_SIDE:
        yield value, _OTHER_SIDE[relation], subject
    if relation[0].isupper():
        yield value, "office", relation
        yield value, "employer", subject
        if _QUALIFIERS.isdisjoint(_plain(relation).split()):
            yield subject, "keeping / holder", value
    employed = "employer", label.start
    for other in labels:
        if other[:2] == label[:2] and relation[0].isupper():
            if other.end == label.start:
                yield value, "predecessor", other.value
                yield other.value, "successor", value
        elif relation in ("job", "office") and (other.relation, other.start) == employed:
            yield other.value, value, subject


def _tells(fact: Fact, subject: str, relation: str, value: str, text: str) -> set[str] | None:
    """Which of its value and relation a fact gives, or None if it says something else."""
    told = fact.relation.removeprefix("end of ")
    is_a_verb = told != "listed" and bool(_VERB.match(told))
    is_any = is_a_verb or told == "listed" or (told == "origin" and not fact.value)
    if not _names(fact.subject, subject, text):
        return None
    if not (is_any or relation == "event" or _is_relation(told, relation)):
        return None
    gives = set() if told == "listed" else {"relation"}
    if value:
        phrase = f"{fact.relation_span.text} {fact.value}"
        is_in_phrase = (is_a_verb or relation == "event") and _names(phrase, value, "", len(phrase))
        if is_in_phrase or _names(fact.value, value, text):
            return gives | {"value"}
    if not fact.value or (is_a_verb and fact.value.islower()):
        return gives if value else gives | {"value"}
    return None


def _dates(fact: Fact, label: Label) -> set[str] | None:
    """Which of its start and end a fact gives exactly, or None if it gives a wrong one."""
    start, end = fact.start, fact.end
    if fact.time.startswith("since") and label.end:
        return None
    if start == end and not label.end:
        end = ""
    is_ending = not label.start or _ENDING.search(f"{fact.relation} {fact.relation_span.text}")
    if start and not end and is_ending and label.end.startswith(start):
        start, end = "", start
    if not (label.start.startswith(start) and label.end.startswith(end)):
        return None
    exact = {"start": start == label.start, "end": end == label.end or not label.is_end_demanded}
    return {part for part, is_exact in exact.items() if is_exact}


def judge(case: Case, facts: Sequence[Fact]) -> Verdict:
    true: set[Fact] = set()
    found, missed = list[Label](), list[Label]()
    for label in case.labels:
        given: set[str] = set()
        for fact in facts:
            if (dates := _dates(fact, label)) is None:
                continue
            for telling in _tellings(label, case.labels):
                if (told := _tells(fact, *telling, case.text)) is not None:
                    true.add(fact)
                    # "He resigned in 1995" gives an end, though it has no value.
                    given |= dates if told == {"relation", "value"} else dates & {"end"}
                    given |= {"all"} if told == {"relation", "value"} else set()
        if label.is_demanded:
            (found if given == {"start", "end", "all"} else missed).append(label)
    false = [fact for fact in facts if fact not in true]
    return Verdict(case, [fact for fact in facts if fact in true], false, found, missed)


def judge_all(files: Iterable[Path]) -> list[Verdict]:
    cases = load(files)
    return list(map(judge, cases, read(cases)))


class Figures(NamedTuple):
    texts: int
    facts: int
    false: int
    labels: int
    missed: int

    @property
    def precision(self) -> float:
        return 100 * (self.facts - self.false) / max(self.facts, 1)

    @property
    def recall(self) -> float:
        return 100 * (self.labels - self.missed) / max(self.labels, 1)


def figures(verdicts: Sequence[Verdict], group: str) -> Figures:
    own = [v for v in verdicts if group in (v.case.kind, "all", v.case.trap and "trap")]
    false, missed = sum(len(v.false) for v in own), sum(len(v.missed) for v in own)
    true, found = sum(len(v.true) for v in own), sum(len(v.found) for v in own)
    return Figures(len(own), true + false, false, found + missed, missed)


def errors(verdict: Verdict) -> Iterator[str]:
    case = verdict.case
    if verdict.false or verdict.missed:
        yield f"{case.title} ({', '.join(filter(None, (case.kind, case.trap)))})"
    for fact in verdict.false:
        time = "..".join(filter(None, (fact.start, fact.end)))
        yield f"  FALSE   {fact.subject} | {fact.relation} | {fact.value} | {time}"
    for label in verdict.missed:
        yield f"  missed  {label.line}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Precision and recall on labelled texts.")
    parser.add_argument("files", nargs="*", type=Path, default=FILES)
    parser.add_argument("--errors", action="store_true", help="list false and missed facts")
    given = parser.parse_args()
    verdicts = judge_all(given.files)
    if given.errors:
        print(*(line for verdict in verdicts for line in errors(verdict)), "", sep="\n")
    print(f"{'':6}", *(f"{name:>9}" for name in (*Figures._fields, "precision", "recall")))
    for group in GROUPS:
        row = figures(verdicts, group)
        print(f"{group:6}", *(f"{n:9}" for n in row), f"{row.precision:9.1f} {row.recall:9.1f}")


if __name__ == "__main__":
    main()

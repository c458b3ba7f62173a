"""Derive a rich row's labels again from its text."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from tcse.schemas.manifest import Recipe
from tcse.schemas.tables import Candidate, Row, Template
from tcse.verify.periods import Time, read_time, runs_forwards, satisfies
from tcse.verify.sentences import tells

_YEAR = re.compile(r"\d{4}")
_NAME = re.compile(r"\w+ \w+")


def row_problems(row: Row, templates: Mapping[str, Template], recipe: Recipe) -> Iterator[str]:
    """Everything that is wrong with a row, given the templates of its own shard."""
    own = templates[row.template_id]
    before, has_name, after = own.question_template.partition("[NAME]")
    ending = (after or before).replace("[TIME]", row.question_time)
    name = row.question[len(before) : -len(ending)] if has_name else ""
    if row.question != (before + name + ending if _NAME.fullmatch(name) else ending) or (
        has_name and not name
    ):
        yield "its question doesn't follow its template"
        return
    if row.specifier != (asked := read_time(row.question_time)).word or not runs_forwards(asked):
        yield "specifier or question_time disagrees with the question"
    if own.aspect == "event" and asked.word in ("since", "until", "from"):
        yield f"a one-off event is asked about with {asked.word!r}"

    stated = []
    for candidate in row.candidates:
        phrase, template = read_time(candidate.time), templates[candidate.template_id]
        if not runs_forwards(phrase) or not _follows(row.context, candidate, template):
            yield f"the sentence at {candidate.start} disagrees with its template, name or time"
            return
        if (phrase.word == "in") != (template.aspect == "event"):
            yield f"the time of the sentence at {candidate.start} doesn't suit its event"
        stated.append(phrase)

    answers, is_implied = [], False
    for candidate, phrase in zip(row.candidates, stated, strict=True):
        template = templates[candidate.template_id]
        begins = bool(own.relation) and (own.aspect, template.aspect) == ("state", "event")
        if begins and template.relation == own.relation:
            same = (
                p for c, p in zip(row.candidates, stated, strict=True) if c.name == candidate.name
            )
            if not (later := [p.a for p in same if p.a > phrase.a]):
                yield f"nothing ends the period that begins at {candidate.start}"
                return
            phrase, is_implied, in_context = Time("from", phrase.a, min(later)), True, True
        else:
            in_context = tells(template.context_template, own.question_template)
        in_context &= name in ("", candidate.name)
        if (in_time := satisfies(phrase, asked)) is None:
            yield f"readers could disagree on whether {candidate.time} satisfies the question"
        label = ("BC" if in_time else "CC") if in_context else ("TC" if in_time else "BI")
        if label != candidate.label:
            yield f"the sentence at {candidate.start} is {label}, not {candidate.label}"
        if label == "BC":
            answers.append((candidate.answer, row.context.index(candidate.answer, candidate.start)))
    texts, starts = [a[0] for a in answers], [a[1] for a in answers]
    if (list(row.answers.text), list(row.answers.answer_start)) != (texts, starts):
        yield "its answer is not that of its BC sentence"
    kind = "timeline" if name else "period" if own.aspect == "state" else "point"
    if row.kind != ("implied" if is_implied else kind):
        yield f"its kind is not {row.kind}"
    yield from _passage_problems(row, own)


def _follows(context: str, candidate: Candidate, template: Template) -> bool:
    time, sentence = candidate.time, context[candidate.start : candidate.end]
    text = _tensed(template.context_template, time.startswith("since "))
    text = text.replace("[TIME]", time[0].upper() + time[1:] if text.startswith("[TIME") else time)
    before, slot, after = text.partition(f"[{template.object_type.upper()}]")
    objects = [f"{article}{candidate.answer}" for article in ("", "the ", "a ", "an ")]
    forms = (f"{before}{each}{after}" for each in (objects if slot else [""]))
    offers = "[NAME]" in template.question_template or candidate.answer == candidate.name
    return offers and any(form.replace("[NAME]", candidate.name) == sentence for form in forms)


@lru_cache(1 << 14)
def _tensed(template: str, is_perfect: bool) -> str:
    if not is_perfect:
        return template
    return re.sub(r"(?<=NAME\])( was\b)?", lambda was: " has" + " been" * bool(was[1]), template)


def _passage_problems(row: Row, own: Template) -> Iterator[str]:
    candidates = row.candidates
    right = sorted(c.time for c in candidates if c.label in ("BC", "CC"))
    wrong = sorted(c.time for c in candidates if c.label in ("TC", "BI"))
    if len(right) < 2 or right != wrong or len(row.answers.text) > 1:
        yield "its sentences are not two events crossed with several times, with one answer at most"
    if any(row.context.count(c.answer) != 1 for c in candidates):
        yield "a candidate's answer occurs more than once"
    ends = [0, *(c.end for c in candidates)]
    starts = [*(c.start for c in candidates), len(row.context)]
    if any(end > start for end, start in zip(ends, starts, strict=True)):
        yield "its candidates overlap"
    filler = " ".join(row.context[end:start] for end, start in zip(ends, starts, strict=True))
    event = own.question_template.removeprefix("Who").removesuffix(" [TIME]?")
    tells = f"{event}." in filler or any(c.name in filler for c in candidates)
    if tells or _YEAR.search(filler):
        yield "its filler holds a year, the event or a candidate's name"

"""T5's own question for a value that no rule can ask about, and the checks that it must pass."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tcse.common.hardware import choose_device
from tcse.common.hub import Model, find_model
from tcse.common.words import plain_words, spaced_words, word_set
from tcse.generation.questions.writers import find_seq2seq, load_engine
from tcse.schemas.settings import Device, QuestionSettings
from tcse.schemas.work import Prompt, Reply
from tcse.text.amounts import as_amount
from tcse.time.forms import written_dates

_READER = "deepset/tinyroberta-squad2"
# In the order in which their questions are preferred.
_PROMPTS = (
    'Generate a question about the following passage whose answer is "{value}".\n\n{statement}',
    "Context: {heading}. {statement}\nAnswer: {value}\nWrite a full question that has this answer.",
    'Rewrite the statement as a question, replacing "{value}" with "{opening}": {statement}',
)
# A bound is not the thing itself: "over $3,500" is no training's cost.
_BOUNDS = {
    r"at least|minimum of|no less than": "What is the minimum",
    r"up to|at most|maximum of|(?:no|not)\b.* more than|not (?:\w+ )?exceed": "What is the maximum",
    r"within": "How soon",
    r"by|before|no later than": "What is the deadline for",
    r"through|until|over|above|under|below|(?:less|fewer|more|greater) than|between.*|and|or"
    r"|from|to": "",
}
_ASKING = word_set(
    """who what when which where how many much long soon is are was were be been do does did will
    can should must may has have the a an of for to in on at by with from and or per you your there
    s get need needed phone number room floor time date deadline amount percentage
    maximum minimum cost limit rate"""
)
_LEANS = re.compile(
    r"(?i)\b(?:this|these|that|those|they|them|he|she|mentioned|the person|following)\b|[:;]"
)
_IS_BROKEN = re.compile(
    r"^Who\b.*\b(?:can|will|should)\b(?! you).* (?:with|to|for)\?|deadline for the .* "
    r"(?:close|open)\?"
    r"|^How (?:many|much)(?!.*\b(?:is|are|was|were|do|does|did|will|can|should|must|may"
    r"|ha[sv]e?)\b)"
)
_LONGEST, _FEWEST_OWN = 22, 2  # words


class Askers(NamedTuple):
    asking_model: Model
    reading_model: Model


class _Asked(NamedTuple):
    """One timeline: what stands over it, and each statement with its value. The last is latest."""

    above: Sequence[str]
    statements: Sequence[tuple[str, str]]


def find_askers(settings: QuestionSettings) -> Askers:
    return Askers(find_seq2seq(settings), find_model(_READER)[0])


def write_freely(
    prompts: Sequence[Prompt], askers: Askers, device: Device, threads: int
) -> list[Reply]:
    """Each reply is a question without its mark, or is empty."""
    from tcse.generation.questions.span_check import load_span_check

    chosen, asked = choose_device(device), [_Asked(*json.loads(each.text)) for each in prompts]
    tries = [list(_tries(each)) for each in asked]
    written = iter(
        load_engine(askers.asking_model, chosen, threads).write([p for own in tries for p in own])
    )
    sound = [
        [
            q
            for q in dict.fromkeys(islice(written, len(own)))
            if stands_alone(q, each.above, each.statements)
        ]
        for each, own in zip(asked, tries, strict=True)
    ]
    checks = [
        (q, *pair)
        for each, own in zip(asked, sound, strict=True)
        for q in own
        for pair in each.statements
    ]
    passed = load_span_check(askers.reading_model, chosen).leading_to_their_values(checks)
    best = (
        next((q for q in own if all((q, *pair) in passed for pair in each.statements)), "")
        for each, own in zip(asked, sound, strict=True)
    )
    return [Reply(p.key, q.removesuffix("?")) for p, q in zip(prompts, best, strict=True)]


def stands_alone(
    question: str, above: Sequence[str], statements: Sequence[tuple[str, str]]
) -> bool:
    """It says only what every version says, says enough of that, and gives no value away."""
    words, spaced = plain_words(question), spaced_words(question)
    own = [word for word in words if word not in _ASKING]
    for statement, value in statements:
        known = {
            word[:5] if word.isalpha() else word
            for word in plain_words(" ".join([*above, statement]))
        }
        is_known = all((word[:5] if word.isalpha() else word) in known for word in own)
        if not is_known or spaced_words(value) in spaced:
            return False
        if not _keeps_its_terms(spaced, statement, value):
            return False
    is_whole = (
        question.endswith("?") and len(words) <= _LONGEST and len({*own}) == len(own) >= _FEWEST_OWN
    )
    return (
        is_whole
        and not _LEANS.search(question)
        and not _IS_BROKEN.search(question)
        and not any(d.year or d.day for d in written_dates(question))
    )


def _keeps_its_terms(question: str, statement: str, value: str) -> bool:
    """The label that opens a statement, and the noun that a bare number counts."""
    before, _, after = statement.partition(value)
    label = re.fullmatch(r"([\w -]{1,30}): .*", before)
    amount, counted = as_amount(value), re.match(r" [a-z]+", after)
    terms = [label[1]] if label else []
    terms += [counted[0]] if counted and amount and not amount.unit else []
    return all(f" {word} " in question for term in terms for word in plain_words(term))


def _tries(asked: _Asked) -> Iterator[Prompt]:
    statement, value = asked.statements[-1]
    # A heading, a question or a fragment says too little to be asked about.
    if (
        len(statement.split()) > 5
        and not statement.endswith("?")
        and (opening := _opening(statement, value))
    ):
        for form in _PROMPTS:
            text = form.format(
                value=value, statement=statement, heading=asked.above[-1], opening=opening
            )
            yield Prompt("", text, "", opening, "")


def _opening(statement: str, value: str) -> str:
    """The words on which the decoder starts. There are none if no question would be true."""
    before, _, after = statement.partition(value)
    before = re.sub(r"\w+day,? $", "", before)
    amount, is_a_date = as_amount(value), any(date.month for date in written_dates(value))
    if not re.search(r"\d", value) and not amount:
        return (
            ""
            if re.search(r"\b(?:and|or) $", before) or re.match(r",? (?:and|or) [A-Z]", after)
            else "Who"
        )
    for bound, opening in _BOUNDS.items():
        if re.search(rf"(?i)\b(?:{bound}) $", before[-80:]):
            return opening
    if not amount or (not amount.unit and not re.match(" [a-z]", after)):
        return "When" if is_a_date else "What time" if value[-1] in "mM" else "What"
    return {"%": "What percentage", **dict.fromkeys("$£€¥", "How much")}.get(
        amount.unit, "How many"
    )

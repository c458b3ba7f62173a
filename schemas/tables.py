"""The records of a release. Each class gives its Arrow schema and its lines in the card."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

SPLITS = ("train", "validation", "test")
LABELS = ("BC", "CC", "TC", "BI")


class Answers(NamedTuple):
    text: Sequence[str]
    answer_start: Sequence[int]


class Candidate(NamedTuple):
    label: Annotated[str, "BC (both correct), CC (context), TC (time) or BI (both incorrect)"]
    start: Annotated[int, "the sentence's first character in the context"]
    end: Annotated[int, "one past its last character"]
    name: Annotated[str, "the invented person"]
    time: Annotated[str, 'the sentence\'s time, such as "in 1971"; it may be capitalised there']
    template_id: Annotated[str, "the sentence's template"]


class Row(NamedTuple):
    id: Annotated[str, "unique in the release"]
    question: Annotated[str, "the question"]
    context: Annotated[str, "the passage"]
    answers: Annotated[Answers, "`text` and `answer_start` as in SQuAD 2; empty if unanswerable"]
    specifier: Annotated[str, "in, before, until, after, since, between or from"]
    question_time: Annotated[str, 'the question\'s time, such as "before 1977"']
    template_id: Annotated[str, "the question's template"]
    candidates: Annotated[Sequence[Candidate], "the passage's sentences, in order"]


class Template(NamedTuple):
    template_id: Annotated[str, "a hash of the context template"]
    split: Annotated[str, "train, validation or test"]
    title: Annotated[str, "the source article"]
    url: Annotated[str, "its address, if the source gives one"]
    revision: Annotated[str, "its revision, if the source gives one"]
    sentence: Annotated[str, "the sentence as in the source"]
    context_template: Annotated[str, "the sentence with `[NAME]` and `[TIME]`"]
    question_template: Annotated[str, "the question with `[TIME]`"]
    gender: Annotated[str, "of the names that fill it: male, female, or empty for any"]


class Drop(NamedTuple):
    stage: Annotated[str, "articles, sentences, questions or candidates"]
    reason: Annotated[str, "why it went no further"]
    title: Annotated[str, "the source article"]
    text: Annotated[str, "the sentence, the rejected question, or a detail"]


TABLES: dict[str, type[Row] | type[Template] | type[Drop]] = {
    "data": Row,
    "templates": Template,
    "drops": Drop,
}

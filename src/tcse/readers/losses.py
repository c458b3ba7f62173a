"""What a reader is trained on, and its loss: L_RC + λ · L_TCSE, with a contrastive term."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch

from tcse.readers.reader import Reader
from tcse.readers.windows import Window, Windower
from tcse.schemas.reading import TrainSettings
from tcse.schemas.scores import Question


class SpanExample(NamedTuple):
    question: Question
    window: Window
    first: int  # the answer's tokens; both are 0 if there is none
    last: int
    rehearsed: torch.Tensor | None = None  # each token's chances as start and end, taught instead


class ByTask(NamedTuple):
    """A training's examples, or one step's."""

    timeqa: Sequence[SpanExample]
    tcse: Sequence[SpanExample]
    replay: Sequence[SpanExample]


def make_examples(
    questions: Iterable[Question], windower: Windower, skipped: Counter[str]
) -> list[SpanExample]:
    """The windows that hold an answer, and the first window of an unanswerable question."""
    examples = []
    for question in questions:
        if not question.answers:
            examples.append(SpanExample(question, next(windower.cut(question)), 0, 0))
            continue
        spans = [
            (start + len(answer) - len(answer.lstrip()), start + len(answer.rstrip()))
            for answer, start in zip(question.answers, question.starts, strict=True)
            if start >= 0
        ]
        before = len(examples)
        for window in windower.cut(question) if spans else ():
            if held := next(filter(None, (window.tokens_of(*span) for span in spans)), None):
                examples.append(SpanExample(question, window, *held))
        if len(examples) == before:
            skipped["answer_in_no_window" if spans else "answer_not_at_its_offset"] += 1
    return examples


@torch.no_grad()
def rehearsed(examples: Iterable[SpanExample], reader: Reader) -> list[SpanExample]:
    """With the scores that the reader gives now as the targets, so that it keeps them."""
    reader.model.to(reader.device).eval()
    return [
        example._replace(rehearsed=_logits(reader, [example])[0].softmax(0).cpu())
        for example in examples
    ]


def _logits(reader: Reader, examples: Sequence[SpanExample]) -> torch.Tensor:
    """By example, token, and start or end."""
    inputs = reader.windower.batch([e.window for e in examples], reader.model.device)
    out = reader.model(**inputs)
    logits = torch.stack([out.start_logits, out.end_logits], -1).float()
    return logits.masked_fill(inputs["attention_mask"][..., None] == 0, -1e4)


def contrastive_loss(cosines: torch.Tensor, is_bc: torch.Tensor) -> torch.Tensor:
    return ((1 - cosines[is_bc]).exp().mean() + cosines[~is_bc].exp().mean()) / 2


def reader_loss(reader: Reader, settings: TrainSettings, batch: ByTask) -> torch.Tensor:
    *_, head = reader.model.parameters()
    loss: torch.Tensor = 0 * head.sum()  # a step with nothing to learn must still have a gradient
    if batch.replay:  # a replayed row counts as much as any other
        share = len(batch.replay) / settings.resolved()["batch_size"]
        loss = loss + share * _span_loss(reader, batch.replay)
    if batch.timeqa:
        loss = loss + _span_loss(reader, batch.timeqa)
    if batch.tcse and settings.tcse_weight:
        loss = loss + settings.tcse_weight * _span_loss(reader, batch.tcse)
    answerable = [example.question for example in batch.tcse if example.question.answers]
    if answerable and settings.contrastive_weight:
        loss = loss + settings.contrastive_weight * _contrast(reader, answerable)
    return loss


def _span_loss(reader: Reader, examples: Sequence[SpanExample]) -> torch.Tensor:
    """The sum of the cross-entropies of the answer's start and of its end."""
    if chances := [e.rehearsed for e in examples if e.rehearsed is not None]:
        targets = torch.nn.utils.rnn.pad_sequence(chances, batch_first=True)
    else:
        targets = torch.tensor([(e.first, e.last) for e in examples])
    logits = _logits(reader, examples)
    return 2 * torch.nn.functional.cross_entropy(logits, targets.to(logits.device))


def _contrast(reader: Reader, questions: Sequence[Question]) -> torch.Tensor:
    owners = [n for n, question in enumerate(questions) for _ in question.candidates]
    sentences = [q.context[c.start : c.end] for q in questions for c in q.candidates]
    is_bc = torch.tensor([c.label == "BC" for q in questions for c in q.candidates])
    texts = [question.question for question in questions] + sentences
    inputs = reader.tokenizer(texts, padding=True, truncation=True, return_tensors="pt")
    vectors = reader.model.base_model(**inputs.to(reader.model.device))[0][:, 0].float()
    cosines = torch.cosine_similarity(vectors[owners], vectors[len(questions) :])
    return contrastive_loss(cosines, is_bc.to(cosines.device))

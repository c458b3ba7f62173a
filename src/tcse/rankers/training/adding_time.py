"""Train a time head for a retriever or a reranker, whose own weights stay as they are."""

from collections.abc import Callable
from itertools import count, islice, product
from typing import Any

import torch

from tcse.common.hashing import generator
from tcse.rankers.training.rows import TrainingRows
from tcse.rankers.training.time_head import TimeHead
from tcse.rankers.training.time_lessons import Lessons
from tcse.rankers.training.time_modules import (
    TimeReader,
    for_a_reranker,
    for_a_retriever,
    without_time_modules,
)
from tcse.rankers.training.time_texts import draw_texts
from tcse.rankers.training.time_trace import fit_trace
from tcse.schemas.reading import TrainSettings
from tcse.training.loop import Workload
from tcse.training.years import year_tokens

_TEXTS, _TRACED = 24_000, 4000
_PROBES = {
    "Who designed the harbour bridge?": "The bridge over the harbour was drawn up by Ada Voss.",
    "What does the Team plan cost?": "The Team plan is billed at $40 a month for each user.",
    "Which club did Ivo Brandt play for?": "Brandt signed for Leeds and stayed four seasons.",
    "How is malaria spread?": "Mosquitoes carry the parasite from one person to the next.",
    "Where is the firm's head office?": "The company moved its headquarters to Turin.",
    "Why did the treaty fail?": "The senate refused to ratify the treaty, which then lapsed.",
    "Who won the poetry prize?": "The prize for poetry went to Nadia Osei for her second book.",
    "How many vacation days do staff get?": "Employees earn 25 days of paid leave each year.",
}
# What a match in time counts at a blend of 1, beside one in subject.
_TIME_TO_SUBJECT = {"retriever": 0.75, "reranker": 0.4}


def add_time(
    model: Any,
    rows: TrainingRows,
    settings: TrainSettings,
    steps: int,
    fit: Callable[[Workload], list[float]],
) -> list[float]:
    """Change the model in place, and return each step's loss."""
    recipe, seed, is_retriever = settings.resolved(), settings.seed, settings.task == "retriever"
    del model[len(without_time_modules(list(model))) :]
    counts = not settings.ranking.remove_times
    weight = counts * recipe["blend"] * _TIME_TO_SUBJECT[settings.task] * _lead(model, is_retriever)
    prefixes = (model.prompts["query"], model.prompts["document"]) if is_retriever else ("", "")
    years = year_tokens(model[0].model, tokenizer := model.tokenizer)
    drawn = draw_texts(generator(seed, "texts", ""), rows, prefixes, settings.ranking.as_written)
    texts = list(islice(drawn, min(_TEXTS, 2 * steps * recipe["batch_size"])))
    lessons = Lessons(texts, tokenizer, years, settings.ranking.length)
    torch.manual_seed(seed)
    head = TimeHead(int(lessons.rows.max()) + 1).to(model.device)

    def loss(number: int) -> torch.Tensor:
        return lessons.loss(head, recipe["batch_size"], seed, number)

    losses = fit(Workload(head, loss, count(), [steps], uses_bf16=False, blends=False))
    reader = TimeReader(head.cpu(), lessons.rows, years, tokenizer.encode(""))
    if is_retriever:
        asked = [each.text.removeprefix(prefixes[0]) for each in texts if each.is_question]
        trace = fit_trace(model, asked[:_TRACED], counts)
        added = for_a_retriever(reader, weight, trace, lessons.passage_size(head))
    else:
        added = for_a_reranker(reader, weight)
    model.extend([module.to(model.device) for module in added])
    return losses


def _lead(model: Any, is_retriever: bool) -> float:
    """How far a question's own passage leads another's, on this model's own scale."""
    questions, passages = list(_PROBES), list(_PROBES.values())
    if is_retriever:
        options = {"normalize_embeddings": True, "show_progress_bar": False}
        scores = (
            model.encode_query(questions, **options) @ model.encode_document(passages, **options).T
        )
    else:
        pairs = list(product(questions, passages))
        scores = model.predict(pairs, show_progress_bar=False).reshape(len(questions), -1)
    return max(float(scores.diagonal().mean() - scores.mean()), 0.01)

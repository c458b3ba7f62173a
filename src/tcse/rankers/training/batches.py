"""A training step's questions and passages. They depend only on the seed and the step's number."""

from tcse.common.hashing import generator
from tcse.rankers.training.examples import DatedText, RankingBatch, RankingExample, safe_batch
from tcse.rankers.training.redating import draw_grid
from tcse.rankers.training.rows import TrainingRows
from tcse.schemas.ranking import RankerTrainSettings
from tcse.time.phrases import without_times


def draw_batch(
    rows: TrainingRows, settings: RankerTrainSettings, size: int, seed: int, number: int
) -> RankingBatch:
    """For a retriever: at most `size` questions, in whole grids as far as they fit."""
    rng = generator(seed, "batch", str(number))
    written = size if not rows.events else int(settings.as_written * size + rng.random())
    examples: list[RankingExample] = []
    extras: list[DatedText] = []
    while len(examples) < written:
        page = rows.draw_page(rng)
        examples, extras = [*examples, *page.examples], [*extras, *page.extras]
    while len(examples) < size:
        examples += draw_grid(rng, rows.events, settings.lifespans)
    batch = safe_batch(examples[:size], [*extras, *examples[-1].rivals[:2]])
    return _timeless(batch) if settings.remove_times else batch


def draw_lists(
    rows: TrainingRows, settings: RankerTrainSettings, size: int, seed: int, number: int
) -> RankingBatch:
    """For a reranker, which sees each question beside its own rivals only."""
    rng, examples = generator(seed, "lists", str(number)), []
    for _ in range(size):
        if not rows.events or rng.random() < settings.as_written:
            examples.append(rng.choice(rows.draw_page(rng).examples))
        else:
            examples.append(rng.choice(draw_grid(rng, rows.events, settings.lifespans)))
    batch = RankingBatch(examples, ())
    return _timeless(batch) if settings.remove_times else batch


def _timeless(batch: RankingBatch) -> RankingBatch:
    examples = [
        example._replace(
            question=without_times(example.question),
            right=DatedText(without_times(example.right.text)),
            rivals=[DatedText(without_times(rival.text)) for rival in example.rivals],
        )
        for example in batch.examples
    ]
    return RankingBatch(examples, [DatedText(without_times(extra.text)) for extra in batch.extras])

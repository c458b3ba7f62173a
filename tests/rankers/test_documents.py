from collections import Counter

import numpy as np
import pytest

from tcse.rankers.contexts import context_lengths
from tcse.rankers.datasets.splits import assign_splits
from tcse.rankers.documents import gather, sentence_spans
from tcse.rankers.quality import quality
from tcse.rankers.shortening import best_spans, restored, shortened
from tcse.schemas.documents import Example, Line
from tcse.schemas.scores import Prediction

LINES = [Line("It fell in 19."), Line("In 1984 it rose."), Line("Why 19?"), Line("No.")]


def examples(count, split=""):
    return [
        Example(f"{split}{n}", "Who?" if n % 4 else "When?", f"T{n // 5}", LINES, [0], split=split)
        for n in range(count)
    ]


def test_average_precision_with_single_and_multiple_answers():
    (query,) = gather([Example("q", "When?", "Rome", LINES, [0], ["19"])]).queries
    assert query.multiple == [0, 2]
    found = quality(query, np.array([1.0, 2, 3, 1]))
    assert found == pytest.approx((100 / 3, 100 * (1 + 2 / 3) / 2, 100 / 3, 0))


def test_the_title_stands_before_the_first_sentence():
    one, two = context_lengths(gather(examples(3)), "sent", [1, 2])
    assert (one.items, one.tokens, two.items) == (1, (1 + 5 + 5 + 3) / 4, 1.75)


def test_one_file_is_split_60_10_30_within_each_type():
    found = Counter((e.question, e.split) for e in assign_splits(examples(400, "test"), 0, False))
    for question, total in (("Who?", 300), ("When?", 100)):
        sizes = [found[question, split] for split in ("train", "validation", "test")]
        assert sizes == pytest.approx([0.6 * total, 0.1 * total, 0.3 * total], abs=1)


def test_articles_can_be_kept_apart():
    placed = {(e.title, e.split) for e in assign_splits(examples(100), 0, apart=True)}
    assert Counter(split for _, split in placed) == {"train": 12, "validation": 2, "test": 6}


def test_with_only_dev_and_test_it_trains_on_dev():
    split = assign_splits(examples(70, "validation") + examples(9, "test"), 0, False)
    assert Counter((e.id[0], e.split) for e in split) == {
        ("v", "train"): 60,
        ("v", "validation"): 10,
        ("t", "test"): 9,
    }


def test_an_answer_in_a_shortened_passage_keeps_its_place_in_the_whole():
    text = "One is here.  Two is here. Three is here. Four is here. Five is here. Six is here."
    spans = best_spans(text, sentence_spans(text), [4, 0, 2], budget=7)
    short = shortened(text, spans)
    assert short == "One is here. Four is here. Five is here."
    start = short.index("Five")
    inside = restored(Prediction("q", "Five", False, start, start + 4), text, spans)
    assert (inside.answer, inside.start) == ("Five", text.index("Five"))
    assert restored(Prediction("q", "here. Four", False, 7, 17), text, spans).answer == "here."

"""What a ranker is trained on."""

import re
from pathlib import Path

import pytest

from tcse.rankers.training.batches import draw_batch, draw_lists
from tcse.rankers.training.rows import TrainingRows
from tcse.release.release import Release
from tcse.schemas.ranking import RankerTrainSettings
from tcse.scoring.data import question_of

OLD = Path(__file__).parents[1] / "format1"


def rows_of(*presets, never_ends=False):
    rows = TrainingRows()
    for preset in presets:
        rows.add(map(question_of, Release.open(str(OLD / preset)).rows("train")), never_ends)
    return rows


def years_asked(time):
    """From the words alone, and with no code of the product's."""
    years = list(map(int, re.findall(r"\d{4}", time)))
    a, b = years[0], years[-1]
    for pattern, (first, last) in {
        r"early \d+s": (a, a + 4),
        r"mid \d+s": (a + 3, a + 7),
        r"late \d+s": (a + 5, a + 9),
        r"\ds": (a, a + 9),
        "before": (0, a - 1),
        "by|until|or earlier": (0, a),
        "after": (a + 1, 9999),
        "since|or later": (a, 9999),
    }.items():
        if re.search(pattern, time):
            return range(first, last + 1)
    return range(a, b + 1)


def answers(example, passage):
    """Whether a sentence of the passage has the question's words, and a year that it asks for."""
    event = example.question.replace(example.asks.time, "").strip(" ?").split()[1:]
    text = re.sub(r"\((?:born )?([^()–]*\d{4})(?: – ([^()]*))?\)", "", passage.text)
    lives = re.findall(r"\((?:born )?([^()–]*\d{4})(?: – ([^()]*))?\)", passage.text)
    sentences = re.split(r"(?<=\w\w\.) (?=[A-Z])", text)
    sentences += [each for born, died in lives for each in (f"was born {born}", f"died {died}")]
    return any(
        int(year) in years_asked(example.asks.time)
        for sentence in sentences
        if all(word.strip(",") in sentence for word in event)
        for year in re.findall(r"\d{4}", sentence)
    )


@pytest.mark.parametrize("as_written", [0, 0.5, 1])
def test_each_question_has_one_right_passage_in_its_batch(as_written):
    """The release has only a few events, so its questions would often answer each other."""
    rows, settings = rows_of("default"), RankerTrainSettings(as_written=as_written)
    for number in range(12):
        examples, extras = draw_batch(rows, settings, 40, 0, number)
        passages = [*(example.right for example in examples), *extras]
        assert len(examples) > 5
        for n, example in enumerate(examples):
            assert [k for k, passage in enumerate(passages) if answers(example, passage)] == [n]


def test_a_rerankers_rivals_are_wrong():
    examples, _ = draw_lists(rows_of("default"), RankerTrainSettings(), 200, 0, 0)
    for example in examples:
        assert answers(example, example.right)
        assert example.rivals
        assert not any(answers(example, rival) for rival in example.rivals)


def test_events_that_never_end_keep_their_times():
    asked = {row.question for row in Release.open(str(OLD / "default")).rows("train")}
    batch = draw_batch(rows_of("default", never_ends=True), RankerTrainSettings(), 20, 0, 0)
    assert {example.question for example in batch.examples} <= asked


def test_the_control_has_the_same_batch_with_no_time():
    rows = rows_of("default", "rich")
    timed, timeless = (
        draw_batch(rows, RankerTrainSettings(as_written=0.5, remove_times=flag), 80, 0, 0)
        for flag in (False, True)
    )
    assert [each.asks for each in timed.examples] == [each.asks for each in timeless.examples]
    texts = [text for each in timeless.examples for text in (each.question, each.right.text)]
    texts += [extra.text for extra in timeless.extras]
    assert not [text for text in texts if re.search(r"\d{4}|\b(?:between|or later)\b", text)]

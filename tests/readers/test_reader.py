import math
from collections import Counter
from pathlib import Path

import pytest
import torch

from tcse.readers.folders import find_reader
from tcse.readers.losses import ByTask, contrastive_loss, make_examples, reader_loss
from tcse.readers.reader import Reader
from tcse.schemas.reading import ReaderSettings, TrainSettings
from tcse.schemas.scores import Question

FILLER = "The river is wide and slow. "
NAME = "Maria Louisa van der Berg"


@pytest.fixture(scope="module")
def reader():
    folder = find_reader(TrainSettings().for_data().model, "main").folder()
    return Reader(folder, ReaderSettings(windows={"length": 64, "stride": 20}))


def question(before, after):
    context = f"{FILLER * before}The bridge was built by {NAME}. {FILLER * after}"
    return Question("q", "Who built the bridge?", context, [NAME], [context.index(NAME)], "", "")


@pytest.mark.parametrize(("before", "after"), [(0, 20), (20, 0), (7, 12)])
def test_an_answer_is_found_in_the_first_or_last_window_or_across_two(reader, before, after):
    asked = question(before, after)
    (found,) = reader.answer([asked])
    assert (found.answer, found.start) == (NAME, asked.starts[0])
    assert found.margin > 0


def test_training_takes_only_windows_that_hold_the_whole_answer(reader):
    asked = question(7, 12)
    windows = list(reader.windower.cut(asked))
    assert asked.starts[0] < windows[0].offsets[-1, 1] < asked.starts[0] + len(NAME)
    (example,) = make_examples([asked], reader.windower, Counter())
    assert reader.tokenizer.decode(example.window.ids[example.first : example.last + 1]) == NAME
    assert max(len(window.ids) for window in windows) == 64


def test_an_unanswerable_question_trains_on_its_first_window(reader):
    asked = question(7, 12)._replace(answers=[], starts=[])
    (example,) = make_examples([asked], reader.windower, Counter())
    assert (example.first, example.last, example.window.offsets[0, 0]) == (0, 0, 0)


def test_a_wrong_offset_is_a_counted_skip(reader):
    skipped = Counter()
    assert make_examples([question(0, 0)._replace(starts=[-1])], reader.windower, skipped) == []
    assert skipped == {"answer_not_at_its_offset": 1}


def test_an_empty_passage_has_no_answer(reader):
    (found,) = reader.answer([question(0, 0)._replace(context="")])
    assert (found.answer, found.abstain) == ("", True)


def test_the_loss_is_rc_plus_lambda_times_tcse(reader):
    one, other = (make_examples([question(n, 0)], reader.windower, Counter()) for n in (0, 2))
    reader.model.eval()
    rc, tcse = (reader_loss(reader, TrainSettings(), ByTask(each, [], [])) for each in (one, other))
    both = reader_loss(reader, TrainSettings(tcse_weight=0.5), ByTask(one, other, []))
    assert both.item() == pytest.approx((rc + 0.5 * tcse).item())


def test_the_contrastive_term():
    cosines, is_bc = torch.tensor([0.5, 0, 0, 1]), torch.tensor([True, False, False, False])
    expected = (math.exp(0.5) + (2 + math.e) / 3) / 2
    assert contrastive_loss(cosines, is_bc).item() == pytest.approx(expected)


def test_bf16_leaves_rotary_frequencies_exact(make_reader):
    folder = Path(make_reader("modernbert", cls_token_id=101, sep_token_id=102))
    quick = Reader(folder, ReaderSettings(precision="bf16"))
    exact = {name: kept.clone() for name, kept in quick.model.named_buffers() if "inv_freq" in name}
    quick.answer([question(0, 0)])
    assert quick.model.dtype == torch.bfloat16
    assert exact
    assert all(torch.equal(quick.model.get_buffer(name), exact[name]) for name in exact)

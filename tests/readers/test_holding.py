from collections import Counter
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tcse.common.errors import TcseError
from tcse.readers.holding import hold, linear_weights
from tcse.readers.losses import ByTask, make_examples
from tcse.readers.reader import Reader
from tcse.readers.train import Training
from tcse.schemas.reading import TrainSettings
from tcse.sources.questions import read_questions

RELEASE = str(Path(__file__).parents[1] / "format1/default")


def test_a_change_is_kept_for_what_was_learnt_and_taken_back_for_the_replay(tiny_reader, timeqa):
    reader = Reader(Path(tiny_reader), TrainSettings(precision="fp32", device="cpu"))
    question = read_questions(timeqa)[0]._replace(answers=[], starts=[])
    learnt, replay = (
        make_examples([question._replace(question=asked, context=text)], reader.windower, Counter())
        for asked, text in (("Which club", "He joined in 1991"), ("What fell?", "The rain fell."))
    )

    @torch.no_grad()
    def scores():
        batches = (reader.windower.batch([each[0].window], "cpu") for each in (learnt, replay))
        return [reader.model(**batch).start_logits[0, 1:] for batch in batches]

    starting, before = linear_weights(reader.model), scores()
    head = reader.model.qa_outputs.weight
    head.data += torch.randn(head.shape, generator=torch.Generator().manual_seed(0))
    trained = scores()
    hold(reader, starting, ByTask([], learnt, replay), 5)
    of_learnt, of_replay = (
        (held - start).norm() / (changed - start).norm()
        for start, changed, held in zip(before, trained, scores(), strict=True)
    )
    assert of_replay < 0.2 < 0.6 < of_learnt


def test_a_training_ends_nearer_its_start_with_a_hold(tmp_path, tiny_reader, timeqa):
    def head(folder):
        return load_file(f"{folder}/model.safetensors")["qa_outputs.weight"]

    def distance(weight):
        settings = TrainSettings(model=tiny_reader, max_steps=2, replay=timeqa, replay_hold=weight)
        Training(RELEASE, str(tmp_path / str(weight)), settings).run()
        return (head(tmp_path / str(weight)) - head(tiny_reader)).norm()

    assert 0 < distance(5) < 0.7 * distance(0)
    says = ["replayed questions" in (tmp_path / f"{n}/README.md").read_text() for n in (5, 0)]
    assert says == [True, False]


@pytest.mark.parametrize(
    ("preset", "given", "blend_and_hold"),
    [
        ("histories", {"replay": "squad.json"}, (1, 5)),
        ("histories", {"replay": "squad.json", "replay_hold": 0}, (0.6, 0)),
        ("histories", {"replay": "squad.json", "blend": 0.8}, (0.8, 0)),
        ("histories", {"replay": "squad.json", "timeqa": "timeqa.json"}, (0.6, 0)),
        ("histories", {"replay": "squad.json", "new_head": True}, (1, 0)),
        ("histories", {}, (0.6, 0)),
        ("default", {"replay": "squad.json"}, (1, 0)),
    ],
)
def test_histories_with_a_replay_are_held_and_not_blended(preset, given, blend_and_hold):
    settings = TrainSettings(**given).for_data(preset)
    assert (settings.blend, settings.replay_hold) == blend_and_hold


def test_a_hold_needs_a_replay(tmp_path, tiny_reader):
    with pytest.raises(TcseError, match="replay_hold needs --replay"):
        Training(RELEASE, str(tmp_path), TrainSettings(model=tiny_reader, replay_hold=1))

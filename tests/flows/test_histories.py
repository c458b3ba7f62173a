import json
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from support.running import problems_of
from tcse.common.errors import TcseError
from tcse.flows.evaluate import evaluate
from tcse.flows.generate import generate
from tcse.readers.experiment import Experiment
from tcse.readers.train import Training
from tcse.release.release import Release
from tcse.schemas.reading import EvaluateSettings, ExperimentSettings, TrainSettings
from tcse.schemas.settings import GenerateSettings


@pytest.fixture(scope="module")
def histories(server, tmp_path_factory):
    """It needs no question model, so it is given one that doesn't exist."""
    settings = GenerateSettings(preset="histories", questions={"model": "none"})
    return generate(out=str(tmp_path_factory.mktemp("histories")), settings=settings)


def test_the_sample_gives_a_small_release_that_verifies_alone(histories):
    release = Release.open(histories)
    assert all(counts.rows > 20 for counts in release.manifest.counts.values())
    assert problems_of(release) == []
    assert "Add `catalogue`" in (release.root / "README.md").read_text()
    release.manifest.settings["catalogue"] = {"relations": {}, "subjects": {}}
    assert "follows no wording" in problems_of(release)[0]


def test_its_recipe_blends_the_trained_weights_with_the_starting_ones(
    histories, tmp_path, tiny_reader
):
    def weights(name, **settings):
        settings = TrainSettings(model=tiny_reader, max_steps=2, learning_rate=0.01, **settings)
        Training(histories, str(tmp_path / name), settings).run()
        return load_file(tmp_path / name / "model.safetensors")["qa_outputs.weight"]

    start = load_file(f"{tiny_reader}/model.safetensors")["qa_outputs.weight"]
    trained, blended = weights("whole", blend=1), weights("blended")
    share = json.loads((tmp_path / "blended/tcse.json").read_text())["settings"]["blend"]
    assert 0 < share < 1
    assert not torch.allclose(trained, start, atol=1e-3)
    assert torch.allclose(blended, start.lerp(trained, share), atol=1e-6)


def test_tcse_can_come_first_and_ordinary_questions_are_replayed(
    histories, tmp_path, tiny_reader, timeqa
):
    qas = [{"id": n, "question": "Who?", "answers": [{"text": "Ann"}]} for n in range(9)]
    squad = {"data": [{"title": "Ann", "paragraphs": [{"context": "Ann sang.", "qas": qas}]}]}
    (tmp_path / "squad.json").write_text(json.dumps(squad))
    shared = {"model": tiny_reader, "max_steps": 2, "tcse_steps": 3, "batch_size": 4}
    settings = TrainSettings(timeqa=timeqa, replay=str(tmp_path / "squad.json"), **shared)
    record = Training(histories, str(tmp_path / "m"), settings).run()
    assert (len(record.losses), record.examples["TCSE"], record.examples["replay"]) == (5, 12, 5)
    assert str(tmp_path) not in (tmp_path / "m/tcse.json").read_text()
    with pytest.raises(TcseError, match="tcse_steps needs --timeqa"):
        Training(histories, str(tmp_path / "n"), TrainSettings(**shared))


def test_every_arm_of_an_experiment_has_the_same_aids(histories, tmp_path, tiny_reader, timeqa):
    train = TrainSettings(model=tiny_reader, timeqa=timeqa, replay=timeqa, tcse_steps=3)
    settings = ExperimentSettings(seeds=[0], train=train)
    experiment = Experiment({"histories": histories}, [], str(tmp_path / "e"), settings)
    alone, both = (experiment.training(run).settings for run in experiment.runs()[1:])
    assert alone == both
    assert alone.blend < 1
    assert alone.year_signal > 0


def test_levels_are_trained_on_together_and_plotted(histories, server, tmp_path, tiny_reader):
    settings = GenerateSettings(preset="histories", level=3, limit=12)
    harder = generate(out=str(tmp_path / "3"), settings=settings)
    assert problems_of(Release.open(harder)) == []
    assert "| rests on |" in Path(harder, "README.md").read_text()
    recipe = TrainSettings(model=tiny_reader, max_steps=2)
    record = Training([histories, harder], str(tmp_path / "m"), recipe).run()
    assert all(Path(each).name in record.data["TCSE"] for each in (histories, harder))
    asked = EvaluateSettings(split="all", limit=6, threshold=0)
    out = evaluate(
        [tiny_reader, str(tmp_path / "m")], [histories, harder], str(tmp_path / "s"), asked
    )
    figures = json.loads(Path(out, "metrics.json").read_text())
    assert list(figures["pairs"][0]["em"]) == ["all", "level 1", "level 3"]
    for metrics in figures["models"].values():
        assert {name: s["n"] for name, s in metrics["by_level"].items()} == {
            "level 1": 6,
            "level 3": 6,
        }
    report = Path(out, "report.html").read_text()
    assert report.count("<polyline") == 4
    own = next(Path(out).glob("*/report.html")).read_text()
    assert "What the answer rests on" in own

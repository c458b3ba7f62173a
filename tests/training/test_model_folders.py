from pathlib import Path

import pytest

from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.schemas.reading import TrainSettings
from tcse.tasks.checks import check_training
from tcse.training.folders import public_path, training_record

RELEASE = str(Path(__file__).parents[1] / "format1/default")


@pytest.fixture
def training(tiny_reader, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda out, **given: check_training(
        RELEASE, out, TrainSettings(model=tiny_reader, batch_size=2, **given)
    )


def test_a_finished_model_is_replaced_only_when_that_is_asked_for(training):
    started_earlier = training("m", max_steps=1)
    training("m", max_steps=2).run()
    for trial in (lambda: training("m", max_steps=1), started_earlier.run):
        with pytest.raises(TcseError, match=r"holds a finished model.*--overwrite"):
            trial()
    assert training("m", max_steps=2).run().steps == 2
    assert training("m", max_steps=1, overwrite=True).run().steps == 1


def test_with_no_folder_given_each_training_gets_its_own_and_finds_it_again(training):
    folders = []
    for steps in (2, 1, 2, 1):
        (job := training("", max_steps=steps)).run()
        folders.append(Path(job.out))
    assert folders[:2] == folders[2:]
    assert [training_record(folder).steps for folder in folders[:2]] == [2, 1]


def test_a_card_names_its_folder_from_where_it_was_trained(training, tmp_path):
    training("out/reader", max_steps=1).run()
    card = (tmp_path / "out/reader/README.md").read_text()
    assert "saved to out/reader" in card
    assert tmp_path.name not in card


@pytest.mark.parametrize("here", ["", "home", "elsewhere"])
def test_a_card_never_names_a_home_folder(tmp_path, monkeypatch, here):
    (tmp_path / here).mkdir(exist_ok=True)
    monkeypatch.chdir(tmp_path / here)
    monkeypatch.setenv("HOME", str(tmp_path / "home/lena"))
    assert public_path(locate("~/models/reader")) == ""

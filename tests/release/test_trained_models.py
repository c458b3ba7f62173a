import json
import shutil
from pathlib import Path

import pytest

from tcse import TcseError
from tcse.release.home import Home
from tcse.release.pruning import prune_home
from tcse.release.release import Release
from tcse.release.trained_models import note_training

OLD = Path(__file__).parents[1] / "format1"


@pytest.fixture
def older(tmp_path):
    """The older of a home's two releases."""
    home = shutil.copytree(
        OLD / "default", tmp_path / "a/b/home", ignore=shutil.ignore_patterns(".tcse")
    )
    release = Release.open(str(home))
    shutil.copytree(OLD / "rich", home, dirs_exist_ok=True)
    return release


def pruned(release):
    return prune_home(str(release.root.parent.parent), 1, dry_run=False)


def test_a_release_stays_from_the_start_of_a_training_until_its_model_is_gone(older, tmp_path):
    (model := tmp_path / "model").mkdir()
    note_training(older, model)
    kept = [f"kept {older.root}, since a model was trained on it: {model}"]
    assert pruned(older) == kept
    shutil.copy(OLD / "model/tcse.json", model)
    assert pruned(older) == kept
    shutil.rmtree(model)
    assert pruned(older)[0].startswith(f"removed {older.root}")


def test_a_model_that_was_trained_again_on_other_data_holds_nothing(older, tmp_path, monkeypatch):
    (model := tmp_path / "model").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 0.0)
        note_training(older, model)
    (model / "tcse.json").write_text(json.dumps({"data": {"TCSE": "release other"}}))
    assert pruned(older)[0].startswith("removed")


def test_a_model_on_another_machine_holds_its_release(older, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("socket.gethostname", lambda: "gpu-box")
        note_training(older, Path("/models/reader"))
    assert pruned(older)[0].endswith("/models/reader on gpu-box")


@pytest.mark.parametrize("place", ["best", "models/first"])
def test_a_model_beside_the_home_needs_no_mark(older, tmp_path, place):
    model = shutil.copytree(OLD / "model", tmp_path / "a/b" / place)
    assert pruned(older)[0].endswith(f"trained on it: {model}")


def test_a_release_with_no_home_gets_no_mark(older, tmp_path):
    alone = shutil.copytree(older.root, tmp_path / "c/d/release")
    note_training(Release.open(str(alone)), tmp_path)
    assert [path.name for path in (tmp_path / "c").iterdir()] == ["d"]


def test_a_pointer_is_replaced_only_while_it_holds_nothing_else(older):
    home = Home(str(older.root.parent.parent))
    home.check()
    (home.root / "latest.json").write_text('{"release": "releases/a", "note": "for the board"}')
    with pytest.raises(TcseError, match=r"latest\.json was not written by tcse.*another --out"):
        home.check()

"""A key covers all that an output depends on."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

import tcse
from support.examples import timeqa_pages
from support.selection import write_selqa, write_vectors
from tcse.common.locations import locate
from tcse.generation import keys
from tcse.rankers.study.plan import Study
from tcse.readers.evaluate import Evaluation
from tcse.readers.train import Training
from tcse.schemas.reading import EvaluateSettings, TrainSettings
from tcse.schemas.settings import GenerateSettings, Settings
from tcse.schemas.study import CROSS_ENCODER, StudySettings
from tcse.text.parser import pipeline_folder

OLD = Path(__file__).parents[1] / "format1"

# The settings that change no output. Each other one must change its work's key.
WITHOUT_EFFECT = {
    GenerateSettings: "announce keep compute.workers compute.scheduler compute.shard_size"
    " questions.device questions.endpoint wikipedia.contact wikipedia.endpoint"
    " wikipedia.requests_per_minute wikipedia.attempts",
    TrainSettings: "announce checkpoint_steps device overwrite",
    EvaluateSettings: "device fail_under max_stale llm.concurrency llm.attempts llm.timeout",
    StudySettings: "device workers scheduler",
}


def other_value(value, hint):
    hints = [hint, *get_args(hint)]
    if choices := next((get_args(h) for h in hints if get_origin(h) is Literal), None):
        return (
            [choices[0]]
            if isinstance(value, list)
            else next(c for c in choices[::-1] if c != value)
        )
    if list in map(get_origin, hints):
        return [7] if list[int] in hints else ["other"]
    if bool in hints:
        return not value
    return f"{value}x" if str in hints else (value or 0) + (7 if int in hints else 0.01)


def changes(settings, values):
    """Each setting's dotted name, with the settings in which it alone is changed."""
    for name, value in settings:
        if isinstance(value, Settings):
            for inner, changed in changes(value, values):
                yield f"{name}.{inner}", settings.model_copy(update={name: changed})
        else:
            hint = type(settings).model_fields[name].annotation
            new = values[name] if name in values else other_value(value, hint)
            yield name, settings.model_copy(update={name: new})


def assert_keyed(key, settings, **values):
    same = {name for name, changed in changes(settings, values) if key(changed) == key(settings)}
    assert same == set(WITHOUT_EFFECT[type(settings)].split())


@pytest.fixture
def other_model(tiny_reader, tmp_path):
    (shutil.copytree(tiny_reader, tmp_path / "other") / "note.txt").write_text("another")
    return str(tmp_path / "other")


def test_the_settings_of_generation():
    assert_keyed(keys.rows_key, GenerateSettings())
    default, paper, rich = (GenerateSettings(preset=p) for p in ("default", "paper", "rich"))
    assert keys.sentences_key(default) == keys.sentences_key(paper) != keys.sentences_key(rich)


def test_the_settings_of_training(tmp_path, tiny_reader, other_model, timeqa):
    def key(settings):
        return Training(str(OLD / "default"), str(tmp_path / "m"), settings).key

    other = tmp_path / "other.json"
    other.write_text(json.dumps(timeqa_pages(4)))
    files = {"timeqa": str(other), "replay": str(other), "exclude_from": [str(other)]}
    others = {"model": other_model, "train_embeddings": False, "attention_dropout": False, **files}
    others |= {"hidden_dropout": False}
    assert_keyed(key, TrainSettings(model=tiny_reader, timeqa=timeqa, replay=timeqa), **others)


def test_the_settings_of_evaluation(tmp_path, tiny_reader, timeqa):
    def key(settings):
        return Evaluation(tiny_reader, str(OLD / "default"), locate(str(tmp_path)), settings).key

    others = {"request": {"seed": 1}, "passages": "focused", "split": "train"}
    assert_keyed(key, EvaluateSettings(), validation=timeqa, **others)


def test_the_settings_of_the_study(tmp_path, tiny_reader):
    data, vectors = write_selqa(tmp_path / "a.json"), write_vectors(tmp_path / "a.vec")
    other = shutil.copytree(pipeline_folder("en_core_web_sm"), tmp_path / "spacy")

    def key(settings):
        study = Study([data], str(tmp_path / "out"), settings)
        recipes = {context: settings.recipe(context) for context in study.contexts}
        cells = [cell.key for _, cell in study.grid(recipes)]
        # Each trial of the search is a cell with a key of its own.
        return cells, [each.scores for each in study.baselines()], settings.trials

    assert_keyed(
        key,
        StudySettings(vectors=vectors, cross_encoder=""),
        vectors=write_vectors(tmp_path / "b.vec", ["mill"]),
        encoders=[tiny_reader],
        cross_encoder=CROSS_ENCODER,
        rankers=[CROSS_ENCODER],
        preset="paper",
        match_words=False,
        spacy_model=str(other),
        limit=40,
    )


def test_an_edit_to_code_that_a_stage_imports_changes_that_stages_key_alone(tmp_path):
    copy = shutil.copytree(Path(tcse.__file__).parent, tmp_path / "tcse")
    script = """
from tcse.common.keys import work_key
for module in ("templates.drafts", "questions.writers"):
    print(work_key("tcse.generation." + module))
"""

    def both():
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).split()

    before = both()
    with (copy / "time/forms.py").open("a") as file:
        file.write("# an edit\n")
    assert [a == b for a, b in zip(before, both(), strict=True)] == [False, True]


def test_a_librarys_version_is_in_the_key(monkeypatch):
    from tcse.common import keys as common

    before = common._code.__wrapped__("tcse.generation.questions.writers")
    real = common.version
    monkeypatch.setattr(common, "version", lambda n: "0" if n == "ctranslate2" else real(n))
    assert common._code.__wrapped__("tcse.generation.questions.writers") != before

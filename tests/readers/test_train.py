import json
import math
from collections import Counter
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from tcse.common import progress
from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.common.titles import title_key
from tcse.readers.evaluate import Evaluation
from tcse.readers.losses import ByTask, make_examples, reader_loss, rehearsed
from tcse.readers.reader import Reader
from tcse.readers.train import Training
from tcse.release.release import Release
from tcse.schemas.reading import EvaluateSettings, TrainSettings
from tcse.scoring import data
from tcse.sources.questions import read_questions

RELEASE = str(Path(__file__).parents[1] / "format1/default")


def training(release, out, model, **settings):
    return Training(
        str(release), str(out), TrainSettings(model=model, **{"max_steps": 2} | settings)
    )


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("roberta", {"max_position_embeddings": 130}),
        ("distilbert", {"hidden_dim": 64}),
        ("big_bird", {"block_size": 4, "num_random_blocks": 1, "sep_token_id": 102}),
        ("modernbert", {"cls_token_id": 101, "sep_token_id": 102}),
    ],
)
def test_each_architecture_trains_on_both_tasks(tmp_path, make_reader, timeqa, kind, options):
    settings = {"timeqa": timeqa, "contrastive_weight": 0.5, "tcse_ratio": 2, "batch_size": 2}
    settings |= {
        "gradient_share": 0.25,
        "hidden_dropout": False,
        "replay": timeqa,
        "replay_hold": 1,
    }
    base = make_reader(kind, **options)
    record = training(RELEASE, tmp_path / "m", base, windows={"stride": 16}, **settings).run()
    assert record.examples == {"TimeQA": 33, "TCSE": 8, "replay": 2}
    assert set(record.thresholds) == {"file", "release"}
    assert "timeqa.json" in (tmp_path / "m/README.md").read_text()
    assert str(tmp_path) not in (tmp_path / "m/tcse.json").read_text()


@pytest.mark.parametrize("share", [1, 0.25])
def test_training_on_timeqa_alone_learns_its_answers(tmp_path, tiny_reader, timeqa, share):
    def f1(model, out):
        forced = EvaluateSettings(threshold=-1000)
        return (
            Evaluation(model, timeqa, locate(str(tmp_path / out)), forced)
            .run()
            .metrics.answerable_f1
        )

    settings = {"max_steps": 120, "learning_rate": 3e-3, "gradient_share": share}
    record = training("", tmp_path / "m", tiny_reader, timeqa=timeqa, **settings).run()
    assert not record.trained_on_tcse
    assert f1(tiny_reader, "before") < 40 < 60 < f1(str(tmp_path / "m"), "after")


def test_a_dropout_is_off_for_only_the_training_that_says_so(tmp_path, make_reader):
    def dropouts(folder, settings):
        modules = Reader(Path(folder), settings).model.modules()
        return {module.p for module in modules if isinstance(module, torch.nn.Dropout)}

    base = make_reader("bert", hidden_dropout_prob=0.2, attention_probs_dropout_prob=0.3)
    off = {"hidden_dropout": False, "attention_dropout": False}
    assert dropouts(base, TrainSettings(**off)) == {0}
    training(RELEASE, tmp_path / "m", base, **off).run()
    assert dropouts(tmp_path / "m", TrainSettings().for_data()) == {0.2, 0.3}


def test_a_rehearsal_pulls_only_once_the_reader_has_changed(tiny_reader, timeqa):
    settings = TrainSettings(precision="fp32", device="cpu").for_data("")
    reader = Reader(Path(tiny_reader), settings)
    first, second, *_ = read_questions(timeqa)
    longer = second._replace(context=f"{second.context} It rained.")
    labelled = make_examples([first, longer], reader.windower, Counter())
    kept, head = rehearsed(labelled, reader), reader.model.qa_outputs.weight

    def pull(examples):
        loss = reader_loss(reader, settings, ByTask([], [], examples))
        return torch.autograd.grad(loss, head)[0].norm()

    assert pull(kept) < 1e-4 < 0.01 < pull(labelled)
    head.data *= -3
    assert pull(kept) > 0.01


def test_a_resumed_training_ends_in_the_same_weights(tmp_path, tiny_reader, monkeypatch):
    settings = {"max_steps": 6, "checkpoint_steps": 2}
    training(RELEASE, tmp_path / "whole", tiny_reader, **settings).run()
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)

    def interrupt(part, line):
        if part >= 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training(RELEASE, tmp_path / "parts", tiny_reader, **settings).run(interrupt)
    lines = []
    training(RELEASE, tmp_path / "parts", tiny_reader, **settings).run(
        lambda _, line: lines.append(line)
    )
    assert len(lines) == 4
    whole, parts = (load_file(tmp_path / name / "model.safetensors") for name in ("whole", "parts"))
    assert all(torch.equal(whole[name], parts[name]) for name in whole)
    assert not list((tmp_path / "parts").rglob("checkpoint.safetensors"))


def test_two_processes_train_the_model_that_one_does_with_both_batches(tmp_path, make_reader):
    base = make_reader("bert", hidden_dropout_prob=0, attention_probs_dropout_prob=0)
    shared = {"max_steps": 1, "precision": "fp32", "learning_rate": 1e-3, "contrastive_weight": 0}
    training(RELEASE, tmp_path / "two", base, processes=2, batch_size=4, **shared).run()
    training(RELEASE, tmp_path / "one", base, batch_size=8, **shared).run()
    before, one, two = (
        torch.cat(
            [weights.flatten() for weights in load_file(f"{folder}/model.safetensors").values()]
        )
        for folder in (base, tmp_path / "one", tmp_path / "two")
    )
    assert (two - one).norm() < 0.02 * (one - before).norm()


def test_an_excluded_page_is_in_no_row_even_as_the_wrong_event():
    release = Release.open(RELEASE)
    templates = release.table("templates", "train").to_pylist()
    title = templates[0]["title"]
    kept = data.sample_release(release, "train", None, 0, {title_key(title)})
    used = {c.template_id for question in kept for c in question.candidates}
    assert used == {t["template_id"] for t in templates if t["title"] != title}


def test_bad_input_is_refused_before_training(tmp_path, tiny_reader):
    with pytest.raises(TcseError, match="no span head"):
        training(RELEASE, tmp_path / "m", "google/flan-t5-small")
    with pytest.raises(TcseError, match="unknown model"):
        training(RELEASE, tmp_path / "m", "no such model")
    with pytest.raises(TcseError, match="nothing to train on"):
        training(RELEASE, tmp_path / "m", tiny_reader, tcse_weight=0)
    with pytest.raises(TcseError, match="choose another --out"):
        training(RELEASE, tiny_reader, tiny_reader)
    wrong = {"idx": "/wiki/A", "question": "Q", "context": "a b", "targets": ["b"], "from": [0]}
    (tmp_path / "wrong.json").write_text(json.dumps(wrong))
    with pytest.raises(TcseError, match="right offset"):
        training(RELEASE, tmp_path / "m", tiny_reader, timeqa=str(tmp_path / "wrong.json"))
    assert not (tmp_path / "m").exists()


@pytest.mark.parametrize(
    ("kind", "options"),
    [("deberta", {"pooler_hidden_size": 32}), ("splinter", {"question_token_id": 104})],
)
def test_an_awkward_architecture_trains_and_answers_in_bf16(tmp_path, make_reader, kind, options):
    base = make_reader(kind, **options)
    record = training(RELEASE, tmp_path / "m", base, precision="bf16", batch_size=2).run()
    assert all(map(math.isfinite, [*record.losses, record.thresholds["release"]]))


def test_a_threshold_is_used_only_on_questions_like_those_that_chose_it(
    tmp_path, tiny_reader, timeqa
):
    def threshold(source):
        out = locate(str(tmp_path / "scores"))
        return (
            Evaluation(str(tmp_path / "m"), source, out, EvaluateSettings()).run().metrics.threshold
        )

    plain = {"idx": "/wiki/A", "question": "Who?", "context": "a b", "targets": ["b"], "from": [2]}
    (undated := tmp_path / "undated.json").write_text(json.dumps(plain))
    chosen = training(RELEASE, tmp_path / "m", tiny_reader).run().thresholds
    assert threshold(timeqa) == threshold(str(undated)) == 0 != chosen["release"]
    chosen = (
        training("", tmp_path / "m", tiny_reader, timeqa=timeqa, overwrite=True).run().thresholds
    )
    assert threshold(timeqa) == chosen["file"] != 0
    assert threshold(str(undated)) == 0

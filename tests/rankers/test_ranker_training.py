"""Training and scoring retrievers and rerankers: small real ones, and tiny random ones."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from torch.nn import Identity

from support import running
from support.selection import write_selqa
from tcse.common import progress
from tcse.common.errors import TcseError
from tcse.common.locations import locate
from tcse.rankers.best_sentences import rank_file
from tcse.rankers.models import find_ranking_model
from tcse.rankers.retrieval.evaluate import plan_rankings
from tcse.rankers.sentence_rankers import find_ranker
from tcse.schemas.reading import EvaluateSettings, TrainSettings
from tcse.schemas.study import CROSS_ENCODER
from tcse.tasks.checks import check_training

pytestmark = pytest.mark.slow

DEFAULT, RICH = (str(Path(__file__).parents[1] / "format1" / name) for name in ("default", "rich"))
TASKS = ["retriever", "reranker"]
REAL = {"retriever": "sentence-transformers/all-MiniLM-L6-v2", "reranker": CROSS_ENCODER}


@pytest.fixture(scope="module")
def bases(tiny_reader, tmp_path_factory):
    import torch
    from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

    torch.manual_seed(0)
    folders = {}
    for task, kind in zip(TASKS, (AutoModel, AutoModelForSequenceClassification), strict=True):
        folders[task] = folder = str(tmp_path_factory.mktemp(task))
        kind.from_pretrained(tiny_reader, num_labels=1).save_pretrained(folder)
        AutoTokenizer.from_pretrained(tiny_reader).save_pretrained(folder)
    return folders


def training(bases, task, out, releases=DEFAULT, **given):
    usual = {"task": task, "model": bases.get(task), "max_steps": 2, "precision": "fp32"}
    return check_training(releases, str(out), TrainSettings(**usual | given))


def metrics(model, data, out, **settings):
    plan = plan_rankings([str(model)], data, locate(str(out)), EvaluateSettings(**settings))
    return next(iter(plan.values())).run().metrics


def weights(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("model.safetensors")}


@pytest.fixture(scope="module", params=TASKS)
def trained(request, tmp_path_factory):
    """Its task, its record, a function for its scores and its starting model's, and the two."""
    from sentence_transformers import CrossEncoder, SentenceTransformer

    task, out = request.param, tmp_path_factory.mktemp("trained") / "m"
    record = training(REAL, task, out, [DEFAULT, RICH], max_steps=700).run()
    kind = SentenceTransformer if task == "retriever" else CrossEncoder
    models = kind(str(out)), kind(REAL[task])

    def scores(question, texts):
        if task == "retriever":
            return [m.similarity(m.encode(question), m.encode(texts))[0].numpy() for m in models]
        return [m.predict([(question, t) for t in texts], activation_fn=Identity()) for m in models]

    return task, record, scores, models


@pytest.mark.parametrize(
    ("time", "right", "wrong"),
    [
        ("in 1923", "in 1923", "in 1927"),
        ("in 2031", "in 2031", "in 2011"),
        ("between 1920 and 1925", "in 1923", "in 1931"),
        ("in 1990", "from 1985 to 1996", "from 1971 to 1982"),
        ("in the early 1990s", "in 1991", "in 1999"),
        ("after 1950", "in 1954", "in 1944"),
        ("before 1950", "in 1946", "in 1956"),
        ("in Q3 2021", "in the third quarter of 2021", "in the first quarter of 2021"),
        ("in May 1920", "on 3 May 1920", "on 3 October 1920"),
    ],
)
def test_the_right_time_gains_more_than_a_wrong_one(trained, time, right, wrong):
    after, before = trained[2](
        f"Who led the race {time}?", [f"Ada led the race {t}." for t in (right, wrong)]
    )
    shrunk = after.mean() / before.mean() if trained[0] == "retriever" else 1  # as all cosines are
    assert after[0] - after[1] > max(0, shrunk * (before[0] - before[1]))


def test_a_question_with_no_time_scores_as_before(trained):
    after, before = trained[2]("Who led the race?", ["Ada led it in 1923.", "Eve lost her hat."])
    assert after == pytest.approx(before, rel=5e-3, abs=1e-3)


@pytest.mark.parametrize("trained", ["retriever"], indirect=True)
@pytest.mark.parametrize("time", ["after March 1923", "in 1923", "in the early 1990s"])
def test_a_dated_questions_own_vector_is_nearer_to_its_subject(trained, time):
    after, before = trained[3]
    subject = before.encode("Who led the race?")
    own = [m.encode(f"Who led the race {time}?")[: len(subject)] for m in (after, before)]
    near, far = before.similarity(subject, np.stack(own))[0]
    assert near > far + 0.02
    passage = f"Ada led the race {time}."
    own = after.encode(passage)[: len(subject)]
    assert before.similarity(own, before.encode(passage)).item() == pytest.approx(1, abs=1e-5)


def test_a_training_says_how_the_model_has_changed(trained):
    timed, timeless = trained[1].changes
    assert (timed.questions, timeless.questions) == ("with a time", "without a time")
    assert timed.gain[0] > 0
    assert "WORSE than" in str(timed.model_copy(update={"gain": (-3, -7, 1)}))
    assert "as good as" in str(timed.model_copy(update={"gain": (0.2, -1, 1)}))


@pytest.mark.parametrize("task", TASKS)
def test_a_control_and_a_second_training_leave_no_earlier_head(bases, tmp_path, task):
    training(bases, task, tmp_path / "first").run()
    again = {"model": str(tmp_path / "first"), "ranking": {"remove_times": True}}
    training(bases, task, tmp_path / "control", **again).run()
    (tmp_path / "page.txt").write_text("Ada won in 1923. Eve won in 1950.")
    control, start = (
        [
            c.score
            for c in sorted(
                rank_file(find_ranker(str(m)), "Who won in 1923?", str(tmp_path / "page.txt"), None)
            )
        ]
        for m in (tmp_path / "control", bases[task])
    )
    assert control == pytest.approx(start, abs=1e-5)
    chains = [(tmp_path / name / "modules.json").read_text() for name in ("first", "control")]
    assert chains[0] == chains[1]


@pytest.mark.parametrize("task", TASKS)
def test_a_resumed_training_ends_in_the_same_weights(bases, tmp_path, monkeypatch, task):
    settings = {"max_steps": 6, "checkpoint_steps": 2, "blend": 0.8, "releases": [DEFAULT, RICH]}
    record = training(bases, task, tmp_path / "whole", **settings).run()
    assert sorted(record.data.values()) == ["default", "rich"]
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)

    def interrupt(part, line):
        if part >= 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training(bases, task, tmp_path / "parts", **settings).run(interrupt)
    lines = []
    for _ in range(2):
        training(bases, task, tmp_path / "parts", **settings).run(lambda _, s: lines.append(s))
    assert len(lines) == 4
    assert weights(tmp_path / "whole") == weights(tmp_path / "parts")


@pytest.mark.parametrize("task", TASKS)
def test_the_folder_opens_in_sentence_transformers_and_in_select(bases, tmp_path, task):
    from sentence_transformers import CrossEncoder, SentenceTransformer

    prefixes = {"query_prefix": "query: ", "passage_prefix": "passage: "}
    training(bases, task, out := tmp_path / "m", ranking=prefixes, learning_rate=3e-3).run()
    question, texts = "Who won in 2031?", ["Ada won in 2031.", "Eve lost a long race in 1920."]
    if task == "retriever":
        model = SentenceTransformer(str(out))
        assert model.prompts == {"query": "query: ", "document": "passage: "}
        expected = model.similarity(model.encode_query(question), model.encode_document(texts))[0]
    else:
        expected = (model := CrossEncoder(str(out))).predict([(question, text) for text in texts])
    assert "2031" in map(str.strip, model.tokenizer.tokenize(question))
    (tmp_path / "page.txt").write_text(" ".join(texts))
    ranked = rank_file(find_ranker(str(out)), question, str(tmp_path / "page.txt"), None)
    assert [choice.score for choice in sorted(ranked)] == pytest.approx(expected.tolist(), abs=0.02)
    assert f"# A {task} trained with tcse" in (out / "README.md").read_text()
    assert not [path for path in out.rglob("*") if path.suffix in (".bin", ".pt", ".pth")]
    assert "/tmp" not in (out / "tcse.json").read_text()


def test_a_reranker_orders_only_what_its_retriever_found(bases, tmp_path):
    ranking = {"retriever": bases["retriever"], "rerank_top": 10}
    alone = metrics(bases["retriever"], RICH, tmp_path / "alone")
    both = metrics(bases["reranker"], RICH, tmp_path / "both", ranking=ranking)
    assert both.recall_at_10 == both.before_reranking.recall_at_10 == alone.recall_at_10
    assert both.mrr != alone.mrr
    assert sum(both.picked.values()) == both.n
    assert metrics(bases["reranker"], write_selqa(tmp_path / "s.json"), tmp_path / "s").n == 60


def test_e5_gets_its_prefixes():
    found = find_ranking_model("intfloat/e5-small-v2")
    assert (found.query_prefix, found.passage_prefix) == ("query: ", "passage: ")


def test_a_module_that_names_other_code_is_refused(bases, tmp_path):
    folder = shutil.copytree(bases["retriever"], tmp_path / "m")
    (folder / "modules.json").write_text(json.dumps([{"path": "", "type": "custom.Module"}]))
    with pytest.raises(TcseError, match="a module that tcse doesn't load"):
        find_ranking_model(str(folder)).folder()


def test_excluded_text_is_left_out(bases, tmp_path):
    with pytest.raises(TcseError, match=r"every row was skipped.*excluded_text"):
        training(bases, "retriever", tmp_path / "m", exclude_text=["WHO"]).run()


def test_settings_that_dont_fit_the_task_are_refused(bases, tmp_path, tiny_reader, timeqa):
    for task, settings, message in (
        ("retriever", {"timeqa": timeqa}, "timeqa is a setting of readers"),
        ("retriever", {"model": bases["reranker"]}, "is a reranker, and not a retriever"),
        ("reranker", {"model": tiny_reader}, "ForQuestionAnswering"),
        ("reranker", {"year_signal": 0.7}, "year_signal is a setting of readers"),
    ):
        with pytest.raises(TcseError, match=message):
            training(bases, task, tmp_path / "m", **settings)


def test_the_command_trains_in_two_processes_and_a_model_tells_its_task(server, bases, tmp_path):
    from tcse.flows.evaluate import evaluate

    (config := tmp_path / "two.yaml").write_text("processes: 2\ndevice: cpu\nmax_steps: 2")
    flags = ("--model", bases["retriever"], "--out", tmp_path / "m", "--config", config)
    done = running.tcse("train", DEFAULT, RICH, "--task", "retriever", *flags)
    assert done.stdout.splitlines()[-1:] == [str(tmp_path / "m")], done.stderr
    out = evaluate([bases["retriever"], str(tmp_path / "m")], DEFAULT, str(tmp_path / "scores"))
    (gains,) = json.loads(Path(out, "metrics.json").read_text())["differences"].values()
    assert {"ndcg_at_10", "p_at_1", "mrr", "recall_at_10", "tcas"} <= gains.keys()

"""Training and scoring retrievers and rerankers: tiny ones, with a real tokenizer."""

import json
import shutil
from pathlib import Path

import pytest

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
from tcse.tasks.checks import check_training

pytestmark = pytest.mark.slow

DEFAULT, RICH = (str(Path(__file__).parents[1] / "format1" / name) for name in ("default", "rich"))
TASKS = ["retriever", "reranker"]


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
    return (folder / "model.safetensors").read_bytes()


def test_a_retriever_learns_time_and_its_control_does_not(bases, tmp_path):
    found = {}
    for name, flag in (("timed", False), ("control", True)):
        recipe = {"max_steps": 200, "learning_rate": 1e-2, "blend": 1}
        recipe |= {"ranking": {"remove_times": flag}, "year_signal": 0 if flag else 0.7}
        training(bases, "retriever", tmp_path / name, **recipe).run()
        found[name] = metrics(tmp_path / name, DEFAULT, tmp_path / f"{name}-scores", split="all")
    assert found["timed"].ta > found["control"].ta + 5
    assert found["timed"].seen_articles > 0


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
        ("reader", {"model": tiny_reader, "releases": [DEFAULT, RICH]}, "one release"),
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

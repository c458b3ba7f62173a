"""Every path that can take a GPU. `make gpu-check` runs them on CUDA, `make test` on a CPU."""

import json
from pathlib import Path

import pytest
import torch

from support.running import SMALL_T5, problems_of
from support.selection import write_selqa, write_vectors
from tcse.common.hub import find_model
from tcse.flows.generate import generate
from tcse.flows.study import study
from tcse.generation.questions.people import make_prompt
from tcse.generation.questions.rewording.editors import find_editors, offer_verbs
from tcse.generation.questions.rewording.outlines import outline_of
from tcse.generation.questions.t5_torch import TorchWriter
from tcse.release.release import Release
from tcse.schemas.reading import EvaluateSettings, TrainSettings
from tcse.schemas.settings import GenerateSettings, QuestionSettings
from tcse.schemas.study import StudySettings
from tcse.tasks import checks

RELEASE = str(Path(__file__).parents[1] / "format1/default")


@pytest.fixture
def device(request):
    return request.config.getoption("device")


@pytest.fixture
def used(device):
    """`device`, for work in this process, which must then have allocated memory on it."""
    count = "allocation.all.allocated"
    before = torch.cuda.memory_stats().get(count, 0) if device == "cuda" else 0
    yield device
    assert device == "cpu" or torch.cuda.memory_stats()[count] > before


def scores(check, model, out, device, **settings):
    settings = EvaluateSettings(split="all", limit=12, device=device, **settings)
    [evaluation] = check([str(model)], RELEASE, str(out / device), settings).values()
    return evaluation.run().metrics


def test_t5_writes_questions(used):
    events = ["joined the navy", "won a medal for rowing"]
    prompts = [make_prompt(QuestionSettings().prompt, event, "") for event in events]
    writer = TorchWriter.load(find_model(QuestionSettings().model)[0].folder(), used)
    assert writer.write(prompts) == [f"Who {event}?" for event in events]
    unlike = [prompt._replace(draft="Who knows?") for prompt in prompts]
    assert writer.write(unlike) == [f"Who {event}?" for event in events]


def test_t5_rewords_and_is_checked(used):
    editors = find_editors(GenerateSettings(preset="excerpts"))
    [reply] = offer_verbs([outline_of("Where did Ada live").prompt()], editors, used, 1)
    assert reply.text == "reside"


def test_dask_workers_generate(server, device, tmp_path):
    questions, compute = SMALL_T5 | {"device": device}, {"workers": 2, "shard_size": 2}
    settings = GenerateSettings(limit=6, questions=questions, compute=compute)
    release = Release.open(generate(out=str(tmp_path), settings=settings))
    assert release.manifest.rows > 0
    assert problems_of(release) == []


@pytest.mark.parametrize(
    ("task", "model", "measure"),
    [
        ("reader", "distilbert/distilbert-base-cased-distilled-squad", "f1"),
        ("retriever", "sentence-transformers/all-MiniLM-L6-v2", "mrr"),
        ("reranker", None, "mrr"),
    ],
)
def test_a_model_trains_and_scores_as_on_a_cpu(used, tmp_path, task, model, measure):
    given = {"task": task, "max_steps": 2, "batch_size": 4} | ({"model": model} if model else {})
    trained = tmp_path / "model"
    checks.check_training(RELEASE, str(trained), TrainSettings(device=used, **given)).run()
    check = checks.check_evaluation if task == "reader" else checks.check_rankings
    forced = {"threshold": -1000} if task == "reader" else {}
    here, there = (
        getattr(scores(check, trained, tmp_path, each, task=task, **forced), measure)
        for each in (used, "cpu")
    )
    assert here > 0
    assert here == pytest.approx(there, abs=10)  # bf16 may turn one question of the twelve


def test_a_language_model_replies(used, tmp_path):
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    assert scores(checks.check_evaluation, model, tmp_path, used, llm={"max_tokens": 8}).n == 12


def test_a_selector_is_studied(server, used, tmp_path, tiny_reader):
    settings = StudySettings(
        vectors=write_vectors(tmp_path / "words.vec"),
        encoders=[tiny_reader],
        seeds=[0],
        wide_seeds=[0],
        epochs=1,
        hidden_size=24,
        device=used,
    )
    study([write_selqa(tmp_path / "selqa.json")], str(tmp_path / "out"), settings)
    [selector, *_] = json.loads((tmp_path / "out/metrics.json").read_text())["selectors"]
    assert selector["map"] > 0

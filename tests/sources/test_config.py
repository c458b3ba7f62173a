import json
from pathlib import Path

import pytest

from tcse.common.errors import TcseError
from tcse.schemas.reading import EvaluateParameters, ExperimentParameters, TrainParameters
from tcse.schemas.settings import GenerateParameters
from tcse.schemas.study import StudyParameters
from tcse.sources.config import read_parameters


def read(tmp_path, text, name="a.yaml", kind=GenerateParameters, **flags):
    (tmp_path / name).write_text(text)
    return read_parameters(kind, str(tmp_path / name), {"out": "o"} | flags)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "preset: paper\nspecifiers: [in]\ntimes:\n  max_gap: 8"),
        (
            "b.yaml",
            "\ufeffsettings:\r\n\tPreset: Paper\r\n\tspecifiers: In\r\n\ttimes: {max-gap: '8'}",
        ),
        ("a.json", '{"preset": "paper", "specifiers": ["in"], "times": {"max_gap": 8}}'),
        ("a.toml", 'preset = "paper"\nspecifiers = ["in"]\n[times]\nmax_gap = 8'),
    ],
)
def test_a_config_reads_the_same_however_it_is_typed(tmp_path, name, text):
    settings = read(tmp_path, text, name).settings
    assert (settings.preset, settings.specifiers, settings.times.max_gap) == ("paper", ["in"], 8)


@pytest.mark.parametrize("opening", ["", "Settings:\n  "])
def test_a_mapping_of_the_users_own_stays_as_it_was_typed(tmp_path, opening):
    request = {"topK": 5, "X-Route": {"safeMode": None, "logit_bias": {"The": -1}}}
    text = f"{opening}LLM: {{Request: {json.dumps(request)}}}"
    given = read(tmp_path, text, kind=EvaluateParameters, models=["m"], data="d")
    assert given.settings.llm.request == request


def test_flags_win(tmp_path):
    given = read(tmp_path, "seed: 1\ncompute: {shard_size: 9}", seed=2, **{"compute.workers": 3})
    compute = given.settings.compute
    assert (given.settings.seed, compute.workers, compute.shard_size) == (2, 3, 9)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sead: 1", "unknown setting 'sead'; did you mean 'seed'"),
        ("workers: 2", "did you mean 'compute.workers'"),
        ("times: {rul: literal}", "did you mean 'times.rule'"),
        ("seed: 1\nseed: 2", "seed is set twice"),
        ("sources: []", "bad setting sources"),
        ("sources:", "bad setting sources"),
        ("limit: 0", "bad setting limit"),
        ("questions: {prompt: '{name.__class__}'}", "can be filled in"),
        ("seed: [", "line 1"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(TcseError, match=message):
        read(tmp_path, text)


def test_a_stride_must_be_below_the_window_length(tmp_path):
    with pytest.raises(TcseError, match="stride"):
        read(tmp_path, "windows: {length: 128, stride: 128}", kind=TrainParameters)


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[2].glob("deployments/*.yaml")))
def test_the_parameter_files_are_valid(path):
    kinds = {"experiment": ExperimentParameters, "study": StudyParameters, "train": TrainParameters}
    kind = kinds.get(path.stem.split("-")[0], GenerateParameters)
    assert read_parameters(kind, str(path), {}).out

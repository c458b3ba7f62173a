import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support import running
from support.running import rows_of, small_config, tcse

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("generate missing.jsonl --out o", "no such file or folder: missing.jsonl"),
        ("generate broken.jsonl --out o", "broken.jsonl, line 1: no 'text' field"),
        ("generate --out o --model no-such-folder/", "unknown model"),
        ("generate --out o --preset fancy", "bad setting preset"),
        ("generate --out broken.jsonl/o --config small.json", "can't write to"),
        ("generate", "no out is given"),
        ("verify .", "no release at"),
        ("train . --out o", "no release at"),
    ],
)
def test_bad_input_gets_one_line_and_no_traceback(tmp_path, arguments, message):
    (tmp_path / "broken.jsonl").write_text('{"title": "A"}')
    small_config(tmp_path)
    done = tcse(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
    assert not (tmp_path / "o").exists()


def test_reading_a_release_needs_neither_prefect_nor_torch(home, tmp_path):
    (tmp_path / "none.json").write_text("{}")
    script = f"""
import sys, tcse
from tcse.cli import app
home = {str(home)!r}
for line in (["--help"], ["show", home], ["verify", home], ["score", "none.json", "--data", home]):
    app(line, standalone_mode=False)
print(len(tcse.load(home, "all")), {{"prefect", "torch"}} & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path
    )
    assert done.stdout.splitlines()[-1] == f"{len(rows_of(home))} set()", done.stderr
    for shown in ("  BC  ", "earlier year", "OK: ", '"tcas": 0.0'):
        assert shown in done.stdout


def test_verify_fails_on_a_changed_release(own_home):
    next(own_home.glob("releases/*/data/train*")).write_bytes(b"PAR1")
    done = tcse("verify", own_home)
    assert done.returncode == 1
    assert "checksum" in done.stderr


def test_train_and_evaluate_print_what_they_made(home, tmp_path, tiny_reader):
    trained = tcse("train", home, "--out", tmp_path / "m", "--model", tiny_reader, "--max-steps", 1)
    assert trained.stdout == f"{tmp_path / 'm'}\n", trained.stderr
    scored = tcse("evaluate", tmp_path / "m", "--data", home, "--out", tmp_path / "e", "--limit", 9)
    assert scored.stdout == f"{tmp_path / 'e'}\n", scored.stderr
    assert json.loads((tmp_path / "e/metrics.json").read_text())["n"] == 9


def test_the_wheel_is_whole_and_generates_with_no_server_set_up(home, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    junk = shutil.ignore_patterns(".*", "out", "build", "*.egg-info", "__pycache__")
    shutil.copytree(ROOT, source, symlinks=True, ignore=junk)
    build = "import setuptools.build_meta as backend; backend.build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    expected = shutil.copytree(source / "src/tcse", tmp_path / "expected")
    assert {p.relative_to(site / "tcse") for p in (site / "tcse").rglob("*")} == {
        p.relative_to(expected) for p in expected.rglob("*")
    }

    env = running.alone() | {"PYTHONPATH": str(site)}
    done = tcse("generate", "--out", "o", "--config", small_config(tmp_path), cwd=tmp_path, env=env)
    assert done.returncode == 0, done.stderr
    assert rows_of(done.stdout.strip()) == rows_of(home)
    assert "dated sentences kept" in done.stderr

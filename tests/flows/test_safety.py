"""Nothing of the user's is lost, nothing private is published, and no leak goes unsaid."""

import functools
import json
import shutil
import threading
import unicodedata
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from prefect import get_client

import tcse
from support.examples import SAMPLE, write_lines
from support.running import problems_of, rows_of, small
from tcse.flows.evaluate import evaluate
from tcse.flows.generate import generate
from tcse.readers.train import Training
from tcse.release.export import export_release
from tcse.release.release import Release
from tcse.schemas.reading import EvaluateSettings, TrainSettings


def quick(out, sources=None, **changes):
    settings = {"questions": {"writer": "rules"}, **changes}
    return Release.open(generate(sources or ["sample:biographies"], str(out), settings))


def published(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_a_home_may_share_its_folder_with_the_users_own_work(server, tmp_path):
    mine = [
        tmp_path / name for name in ("work/runs/1/a", "work/rows/b/c", "work/lock", "releases/d")
    ]
    for path in mine:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    for seed in (0, 1):
        quick(tmp_path, seed=seed)
    assert [path.read_text() for path in mine] == ["mine"] * 4
    assert len(list((tmp_path / "work/rows").iterdir())) == 3 + 1


@pytest.fixture
def commands(home, tiny_reader):
    training = TrainSettings(model=tiny_reader, max_steps=1)
    return {
        "generate": quick,
        "export": lambda out: list(export_release(Release.open(str(home)), str(out), "all", "all")),
        "train": lambda out: Training(str(home), str(out), training).run(),
        "evaluate": lambda out: evaluate([tiny_reader], str(home), str(out), {"limit": 2}),
    }


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("generate", "latest.json"),
        ("export", "test.timeqa.jsonl"),
        ("train", "model.safetensors"),
        ("train", "tcse.json"),
        ("evaluate", "report.html"),
        ("evaluate", "metrics.json"),
    ],
)
def test_a_file_of_the_users_is_named_and_left_alone(commands, tmp_path, command, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(tcse.TcseError, match=f"{name} was not written by tcse"):
        commands[command](tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


@pytest.mark.parametrize("command", ["generate", "export", "train", "evaluate"])
def test_nothing_writes_into_a_release(commands, own_home, tmp_path, command):
    root = Release.open(str(own_home)).root
    before = sorted(root.rglob("*"))
    (tmp_path / "link").symlink_to(root / "data")
    for out in (root, root / "data/new", tmp_path / "link"):
        with pytest.raises(tcse.TcseError, match="releases never change"):
            commands[command](out)
    assert sorted(root.rglob("*")) == before


@pytest.fixture
def signed(tmp_path):
    """A file's URL on a loopback server, with a password and a token."""
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as web:
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        yield lambda name: f"http://me:s3cret@127.0.0.1:{web.server_port}/{name}?token=s3cret"
        web.shutdown()


def test_no_secret_is_written_or_logged(server, tmp_path, signed, timeqa, tiny_reader, said):
    write_lines(tmp_path / "a.jsonl", [a | {"url": "https://host/a?sig=s3cret"} for a in SAMPLE])
    release = quick(
        tmp_path / "out/home", [signed("a.jsonl")], exclude_from=[signed("timeqa.json")]
    )
    evaluate([tiny_reader], signed("timeqa.json"), str(tmp_path / "out/scores"), {"limit": 2})
    with pytest.raises(tcse.TcseError, match="missing") as error:
        quick(tmp_path / "out/home", [signed("missing.jsonl")])
    assert b"s3cret" not in published(tmp_path / "out")
    assert "s3cret" not in said() + str(error.value) + str(release.table("templates")["url"])
    assert release.manifest.settings["exclude_from"] == ["timeqa.json"]
    with get_client(sync_client=True) as client:
        stored = str(client.read_flow_runs(sort="START_TIME_DESC", limit=3))
    assert "missing.jsonl" in stored
    assert "s3cret" not in stored


@pytest.mark.parametrize(
    ("url", "changes", "license_"),
    [
        ("https://en.wikipedia.org/wiki?curid=1", {}, "cc-by-sa-4.0"),
        ("https://wikipedia.org.example/a", {}, "unknown"),
        ("", {"license": "CC BY 4.0", "attribution": "Avon Ltd"}, "cc-by-4.0"),
    ],
)
def test_the_card_claims_only_the_licence_that_is_known(server, tmp_path, url, changes, license_):
    source = write_lines(tmp_path / "a.jsonl", [a | {"url": url} for a in SAMPLE[:3]])
    release = quick(tmp_path / "out", [source], **changes)
    card = (release.root / "README.md").read_text()
    assert f"\nlicense: {license_}\n" in card
    assert ("CC BY-SA" in card, "Avon Ltd" in card) == ("en.wiki" in url, bool(changes))
    assert set(release.table("templates")["url"].to_pylist()) == {url}


def test_drops_can_be_published_as_counts_alone(home, tmp_path):
    release = quick(tmp_path, drops="counts")
    drops = tcse.load(tmp_path, table="drops")
    assert len(drops) == sum(n for stage in release.manifest.funnel for n in stage.dropped.values())
    assert set(drops.text) | set(drops.title) == {""}
    assert problems_of(release) == []


def test_exclusions_are_counted_in_any_unicode_form_and_none_is_a_warning(server, tmp_path, said):
    source = write_lines(tmp_path / "a.jsonl", [*SAMPLE[:3], {"title": "Zoë Roe", "text": "A."}])
    (tmp_path / "some.txt").write_text(unicodedata.normalize("NFD", "Zoë_Roe\nBo Roe"))
    (tmp_path / "none.txt").write_text("Cy Roe")
    lists = [str(tmp_path / "some.txt"), str(tmp_path / "none.txt")]
    release = quick(tmp_path / "out", [source], exclude_from=lists)
    assert [(e.listed, e.excluded) for e in release.manifest.exclusions] == [(2, 1), (1, 0)]
    assert "NOTHING WAS EXCLUDED (excluded 0 of 1 listed in none.txt)" in said()
    assert "Excluded 1 of 2 listed in some.txt" in (release.root / "README.md").read_text()
    assert "split is empty" in said()


def test_a_new_seed_keeps_the_splits_and_changes_every_id(home, own_home):
    generate(out=str(own_home), settings=small(seed=1))
    first, second = (tcse.load(each, "all", "templates") for each in (home, own_home))
    assert set(zip(first.title, first.split, strict=True)) == set(
        zip(second.title, second.split, strict=True)
    )
    with pytest.raises(tcse.TcseError, match="another release"):
        tcse.score({row.id: "" for row in rows_of(home)}, own_home, "all")


def test_a_test_on_articles_that_the_model_was_trained_on_is_a_warning(
    home, tmp_path, tiny_reader, said
):
    model = tmp_path / "model"
    Training(str(home), str(model), TrainSettings(model=tiny_reader, max_steps=20)).run()
    reshuffled = quick(shutil.copytree(home, tmp_path / "home"), splits={"seed": 1}).root
    seen = []
    for data in (home, reshuffled):
        evaluate([str(model)], str(data), str(tmp_path / "e"), EvaluateSettings(limit=50))
        seen.append(json.loads((tmp_path / "e/metrics.json").read_text())["seen_articles"])
    assert seen[0] == 0 < seen[1]
    assert f"was trained on {seen[1]} of the articles" in said()

"""What users stored with earlier versions, which wrote the files in format1/."""

import gzip
import json
import shutil
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import tcse
from support.running import problems_of, small
from tcse.common import files, store
from tcse.common.locations import locate
from tcse.release.release import Release
from tcse.schemas.study import SelectorRecord
from tcse.scoring.data import sample_release
from tcse.training.folders import training_record
from tcse.training.leaks import articles_of, trained_articles

OLD = Path(__file__).parent / "format1"


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(OLD, tmp_path / "old")


@pytest.mark.parametrize("preset", ["default", "rich", "histories", "excerpts"])
def test_a_release_opens_verifies_and_scores(preset):
    release = Release.open(str(OLD / preset))
    assert problems_of(release) == []
    rows = tcse.load(OLD / preset, "all")
    stored = pq.read_table(release.root / "data").to_pylist()
    opened = release.table("data").select(list(stored[0])).to_pylist()  # less the newer columns
    assert sorted(opened, key=str) == sorted(stored, key=str)
    assert len(rows) == release.manifest.rows > 40
    gold = {row.id: "".join(row.answers["text"][:1]) for row in rows.itertuples()}
    assert tcse.score(gold, OLD / preset, "all")["em"] == 100


def test_the_facts_of_excerpts_open():
    stored = pq.read_table(Release.open(str(OLD / "excerpts")).root / "facts").to_pylist()
    opened = Release.open(str(OLD / "excerpts")).table("facts").select(list(stored[0])).to_pylist()
    assert sorted(opened, key=str) == sorted(stored, key=str)


def test_predictions_give_the_figures_that_they_gave():
    stored = json.loads((OLD / "evaluation/metrics.json").read_text())
    scored = tcse.score(OLD / "evaluation/predictions.parquet", OLD / "default")
    assert {name: scored[name] for name in stored} == stored


def test_a_models_record_opens_and_names_its_articles():
    release = Release.open(str(OLD / "default"))
    assert training_record(OLD / "model").thresholds == {"release": pytest.approx(1.5669, abs=1e-4)}
    trained = trained_articles(OLD / "model", release)
    assert trained == articles_of(sample_release(release, "train", None, 0), release) != set()


def test_a_selectors_weights_fit_todays_model():
    import numpy as np
    from safetensors.torch import load

    from tcse.rankers.selector import Features, Selector

    record = files.read_record(OLD / "study/selector/selector.json", SelectorRecord)
    selector = Selector(record.config, Features([], {}, np.zeros((1, 300), np.float32), None))
    weights = load(gzip.decompress((OLD / "study/selector/model.safetensors.gz").read_bytes()))
    assert not any(selector.load_state_dict(weights))


def test_a_file_with_no_receipt_is_never_replaced_whoever_wrote_it(old):
    written = [p for folder in ("evaluation", "export", "model") for p in (old / folder).iterdir()]
    for path in written:
        before = path.read_bytes()
        with pytest.raises(tcse.TcseError, match="has no receipt"):
            store.keep(locate(str(path)), b"new")
        assert path.read_bytes() == before
    assert len(written) == 7


def test_its_home_takes_a_new_release_and_keeps_the_old(server, old):
    from tcse.flows.generate import generate

    before = Release.open(str(old / "default"))
    assert generate(out=str(old / "default"), settings=small()) != str(before.root)
    assert problems_of(before) == []


def test_a_missing_newer_column_gets_its_default_and_an_unknown_one_is_ignored(old):
    release = Release.open(str(old / "default"))
    expected = {table: release.table(table) for table in ("data", "templates")}
    for name in release.shards("data") + release.shards("templates"):
        records = pq.read_table(release.root / name).to_pylist()
        for record in records:
            del record["kind" if "kind" in record else "relation"]
            for each in (record, *record.get("candidates", ())):
                each["later"] = 1
        pq.write_table(pa.Table.from_pylist(records), release.root / name)
        release.manifest.checksums[name] = files.checksum(release.root / name)
    assert {table: release.table(table) for table in expected} == expected
    assert problems_of(release) == []

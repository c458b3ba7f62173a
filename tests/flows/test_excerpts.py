"""A reworded release of excerpts, made with the real models."""

import shutil
from pathlib import Path

import pytest

import tcse
from support.altering import altered, notices
from support.running import problems_of
from tcse.flows.generate import generate
from tcse.generation.drafting import Drafts
from tcse.release.release import Release
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Fact, Span

TEXTS = Path(__file__).parents[1] / "generation/presets/texts"
SETTINGS = GenerateSettings(preset="excerpts", splits={"validation": 0, "test": 0})


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    shutil.copy(TEXTS / "company.md", folder / "Brightwater Foods.md")
    return [str(folder), str(shutil.copy(TEXTS / "cv.txt", folder.parent / "Maria Keller.txt"))]


@pytest.fixture(scope="module")
def release(server, sources, tmp_path_factory):
    return Release.open(generate(sources, str(tmp_path_factory.mktemp("excerpts")), SETTINGS))


def test_some_questions_are_reworded_and_all_verify(release):
    rows = tcse.load(str(release.root), "train")
    changed = rows[rows["plain_question"] != ""]
    assert 0 < len(changed) < len(rows)
    assert set(rows["title"]) == {"Brightwater Foods", "Maria Keller"}
    assert problems_of(release) == []
    assert "entailment_model" in release.manifest.versions
    card = (release.root / "README.md").read_text()
    assert "real names" in card
    assert "model-labelled" in card


def test_a_second_run_asks_the_models_nothing(release, sources, said):
    assert generate(sources, str(release.root.parents[1]), SETTINGS) == str(release.root)
    assert "Verbs: 0 questions are new" in said()


@pytest.mark.parametrize("field", Fact._fields[: Fact._fields.index("timeline")])
def test_an_altered_fact_is_noticed(release, field):
    name = release.shards("facts", "train")[0]
    table = release.read(name)
    is_span = isinstance(table.to_pylist()[0][field], dict)
    for part in Span._fields if is_span else [field]:
        records = table.to_pylist()
        holder = records[0][field] if is_span else records[0]
        holder[part] = altered(holder[part], 1)
        assert notices(release, name, records, table.schema)


def test_another_preset_is_reworded_only_if_asked(server, tmp_path):
    text = "Ada Wells is a judge. Wells moved to Leeds in 1921. Wells founded Acme in 1930."
    (source := tmp_path / "Ada Wells.txt").write_text(text)
    for reword in (None, True):
        settings = GenerateSettings(questions={"writer": "rules", "reword": reword})
        made = Release.open(generate([str(source)], str(tmp_path / "home"), settings))
        rows = tcse.load(str(made.root), "train")
        assert rows["question"].str.startswith("Who founded Acme in").any() != bool(reword)
        assert problems_of(made) == []


def test_one_statement_in_two_splits_is_not_published(server, tmp_path, monkeypatch):
    for title, year in (("Norvale Foods", 1990), ("Norvale Foods (4)", 1995)):
        text = "Norvale Foods is a company. It won the Harker Prize in 1982. "
        text += f"It won the Dunn Medal in {year}."
        (tmp_path / f"{title}.txt").write_text(text)
    monkeypatch.setattr(Drafts, "_asked_in", lambda *_: "")
    settings = GenerateSettings(preset="excerpts", questions={"writer": "rules"})
    with pytest.raises(tcse.TcseError, match=r"the text .* is in two splits"):
        generate([str(tmp_path)], str(tmp_path / "home"), settings)

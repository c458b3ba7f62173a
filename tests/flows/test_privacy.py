"""A private text enters a release only where a row needs it."""

import json

import pandas as pd
import pytest

import tcse
from support.examples import SAMPLE, write_lines
from support.running import problems_of
from tcse.common.files import files_under
from tcse.common.locations import locate, private_folder
from tcse.flows.generate import generate
from tcse.generation.drafting import draft_pages
from tcse.generation.presets import point
from tcse.release.release import Release

RULES = {"questions": {"writer": "rules"}}
SECRETS = ("depression", "Quiet Matter", "lena-home", "Salaries", "Tribunal", "Harbour Clinic")
PRIVATE = [
    *(article | {"url": "file:///home/lena-home/a.md"} for article in SAMPLE[:3]),
    {"title": "Quiet Matter", "text": "In 2011 her depression was not discussed."},
    {"title": "Tribunal", "text": "It sat in 2012."},
]
PUBLIC = [
    SAMPLE[3] | {"url": "https://en.wikipedia.org/wiki/A"},
    {"title": "Hail", "text": "No hail fell in 1950.", "url": "https://en.wikipedia.org/wiki/Hail"},
]


def text_of(folder):
    """Of every file, with Parquet unpacked."""
    paths = [folder / name for name in files_under(folder)]
    return "".join(
        pd.read_parquet(str(p)).to_json() if p.suffix == ".parquet" else p.read_text()
        for p in paths
    )


@pytest.fixture
def source(tmp_path):
    (folder := tmp_path / "source").mkdir()
    write_lines(folder / "a.jsonl", PRIVATE + PUBLIC)
    (folder / "Salaries.pdf").write_bytes(b"%PDF")
    return folder


def test_only_wikipedias_drops_are_published_and_a_home_is_no_source(server, source, said):
    home, settings = source / "out", RULES | {"exclude_titles": ["Tribunal"]}
    release = Release.open(generate([str(source)], str(home), settings))
    assert [secret for secret in SECRETS if secret in text_of(release.root)] == []
    assert "No hail fell in 1950." in set(tcse.load(home, table="drops").text)
    assert problems_of(release) == []

    kept = private_folder(locate(str(home))) / "drops.jsonl"
    texts = {json.loads(line)["text"] for line in kept.read_text().splitlines()}
    assert PRIVATE[3]["text"] in texts
    assert str(kept) in said()
    assert "Not read: Salaries.pdf is damaged" in said()
    assert release.manifest.funnel[0].dropped["unreadable_file"] == 1

    assert generate([str(source)], str(home), settings) == str(release.root)
    assert said().count("files not read: 1\n") == 2 * said().count("Verifying every row")


def test_a_remote_home_gets_no_text_that_no_row_needs(server, source, monkeypatch, tmp_path):
    monkeypatch.setattr("tcse.common.locations.cache_root", lambda: tmp_path / "cache")
    (source / "Lena Furst.md").write_text("Lena Furst lived at Harbour Clinic from 1950 to 1960.")
    home = locate("memory://private-home")
    settings = RULES | {"preset": "rich", "kinds": ["point"]}
    release = Release.open(generate([str(source)], str(home), settings))
    assert [secret for secret in SECRETS if secret in text_of(home)] == []
    assert release.manifest.withheld
    assert problems_of(release) == []
    assert "depression" in (private_folder(home) / "drops.jsonl").read_text()


def test_the_run_names_both_sides_of_a_conflict_and_the_report_no_private_one(
    server, source, tmp_path, monkeypatch, said
):
    def mark_chess(pages, drafter):
        found = draft_pages(pages, drafter)
        return [each._replace(timeline="chess" * ("Chess" in each.sentence)) for each in found]

    def refuse(drafts, alike):
        return [draft._replace(reason="conflict") for draft in drafts]

    monkeypatch.setattr("tcse.tasks.shards.draft_pages", mark_chess)
    monkeypatch.setattr(point, "DEFAULT", point.DEFAULT._replace(reconcile=refuse))
    public = {"title": "Ada Roe", "text": "Ada Roe won the Avon Chess Cup in 1982."}
    write_lines(source / "b.jsonl", [public | {"url": "https://en.wikipedia.org/wiki/Ada_Roe"}])
    (source / "Bo Lund.md").write_text("Bo Lund won the Avon Chess Cup in 1982.")
    release = Release.open(generate([str(source)], str(tmp_path / "out"), RULES))
    assert "Conflict: 'Ada Roe' and 'Bo Lund' disagree" in said()
    assert "<li>Ada Roe and a document that" in (release.root / "report.html").read_text()
    assert "Bo Lund" not in text_of(release.root)


def test_a_user_may_ask_for_the_text_of_drops(server, source, tmp_path):
    generate([str(source)], str(tmp_path / "out"), RULES | {"drops": "text"})
    assert PRIVATE[3]["text"] in set(tcse.load(tmp_path / "out", table="drops").text)


def test_an_empty_list_of_sources_publishes_nothing(server, tmp_path):
    with pytest.raises(tcse.TcseError, match="sources is empty"):
        generate([], str(tmp_path / "out"), RULES)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("drops", ["wikipedia", "counts"])
def test_the_report_names_a_file_with_no_rows_unless_only_counts_are_wanted(
    server, source, tmp_path, drops
):
    settings = RULES | {"preset": "excerpts", "drops": drops}
    text = text_of(Release.open(generate([str(source)], str(tmp_path / "home"), settings)).root)
    assert ("Salaries" in text, "depression" in text) == (drops != "counts", False)

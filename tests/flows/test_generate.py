import json
from collections import Counter

import pytest
from prefect import get_client

import tcse
from support.examples import SAMPLE, write_lines
from support.running import rows_of, small
from tcse.flows.generate import generate
from tcse.release.home import Home
from tcse.release.release import Release
from tcse.schemas.scores import Selection
from tcse.scoring.data import select
from tcse.scoring.score import score
from tcse.verify import point


def test_a_second_run_reports_the_existing_release(own_home, said):
    before = Release.open(str(own_home)).root
    assert generate(out=str(own_home), settings=small(compute={"shard_size": 3})) == str(before)
    assert "0 articles are new" in said()
    assert len(list((own_home / "releases").iterdir())) == 1


@pytest.mark.parametrize("change", [{"seed": 1}, {"preset": "paper"}])
def test_a_new_seed_or_preset_gives_new_rows_without_t5(own_home, home, said, change):
    generate(out=str(own_home), settings=small(**change))
    assert ": 0 prompts are new" in said()
    assert rows_of(own_home) != rows_of(home)
    assert len(list((own_home / "releases").iterdir())) == 2


def test_a_rich_release_is_sampled_by_whole_groups_and_scored_by_kind(own_home, tmp_path):
    release = Release.open(generate(out=str(own_home), settings=small(preset="rich", filler=2)))
    assert {"point", "period", "timeline"} <= set(release.manifest.kinds)
    assert "timeline" in (release.root / "README.md").read_text()
    gold = {row.id: "".join(row.answers.text) for row in release.rows()}
    (tmp_path / "gold.json").write_text(json.dumps(gold))
    metrics = score(str(tmp_path / "gold.json"), str(own_home), "all")
    assert (metrics.consistency, metrics.by_kind["timeline"].tcas) == (100, 100)
    sample = select(str(own_home), Selection(split="all", limit=25))
    sizes = Counter(row.group_id for row in release.rows())
    assert len(sample) == 25
    assert all(sizes[g] == n for g, n in Counter(q.twins for q in sample if q.twins).items())


def test_templates_of_a_kind_that_was_left_out_are_dropped_for_that_reason(own_home):
    settings = small(preset="rich", kinds=["point"], drops="text")
    release = Release.open(generate(out=str(own_home), settings=settings))
    others = [
        t["sentence"]
        for t in release.table("templates").to_pylist()
        if t["aspect"] == "state" or not t["question_template"].startswith("Who ")
    ]
    drops = release.table("drops").to_pylist()
    assert others
    assert sorted(d["text"] for d in drops if d["reason"] == "kind_not_chosen") == sorted(others)


def test_shard_size_order_and_repeats_change_no_row(home, tmp_path):
    parts = [
        write_lines(tmp_path / "a.jsonl", SAMPLE[10:][::-1]),
        write_lines(tmp_path / "b.jsonl", SAMPLE),
    ]
    generate(parts, str(tmp_path / "out"), small(compute={"shard_size": 7}))
    assert rows_of(tmp_path / "out") == rows_of(home)


def test_a_damaged_work_shard_is_made_again(own_home, home, said):
    for shard in (own_home / "work").rglob("*.parquet"):
        shard.write_bytes(shard.read_bytes()[:-9])
    assert rows_of(generate(out=str(own_home), settings=small())) == rows_of(home)
    assert "will be made again" in said()


def test_a_live_run_sees_an_edit_and_redoes_only_that(own_home, wiki, said):
    wiki.pages = {article["title"]: article["text"] for article in SAMPLE[:4]}
    wiki.redirects["Ida"] = SAMPLE[0]["title"]
    wiki.categories["Category:People"] = list(wiki.pages)
    arguments = (["category:People", "wikipedia:Ida", "wikipedia:Nobody"], str(own_home))
    first = Release.open(generate(*arguments, small(wikipedia=wiki.settings)))
    assert first.manifest.funnel[0].dropped == {"duplicate_article": 1, "missing_page": 1}
    assert "operator@" not in (first.root / "manifest.json").read_text()

    wiki.pages[SAMPLE[0]["title"]] += " She climbed the Matterhorn in 1899."
    second = Release.open(generate(*arguments, small(wikipedia=wiki.settings)))
    assert "1 articles are new" in said()
    assert ": 1 prompts are new" in said()
    (new,) = [t for t in second.table("templates").to_pylist() if "Matterhorn" in t["sentence"]]
    assert new["revision"] == str(len(wiki.pages[SAMPLE[0]["title"]]))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("The mill shut in 1950.", "subject_not_a_person"),
        ("Roe joined the navy in 1950.", "no_partner"),
    ],
)
def test_a_corpus_that_gives_no_row_says_why_and_publishes_nothing(
    own_home, home, tmp_path, text, reason
):
    source = write_lines(tmp_path / "a.jsonl", [{"title": "Ada Roe", "text": text}])
    with pytest.raises(tcse.TcseError, match=f"{reason} 1"):
        generate([source], str(own_home), small())
    assert Release.open(str(own_home)).manifest == Release.open(str(home)).manifest


def test_verification_gates_publication(own_home, monkeypatch):
    monkeypatch.setattr(point, "_passage_problems", lambda *_, **__: ["it is wrong"])
    with pytest.raises(tcse.TcseError, match="nothing was published"):
        generate(out=str(own_home), settings=small(seed=5))
    assert len(list((own_home / "releases").iterdir())) == 1


def test_a_second_run_on_one_home_is_refused(own_home):
    with Home(str(own_home)).scratch(), pytest.raises(tcse.TcseError, match="another run"):
        generate(out=str(own_home), settings=small())


def test_a_local_run_shows_artifacts_and_sends_no_event(home):
    with get_client(sync_client=True) as client:
        keys = {artifact.key for artifact in client.read_artifacts()}
        wanted = {"filter": {"event": {"name": ["tcse.dataset.published"]}}}
        events = client.request("POST", "/events/filter", json=wanted).json()["events"]
    assert {"generate-progress", "generate-funnel", "generate-samples", "generate-change"} <= keys
    assert [event for event in events if event["payload"]["home"] == str(home)] == []

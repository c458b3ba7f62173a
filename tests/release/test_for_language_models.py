"""Floors, and the exports for trainers and for lm-evaluation-harness."""

import json
import runpy
import shutil
from pathlib import Path

import pytest
import yaml

import tcse
from support.running import problems_of
from tcse.common.pages import render
from tcse.release.export import export_release
from tcse.release.floors import FloorRules
from tcse.release.release import Release
from tcse.release.verification import Verdict
from tcse.schemas.scores import Question
from tcse.schemas.tables import Candidate

OLD = Path(__file__).parents[1] / "format1"
RICH = Release.open(str(OLD / "rich"))
ROWS = {row.id: row for row in RICH.rows("train")}


def exported(folder, form):
    path = next(export_release(RICH, str(folder), form, "train"))
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_each_chat_ends_in_a_reply_that_earns_the_reward(tmp_path):
    chats = exported(tmp_path, "chat")
    assert [chat["id"] for chat in chats] == list(ROWS)
    for chat in chats:
        row, (asked,) = ROWS[chat["id"]], chat["prompt"]
        assert chat.keys() == {"id", "prompt", "completion"}
        assert asked["content"].endswith(f"{row.context}\n\nQuestion: {row.question}")
        assert tcse.reward(chat["completion"], row) == 1


def test_a_preference_is_for_bc_over_cc(tmp_path):
    pairs = exported(tmp_path, "preference")
    assert [pair["id"] for pair in pairs] == [row.id for row in ROWS.values() if row.answers.text]
    for pair in pairs:
        labels = {c.answer: c.label for c in ROWS[pair["id"]].candidates}
        assert [labels[pair[side][0]["content"]] for side in ("chosen", "rejected")] == ["BC", "CC"]


def test_a_task_folder_can_be_moved_and_scores_as_the_scorer_does(tmp_path):
    *_, folder = export_release(RICH, str(tmp_path / "a"), "lm-eval", "all")
    folder = shutil.move(folder, tmp_path / "b")
    config = yaml.load((folder / "tcse.yaml").read_text(), yaml.BaseLoader)
    task = runpy.run_path(str(folder / "tcse_task.py"))
    rows = task["load"]()[config["test_split"]].to_list()
    replies = {row["id"]: f"It is **{row['candidates'][0]['answer']}**." for row in rows}
    results = [task["score"](row, [replies[row["id"]]]) for row in rows]
    scored = tcse.score(replies, OLD / "rich", config["test_split"], free_text=True)
    assert round(100 * sum(each["em"] for each in results) / len(rows), 2) == scored["em"] > 0
    assert set().union(*results) == {each["metric"] for each in config["metric_list"]}
    assert {config["doc_to_text"], config["doc_to_target"]} <= rows[0].keys()


def test_an_export_with_no_format_writes_the_two_for_readers(tmp_path):
    paths = export_release(RICH, str(tmp_path), "all", "train")
    assert [Path(path).name for path in paths] == ["train.squad.json", "train.timeqa.jsonl"]


def test_floors_of_a_passage_worked_by_hand():
    sentences = ["Al rowed from 1901 to 1904.", "Bo has rowed since 1905.", "Cy sang in 1907."]
    context, rules = " ".join(sentences), FloorRules()
    spans = [(context.index(each), context.index(each) + len(each)) for each in sentences]
    candidates = [Candidate("", a, b, "", "", "", context[a : a + 2]) for a, b in spans]
    for time, golds in (("in 1907", ["Bo"]), ("until 1904", ["Al"]), ("before 1900", [])):
        asked = Question("", f"Who rowed {time}?", context, [], [], "", time.split()[0], candidates)
        rules.add(asked, time, golds)
    assert {rule: tuple(dict(floor).values()) for rule, floor in rules.scores().rules.items()} == {
        "never answer": (33.3, 0, 100),
        "chance": (22.2, 33.3, 0),
        "word overlap": (33.3, 50, 0),
        "word overlap and the year rule": (100, 100, 100),
    }


@pytest.mark.parametrize("preset", ["default", "rich"])
def test_floors_are_verified_and_the_card_says_if_they_solve_the_release(preset):
    release = Release.open(str(OLD / preset))
    floors = Verdict(release).floors
    release.manifest.floors = floors
    assert problems_of(release) == []
    assert "expression solves" in render("release/pages/floors.md", manifest=release.manifest)
    del floors.rules["word overlap and the year rule"]
    assert "above 50.0" in render("release/pages/floors.md", manifest=release.manifest)
    floors.rules["chance"].em += 1
    assert problems_of(release) == ["manifest.json: the floors are not those of the rows"]

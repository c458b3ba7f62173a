"""A release as a corpus to search, and as triplets."""

import csv
import json
import re
from pathlib import Path

import pytest

from tcse.rankers.retrieval.collections import read_collection
from tcse.rankers.retrieval.exports import FORMATS
from tcse.rankers.retrieval.pooling import pool
from tcse.release.export import export_release
from tcse.release.release import Release
from tcse.schemas.scores import Question, Selection
from tcse.schemas.tables import Candidate
from tcse.scoring.data import question_of

OLD = Path(__file__).parents[1] / "format1"
LITERAL = {
    "in": lambda y, a, b: y == a,
    "before": lambda y, a, b: y < a,
    "until": lambda y, a, b: y <= a,
    "after": lambda y, a, b: y > a,
    "since": lambda y, a, b: y >= a,
    "between": lambda y, a, b: a <= y <= b,
    "from": lambda y, a, b: a <= y <= b,
}


def export(preset, form, out):
    return list(export_release(Release.open(str(OLD / preset)), str(out), form, "all", FORMATS))


def test_beir_labels_every_sentence_that_tells_the_event_in_time(tmp_path):
    assert export("default", "beir", tmp_path)[-1] == str(tmp_path)
    lines = (tmp_path / "corpus.jsonl").read_text().splitlines()
    texts = {record["_id"]: record["text"] for record in map(json.loads, lines)}
    labelled = set()
    for split in ("train", "dev", "test"):
        with (tmp_path / f"qrels/{split}.tsv").open() as file:
            rows = csv.DictReader(file, delimiter="\t")
            labelled |= {(row["query-id"], texts[row["corpus-id"]]) for row in rows}
    rows = [row for row in Release.open(str(OLD / "default")).rows() if row.answers.text]
    told = {
        (c.template_id, int(c.time[-4:]), r.context[c.start : c.end])
        for r in rows
        for c in r.candidates
    }
    expected = set()
    for row in rows:
        years = list(map(int, re.findall(r"\d{4}", row.question_time)))
        for template, year, text in told:
            if template == row.template_id and LITERAL[row.specifier](year, years[0], years[-1]):
                expected.add((row.id, text))
    assert labelled == expected
    assert len(expected) > 3 * len(rows)


def test_a_longer_sentence_answers_the_question_of_a_shorter_one():
    def row(id_, question, sentence):
        candidate = Candidate("BC", 0, len(sentence), "Ada", "in 1920", id_, "Ada")
        return Question(
            id_, question, sentence, ["Ada"], [0], id_, "in", [candidate], time="in 1920"
        )

    rows = [
        row("short", "Who won a medal in 1920?", "Ada won a medal in 1920."),
        row("long", "Who won a medal for rowing in 1920?", "In 1920, Ada won a medal for rowing."),
    ]
    searches = pool(Release.open(str(OLD / "default")), rows).searches
    assert [len(search.relevant) for search in searches] == [2, 1]


def test_an_export_is_the_test_that_the_release_is(tmp_path):
    release = Release.open(str(OLD / "rich"))
    list(export_release(release, str(tmp_path), "beir", "test", FORMATS))
    ours, theirs = (
        read_collection(str(each), Selection(), "sentence") for each in (release.root, tmp_path)
    )
    assert {s.id: s.relevant for s in ours.searches} == {s.id: s.relevant for s in theirs.searches}
    assert list(ours.corpus()) == list(theirs.corpus())


@pytest.mark.parametrize("preset", ["default", "rich"])
def test_triplets_load_in_datasets_and_no_negative_is_right(tmp_path, preset):
    import datasets

    export(preset, "triplets", tmp_path / "out")
    loaded = datasets.load_dataset(str(tmp_path / "out"), cache_dir=str(tmp_path / "cache"))
    assert set(loaded) == {"train", "validation", "test"}
    assert loaded["train"].column_names == ["anchor", "positive", "negative"]
    release = Release.open(str(OLD / preset))
    pooled = pool(release, map(question_of, release.rows("train")))
    texts = {passage.id: passage.whole for passage in pooled.corpus()}
    right = {(s.question, texts[id_]) for s in pooled.searches for id_ in s.relevant}
    for triplet in loaded["train"]:
        assert (triplet["anchor"], triplet["positive"]) in right
        assert (triplet["anchor"], triplet["negative"]) not in right

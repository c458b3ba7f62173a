import json
import shutil

import numpy as np
import pytest

from support.selection import CZECH_ARTICLE, write_selqa, write_sqad, write_vectors
from tcse.common.errors import TcseError
from tcse.flows.evaluate import evaluate
from tcse.flows.study import study
from tcse.rankers.best_sentences import rank_file
from tcse.rankers.datasets.corpus import read_dataset
from tcse.rankers.documents import gather
from tcse.rankers.sentence_rankers import find_ranker, per_question
from tcse.rankers.study.cells import read_scores
from tcse.schemas.documents import Example, Line
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.study import StudySettings
from tcse.scoring.predictions import read_predictions
from tcse.scoring.score import score
from tcse.sources.questions import read_questions


@pytest.fixture(scope="module")
def finished(server, tmp_path_factory, tiny_reader):
    folder = tmp_path_factory.mktemp("study")
    settings = StudySettings(
        vectors=write_vectors(folder / "words.vec"),
        encoders=[tiny_reader],
        seeds=[0, 1],
        wide_seeds=[0],
        epochs=3,
        hidden_size=24,
    )
    arguments = ([write_selqa(folder / "selqa.json")], str(folder / "out"), settings)
    study(*arguments)
    return folder / "out", arguments


def test_a_study_fills_its_grid_and_resumes(finished):
    out, arguments = finished
    metrics = json.loads((out / "metrics.json").read_text())
    assert metrics["questions"] == {"train": 36, "validation": 6, "test": 18}
    first, bm25, *cross_encoders = (each["map"] for each in metrics["baselines"])
    assert (bm25, cross_encoders[0]) == (100, 100)
    assert metrics["selectors"][0]["map"] > first + 15
    assert [len(each["map_by_seed"]) for each in metrics["selectors"]] == [2] + [2, 1] * 4
    report = (out / "report.html").read_text()
    for each in metrics["baselines"]:
        assert f"{each['map']:.1f}" in report.partition(f">{each['name']}<")[2].partition("<tr>")[0]

    lost, *kept = sorted(out.glob("work/scores/*/scores.safetensors"))
    lost.write_bytes(b"damaged")
    before = [path.stat().st_mtime_ns for path in kept]
    study(*arguments)
    assert [path.stat().st_mtime_ns for path in kept] == before
    again = json.loads((out / "metrics.json").read_text())
    assert [s["map"] for s in again["selectors"]] == [s["map"] for s in metrics["selectors"]]


def test_a_saved_selector_scores_a_new_document_as_it_did_in_the_study(finished):
    out, (data, _, settings) = finished
    corpus = read_dataset(data, settings).corpus
    test = corpus._replace(queries=corpus.split("test"))
    query = test.queries[3]
    sentences = [Line(corpus.lines[row].text) for row in query.rows]
    alone = gather([Example("", query.question, corpus.lines[query.title].text, sentences)])
    for folder in out.glob("selectors/*-window-2-*"):
        expected = per_question(
            test,
            read_scores(
                str(out / "work/scores" / json.loads((folder / "selector.json").read_text())["key"])
            ).scores,
        )[3]
        assert np.allclose(find_ranker(str(folder)).rank(alone)[0], expected, atol=0.02), folder


def test_a_selector_names_no_path_and_finds_its_vectors_on_another_machine(
    finished, tmp_path, monkeypatch
):
    out, (_, _, settings) = finished
    for record in out.glob("**/selector.json"):
        assert str(out.parents[1]) not in record.read_text()
    moved = shutil.copytree(out / "selectors/none-window-0-seed-0", tmp_path / "moved")
    version = find_ranker(str(moved)).version
    monkeypatch.setenv("TCSE_CACHE", str(tmp_path / "cache"))
    with pytest.raises(TcseError, match=r"needs words\.vec: put it"):
        find_ranker(str(moved))
    shutil.copy(settings.vectors, moved)
    assert find_ranker(str(moved)).version == version


def test_a_reader_answers_from_selected_sentences(finished, tmp_path, timeqa, tiny_reader):
    settings = EvaluateSettings(selector=str(finished[0]), selected_words=1)
    evaluate([tiny_reader], timeqa, str(tmp_path), settings)
    predictions, origin = read_predictions(tmp_path / "predictions.parquet")
    for question in read_questions(timeqa):
        found = predictions[question.id]
        assert question.context[found.start : found.end] == found.answer != ""
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert score(str(tmp_path / "predictions.parquet"), timeqa, None).f1 == metrics["f1"]
    assert origin.selector == "selector"


def test_sqad_with_a_search_on_two_workers(server, tmp_path):
    data, out = [str(write_sqad(tmp_path / "sqad", 10))], str(tmp_path / "out")
    small = {"contexts": "NE", "windows": 1, "epochs": 1, "hidden_size": 8, "cross_encoder": ""}
    with pytest.raises(TcseError, match="Czech word vectors"):
        study(data, out, StudySettings(**small))
    vectors = write_vectors(tmp_path / "cs.vec")
    study(data, out, StudySettings(**small, vectors=vectors, trials=2, workers=2))
    assert len(list((tmp_path / "out/work/trials").iterdir())) == 4

    ranker = find_ranker(f"{out}/selectors/ne-window-1-seed-0")
    (tmp_path / "Brno.vert").write_text(CZECH_ARTICLE, encoding="utf-8")
    best, *_ = rank_file(ranker, "Kdo zdobil radnici", str(tmp_path / "Brno.vert"), None)
    assert best.sentence.endswith("Anton Pilgram.")


def test_a_release_keeps_its_splits_and_its_candidates_are_the_sentences(home):
    dataset = read_dataset([str(home)], StudySettings(limit=100))
    assert len(dataset.corpus.queries) == 100
    assert {query.size for query in dataset.corpus.queries} == {4}
    splits = {(query.article, query.split) for query in dataset.corpus.queries}
    assert len(splits) == len(dict(splits))

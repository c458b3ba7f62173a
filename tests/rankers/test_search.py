"""Reading a BEIR folder, searching it, and scoring the result. BM25 stands for any ranker."""

import gzip
import json
import math
import random
from pathlib import Path

import bm25s
import numpy as np
import pytest

from support.selection import DEEDS, THINGS
from tcse.common.errors import TcseError
from tcse.common.files import read_records
from tcse.common.locations import locate
from tcse.rankers.retrieval.beir import read_beir
from tcse.rankers.retrieval.collections import read_collection
from tcse.rankers.retrieval.evaluate import plan_rankings
from tcse.rankers.retrieval.exports import beir
from tcse.rankers.retrieval.measures import outcomes, scores_of
from tcse.rankers.retrieval.search import by_bm25, search
from tcse.release.release import Release
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.retrieval import Passage, Ranked, Search
from tcse.schemas.scores import Selection
from tcse.schemas.tables import SPLITS

QRELS = "query-id\tcorpus-id\tscore\n1\t10\t1\n2\t11\t2\n2\t12\t0\n"


def write_beir(folder, qrels=QRELS):
    texts = ["Ada built the mill.", "Eve was its seller.", "<b>Who</b> sold the tower? Nobody."]
    corpus = "".join(json.dumps({"_id": n, "text": t}) + "\r\n" for n, t in enumerate(texts, 10))
    asked = enumerate(["Who built the mill?", "Who sold the <i>tower</i>?", "Unjudged?"], 1)
    queries = "".join(json.dumps({"_id": str(n), "text": text}) + "\n" for n, text in asked)
    (folder / "qrels").mkdir(parents=True)
    (folder / "corpus.jsonl.gz").write_bytes(gzip.compress(corpus.encode("utf-8-sig")))
    (folder / "queries.jsonl").write_text(queries)
    (folder / "qrels/test.tsv").write_bytes(qrels.encode())
    return locate(str(folder))


@pytest.mark.parametrize(
    "qrels",
    [
        QRELS,
        "\ufeff" + QRELS.replace("\n", "\r\n") + "\r\n",
        QRELS.partition("\n")[2],
        QRELS.replace("\t", ";"),
        '"Score","Query ID","Corpus ID"\n"1.0","1","10"\n"2","2","11"\n',
        "1 0 10 1\n2  0  11  2\n",
    ],
)
def test_labels_are_read_as_people_save_them(tmp_path, qrels):
    found = read_beir(write_beir(tmp_path, qrels), "test")
    assert [(s.id, s.relevant) for s in found.searches] == [("1", {"10": 1}), ("2", {"11": 2})]


@pytest.mark.parametrize(
    ("qrels", "split", "message"),
    [
        (QRELS + "1\t11\thigh\n", "test", "line 5: expected a query's id"),
        (QRELS + "7\t11\t1\n", "test", "the query '7'"),
        ("1\tx\t1\n", "test", "none of the passages"),
        ("1\t10\t0\n", "test", "no query a relevant passage"),
        (QRELS, "validation", "only test.tsv"),
    ],
)
def test_broken_labels_are_named(tmp_path, qrels, split, message):
    with pytest.raises(TcseError, match=message):
        read_beir(write_beir(tmp_path, qrels), split)


@pytest.mark.parametrize("chunk", [7, 1000])
def test_a_search_in_chunks_finds_what_an_index_does(chunk):
    rng = random.Random(0)
    texts = [rng.choices(THINGS + DEEDS, k=rng.randint(1, 12)) for _ in range(60)]
    corpus = [Passage(str(n), "", " ".join(text)) for n, text in enumerate(texts)]
    questions, index = ["built mill", "sold tower tower", "unheard"], bm25s.BM25(dtype="float64")
    index.index(texts, show_progress=False)
    found = search("", by_bm25(questions, (p.text for p in corpus)), lambda: corpus, 10, chunk)
    for question, scores in zip(questions, found, strict=True):
        expected = index.get_scores(question.split())
        assert list(scores.values()) == pytest.approx(np.sort(expected)[::-1][:10])
        assert list(scores.values()) == pytest.approx(expected[list(map(int, scores))])


def test_the_measures_are_those_worked_out_by_hand():
    labels = ["BC", "CC", "TC", "BI"]
    searches = [Search(id_, "", {"a": 1, "b": 1}, id_, "in", (), labels) for id_ in "12"]
    rankings = [Ranked("1", ["a", "b"], [], "BC"), Ranked("2", ["x", "a", "y"], [], "CC")]
    scores, second = scores_of(outcomes(searches, rankings), ["1", "2"]), 1 / math.log2(3)
    assert scores.ndcg_at_10 == pytest.approx(50 + 50 * second / (1 + second), abs=0.01)
    assert (scores.p_at_1, scores.mrr, scores.recall_at_10, scores.map) == (50, 75, 75, 62.5)
    assert (scores.ta, scores.ca, scores.tcas) == (50, 100, 66.67)


def test_the_report_shows_a_miss_as_text(tmp_path):
    folder, out = write_beir(tmp_path / "data"), locate(str(tmp_path / "out"))
    (evaluation,) = plan_rankings(["bm25"], str(folder), out, EvaluateSettings()).values()
    evaluation.run()
    assert json.loads((out / "metrics.json").read_text())["p_at_1"] == 50
    report = (out / "report.html").read_text()
    assert "&lt;b&gt;Who&lt;/b&gt; sold" in report
    assert "Eve was its seller." in report
    assert "<i>" not in report


@pytest.mark.parametrize(("qrels", "first"), [("10\t12\t1\n", "12"), ("10\t10\t1\n", "10")])
def test_a_query_does_not_find_itself_unless_the_labels_want_that(tmp_path, qrels, first):
    folder, out = write_beir(tmp_path / "data", qrels), locate(str(tmp_path / "out"))
    (folder / "queries.jsonl").write_text('{"_id": 10, "text": "Ada built the mill."}')
    (evaluation,) = plan_rankings(["bm25"], str(folder), out, EvaluateSettings()).values()
    assert evaluation.run().metrics.ndcg_at_10 == 100
    assert next(read_records(out / "predictions.parquet", Ranked)).passages[0] == first


def test_our_own_export_has_no_passage_that_beir_would_drop():
    exported = beir(Release.open(str(Path(__file__).parents[1] / "format1/rich")), SPLITS)
    names = ("corpus.jsonl", "queries.jsonl")
    passages, queries = ({json.loads(line)["_id"] for line in exported[name]} for name in names)
    assert len(queries) > 50
    assert passages.isdisjoint(queries)


def test_a_timeqa_page_can_be_ranked_by_paragraph(timeqa):
    with open(timeqa) as file:
        page = json.load(file)[0]
    first = read_collection(timeqa, Selection(), "paragraph").searches[0]
    assert [passage.text for passage in first.own] == page["paras"]
    assert first.relevant == {str(page["questions"][0][1][0]["para"]): 1}

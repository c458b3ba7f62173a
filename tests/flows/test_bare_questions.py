"""From the bundled company's documents to a failed gate."""

import csv
import json
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
from importlib.resources import files
from pathlib import Path

import pytest
from prefect import get_client
from prefect.client.schemas.actions import DeploymentUpdate
from prefect.client.schemas.filters import DeploymentFilter, FlowRunFilter

import tcse
from support import running
from support.chat import ChatServer, completion, refusal
from tcse.common.errors import GateFailed
from tcse.flows.evaluate import evaluate
from tcse.flows.generate import generate
from tcse.schemas.reading import EvaluateSettings
from tcse.schemas.settings import GenerateSettings

COMPANY = Path(str(files("tcse.sources") / "company"))
SETTINGS = {"preset": "excerpts", "as_of": "2026-06-15", "questions": {"writer": "rules"}}
MEALS = "What is the daily meal allowance at Tarn Labs now?"


@pytest.fixture(scope="module")
def tests(server, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("company"))
    generate(["sample:company"], home, GenerateSettings(**SETTINGS))
    return home


@pytest.fixture(scope="module")
def answers(tests):
    rows = tcse.load(tests, "all")
    return {row.question: row.answers["text"][0] for row in rows.itertuples()}


@pytest.fixture
def rag(answers):
    """It is right but for `replies`."""

    def respond(request):
        question = request["messages"][-1]["content"]
        return system.replies.get(question) or f"It is {answers.get(question, 'unknown')}."

    with ChatServer(respond) as system:
        system.replies = {}
        yield system
        system.shutdown()


def bare(url, **changes):
    return EvaluateSettings(passages="none", llm={"endpoint": url, "attempts": 1}, **changes)


def test_the_command_sends_questions_alone_and_fails_on_a_stale_answer(
    tests, answers, rag, tmp_path
):
    rag.replies[MEALS] = "It is <b>$60</b>."
    flags = ["--endpoint", rag.url, "--passages", "none", "--data", tests, "--out", tmp_path]
    done = running.tcse("evaluate", "my-rag", *flags, "--max-stale", 0)
    assert (done.returncode, sorted(rag.prompts)) == (3, sorted(answers)), done.stderr
    assert "the gate failed: 1 stale, and the limit is 0\n" in done.stderr
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert (metrics["verdicts"]["right"], metrics["passed"]) == (len(answers) - 1, False)
    (failure,) = ET.parse(tmp_path / "junit.xml").iter("failure")
    assert failure.get("message") == (
        "said $60, which ended on 2024-03-01. The answer is $75 (expenses-policy.md, line 21)"
    )
    assert "&lt;b&gt;$60" in (tmp_path / "report.html").read_text()
    assert MEALS in (tmp_path / "summary.md").read_text()


def test_new_failures_come_first(tests, answers, rag, tmp_path):
    other = "Who is the Head of Security now?"
    rag.replies[MEALS] = "$60"
    evaluate(["my-rag"], tests, str(tmp_path), bare(rag.url))
    assert "**new**" not in (tmp_path / "summary.md").read_text()
    rag.replies[other] = "I don't know."
    with pytest.raises(GateFailed, match="99% is needed"):
        evaluate(["my-rag"], tests, str(tmp_path), bare(rag.url, fail_under=99))
    first, second = (tmp_path / "summary.md").read_text().splitlines()[-2:]
    assert first.startswith(f"| **new** abstained | {other}")
    assert second.startswith(f"| stale | {MEALS}")


@pytest.mark.parametrize("reply", [refusal(400), completion("It is $75", "length")])
def test_a_run_that_lacks_a_reply_cannot_pass(tests, rag, reply, tmp_path):
    rag.replies[MEALS] = reply
    with pytest.raises(tcse.TcseError, match="can't pass: 1 of") as error:
        evaluate(["my-rag"], tests, str(tmp_path), bare(rag.url, max_stale=5))
    assert not isinstance(error.value, GateFailed)
    assert len(list(ET.parse(tmp_path / "junit.xml").iter("error"))) == 1


def test_a_plain_json_endpoint_and_whose_fault(tests, answers, tmp_path):
    passage = "Effective 1 July 2021, it is $60. It rose to $75 on 1 March 2024."

    def respond(request):
        reply = "$60" if request["input"] == {"q": MEALS, "k": 3} else "No idea."
        return 200, {"data": [{"text": reply}], "sources": [{"content": passage}]}, {}

    llm = {"question_field": "input.q", "request": {"input": {"k": 3}}}
    with ChatServer(respond) as system:
        settings = EvaluateSettings(passages="none", llm=llm | {"endpoint": system.url})
        with pytest.raises(tcse.TcseError, match=r"no text at 'answer'.*data, sources"):
            evaluate(["my-rag"], tests, str(tmp_path), settings)
        llm |= {"endpoint": system.url, "answer_field": "data.0.text"}
        evaluate(["my-rag"], tests, str(tmp_path), EvaluateSettings(passages="none", llm=llm))
        system.shutdown()
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert metrics["verdicts"]["stale"] == 1
    assert metrics["faults"] == {"reading": 2, "retrieval": len(answers) - 2}


def test_a_function_and_a_file_of_replies(tests, answers, tmp_path):
    oracle = tcse.score(answers.get, tests, max_stale=0, fail_under=100)
    assert (oracle["em"], oracle["passed"], oracle["n"]) == (100, True, len(answers))
    assert not tcse.score(lambda question: "What?", tests, max_stale=0)["passed"]
    with pytest.raises(tcse.TcseError, match="returned NoneType"):
        tcse.score(lambda question: None, tests)
    rows = tcse.load(tests, "all").itertuples()
    replies = {row.id: (answers | {MEALS: "45 dollars"})[row.question] for row in rows}
    (path := tmp_path / "replies.json").write_text(json.dumps(replies))
    flags = ["--data", tests, "--passages", "none", "--out", tmp_path / "check"]
    assert running.tcse("score", path, *flags, "--max-stale", 0).returncode == 3
    assert tcse.score(tmp_path / "check/predictions.parquet", tests)["verdicts"]["stale"] == 1


def test_judging_imports_no_torch(tests):
    code = f"import sys, tcse.flows.evaluate; tcse.score(str, {tests!r}); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "torch" not in done.stdout.split()


@pytest.mark.parametrize(
    "settings",
    [
        {"max_stale": 0},
        {"llm": {"prompt": "{question}"}},
        {"passages": "none", "llm": {"prompt": "{context} {question}"}},
    ],
)
def test_settings_that_do_not_suit_the_passages_are_refused(settings):
    with pytest.raises(ValueError, match="passages"):
        EvaluateSettings(**settings)


def test_the_layout_of_the_exports(tests, answers, tmp_path):
    for name in ("csv", "ragas", "deepeval", "promptfoo"):
        assert not running.tcse("export", tests, "--out", tmp_path, "--format", name).returncode

    def lines(name):
        return list(map(json.loads, (tmp_path / name).read_text().splitlines()))

    with (tmp_path / "questions.csv").open(encoding="utf-8-sig", newline="") as file:
        table = {row["question"]: row for row in csv.DictReader(file)}
    assert (len(table), table[MEALS]["stale_answers"]) == (len(answers), "$60; $45")
    assert {each["user_input"]: each["reference"] for each in lines("ragas.jsonl")} == answers
    goldens = json.loads((tmp_path / "deepeval.json").read_text())
    assert {each["input"]: each["expected_output"] for each in goldens} == answers
    (meals,) = (each for each in lines("promptfoo.jsonl") if each["vars"]["question"] == MEALS)
    assert meals["assert"][0]["value"][0] == "$75"
    assert meals["assert"][1] == {"type": "not-icontains", "value": "$60"}


def test_the_example_needs_its_filter_to_tell_editions_apart(tests, answers, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    from examples.rag import Rag

    asked = [question for question in answers if "parental leave" in question]
    naive, dated = Rag(COMPANY, is_dated=False), Rag(COMPANY, is_dated=True)
    assert len({naive(question)["answer"] for question in asked}) == 1
    assert [dated(question)["answer"] for question in asked] == [answers[q] for q in asked]


def test_the_weekly_loop_shows_a_changed_answer_and_fails(server, rag, tmp_path):
    documents = shutil.copytree(COMPANY, tmp_path / "documents")
    settings = GenerateSettings(**SETTINGS, announce=True)
    with get_client(sync_client=True) as client:
        asking = client.read_deployment_by_name("evaluate/after-generation")
        training = client.read_deployment_by_name("train/after-generation")
        (trigger,) = client.read_resource_related_automations(f"prefect.deployment.{training.id}")
        client.pause_automation(trigger.id)
        generate([str(documents)], str(tmp_path / "home"), settings)  # it has no endpoint yet
        saved = {"passages": "none", "max_stale": 0, "llm": {"endpoint": rag.url}}
        saved = asking.parameters | {"settings": saved, "out": str(tmp_path / "check")}
        client.update_deployment(asking.id, DeploymentUpdate(parameters=saved))
        with (documents / "prices.csv").open("a") as file:
            file.write("Team,$40,2026-06-01\n")
        release = generate([str(documents)], str(tmp_path / "home"), settings)
        own = DeploymentFilter(id={"any_": [asking.id]})
        (run,) = running.until(lambda: client.read_flow_runs(deployment_filter=own), pause=0.5)
        running.until(lambda: client.read_flow_run(run.id).state.is_final(), pause=0.5)
        client.update_deployment(asking.id, DeploymentUpdate(parameters=asking.parameters))
        client.resume_automation(trigger.id)
        state = client.read_flow_run(run.id).state
        assert (run.parameters["data"], state.is_failed()) == (release, True)
        assert "1 stale" in state.message
        shown = client.read_artifacts(flow_run_filter=FlowRunFilter(id={"any_": [run.id]}))
        assert any("said \\$32, which ended on 2026-06-01" in str(each.data) for each in shown)
        changes = [each.data for each in client.read_artifacts() if each.key == "generate-answers"]
        assert any("| \\$32 | \\$40 | prices.csv, line 9 |" in each for each in changes)

"""The real client against a server on loopback."""

import json
import re
import subprocess
import sys
import threading
from contextlib import ExitStack
from os.path import commonprefix
from pathlib import Path

import pytest

import tcse
from support.chat import ChatServer, completion, refusal
from support.running import until
from tcse.cli.server import free_port
from tcse.common.hashing import generator
from tcse.common.locations import locate
from tcse.rankers.shortening import find_shortener
from tcse.readers import reports
from tcse.readers.evaluate import Evaluation, plan_evaluations
from tcse.readers.llm.credentials import key_variable
from tcse.release.release import Release
from tcse.schemas.llm import user_turn
from tcse.schemas.reading import EvaluateParameters, EvaluateSettings
from tcse.sources.config import read_parameters

RICH = str(Path(__file__).parents[1] / "format1/rich")
ROWS = {user_turn(r.question, r.context)[0]["content"]: r for r in Release.open(RICH).rows()}
SOON = {"Retry-After": "0.01"}


def row_of(request):
    return ROWS[request["messages"][-1]["content"]]


def first_name(request):
    return f"The answer is <b>{row_of(request).candidates[0].answer}</b>."


def gold(request):
    return "".join(row_of(request).answers.text) or "None of them."


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(respond):
            server = stack.enter_context(ChatServer(respond))
            stack.callback(server.shutdown)
            return server

        yield start


def settings(server, limit=30, **llm):
    return EvaluateSettings(split="all", limit=limit, llm={"endpoint": server.url, **llm})


def evaluate(server, out, **options):
    return Evaluation("org/model", RICH, locate(str(out)), settings(server, **options)).run()


def figures(result):
    return result.metrics.model_dump(exclude={"seconds"})


def test_a_run_that_is_killed_and_a_fifth_of_whose_requests_fail_scores_the_same(serve, tmp_path):
    expected = figures(evaluate(serve(first_name), tmp_path / "calm", limit=40))
    answered, resumed, lock = [], threading.Event(), threading.Lock()

    def flaky(request):
        prompt = request["messages"][-1]["content"]
        luck = generator(server.prompts.count(prompt), "fail", prompt)
        if luck.random() < 0.2:
            return refusal(luck.choice([429, 500, 503]), headers=SOON)
        with lock:
            is_held = len(answered) >= 20 and not resumed.is_set()
            (held if is_held else answered).append(prompt)
        if is_held:
            resumed.wait()
        return first_name(request)

    server, held = serve(flaky), []
    script = f"""
from tcse.readers.evaluate import *
from tcse.common.locations import locate
settings = EvaluateSettings(**{settings(server, 40).model_dump()!r})
Evaluation("org/model", {RICH!r}, locate({str(tmp_path)!r}), settings).run()
"""
    with subprocess.Popen([sys.executable, "-c", script]) as process:
        until(lambda: len(held) == 4 or process.poll() is not None)
        process.kill()
    resumed.set()
    assert (len(answered), len(held)) == (20, 4)  # four at a time, and no more
    assert figures(evaluate(server, tmp_path, limit=40)) == expected
    assert len(answered) == len(set(answered)) == 40 < len(server.requests) - 4


def test_a_failure_or_a_cut_is_never_an_abstention(serve, tmp_path, said):
    faults = [
        refusal(400, "Too long."),
        completion("None", "length"),
        completion(None),
        (200, [], {}),
    ]
    faults += [refusal(503, headers=SOON)] * 2

    def respond(request):
        return faults.pop(0) if faults and not row_of(request).answers.text else gold(request)

    server = serve(respond)
    metrics = evaluate(server, tmp_path, concurrency=1, attempts=2).metrics
    assert [metrics.replies[s] for s in ("failed", "cut_off", "unreadable")] == [3, 1, 1]
    assert (metrics.em, metrics.answerable_f1) == (round(100 * 25 / 30, 2), 100)
    for told in (said(), (tmp_path / "report.html").read_text()):
        assert "HTTP 400: Too long." in told
    for free_text in (False, True):
        scored = tcse.score(tmp_path / "predictions.parquet", RICH, free_text=free_text)
        assert scored == json.loads((tmp_path / "metrics.json").read_text())


@pytest.mark.parametrize("faults", [[], [refusal(400, "Too long.")], [refusal(503)]])
def test_a_finished_run_keeps_no_reply_for_the_next(serve, tmp_path, faults):
    server = serve(lambda request: faults.pop() if faults else gold(request))
    assert evaluate(server, tmp_path, limit=10, attempts=1).metrics.em >= 90
    server.respond = lambda request: "Nemo Quist"
    assert evaluate(server, tmp_path, limit=10, attempts=1).metrics.em == 0
    assert not list(tmp_path.glob(".tcse/replies/**/*.parquet"))


def test_the_wait_is_the_one_that_the_server_asks_for(serve, tmp_path, monkeypatch):
    waits, faults = [], [refusal(429, headers={"Retry-After": "37"})]
    monkeypatch.setattr("time.sleep", waits.append)
    evaluate(serve(lambda request: faults.pop() if faults else "None"), tmp_path, limit=1)
    assert max(waits) == pytest.approx(37, abs=5)


def test_the_key_is_sent_and_never_written(serve, tmp_path, monkeypatch, said):
    monkeypatch.setenv("TCSE_API_KEY", f"{(key := 'sk-test-0123456789')}\n")
    faults = [refusal(400, f"Bad {key}"), f"Your key is {key}"]
    server = serve(lambda request: faults.pop() if faults else "None")
    result = evaluate(server, tmp_path, limit=4, concurrency=1)
    with pytest.raises(tcse.TcseError, match=r"HTTP 401: Bad \[key\]; put .* in TCSE_API_KEY"):
        evaluate(serve(lambda request: refusal(401, f"Bad {key}")), tmp_path)
    assert server.keys == {f"Bearer {key}"}
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert key not in said() + repr(result) + written.decode(errors="replace")


@pytest.mark.parametrize(
    ("url", "base_url", "is_openais"),
    [
        ("https://api.openai.com/v1", "", True),
        ("https://EU.api.openai.com:443/v1", "http://gateway.test", True),
        ("http://api.openai.com/v1", "", False),
        ("https://api.openai.com.example.test/v1", "", False),
        ("https://myapi.openai.com/v1", "", False),
        ("https://example.test/api.openai.com", "", False),
        ("https://gateway.test/v1", "https://Gateway.test:443/openai/v1/", True),
        ("http://gateway.test/v1", "https://gateway.test/v1", False),
        ("http://localhost:8000/v1", "http://localhost:4000/v1", False),
        ("http://localhost:8000/v1", "http://[", False),
    ],
)
def test_which_servers_are_given_openais_key(monkeypatch, url, base_url, is_openais):
    monkeypatch.setenv("OPENAI_BASE_URL", base_url)
    assert key_variable(url) == ("OPENAI_API_KEY" if is_openais else "TCSE_API_KEY")


def test_nothing_of_openais_reaches_another_server_even_by_a_redirect(serve, tmp_path, monkeypatch):
    other = serve(gold)
    named = serve(lambda request: (307, {}, {"Location": f"{other.url}/chat/completions"}))
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Api-Key: private-header")
    monkeypatch.setenv("OPENAI_BASE_URL", named.url)
    monkeypatch.delenv("TCSE_API_KEY", raising=False)
    assert evaluate(named, tmp_path, limit=2).metrics.em == 100
    assert named.keys == {"Bearer private-API_KEY"}
    assert str(named.headers[-1]).count("private") == 4
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Api-Key: private\nauthorization: private")
    assert evaluate(other, tmp_path, limit=2).metrics.em == 100
    assert "private" not in "".join(map(str, other.headers))


def size(text):
    return len(re.findall(r"\w{1,5}|\S", text))


def counting(count):
    """A server that always abstains, and has `count` give the tokens of a chat's texts."""

    def respond(request):
        tokens = count([message["content"] for message in request["messages"]])
        return completion("None", prompt_tokens=tokens)

    return respond


@pytest.mark.parametrize("kept", [1, 0.5])  # as Ollama's older and newer runners do
def test_a_prompt_that_the_server_cut_has_failed(serve, tmp_path, said, kept):
    prompt = "Note this well. " * 150 + "{context} {question}"
    questions = evaluate(serve(lambda request: "None"), tmp_path).questions
    sizes = {q.id: size(user_turn(q.question, q.context, prompt)[0]["content"]) for q in questions}
    limit = next(n for n in range(sorted(sizes.values())[15], 9999) if n not in sizes.values())
    server = serve(counting(lambda texts: n if (n := size(*texts)) <= limit else int(limit * kept)))
    predictions = evaluate(server, tmp_path, prompt=prompt, concurrency=1).predictions
    failed = {id_ for id_, each in predictions.items() if each.status == "failed"}
    assert failed == {id_ for id_, n in sizes.items() if n > limit} != set()
    assert "raise its context length" in said()


def test_a_chat_whose_examples_the_server_dropped_has_failed(serve, tmp_path):
    server = serve(counting(lambda texts: size(texts[-1])))
    with pytest.raises(tcse.TcseError, match="cut the prompt short"):
        evaluate(server, tmp_path, limit=3, examples=2)


@pytest.mark.parametrize("kind", ["efficient", "cached", "made up"])
def test_a_low_count_of_tokens_is_no_cut(serve, tmp_path, kind):
    seen = [""]

    def uncached(texts):
        known = max(len(commonprefix([texts[0], each])) for each in seen)  # noqa: RUF071
        seen.append(texts[0])
        return size(texts[0][known:])

    counts = {"efficient": lambda t: len(t[0]) // 12, "cached": uncached, "made up": lambda t: 50}
    server = serve(counting(counts[kind]))
    assert evaluate(server, tmp_path, concurrency=1).metrics.replies["failed"] == 0
    assert 30 < len(server.requests) < 45


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (refusal(404), "ends in /v1"),
        (refusal(500), "12 requests in a row"),
        (refusal(400, "Unknown field."), "replied to no question: HTTP 400: Unknown field."),
        (None, "can't reach"),
    ],
)
def test_an_endpoint_that_gives_nothing_stops_the_run(serve, tmp_path, response, message):
    server = serve(lambda request: response)
    if not response:
        server.url = f"http://127.0.0.1:{free_port()}/v1"
    with pytest.raises(tcse.TcseError, match=message):
        evaluate(server, tmp_path, attempts=1)
    assert not (tmp_path / "metrics.json").exists()


def test_a_field_that_an_error_names_by_chance_stays(serve, tmp_path):
    faults = [refusal(400, "Refused: 'the temperature rose'; max_tokens is 1024.")] * 2
    server = serve(lambda request: faults.pop() if faults else gold(request))
    assert evaluate(server, tmp_path, limit=3, concurrency=1).metrics.replies["failed"] == 1
    assert server.requests[-1].items() >= {("temperature", 0), ("max_tokens", 1024)}


@pytest.mark.parametrize(
    "refuse",
    [
        lambda field: refusal(400, param=field, code="unsupported_value"),
        lambda field: refusal(400, f"`{field}` is deprecated for this model."),
        lambda field: (422, {"detail": [{"loc": [field], "msg": "It is not permitted"}]}, {}),
        lambda field: refusal(400, f"Unknown parameter: {field.upper()}"),
    ],
)
def test_a_model_that_refuses_a_field_is_asked_without_it(serve, tmp_path, refuse):
    def respond(request):
        refused = {"max_tokens", "temperature"}.intersection(request)
        return refuse(min(refused)) if refused else gold(request)

    server = serve(respond)
    assert (
        evaluate(server, tmp_path, limit=8, request={"reasoning_effort": "low"}).metrics.em == 100
    )
    assert server.requests[-1].items() >= {
        ("max_completion_tokens", 1024),
        ("reasoning_effort", "low"),
    }


def test_a_prompt_stays_text_and_examples_come_from_other_rows(serve, tmp_path):
    server, prompt = (
        serve(lambda request: "None"),
        '{question} {"answer": "{{ 7*7 }}"} <i>{context}',
    )
    tested = evaluate(server, tmp_path, limit=2, prompt=prompt, examples=2).questions
    assert {*server.prompts} == {
        f'{q.question} {{"answer": "{{{{ 7*7 }}}}"}} <i>{q.context}' for q in tested
    }
    train = {
        user_turn(row.question, row.context, prompt)[0]["content"]: "".join(row.answers.text)
        for row in Release.open(RICH).rows("train")
        if row.template_id not in {question.group for question in tested}
    }
    a, first, b, second, _ = (message["content"] for message in server.requests[0]["messages"])
    assert (train[a], train[b], second) == (first, "", "unanswerable")
    assert "&lt;i&gt;{context}" in (tmp_path / "report.html").read_text()


def test_a_file_of_questions_can_be_shortened_first(serve, tmp_path, timeqa):
    server = serve(lambda request: "At that time it was Avon 0.")
    chosen = settings(server, None).model_copy(update={"selector": "bm25", "selected_words": 5})
    out = locate(str(tmp_path / "out"))
    result = Evaluation("m", timeqa, out, chosen, shortener=find_shortener(chosen)).run()
    assert result.predictions["/wiki/Player_0#P54#0"].answer == "Avon 0"
    assert not any(q.context in prompt for q in result.questions for prompt in server.prompts)


def test_reports_explain_each_model_and_pair_their_differences(serve, tmp_path):
    server = serve(lambda request: (gold if request["model"] == "good" else first_name)(request))
    out = locate(str(tmp_path))
    plan = plan_evaluations(["poor", "good"], RICH, out, settings(server, 60), None)
    reports.write_comparison(out, results := {name: each.run() for name, each in plan.items()})
    poor, good = (result.metrics for result in results.values())
    gain, low, high = json.loads((out / "metrics.json").read_text())["differences"]["2-good"]["em"]
    assert (good.em, good.consistency, poor.consistency) == (100, 100, 0)
    assert [gain, high, low] == pytest.approx(
        [100 - x for x in (poor.em, *poor.intervals["em"])], abs=0.02
    )
    for parts in (poor.by_granularity, poor.by_distance):
        assert len(parts) > 1
        assert sum(part.n for part in parts.values()) == 60
    page = (out / "1-poor/report.html").read_text()
    for shown in ("<th>granularity", "<th>distance", "<mark>", "answer is &lt;b&gt;", "year rule"):
        assert shown in page
    assert f"+{gain:.1f}" in (out / "report.html").read_text()


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("endpoint", "localhost:8000", "expected a URL"),
        ("endpoint", "http://me:secret@localhost/v1", "no password"),
        ("prompt", "{question}", "no {context} needs --passages none"),
        ("prompt", "{context}", "has no {question}"),
        ("request", {"stream": True}, "sets stream itself"),
    ],
)
def test_bad_settings_are_named(name, value, message):
    flags = {"models": ["m"], "data": RICH, "out": "x", f"llm.{name}": value}
    with pytest.raises(tcse.TcseError, match=message):
        read_parameters(EvaluateParameters, None, flags)

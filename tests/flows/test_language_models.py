import json
import os
from pathlib import Path

from support.chat import ChatServer
from support.running import tcse

RICH = Path(__file__).parents[1] / "format1/rich"


def test_the_command_compares_an_endpoints_models_and_shows_no_key(server, tmp_path):
    key, out = "sk-test-0123456789", tmp_path / "out"
    (config := tmp_path / "llm.yaml").write_text("llm: {max_tokens: 9}")
    with ChatServer(
        lambda request: "Nobody did." if request["model"] == "shy" else "Well...?"
    ) as chat:
        flags = ["--endpoint", chat.url, "--data", RICH, "--split", "all", "--limit", 6]
        flags += ["--out", out, "--config", config]
        done = tcse("evaluate", "shy", "vague", *flags, env=os.environ | {"TCSE_API_KEY": key})
        chat.shutdown()
    assert done.stdout.splitlines()[-1:] == [str(out)], done.stderr
    assert (chat.keys, chat.requests[0]["max_tokens"]) == ({f"Bearer {key}"}, 9)
    assert key not in done.stderr
    assert "6 of 6 replies couldn't be read" in done.stderr
    compared = json.loads((out / "metrics.json").read_text())
    assert compared["differences"]["2-vague"]["unanswerable_accuracy"] == [-100] * 3

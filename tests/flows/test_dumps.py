"""Large sources: read by the workers, or from a server that wants a contact and sometimes fails."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import tcse
from support.dumps import multistream
from support.examples import SAMPLE
from support.running import rows_of
from tcse.flows.generate import generate
from tcse.tasks import articles

RULES = {"questions": {"writer": "rules"}}


@pytest.fixture(scope="module")
def rows(server, tmp_path_factory):
    return rows_of(generate(out=str(tmp_path_factory.mktemp("whole")), settings=RULES))


def test_workers_read_a_dump_and_parquet_in_pieces_and_change_no_row(rows, tmp_path, monkeypatch):
    (tmp_path / "a.xml.bz2").write_bytes(multistream(SAMPLE[:20]))
    pq.write_table(pa.Table.from_pylist(SAMPLE[20:]), tmp_path / "b.parquet", row_group_size=2)
    monkeypatch.setattr(articles, "_STORED_BYTES_AN_ARTICLE", 500)
    monkeypatch.setattr("tcse.sources.pieces.Piece.articles", None)  # only here, not in a worker
    sources = [str(tmp_path / "a.xml.bz2"), str(tmp_path / "b.parquet")]
    compute = {"workers": 2, "shard_size": 4}
    assert rows_of(generate(sources, str(tmp_path / "out"), RULES | {"compute": compute})) == rows


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        self.server.agents.add(self.headers["User-Agent"])
        if self.server.is_running() and self.server.faults:
            return self.send_error(self.server.faults.pop())
        return super().send_head()

    def log_message(self, *_):
        pass


@pytest.fixture
def web(tmp_path):
    """It serves a dump. Its `faults` begin once a run has passed its first checks."""
    (tmp_path / "a.xml.bz2").write_bytes(multistream(SAMPLE))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as web:
        web.agents, web.faults, web.is_running = set(), [], (tmp_path / "out").exists
        web.url = f"http://127.0.0.1:{web.server_port}/a.xml.bz2"
        threading.Thread(target=web.serve_forever, args=[0.01], daemon=True).start()
        yield web
        web.shutdown()


def test_a_dump_on_the_web_gets_the_contact_and_a_second_try(rows, web, tmp_path, said):
    web.faults = [503, 503]
    settings = RULES | {"wikipedia": {"contact": "operator@example.org"}}
    assert rows_of(generate([web.url], str(tmp_path / "out"), settings)) == rows
    assert "Trying again" in said()
    (agent,) = web.agents
    assert agent.startswith("tcse/")
    assert agent.endswith(" (operator@example.org)")


def test_a_refusal_is_not_tried_again(server, web, tmp_path, said):
    web.faults = [403] * 50
    with pytest.raises(tcse.TcseError, match=r"a\.xml\.bz2"):
        generate([web.url], str(tmp_path / "out"), RULES)
    assert "Trying again" not in said()

import bz2
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import fsspec
import pytest

from tcse.common.errors import TcseError
from tcse.generation.preview import preview_source, settings_for
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Drop
from tcse.sources.articles import Corpus, check_sources, excluded_titles
from tcse.sources.files import USUAL_COLUMNS
from tcse.sources.folders import list_files
from tcse.sources.pieces import cut

LINE = json.dumps({"title": "Bo Roe", "text": "He sang."}).encode()
READ = {
    "README.md": b"We make cheese.",
    "_posts/Ada Roe.md": b"She sang.",
    "half.jsonl": LINE + b"\n{",
    "requirements.txt": b"numpy\nscipy",
}
NOT_READ = {
    ".git/config": (b"[core]", ".git is hidden"),
    "empty.txt": (b" ", "empty.txt holds no article"),
    "enwiki-multistream-index1.txt-p1p9.bz2": (bz2.compress(b"6:10:Ada"), "index of a dump"),
    "latin.txt": ("Café".encode("cp1252"), "latin.txt is not UTF-8"),
    "dataset_infos.json": (b'{"default": {}}', "describes the data"),
    "slides.pptx": (b"PK", "slides.pptx: unknown format"),
    "prices.csv": (b"item,price\nbrie,3", "prices.csv: no 'text' field"),
    "sub/minutes.pdf": (b"%PDF-1.4\n\xe2\xe3", "sub/minutes.pdf is damaged"),
    "torn.parquet": (b"PAR1", "torn.parquet as Parquet"),
}


def fill(folder, contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return str(folder)


def read(source, **settings):
    return list(Corpus(GenerateSettings(**settings), {}).read(source))


@pytest.fixture
def mixed(tmp_path):
    return fill(tmp_path, READ | {name: content for name, (content, _) in NOT_READ.items()})


def test_each_file_of_a_folder_is_read_or_named_with_its_cause(mixed):
    check_sources([mixed], GenerateSettings())
    found = read(mixed)
    titles = [each.title for each in found if not isinstance(each, Drop)]
    assert titles == ["README", "Ada Roe", "Bo Roe", "requirements"]
    causes = [each.text for each in found if isinstance(each, Drop)]
    expected = ["half.jsonl, line 2: broken JSON", *(cause for _, cause in NOT_READ.values())]
    assert len(causes) == len(expected)
    assert [cause for cause in expected if cause not in "\n".join(causes)] == []
    assert mixed not in "\n".join(causes)


def test_workers_read_a_folder_as_the_flow_does(mixed):
    pieces = (piece for file in list_files(mixed) for piece in cut(file, 3, USUAL_COLUMNS))
    assert [each for piece in pieces for each in piece.articles(USUAL_COLUMNS)] == read(mixed)


def test_a_preview_names_the_files_that_were_not_read(mixed):
    shown = repr(preview_source(mixed, None, settings_for("default", "rules", 10)))
    assert "sub/minutes.pdf is damaged" in shown


def test_a_file_that_is_not_read_uses_none_of_the_limit(mixed):
    assert sum(not isinstance(each, Drop) for each in read(mixed, limit=3)) == 3


def test_a_readme_beside_data_alone_is_no_article(tmp_path):
    card, article = read(fill(tmp_path, {"README.md": b"A card.", "a.jsonl": LINE}))
    assert (card.reason, article.title) == ("no_article_in_file", "Bo Roe")


def test_a_folder_excludes_each_document_that_it_would_give(tmp_path):
    contents = {"Ada Roe.md": b"Singer\nLeeds", "a.jsonl": LINE, "b.pdf": b"%PDF-1.4\n\xe2\xe3"}
    assert {"ada roe", "bo roe"} <= excluded_titles([], [fill(tmp_path, contents)])


@pytest.mark.parametrize("sources", [[], [""], [" "]])
def test_no_source_is_neither_the_sample_nor_the_current_folder(sources):
    with pytest.raises(TcseError, match=r"sources is empty|source is blank"):
        check_sources(sources, GenerateSettings())


class Refusing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(403)

    def log_message(self, *_):
        pass


def test_the_hubs_refusal_is_not_called_a_missing_file(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as hub:
        threading.Thread(target=hub.serve_forever, args=[0.01], daemon=True).start()
        options = {"endpoint": f"http://127.0.0.1:{hub.server_port}", "token": False}
        monkeypatch.setitem(fsspec.config.conf, "hf", options)
        for source in ("a.jsonl", "data", "data/*.parquet"):
            with pytest.raises(TcseError, match=r"can't read hf://datasets/ada/notes.*403"):
                read(f"hf://datasets/ada/notes/{source}")
        hub.shutdown()

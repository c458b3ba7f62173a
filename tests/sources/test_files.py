import bz2
import gzip
import io
import json
import tarfile

import pandas as pd
import pyarrow as pa
import pytest

from support.examples import write_lines
from tcse.common.errors import TcseError
from tcse.generation.article_files import entry_of
from tcse.generation.privacy import Privacy
from tcse.generation.provenance import record_sources
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.work import Article
from tcse.sources.articles import Corpus, excluded_titles

TITLE, TEXT = "Łucja Roe", 'She joined "Avon", a club, in 1950.'
LINE = json.dumps({"title": TITLE, "text": TEXT}).encode()
CELL = '"' + TEXT.replace('"', '""') + '"'


def page(title, text, ns=0, extra=""):
    revision = f"<revision><id>77</id><text>{text}</text></revision>"
    return f"<page><title>{title}</title><ns>{ns}</ns><id>1</id>{extra}{revision}</page>"


DUMP = (
    '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/"><siteinfo>'
    "<base>https://en.wikipedia.org/wiki/Main_Page</base></siteinfo>"
    + page("Roe", "#REDIRECT [[Łucja Roe]]", extra='<redirect title="Łucja Roe"/>')
    + page("Talk:Roe", "Hello", ns=1)
    + page(TITLE, TEXT)
    + "</mediawiki>"
).encode()


CIRRUS = [
    {"index": {"_type": "page", "_id": "1"}},
    {"namespace": 0, "title": TITLE, "text": "Flat", "source_text": TEXT, "version": 77},
    {"index": {"_id": "2"}},
    {"namespace": 1, "title": "Roe", "text": "Hello", "wiki": "enwiki"},
    {"index": {"_id": "3"}},
    {"namespace": 0, "title": "Roe", "page_type": "redirect"},
]
ENTERPRISE = {
    "name": TITLE,
    "url": "https://en.wikipedia.org/wiki/Roe",
    "namespace": {"identifier": 0},
    "version": {"identifier": 77},
    "article_body": {"html": "<p>Rendered</p>", "wikitext": TEXT},
}


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def archive(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def read(source, **settings):
    return list(Corpus(GenerateSettings(**settings), {}).read(str(source)))


FORMS = {
    "a.jsonl": LINE,
    "windows.JSONL": b"\xef\xbb\xbf" + LINE + b"\r\n\r\n",
    "a.jsonl.gz": gzip.compress(LINE),
    "a.jsonl.zst": pa.compress(LINE, "zstd", asbytes=True),
    "array.json": json.dumps([{"Title": TITLE, "Text": TEXT}], indent=1).encode(),
    "a.csv": f"title,text\n{TITLE},{CELL}\n".encode(),
    "excel.csv": f"My export\n\nTitle;Text\r\n;\r\n{TITLE};{CELL}\r\n".encode("utf-16"),
    "Łucja_Roe.txt": TEXT.encode(),
    "wiki_00": f'<doc id="1" url="u" title="{TITLE}">\n{TITLE}\n\n{TEXT}\n</doc>\n'.encode(),
    "wiki_01": LINE,
    "dump.xml.bz2": bz2.compress(DUMP),
    "unicode text.txt": f"Title\tText\r\n{TITLE}\t{CELL}\r\n".encode("utf-16"),
    "commas.csv": f"title;text;price, net, in EUR\n{TITLE};{CELL};1,5\n".encode(),
    "Łucja Roe.rst": TEXT.encode(),
    "Łucja Roe": TEXT.encode(),
    "chunk_0.tar.gz": archive({"enwiki_namespace_0_chunk_0.ndjson": lines(ENTERPRISE)}),
    "markdown.jsonl": lines({"title": TITLE, "markdown": TEXT}),
    "content.tsv": f"content\ttitle\n{CELL}\t{TITLE}\n".encode(),
    "body.csv": f"title,Body\n{TITLE},{CELL}\n".encode(),
    "enwiki-20240101-cirrussearch-content.json.gz": gzip.compress(lines(*CIRRUS)),
    "enwiki_namespace_0_0.ndjson": lines(ENTERPRISE),
    "enwiki-NS0-20240101-ENTERPRISE-HTML.json.tar.gz": archive(
        {
            "enwiki_0.ndjson": lines(ENTERPRISE | {"namespace": {"identifier": 14}}),
            "enwiki_1.ndjson": lines(ENTERPRISE),
        }
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_format_gives_the_same_article(name, tmp_path):
    (tmp_path / name).write_bytes(FORMS[name])
    for source in (tmp_path / name, tmp_path, f"file://{tmp_path / name}"):
        assert [(article.title, article.text) for article in read(source)] == [(TITLE, TEXT)]


def test_parquet_as_on_the_hub(tmp_path):
    frame = pd.DataFrame([{"id": "1", "url": "u", "title": TITLE, "text": TEXT}])
    frame.to_parquet(tmp_path / "a.parquet")
    assert read(tmp_path / "*.parquet") == [Article(TITLE, TEXT, "u")]


def test_a_dump_gives_address_and_revision(tmp_path):
    (tmp_path / "dump.xml").write_bytes(DUMP)
    (article,) = read(tmp_path / "dump.xml")
    assert article[2:4] == ("https://en.wikipedia.org/wiki/%C5%81ucja_Roe", "77")


def test_a_timeqa_page_is_read_once(tmp_path):
    records = [{"idx": f"/wiki/Ada_Roe#P1#{n}", "context": "She won ."} for n in range(3)]
    assert [a.title for a in read(write_lines(tmp_path / "train.json", records))] == ["Ada Roe"]


def test_articles_are_excluded_by_title_and_by_a_timeqa_file(tmp_path, timeqa):
    titles = ["Player 1", "Ada Roe", "Bo Roe"]
    source = write_lines(tmp_path / "a.jsonl", [{"title": t, "text": TEXT} for t in titles])
    found = read(source, exclude_titles=["ada_roe"], exclude_from=[timeqa])
    assert [getattr(each, "reason", "") for each in found] == ["excluded", "excluded", ""]


def test_a_timeqa_page_is_its_context_less_the_title(tmp_path):
    context = "Ada Roe ( poet ) Ada Roe met Newton D . Baker in 1950 ."
    cut = [{"title": "Life", "text": part} for part in context.partition("D .")]
    record = {"idx": "/wiki/Ada_Roe_(poet)#P1#0", "context": context, "paragraphs": cut}
    (article,) = read(write_lines(tmp_path / "train.json", [record]))
    assert article.text == "Ada Roe met Newton D. Baker in 1950."


@pytest.mark.parametrize("name", ["a.jsonl", "a.csv", "a.txt"])
def test_any_other_table_lists_its_columns_and_takes_a_setting(name, tmp_path):
    frame, path = pd.DataFrame([{"Person": TITLE, "Story": TEXT}]), tmp_path / name
    if name == "a.jsonl":
        frame.to_json(path, orient="records", lines=True)
    else:
        frame.to_csv(path, index=False, sep="," if name == "a.csv" else "\t")
    with pytest.raises(TcseError, match=r"columns are: 'person', 'story'.*columns\.text"):
        read(path)
    with pytest.raises(TcseError, match=r"no 'title' field.*columns\.title"):
        read(path, columns={"text": "story"})
    assert read(path, columns={"title": "PERSON", "text": "Story"}) == [Article(TITLE, TEXT)]


def test_a_named_column_wins_and_never_falls_back(tmp_path):
    source = write_lines(tmp_path / "a.jsonl", [{"title": TITLE, "text": "Teaser", "full": TEXT}])
    assert read(source, columns={"text": "full"})[0].text == TEXT
    with pytest.raises(TcseError, match="no 'ful' field"):
        read(source, columns={"text": "ful"})


def test_a_form_with_tabs_is_no_table(tmp_path):
    (tmp_path / "Ada.txt").write_text(f"Name\tAda Roe\nPhone\t555 0100\n\n{TEXT}\n")
    assert [article.title for article in read(tmp_path / "Ada.txt")] == ["Ada"]


@pytest.mark.parametrize(
    ("name", "content", "day"),
    [
        ("a.md", "---\ntitle: A\ndate: '2021-03-04'\n---\nText", "2021-03-04"),
        ("a.md", "+++\ndate = 2021-03-04T10:00:00Z\n+++\nText", "2021-03-04"),
        ("a.md", "Text\ndate: 2021-03-04\n", ""),
        ("a.csv", "title,text,Date\nA,Text,2021-03-04 10:00\n", "2021-03-04"),
        ("a.md", "--- \ndate: 4 March 2021 \n--- \nText", "2021-03-04"),
        ("a.csv", "title,text,date\nA,Text,25.03.2021\n", "2021-03-25"),
        ("a.csv", "title,text,date\nA,Text,2021/03/04\n", "2021-03-04"),
        ("a.csv", "title,text,date\nA,Text,2021-03\n", "2021-03"),
        ("a.csv", "title,text,date\nA,Text,2021\n", "2021"),
    ],
)
def test_a_document_has_a_date_only_if_it_states_one_plainly(name, content, day, tmp_path):
    (tmp_path / name).write_text(content)
    assert [entry_of(article).date for article in read(tmp_path / name)] == [day]


@pytest.mark.parametrize("date", ["03/04/2021", "44259"])
def test_an_unclear_date_is_not_guessed_at_and_is_named(date, tmp_path, said):
    source = write_lines(tmp_path / "a.jsonl", [{"title": TITLE, "text": TEXT, "date": date}])
    settings, entries = GenerateSettings(), map(entry_of, read(source))
    articles, _ = record_sources(Corpus(settings, {}), [(source, entries)], Privacy(settings))
    assert [entry.date for entry in articles.kept] == [""]
    assert f"such as {date!r}, of {TITLE!r}, are unclear" in said()


def test_a_name_with_its_accents_apart_gives_the_usual_title(tmp_path):
    (tmp_path / "Zoe\u0308 Roe.md").write_text(TEXT)
    assert [article.title for article in read(tmp_path)] == ["Zo\u00eb Roe"]


@pytest.mark.parametrize(
    "title", ["/home/ada/cv/Ada_Roe.md", r"C:\Users\ada\Ada Roe.txt", "file:///srv/Ada%20Roe.md"]
)
def test_a_title_that_is_a_path_loses_its_folders(title, tmp_path):
    records = [{"title": each, "text": TEXT} for each in (title, "/dev/null", "AC/DC")]
    source = write_lines(tmp_path / "a.jsonl", records)
    assert [article.title for article in read(source)] == ["Ada Roe", "/dev/null", "AC/DC"]
    assert read(source, exclude_from=[source])[0].reason == "excluded"


def test_prose_with_tabs_is_no_table(tmp_path):
    (tmp_path / "Ada.txt").write_text(f"\t{TEXT}\n\t{TEXT}\nYear\tClub\n1950\tAvon\n")
    assert [article.title for article in read(tmp_path / "Ada.txt")] == ["Ada"]


@pytest.mark.parametrize(
    ("wiki", "url"),
    [
        ("enwiki", "https://en.wikipedia.org/wiki/%C5%81ucja_Roe"),
        ("simplewiki", "https://simple.wikipedia.org/wiki/%C5%81ucja_Roe"),
        ("enwikiquote", ""),
        ("commonswiki", ""),
    ],
)
def test_a_cirrus_page_has_wikipedias_address_only_if_it_is_wikipedias(wiki, url, tmp_path):
    (article,) = read(write_lines(tmp_path / "a.json", [CIRRUS[1] | {"wiki": wiki}]))
    assert article[2:4] == (url, "77")


def test_an_enterprise_page_may_have_only_html_or_only_sections(tmp_path):
    html = (
        "<table><tr><td><p>Born 1900</p></td></tr></table><h2>Life</h2>"
        "<p>She joined <a href='x'>Avon</a>\nin 1950.<sup>[1]</sup></p><ul><li>A list</li></ul>"
    )
    parts = [{"type": "paragraph", "value": "She joined Avon in 1950."}, {"type": "list"}]
    records = [
        ENTERPRISE | {"article_body": {"html": html}},
        {"name": TITLE, "sections": [{"type": "section", "name": "Life", "has_parts": parts}]},
    ]
    first, second = read(write_lines(tmp_path / "a.ndjson", records))
    assert first.text == second.text == "== Life ==\n\nShe joined Avon in 1950."
    assert first[2:4] == (ENTERPRISE["url"], "77")


LISTS = {
    "titles.txt": f"# held out\n{TITLE}\n".encode(),
    "titles.lst": b"https://en.wikipedia.org/wiki/%C5%81ucja_Roe\n",
    "titles.csv": f"id,title\n1,{TITLE}\n".encode(),
    "titles.jsonl": json.dumps({"title": TITLE}).encode(),
    "squad.json": json.dumps({"data": [{"title": "Łucja_Roe", "paragraphs": []}]}).encode(),
}


@pytest.mark.parametrize("name", FORMS | LISTS)
def test_any_source_or_list_gives_just_its_titles_to_exclude(name, tmp_path):
    (tmp_path / name).write_bytes((FORMS | LISTS)[name])
    assert excluded_titles([], [str(tmp_path / name)]) == {"łucja roe"}


def test_a_list_may_hold_a_title_that_reads_as_a_sentence(tmp_path):
    (tmp_path / "a.txt").write_text("Ada Roe\nBo Roe\nThe Life of Acme Holdings Corp.\n")
    assert "the life of acme holdings corp." in excluded_titles([], [str(tmp_path)])


def test_markup_is_never_taken_for_titles(tmp_path):
    (tmp_path / "a.php").write_text("<html>\nAda Roe\nBo Roe\n</html>\n")
    with pytest.raises(TcseError, match="neither a list of titles nor a file of articles"):
        excluded_titles([], [str(tmp_path / "a.php")])
    (tmp_path / "a.html").write_text("<html><title>Staff</title>\nAda Roe\nBo Roe\n</html>\n")
    assert excluded_titles([], [str(tmp_path / "a.html")]) == {"staff"}


def test_an_article_with_no_title_is_dropped(tmp_path):
    source = write_lines(tmp_path / "a.jsonl", [{"title": None, "text": TEXT}])
    assert [drop.reason for drop in read(source)] == ["no_title"]


def test_an_oversized_article_is_dropped(tmp_path):
    source = write_lines(tmp_path / "a.jsonl", [{"title": TITLE, "text": "a " * 1_100_000}])
    assert [drop.reason for drop in read(source)] == ["article_too_long"]


BROKEN = {
    "a.jsonl": (LINE + b'\n{"title": \n', "a.jsonl, line 2: broken JSON"),
    "b.jsonl": (b'{"title": "A", "story": "B"}', "line 1: no 'text' field"),
    "c.jsonl": (b'{"a":' * 100_000, "nested too deeply"),
    "d.jsonl.gz": (gzip.compress(LINE * 50)[:-12], "cut off"),
    "d.jsonl.zst": (pa.compress(LINE * 50, "zstd", asbytes=True)[:-12], "d.jsonl.zst.*Truncated"),
    "e.xml": (DUMP[:-40], "cut off"),
    "f.csv": (b"title,text\nAda,She won, then left.\n", "line 2: more cells than columns"),
    "g.csv": ("title,text\nAda,Café\n".encode("cp1252"), "not UTF-8"),
    "h.parquet": (b"PAR1 no", "as Parquet"),
    "deep.json": (b"[" * 50_000, "nested too deeply"),
    "deep.jsonl": (b'{"a":' * 101 + b"1" + b"}" * 101, "over 100 levels"),
    "cut.tar.gz": (archive({"a.ndjson": LINE * 50})[:-60], "cut off"),
    "other.tar.gz": (archive({"a.pdf": b"%PDF"}), "holds no JSON Lines file"),
    "enterprise.jsonl": (lines({"name": "A", "article_body": 3}), "line 1: a record of a Wiki"),
    "i.pdf": (b"%PDF", "i.pdf is damaged"),
    "i.pptx": (b"PK", "unknown format"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_named_with_its_cause(name, tmp_path):
    content, message = BROKEN[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(TcseError, match=message):
        read(tmp_path / name)

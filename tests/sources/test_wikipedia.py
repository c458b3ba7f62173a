import time
from contextlib import closing
from email.utils import formatdate
from itertools import islice

import pytest

from support.wiki import FAULTS
from tcse.common.errors import TcseError
from tcse.schemas.settings import GenerateSettings, WikipediaSettings
from tcse.schemas.tables import Drop
from tcse.schemas.work import Article
from tcse.sources import transport
from tcse.sources.articles import Corpus, check_sources


def read(wiki, source, journal=None, **changes):
    settings = GenerateSettings(wikipedia=wiki.settings | changes)
    corpus = Corpus(settings, {} if journal is None else journal)
    try:
        return list(corpus.read(str(source)))
    finally:
        corpus.close()


@pytest.mark.parametrize(
    "source",
    [
        "wikipedia:Ada & Roe",
        "Wikipedia: A._Roe",
        "https://en.m.wikipedia.org/wiki/Ada_%26_Roe#Life",
    ],
)
def test_a_title_a_redirect_or_an_address_gives_the_article_and_its_revision(wiki, source):
    wiki.pages["Ada & Roe"], wiki.redirects["A. Roe"] = "She sang.", "Ada & Roe"
    assert read(wiki, source) == [
        Article("Ada & Roe", "She sang.", "https://wiki.test/Ada & Roe", "9")
    ]
    ((_, agent),) = wiki.requests
    assert "operator@example.org" in agent


def test_a_file_of_titles_counts_its_missing_pages(wiki, tmp_path):
    wiki.pages["Ada Roe"] = "She sang."
    (tmp_path / "titles.txt").write_text("# singers\r\nAda_Roe\r\n\r\nNobody\r\nA|B\r\n")
    found = read(wiki, f"titles:{tmp_path}/titles.txt")
    assert [getattr(a, "reason", "") for a in found] == ["", "missing_page", "invalid_title"]


@pytest.mark.parametrize(("depth", "titles"), [(0, "ABC"), (1, "ABCD"), (9, "ABCDE")])
def test_a_category_is_followed_to_its_depth_without_loops(wiki, depth, titles):
    wiki.pages = dict.fromkeys("ABCDE", "Text.")
    wiki.categories = {
        "Category:Top": ["A", "B", "Category:Mid", "C"],
        "Category:Mid": ["A", "D", "Category:Top", "Category:Low"],
        "Category:Low": ["E", "Category:Mid"],
    }
    assert "".join(a.title for a in read(wiki, "category:Top", category_depth=depth)) == titles


def test_a_category_is_listed_only_as_far_as_it_is_read(wiki):
    wiki.pages = {f"P{n}": "Text." for n in range(100)}
    wiki.categories["Category:Top"] = list(wiki.pages)
    with closing(Corpus(GenerateSettings(wikipedia=wiki.settings), {})) as corpus:
        assert len(list(islice(corpus.read("category:Top"), 3))) == 3
    assert sum("cmtitle" in query for query, _ in wiki.requests) == 2


@pytest.mark.parametrize("fault", FAULTS)
def test_each_kind_of_failure_is_tried_again(wiki, fault):
    wiki.pages["A"], wiki.next_faults = "Text.", [fault, fault]
    assert read(wiki, "wikipedia:A")[0].text == "Text."
    assert len(wiki.requests) == 3


def test_with_a_fifth_of_replies_failing_each_article_arrives_or_has_a_reason(wiki, tmp_path):
    wiki.pages, wiki.failure_rate = {f"P{n}": "Text." for n in range(150)}, 0.2
    (tmp_path / "titles.txt").write_text("\n".join(wiki.pages))
    found = read(wiki, f"titles:{tmp_path}/titles.txt", attempts=2)
    assert [each.title for each in found] == list(wiki.pages)
    lost = [each for each in found if isinstance(each, Drop)]
    assert 0 < len(lost) < 15
    assert all(drop.reason == "fetch_failed" and drop.text for drop in lost)


def test_an_unfinished_run_is_not_fetched_again(wiki):
    wiki.pages["A"], journal = "Text.", {}
    assert read(wiki, "wikipedia:A", journal) == read(wiki, "wikipedia:A", journal)
    assert len(wiki.requests) == 1


def test_requests_are_spaced_by_the_rate_limit(wiki, monkeypatch, tmp_path):
    pauses = []
    monkeypatch.setattr(transport.time, "sleep", pauses.append)
    (tmp_path / "titles.txt").write_text("A\nB\nC")
    read(wiki, f"titles:{tmp_path}/titles.txt", requests_per_minute=1)
    assert [pause > 30 for pause in pauses] == [False, True, True]


def test_wikimedias_own_limit_cannot_be_raised():
    polite = transport.PoliteTransport(WikipediaSettings(requests_per_minute=9000))
    polite.close()
    assert polite._interval == 60 / 200


@pytest.mark.parametrize("name", ["Ada Roe CV.txt", "list", "en.wikipedia.org/wiki/Ada.txt"])
def test_no_line_of_a_file_is_sent_unless_it_is_named_as_a_list(wiki, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text(text := "Ada Roe\n4 Mill Lane\n555 0100\n2011-2015 Avon Ltd")
    for source in (name, tmp_path, f"file://{tmp_path / name}"):
        assert [article.text for article in read(wiki, source)] == [text]
    settings = GenerateSettings(wikipedia=wiki.settings, exclude_from=[name, f"titles:{name}"])
    assert list(Corpus(settings, {}).read("sample:biographies"))
    assert wiki.requests == []


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", "Title,Phone\nAda Roe,555"), ("a.jsonl", '{"title": "Ada Roe", "phone": "555"}')],
)
def test_of_a_table_that_is_named_as_a_list_only_titles_are_sent(wiki, name, content, tmp_path):
    (tmp_path / name).write_text(content)
    read(wiki, f"titles:{tmp_path / name}")
    assert [query["titles"] for query, _ in wiki.requests] == ["Ada Roe"]


@pytest.mark.parametrize("is_date", [False, True])
def test_retry_after_is_obeyed_in_full_for_the_next_page_too(wiki, monkeypatch, tmp_path, is_date):
    pauses = []
    monkeypatch.setattr(transport.time, "sleep", pauses.append)
    wiki.pages["B"], wiki.next_faults = "Text.", ["429"]
    wiki.retry_after = formatdate(time.time() + 1000, usegmt=True) if is_date else "1000"
    (tmp_path / "titles.txt").write_text("A\nB")
    assert read(wiki, f"titles:{tmp_path}/titles.txt", attempts=1)[1].text == "Text."
    assert 900 < pauses[1] <= 1000


def test_a_pause_of_hours_stops_the_run_and_loses_no_page(wiki):
    wiki.next_faults, wiki.retry_after = ["429"], "20000"
    with pytest.raises(TcseError, match="20,000 seconds: run again"):
        read(wiki, "wikipedia:A")


@pytest.mark.parametrize("contact", ["Jane Doe", "jane@home", "@jane", "J. R. Doe, Avon Ltd."])
def test_a_contact_that_reaches_nobody_is_refused(contact):
    with pytest.raises(TcseError, match="no email address or URL"):
        check_sources(["wikipedia:A"], GenerateSettings(wikipedia={"contact": contact}))


@pytest.mark.parametrize("contact", ["Jane <jane@example.org>", "https://example.org/jane"])
def test_a_contact_may_be_an_address_or_a_url(wiki, contact):
    read(wiki, "wikipedia:A", contact=contact)
    assert contact in wiki.requests[0][1]


def test_a_contact_is_asked_for():
    with pytest.raises(TcseError, match="--contact"):
        check_sources(["wikipedia:A"], GenerateSettings())

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from upath import UPath

from support.dumps import multistream
from support.examples import SAMPLE
from tcse.common.errors import TcseError
from tcse.sources.files import USUAL_COLUMNS, read_file
from tcse.sources.folders import SourceFile
from tcse.sources.pieces import cut

SHORT = [a | {"text": a["text"][:150] + " <page>"} for a in SAMPLE[:8]]


def by_pieces(path, size):
    pieces = cut(SourceFile(UPath(path)), size, USUAL_COLUMNS)
    return len(pieces), [article for each in pieces for article in each.articles(USUAL_COLUMNS)]


@settings(max_examples=30)
@given(st.none() | st.integers(5, 900), st.integers(60, 700))
def test_a_dumps_pieces_hold_each_page_once_wherever_its_streams_end(
    tmp_path_factory, stream_bytes, size
):
    path = tmp_path_factory.mktemp("dump") / "a.xml.bz2"
    path.write_bytes(multistream(SHORT, stream_bytes))
    count, articles = by_pieces(path, size)
    assert count > 1
    assert [article[:2] for article in articles] == [(a["title"], a["text"]) for a in SHORT]
    assert articles == list(read_file(UPath(path)))


@pytest.mark.parametrize("lost", [10, 50, 400])
def test_a_dump_that_was_cut_off_is_refused(tmp_path, lost):
    (tmp_path / "a.xml.bz2").write_bytes(multistream(SHORT)[:-lost])
    with pytest.raises(TcseError, match=r"a\.xml\.bz2"):
        by_pieces(tmp_path / "a.xml.bz2", 300)


def test_a_dump_without_its_last_stream_is_refused(tmp_path):
    whole = multistream(SHORT)
    (tmp_path / "a.xml.bz2").write_bytes(whole[: whole.rindex(b"BZh")])
    with pytest.raises(TcseError, match="cut off"):
        by_pieces(tmp_path / "a.xml.bz2", 300)


def test_parquet_is_cut_by_its_row_groups(tmp_path):
    pq.write_table(pa.Table.from_pylist(SAMPLE), tmp_path / "a.parquet", row_group_size=7)
    assert by_pieces(tmp_path / "a.parquet", 100) == (
        5,
        list(read_file(UPath(tmp_path / "a.parquet"))),
    )

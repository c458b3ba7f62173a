"""Read a run's sources: on the workers where they can be cut up, and otherwise in this process."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice

from tcse.common.locations import is_on_the_web
from tcse.generation.article_files import entries_in, write_articles
from tcse.generation.editions import join_editions
from tcse.generation.provenance import Provenance, record_sources
from tcse.generation.steps import Step
from tcse.schemas.work import Entry
from tcse.sources.articles import Corpus
from tcse.sources.pieces import Piece, cut
from tcse.tasks.pool import Call
from tcse.tasks.run import Run
from tcse.tasks.shards import read_pieces

_STORED_BYTES_AN_ARTICLE = 40_000  # with compute.shard_size, this sizes a piece


def read_sources(run: Run) -> tuple[Step[Entry], Provenance]:
    meter = run.progress.stage("Articles", "read", None, (0, 5))

    def entries(number: int, source: str) -> Iterator[Entry]:
        # A limit needs the order. Wikimedia's servers allow a client few connections.
        files = [] if run.settings.limit else corpus.files(source)
        if is_read_here := not files or is_on_the_web(files[0].path):
            names = write_articles(meter.counting(corpus.read(source)), run.scratch, str(number))
        else:
            size = run.settings.compute.shard_size * _STORED_BYTES_AN_ARTICLE
            pieces = (piece for file in files for piece in cut(file, size, run.settings.columns))
            names = _read_on_workers(run, number, _grouped(pieces, size))
        for name in names:
            listed = list(entries_in(run.scratch / name))
            meter.advance(0 if is_read_here else len(listed))
            yield from listed

    with closing(Corpus(run.settings, run.fetched, run.converted)) as corpus:
        sources = ((source, entries(n, source)) for n, source in enumerate(run.sources))
        articles, provenance = record_sources(corpus, sources, run.privacy)
    converted = articles.kept.where("file != '' AND revision != ''")
    run.home.note_use("converted", {entry.revision: {} for entry in converted})
    if run.preset.fact_of:
        join_editions(articles, run.scratch)
    return articles, provenance


def _read_on_workers(run: Run, source: int, groups: Iterator[Sequence[Piece]]) -> Iterator[str]:
    shared = {"to": str(run.scratch), "columns": run.settings.columns, "kept": str(run.converted)}
    calls = (
        Call({"label": f"source {source + 1}, part {number}", "pieces": pieces, **shared}, 1)
        for number, pieces in enumerate(groups, 1)
    )

    def read_here(call: Call) -> list[str]:
        return read_pieces(**call.arguments, must=True) or []

    first = list(islice(calls, 2))
    # For one piece no worker would be quicker, and a run with nothing new needs none.
    if len(first) == 1:
        yield from read_here(first[0])
        return
    for call, names in run.pool.in_order(read_pieces, chain(first, calls)):
        yield from read_here(call) if names is None else names


def _grouped(pieces: Iterator[Piece], size: int) -> Iterator[Sequence[Piece]]:
    """Small files go together."""
    group, total = [], 0
    for piece in pieces:
        group.append(piece)
        if (total := total + max(piece.size, _STORED_BYTES_AN_ARTICLE)) >= size:
            yield group
            group, total = [], 0
    if group:
        yield group

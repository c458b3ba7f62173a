"""The stages of generation. Each finds what is not done yet, and hands that to the workers."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from prefect import Task
from upath import UPath

from tcse.common import files
from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.locations import locate
from tcse.common.progress import batched
from tcse.generation import keys, method
from tcse.generation.drafting import Drafts
from tcse.generation.provenance import Provenance
from tcse.generation.questions.free import find_askers
from tcse.generation.questions.rewording.outlines import prompts_of
from tcse.generation.questions.writers import write_by_rule
from tcse.generation.steps import Checklist, Step, Table
from tcse.release.home import Stale
from tcse.schemas.arrow import R, values_of
from tcse.schemas.tables import Row
from tcse.schemas.work import Draft, Entry, Event, Prompt, Reply, RowShard
from tcse.tasks.articles import read_sources
from tcse.tasks.pool import Call, task
from tcse.tasks.proposals import proposer
from tcse.tasks.run import Run
from tcse.tasks.shards import (
    ask_for_verbs,
    ask_freely,
    ask_t5,
    change_verbs,
    check_questions,
    draft_articles,
    fill_passages,
)

log = logging.getLogger(__name__)

_CHECKED_TOGETHER = 5000


class Job(NamedTuple):
    """What a model does item by item, as the log and the progress bar name it."""

    name: str
    unit: str
    task: Task[..., str]
    per_article: int  # items, roughly
    share: tuple[int, int]  # of the progress bar


SPACY = Job("Sentences", "articles", draft_articles, 1, (5, 30))
T5 = Job("Questions", "prompts", ask_t5, 20, (30, 85))
FREE = Job("Wordings", "timelines", ask_freely, 1, (30, 85))
VERBS = Job("Verbs", "questions", ask_for_verbs, 2, (88, 92))


@task("Read the articles")
def read_articles(run: Run) -> tuple[Step[Entry], Provenance]:
    return read_sources(run)


@task("Find the dated statements")
def find_statements(run: Run, articles: Step[Entry]) -> Step[Draft]:
    drafts, with_proposals = Drafts(articles), proposer(run, articles)
    for made in _make(run, SPACY, keys.sentences_key(run.settings), articles.kept):
        drafts.add(with_proposals(made))
    return drafts.choose(run.preset)


@task("Write the questions")
def write_questions(run: Run, sentences: Step[Draft]) -> Step[Event]:
    prompts, replies = method.prompts_for(sentences, run.settings), Table(Reply, "key")
    if run.authors:
        for made in _make(run, T5, keys.models_key(run.authors), prompts, authors=run.authors):
            replies.add_columns(made.columns)
    elif prompts.count() and run.settings.questions.writer == "t5":
        run.askers = askers = find_askers(run.settings.questions)
        for made in _make(run, FREE, keys.models_key(askers), prompts, askers=askers):
            replies.add_columns(made.columns)
    else:
        replies.add(write_by_rule(prompts))
    drafts = method.with_replies(sentences, replies, run.settings)
    if sentences.kept.count() <= _CHECKED_TOGETHER:
        checked: Iterable[method.Checked] = [method.check_questions(drafts, run.settings)]
    else:
        batches = enumerate(batched(drafts, _CHECKED_TOGETHER))
        calls = (run.call(f"questions from {n * _CHECKED_TOGETHER + 1}", b) for n, b in batches)
        checked = (result for _, result in run.pool.in_order(check_questions, calls))
    return _not_empty(method.choose_questions(sentences, checked))


@task("Draw BC, CC, TC and BI")
def draw_rows(run: Run, templates: Step[Event]) -> Step[RowShard]:
    step, key = Step(Table(RowShard, "key"), templates), keys.rows_key(run.settings)
    meter = run.progress.stage("Candidates", "templates", total := templates.kept.count(), (85, 88))

    used, paired = dict[str, Stale](), 0

    def record(block: method.Block, path: UPath) -> None:
        nonlocal paired
        step.kept.add([RowShard(block.name, str(path))])
        rows = files.parquet_table(path.read_bytes(), ["template_id"])
        paired += len(asked := set(values_of(rows["template_id"].unique())))
        for drop in method.unasked(block, asked, run.settings):
            step.drop(*drop)
        meter.advance(len(block.events))

    def calls() -> Iterator[Call]:
        for block in method.blocks(templates.kept, run.settings):
            work = run.work("rows", digest(key, json.dumps(block.events)))
            used[work.folder.name] = {}
            if not block.events:  # an empty split
                work.add(Row, [])
            if name := next(filter(work.get, work.shards()), None):
                record(block, work.folder / name)
            else:
                pending[block.name] = block
                yield run.call(block.name, block.events, to=str(work.folder))

    pending: dict[str, method.Block] = {}
    for call, name in run.pool.map(fill_passages, calls()):
        record(pending.pop(call.arguments["label"]), locate(call.arguments["to"]) / name)
    run.home.note_use("rows", used)
    step.counted = [("candidates", "templates", total, paired)]
    return _not_empty(step)


@task("Reword the questions")
def reword_questions(run: Run, rows: Step[RowShard]) -> Step[RowShard]:
    if not (editors := run.editors):
        return rows

    def prompts_in(shard: RowShard) -> list[Prompt]:
        table = files.parquet_table(locate(shard.path).read_bytes(), ["question", "question_time"])
        return prompts_of(*map(values_of, table.columns))

    prompts, verbs = Table(Prompt, "key"), Table(Reply, "key")
    prompts.add(chain.from_iterable(map(prompts_in, rows.kept)))
    for made in _make(run, VERBS, keys.models_key(editors), prompts, editors=editors):
        verbs.add_columns(made.columns)
    step, to = Step(Table(RowShard, "key"), rows), run.scratch / "reworded"
    calls = (
        run.call(shard.key, [verbs[p.key] for p in asked], to=str(to), rows=shard.path)
        for shard in rows.kept
        if (asked := prompts_in(shard))
    )
    for call, name in run.pool.map(change_verbs, calls):
        step.kept.add([RowShard(call.arguments["label"], str(to / name))])
    step.kept.add(rows.kept)  # those with nothing to reword
    return step


def _make(run: Run, job: Job, key: str, items: Table[Any], **options: Any) -> Iterator[pa.Table]:
    """Each item's records, once: from kept work, or else from the workers."""
    work, checklist, stale = run.work(job.name.lower(), key), Checklist(items), Stale()

    def wanted(shard: str) -> Iterator[pa.Table]:
        if (table := work.table(shard)) is not None:
            ticked = checklist.tick(held := values_of(table["key"].unique()))
            if len(ticked) < len(held):
                stale[shard] = sorted(set(held).difference(ticked)) if ticked else None
                table = table.filter(pc.is_in(table["key"], pa.array(ticked, pa.string())))
            yield table

    for shard in work.shards():
        yield from wanted(shard)
    run.home.note_use(job.name.lower(), {key: stale})
    total = len(checklist)
    log.info("%s: %s %s are new", job.name, f"{total:,}", job.unit)
    meter = run.progress.stage(job.name, job.unit, total, job.share)
    size, options["to"] = run.shard_size(total, job.per_article), str(work.folder)
    new = enumerate(batched(checklist.left(), size))
    calls = (run.call(f"{job.unit} from {n * size + 1}", some, **options) for n, some in new)
    for call, shard in run.pool.map(
        job.task, calls, job is not SPACY and run.settings.questions.device != "cpu"
    ):
        locate(call.arguments["shard"]).unlink()
        yield from wanted(shard)
        meter.advance(call.items)
    if len(checklist):
        raise TcseError("a work shard was damaged as it was written; run again to make it anew")


def _not_empty(step: Step[R]) -> Step[R]:
    if all(kept for each in step.history for *_, kept in each.counted):
        return step
    if not (stages := step.funnel())[0].entered:
        raise TcseError("nothing to publish: the sources hold no articles")
    stage = next(stage for stage in stages if not stage.kept)
    dropped = Counter({why: n for each in stages for why, n in each.dropped.items()})
    commonest = dict(dropped.most_common(4)) | dict(islice(stage.dropped.items(), 1))
    reasons = ", ".join(f"{why} {count:,}" for why, count in commonest.items())
    failures = ("fetch_failed", "unknown_format", "unreadable_file")
    detail = next((f"; {d.text}" for d in step.drops() if d.reason in failures), "")
    is_undated = stage.name == "articles" and "no_dated_sentence" in dropped
    hint = "; a list of Wikipedia's pages is given as titles:FILE" if is_undated else ""
    raise TcseError(
        f"nothing to publish: none of the {stage.entered:,} {stage.unit} gives a row "
        f"(dropped: {reasons}{detail}). `tcse preview` explains each drop{hint}"
    )

"""The tasks that workers run: each reads a shard, and most write one and return its name."""

from collections.abc import Sequence

from tcse.common import files
from tcse.common.hardware import cores
from tcse.common.hashing import digest
from tcse.common.locations import locate
from tcse.common.store import Work
from tcse.generation import method
from tcse.generation.article_files import pages_of, write_articles
from tcse.generation.drafting import draft_pages
from tcse.generation.presets.protocol import find_preset
from tcse.generation.questions.free import Askers, write_freely
from tcse.generation.questions.rewording.editors import Editors, offer_verbs
from tcse.generation.questions.rewording.outlines import reworded
from tcse.generation.questions.writers import Authors, load_writer
from tcse.generation.rows import draw_block
from tcse.release.shard_check import Rules, ShardCheck
from tcse.schemas.settings import ColumnSettings, GenerateSettings
from tcse.schemas.tables import Row
from tcse.schemas.work import Draft, Entry, Event, Prompt, Reply
from tcse.sources.pieces import Piece
from tcse.tasks.pool import task


@task("Read: {label}")
def read_pieces(
    label: str,
    pieces: Sequence[Piece],
    to: str,
    columns: ColumnSettings,
    kept: str,
    must: bool = False,
) -> list[str] | None:
    """Return the names of the files written, or None on a machine that lacks the sources."""
    if not must and not all(piece.is_here() for piece in pieces):
        return None
    articles = (article for piece in pieces for article in piece.articles(columns, locate(kept)))
    return list(write_articles(articles, locate(to), digest(label)))


@task("spaCy: {label}")
def draft_articles(label: str, shard: str, to: str, settings: GenerateSettings) -> str:
    drafter = find_preset(settings.preset).drafter.load(settings)
    pages = pages_of(list(files.read_records(locate(shard), Entry)), locate(shard).parent)
    return Work(locate(to)).add(Draft, draft_pages(pages, drafter))


@task("T5: {label}")
def ask_t5(label: str, shard: str, to: str, settings: GenerateSettings, authors: Authors) -> str:
    prompts = list(files.read_records(locate(shard), Prompt))
    texts = load_writer(authors, settings.questions.device, cores()).write(prompts)
    return Work(locate(to)).add(Reply, list(map(Reply, (prompt.key for prompt in prompts), texts)))


@task("Wordings: {label}")
def ask_freely(label: str, shard: str, to: str, settings: GenerateSettings, askers: Askers) -> str:
    prompts = list(files.read_records(locate(shard), Prompt))
    replies = write_freely(prompts, askers, settings.questions.device, cores())
    return Work(locate(to)).add(Reply, replies)


@task("Check: {label}")
def check_questions(label: str, shard: str, settings: GenerateSettings) -> method.Checked:
    return method.check_questions(files.read_records(locate(shard), Draft), settings)


@task("Candidates: {label}")
def fill_passages(label: str, shard: str, to: str, settings: GenerateSettings) -> str:
    events = list(files.read_records(locate(shard), Event))
    return Work(locate(to)).add(Row, draw_block(events, settings))


@task("Verbs: {label}")
def ask_for_verbs(
    label: str, shard: str, to: str, settings: GenerateSettings, editors: Editors
) -> str:
    prompts = list(files.read_records(locate(shard), Prompt))
    replies = offer_verbs(prompts, editors, settings.questions.device, cores())
    return Work(locate(to)).add(Reply, replies)


@task("Reword: {label}")
def change_verbs(label: str, shard: str, to: str, settings: GenerateSettings, rows: str) -> str:
    verbs = dict(files.read_records(locate(shard), Reply))
    plain = list(files.read_records(locate(rows), Row))
    return Work(locate(to)).add(Row, list(reworded(plain, verbs, settings.seed)))


@task("Verify: {shard}")
def check_shard(root: str, shard: str, rules: Rules) -> ShardCheck:
    return ShardCheck(locate(root), shard, rules)

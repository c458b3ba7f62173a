"""Have the user's language model read what the rules could not, if they have named one."""

import json
import logging
from collections.abc import Callable, Sequence
from itertools import groupby

import pyarrow as pa

from tcse.common.hashing import digest
from tcse.generation.article_files import pages_of
from tcse.generation.presets.excerpts.proposals import proposed
from tcse.generation.steps import Step
from tcse.schemas.arrow import from_table, to_table
from tcse.schemas.llm import Chat, LlmReply, LlmSettings
from tcse.schemas.work import Draft, Entry
from tcse.tasks.run import Run
from tcse.text.parser import load_parser

log = logging.getLogger(__name__)

_REPLY_TOKENS = 1024


def proposer(run: Run, articles: Step[Entry]) -> Callable[[pa.Table], pa.Table]:
    """What adds the model's drafts to those of some articles. Its replies are kept between runs."""
    settings, name = run.settings, run.settings.questions.endpoint_model
    if not settings.questions.endpoint:
        return lambda drafts: drafts
    from tcse.readers.llm.endpoint import Endpoint

    llm = LlmSettings(endpoint=settings.questions.endpoint, max_tokens=_REPLY_TOKENS)
    work = run.work("proposals", digest(llm.endpoint, name))
    run.home.note_use("proposals", {work.folder.name: {}})
    known = {reply.request: reply.text for reply in work.records(LlmReply)}

    def keep(replies: Sequence[LlmReply]) -> None:
        for reply in replies:
            if reply.failure:
                log.warning("%s gave no reply: %s", name, reply.failure)
            else:
                work.add(LlmReply, [reply])
                known[reply.request] = reply.text

    def ask(chats: Sequence[Chat]) -> list[str]:
        keys = [digest(json.dumps(chat)) for chat in chats]
        if new := {key: chat for key, chat in zip(keys, chats, strict=True) if key not in known}:
            log.info(
                "Proposals: %s read %d sentences", name, sum(Endpoint(name, llm).ask(new, keep))
            )
        return [known.get(key, "") for key in keys]

    def with_proposals(made: pa.Table) -> pa.Table:
        own = {key: list(some) for key, some in groupby(from_table(Draft, made), lambda d: d.key)}
        parser, catalogue = load_parser(settings.spacy_model), settings.resolved_catalogue()
        pages = pages_of([articles.kept[key] for key in own], run.scratch)
        more = [
            d for page in pages for d in proposed(page, own[page.key], parser, catalogue, ask, name)
        ]
        return pa.concat_tables([made, to_table(Draft, more)])

    return with_proposals

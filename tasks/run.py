"""Where one generation run works. Its stages read this, and return what they make."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from tempfile import TemporaryDirectory
from typing import Any

from upath import UPath

from tcse.common import files
from tcse.common.hashing import digest
from tcse.common.locations import locate, private_folder
from tcse.common.store import Work
from tcse.generation.presets.protocol import find_preset
from tcse.generation.privacy import Privacy, is_wikipedias
from tcse.generation.questions.free import Askers
from tcse.generation.questions.rewording.editors import find_editors
from tcse.generation.questions.writers import Authors
from tcse.generation.steps import Local
from tcse.release.home import Home
from tcse.release.pruning import prune
from tcse.schemas.arrow import R
from tcse.schemas.settings import GenerateSettings
from tcse.sources.articles import with_facts
from tcse.tasks.checks import check_generation
from tcse.tasks.deployed import with_saved
from tcse.tasks.pool import Call, Pool
from tcse.tasks.progress import ProgressBar, logs_in_the_ui

log = logging.getLogger(__name__)

_TASKS_A_WORKER, _LARGEST = 15, 20


class Run(Local):
    """A plain class, since Prefect would walk through a dataclass or a tuple at every task."""

    def __init__(
        self,
        sources: Sequence[str],
        settings: GenerateSettings,
        authors: Authors | None,
        home: Home,
        staging: UPath,
        temporary: UPath,
    ) -> None:
        self.sources, self.settings, self.authors = with_facts(sources, settings), settings, authors
        self.home, self.preset, self.privacy = home, find_preset(settings.preset), Privacy(settings)
        # Articles pass through a remote home only if workers on other machines must reach them.
        is_shared = files.is_local(home.root) or settings.compute.scheduler
        self.staging, self.scratch = staging, staging if is_shared else temporary
        self.pool, self.progress = Pool(settings.compute), ProgressBar("generate-progress")
        self.editors = find_editors(settings)
        self.askers: Askers | None = None  # once a question needs them
        is_public = is_wikipedias(settings.wikipedia.endpoint)
        self.fetched = Work(self._work_folder(is_public) / "fetched" / digest(*sources))
        self.converted = self._work_folder(False) / "converted"

    def work(self, stage: str, key: str) -> Work:
        is_public = stage == "rows" or not self.privacy.has_private_text
        return Work(self._work_folder(is_public) / stage / key)

    def _work_folder(self, is_public: bool) -> UPath:
        """A remote home keeps no private text. A cluster's workers share it only during the run."""
        if is_public or files.is_local(self.home.root):
            return self.home.work
        has_cluster = self.settings.compute.scheduler
        return (self.scratch if has_cluster else private_folder(self.home.root)) / "work"

    def call(self, label: str, items: Sequence[R], **others: Any) -> Call:
        """Write a task's input where a worker can read it."""
        files.write_records(shard := self.scratch / f"{label}.input", type(items[0]), items)
        arguments = {"label": label, "settings": self.settings, "shard": str(shard), **others}
        return Call(arguments, len(items))

    def shard_size(self, items: int, per_article: int) -> int:
        """Each task costs the flow some milliseconds, so a large corpus gets larger ones."""
        least = self.settings.compute.shard_size * per_article
        if items <= _TASKS_A_WORKER * least:
            return least
        return max(least, min(_LARGEST * least, items // (_TASKS_A_WORKER * self.pool.size())))


@contextmanager
def open_run(sources: Sequence[str], out: str, settings: GenerateSettings) -> Iterator[Run]:
    with logs_in_the_ui():
        settings = with_saved(settings)
        authors, home = check_generation(sources, out, settings), Home(out)
        if find_preset(settings.preset).fact_of:  # so that every worker has the same day
            settings = settings.model_copy(update={"as_of": settings.as_of or str(date.today())})
        with (
            home.scratch() as staging,
            TemporaryDirectory(prefix="tcse-") as temporary,
            (run := Run(sources, settings, authors, home, staging, locate(temporary))).pool,
        ):
            run.home.note_use("fetched", {run.fetched.folder.name: {}})
            yield run
            run.fetched.clear()  # so that the next run sees edits to live pages
            if settings.keep:
                for line in prune(home, settings.keep):
                    log.info("Pruning: %s", line)

"""What every training shares: its folder, its processes, and knowing when it is done."""

import logging
import os
import sys
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from upath import UPath

from tcse.common import files, pages, store
from tcse.common.child_processes import child_process
from tcse.common.errors import TcseError
from tcse.common.hardware import choose_device
from tcse.common.locations import PRIVATE, locate
from tcse.common.progress import Listener
from tcse.readers import leaks
from tcse.readers.folders import RECORD
from tcse.release.release import Release
from tcse.schemas.reading import TrainParameters, TrainSettings
from tcse.schemas.scores import Question, TrainingRecord

log = logging.getLogger(__name__)


class ModelJob(ABC):
    CARD: str  # the template of its README.md
    PROCESS: str  # the module that torchrun starts
    key: str

    def __init__(self, release: str, out: str, settings: TrainSettings) -> None:
        self.out, self.settings = _model_folder(out), settings
        self.release = Release.open(release) if release else None
        self._work = self.out / PRIVATE / "training"

    @abstractmethod
    def fit(self, listener: Listener, rank: int = 0, processes: int = 1) -> None:
        """One process's part in the training. The first process saves the result."""

    def run(self, listener: Listener = lambda part, line: None) -> TrainingRecord:
        if self._is_done():
            log.info("%s is already trained on this data with these settings", self.out)
        else:
            with store.only_run(self.out):
                self._work.mkdir(exist_ok=True)
                if (processes := self._processes()) > 1:
                    self._launch(processes)
                else:
                    self.fit(listener)
                files.remove(self._work)
        return TrainingRecord.model_validate_json((self.out / RECORD).read_bytes())

    def _is_done(self) -> bool:
        names = (
            RECORD,
            "config.json",
            *(path.name for path in self.out.glob("model*.safetensors")),
        )
        return len(names) > 2 and all(store.is_kept(self.out / name, self.key) for name in names)

    def _keep(self, staged: Path, record: TrainingRecord, articles: set[str]) -> None:
        """Add the card and the record to a saved model, and move it all into place."""
        (staged / "README.md").write_text(pages.render(self.CARD, record=record), encoding="utf-8")
        (staged / leaks.ARTICLES).write_text("\n".join(sorted(articles)), encoding="utf-8")
        (staged / RECORD).write_text(record.model_dump_json(indent=2), encoding="utf-8")
        names = [str(file.relative_to(staged)) for file in staged.rglob("*") if file.is_file()]
        store.check_folder(self.out, *names)
        # The record goes last, since it says that the folder is whole.
        for name in sorted(names, key=lambda name: name == RECORD):
            store.keep(self.out / name, staged / name, self.key)

    def _processes(self) -> int:
        import torch

        on_gpus = choose_device(self.settings.device) == "cuda"
        return self.settings.processes or (torch.cuda.device_count() if on_gpus else 1)

    def _launch(self, processes: int) -> None:
        """Run a process for each device, under torchrun, on loopback."""
        release = str(self.release.root) if self.release else ""
        job = TrainParameters(release=release, out=str(self.out), settings=self.settings)
        (self._work / "job.json").write_text(job.model_dump_json(), encoding="utf-8")
        (self._work / "error").unlink(missing_ok=True)
        command = [sys.executable, "-m", "torch.distributed.run", f"--nproc-per-node={processes}"]
        command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
        command += ["--rdzv-conf=is_host=1", "-m", self.PROCESS, str(self._work)]
        loopback = {"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}
        with child_process(command, loopback | dict(os.environ), sys.stderr) as process:
            process.wait()
        if not self._is_done():
            said = (self._work / "error").read_text() if (self._work / "error").exists() else ""
            raise TcseError(said or "a training process failed; its last words are above")


def without_text(
    rows: Iterable[Question], phrases: Sequence[str], skipped: Counter[str]
) -> list[Question]:
    """The rows whose question and passage hold none of the phrases."""
    kept, unwanted = [], [phrase.casefold() for phrase in phrases if phrase.strip()]
    for row in rows:
        text = f"{row.question} {row.context}".casefold()
        if any(phrase in text for phrase in unwanted):
            skipped["excluded_text"] += 1
        else:
            kept.append(row)
    return kept


def _model_folder(out: str) -> UPath:
    if not files.is_local(locate(out)):
        raise TcseError(f"{out}: a model is trained into a local folder")
    store.check_folder(
        folder := locate(out),
        RECORD,
        "README.md",
        "config.json",
        "model.safetensors",
        "tokenizer.json",
    )
    return folder

"""A trained model's folder: where it goes, what it records, and that it is not replaced unasked."""

from pathlib import Path

from upath import UPath

from tcse.common import files, store
from tcse.common.errors import TcseError
from tcse.common.locations import PRIVATE, locate
from tcse.schemas.scores import TrainingRecord

RECORD = "tcse.json"
UNFINISHED = f"{PRIVATE}/training"  # holds a folder for each training that can be resumed


def training_record(folder: Path) -> TrainingRecord | None:
    return (
        files.read_record(folder / RECORD, TrainingRecord) if (folder / RECORD).exists() else None
    )


def free_folder(name: str, key: str) -> str:
    """For a training that was given none. It is the same one when the training is run again."""
    plain, keyed = locate(f"out/models/{name}"), locate(f"out/models/{name}-{key[:8]}")
    users = {path.name for path in (plain / UNFINISHED).glob("*")} | {_finished_key(plain)}
    return str(keyed if keyed.exists() or (any(users) and key not in users) else plain)


def public_path(folder: UPath) -> str:
    """For a card that may be published: the way from the working folder, if it names no home."""
    path, here = Path(str(folder)), Path.cwd()
    is_below = path.is_relative_to(here) and here not in Path.home().parents
    return path.relative_to(here).as_posix() if is_below else ""


def check_model_folder(folder: UPath, key: str, overwrite: bool) -> None:
    if not files.is_local(folder):
        raise TcseError(f"{folder}: a model is trained into a local folder")
    names = ("README.md", "config.json", "model.safetensors", "tokenizer.json")
    store.check_folder(folder, RECORD, *names)
    if not overwrite and _finished_key(folder) not in ("", key):
        raise TcseError(
            f"{folder} holds a finished model from other data, settings or code: choose another "
            "--out, or replace it with --overwrite (the setting overwrite)"
        )


def is_trained(folder: UPath, key: str) -> bool:
    weights = list(folder.glob("model*.safetensors"))
    whole = (folder / RECORD, folder / "config.json", *weights)
    return bool(weights) and all(store.is_kept(path, key) for path in whole)


def move_model(staged: Path, folder: UPath, key: str) -> None:
    names = [str(file.relative_to(staged)) for file in staged.rglob("*") if file.is_file()]
    store.check_folder(folder, *names)
    # The record goes last, since it says that the folder is whole.
    for name in sorted(names, key=lambda name: name == RECORD):
        store.keep(folder / name, staged / name, key)


def _finished_key(folder: UPath) -> str:
    record = training_record(Path(str(folder)))
    return record.key if record else ""

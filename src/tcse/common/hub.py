"""Find a Hugging Face model, by name or folder, and pin it to a revision."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from tcse.common import files
from tcse.common.errors import TcseError, first_line
from tcse.common.hashing import digest

# No pickled weights and no Python files: loading either would run a stranger's code.
_SAFE_FILES = ["*.json", "*.safetensors", "*.model", "*.txt", "*.spm", "chat_template.jinja"]


class Model(NamedTuple):
    name: str
    revision: str  # a commit on the Hub, or a checksum of a folder

    @property
    def public_name(self) -> str:
        """Without the user's folders."""
        return Path(self.name).name if Path(self.name).is_absolute() else self.name

    def folder(self) -> Path:
        """The model's files on this machine, downloaded if need be."""
        # Or transformers would fetch kernels from the Hub and run them, on CUDA or as a model's
        # configuration asks. Every model is loaded from here, by whichever library.
        os.environ["USE_HUB_KERNELS"] = "NO"
        # Subfolders hold the weights in other formats.
        return _with_safe_weights(self.fetch(_SAFE_FILES, but="*/*"), self.name)

    def fetch(self, patterns: list[str], but: str | None = None) -> Path:
        """The model's folder, with at least those of its files that match."""
        if Path(self.name).is_dir():
            return Path(self.name)
        from huggingface_hub import snapshot_download

        try:
            downloaded = snapshot_download(
                self.name, revision=self.revision, allow_patterns=patterns, ignore_patterns=but
            )
        except Exception as error:
            raise TcseError(f"can't download {self.name!r}: {first_line(error)}") from error
        return Path(downloaded)


def find_model(name: str, revision: str = "main") -> tuple[Model, dict[str, Any]]:
    """Pin a model and read its configuration, without downloading its weights."""
    folder = Path(name).expanduser()
    if folder.is_dir():
        config = folder / "config.json"
        if not config.is_file():
            raise TcseError(f"{name} is not a model folder: it has no config.json")
        model = Model(str(folder.resolve()), _checksum(_with_safe_weights(folder, name)))
    else:
        from huggingface_hub import hf_hub_download

        try:
            config = Path(hf_hub_download(name, "config.json", revision=revision))
        except Exception as error:
            raise TcseError(
                f"unknown model {name!r}: it is not a folder, and the Hugging Face Hub "
                f"doesn't serve it ({first_line(error)})"
            ) from error
        model = Model(name, config.parent.name)
    try:
        return model, json.loads(config.read_bytes())
    except ValueError as error:
        raise TcseError(f"the config.json of {name} is not JSON: {error}") from error


def _with_safe_weights(folder: Path, name: str) -> Path:
    if not any(folder.glob("*.safetensors")):
        raise TcseError(
            f"{name} has no safetensors weights, and tcse doesn't load pickled ones; "
            "choose a revision that has them, or convert the model"
        )
    return folder


def _checksum(folder: Path) -> str:
    paths = sorted(path for pattern in _SAFE_FILES for path in folder.glob(pattern))
    return digest(*((path.name, files.checksum(path)) for path in paths))

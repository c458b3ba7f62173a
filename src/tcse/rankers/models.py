"""Find a retriever or a reranker, and how it is to be fed, without loading it."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from tcse.common.errors import TcseError
from tcse.common.hashing import digest
from tcse.common.hub import Model, find_model
from tcse.schemas.ranking import RankerSettings

_MODULES = re.compile(
    r"sentence_transformers\.[\w.]+\."
    r"(?:Transformer|Pooling|Normalize|Dropout|LogitScore"
    r"|(?P<has_weights>Dense|LayerNorm|WordEmbeddings|CNN))"
)
_OWN_CONFIG = "config_sentence_transformers.json"
_TASKS = {"SentenceTransformer": "retriever", "CrossEncoder": "reranker"}
_BARE_ENCODER = re.compile(r"(?<!Head)Model$|ForMaskedLM$|ForPreTraining$")
# The families that were trained with prefixes, and whose files don't declare them.
_PREFIXES = {
    r"(?<![a-z0-9])e5-\S*instruct": (
        "Instruct: Given a web search query, retrieve relevant passages that answer the query\n"
        "Query: ",
        "",
    ),
    r"(?<![a-z0-9])e5-(?:small|base|large)": ("query: ", "passage: "),
    r"bge-(?:small|base|large)-en": (
        "Represent this sentence for searching relevant passages: ",
        "",
    ),
    r"nomic-embed|modernbert-embed": ("search_query: ", "search_document: "),
}


class RankingModel(NamedTuple):
    model: Model
    task: str  # retriever or reranker
    query_prefix: str = ""
    passage_prefix: str = ""

    @property
    def version(self) -> str:
        return digest(self.model.revision, self.query_prefix, self.passage_prefix)

    def folder(self) -> Path:
        """With its modules' own folders. A module may name any class to import, or be a pickle."""
        folder, name = self.model.folder(), self.model.name
        for module in _json(folder / "modules.json", list):
            fields = module if isinstance(module, dict) else {}
            kind, path = _MODULES.fullmatch(str(fields.get("type"))), str(fields.get("path"))
            if not kind or not re.fullmatch(r"\w*", path):
                raise TcseError(f"{name} has a module that tcse doesn't load: {fields.get('type')}")
            if path:
                self.model.fetch([f"{path}/*.json", f"{path}/*.safetensors"])
            if kind["has_weights"] and not (folder / path / "model.safetensors").is_file():
                raise TcseError(f"{name} has no safetensors weights in {path}")
        return folder


def find_ranking_model(
    name: str, task: str | None = None, revision: str = "main", given: RankerSettings | None = None
) -> RankingModel:
    """With no `task`, either kind will do."""
    model, config = find_model(name, revision)
    folder = model.fetch(["modules.json", _OWN_CONFIG, "tcse.json"])
    kind = _kind(folder, config)
    if not (found := _TASKS.get(kind)):
        raise TcseError(
            f"{name} is neither a selector nor a cross-encoder nor a retriever: it is a {kind}"
        )
    if task and task != found:
        raise TcseError(f"{name} is a {found}, and not a {task}")
    if found == "reranker":
        return RankingModel(model, found)  # it adds its own default prompt
    query, passage = _prefixes(folder, f"{model.public_name} {config.get('_name_or_path', '')}")
    given = given or RankerSettings()
    query = query if given.query_prefix is None else given.query_prefix
    passage = passage if given.passage_prefix is None else given.passage_prefix
    return RankingModel(model, found, query, passage)


def _kind(folder: Path, config: dict[str, Any]) -> str:
    """The class that opens a model. Its architecture counts only if sentence-transformers, whose
    rule this is, didn't save it: a retriever may be built on any model."""
    declared = _json(folder / _OWN_CONFIG, dict).get("model_type")
    if declared or (folder / "modules.json").is_file():
        return str(declared or "SentenceTransformer")
    classes = config.get("architectures") or ["Model"]
    if any("SequenceClassification" in each for each in classes):
        return "CrossEncoder"
    return "SentenceTransformer" if any(map(_BARE_ENCODER.search, classes)) else str(classes[0])


def _prefixes(folder: Path, names: str) -> tuple[str, str]:
    """Those declared for queries and passages, or else the default prompt, or else the family's."""
    declared = _json(folder / _OWN_CONFIG, dict)
    prompts = declared.get("prompts") or {}
    passage = next(filter(None, map(prompts.get, ("document", "passage", "corpus"))), "")
    if prompts.get("query") or passage or (folder / "tcse.json").exists():
        return prompts.get("query") or "", passage
    if default := prompts.get(declared.get("default_prompt_name")):
        return default, default
    known = (both for family, both in _PREFIXES.items() if re.search(family, names.lower()))
    return next(known, ("", ""))


def _json(path: Path, kind: type) -> Any:
    try:
        value = json.loads(path.read_bytes()) if path.is_file() else kind()
    except ValueError as error:
        raise TcseError(f"{path} is not JSON: {error}") from error
    if not isinstance(value, kind):
        raise TcseError(f"{path} is not as sentence-transformers writes it")
    return value

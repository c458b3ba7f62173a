"""The settings of the answer selection study, and what it writes."""

from typing import Any, Literal, NamedTuple, Self, get_args

from pydantic import BaseModel, Field, field_validator, model_validator

from tcse.schemas.settings import Device, Settings

Context = Literal["sent", "ne", "phr"]
Estimate = tuple[float, float, float]  # a value, and the ends of its 95% interval

NO_CONTEXT = "none"
CROSS_ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"


class Recipe(NamedTuple):
    hidden_size: int
    learning_rate: float
    dropout: float


_DEFAULT: dict[str, Any] = {
    "windows": [1, 2],
    "seeds": [0],
    "epochs": 4,
    "encoders": [],
    "vectors": "en_core_web_md",
    "match_words": True,
}
_PAPER = _DEFAULT | {
    "windows": [1, 2, 3, 4],
    "seeds": [0, 1, 2],
    "epochs": 25,
    "match_words": False,
    "encoders": ["google-bert/bert-base-cased"],
}
_CZECH_ENCODERS = [
    "UWB-AIR/Czert-B-base-cased",
    "ufal/robeczech-base",
    "DeepPavlov/bert-base-bg-cs-pl-ru-cased",
]
_PRESETS = {"default": _DEFAULT, "paper": _PAPER, "czech": _PAPER | {"encoders": _CZECH_ENCODERS}}
_SMALL = Recipe(64, 0.002, 0.2)
_TABLE_4 = {
    NO_CONTEXT: Recipe(380, 0.0004, 0.4),
    "sent": Recipe(380, 0.0004, 0.4),
    "phr": Recipe(380, 0.0002, 0.4),
    "ne": Recipe(320, 0.0006, 0.4),
}
_TABLE_4_ENCODER = Recipe(480, 0.0007, 0.2)


class StudySettings(Settings):
    """A grid of context type × window × seed. An empty field takes the preset's value."""

    INERT = frozenset({"device", "workers", "scheduler"})

    preset: Literal["default", "paper", "czech"] = Field(
        "default", description="paper has the paper's grid and sizes; czech adds its encoders."
    )
    contexts: list[Context] = Field(
        list(get_args(Context)), description="Previous sentences, their entities, their phrases."
    )
    encoders: list[str] | None = Field(
        None, description="Hugging Face encoders. Each gives a vector for each previous sentence."
    )
    windows: list[int] | None = Field(None, min_length=1, description="From 1 to 16 sentences.")
    seeds: list[int] | None = Field(None, min_length=1, description="A selector trains with each.")
    wide_seeds: list[int] | None = Field(
        None, min_length=1, description="The seeds of windows above 1; empty takes `seeds`."
    )
    vectors: str = Field("", description="A spaCy pipeline, or a word2vec or fastText file.")
    spacy_model: str = Field("en_core_web_sm", description="Finds English entities and phrases.")
    epochs: int | None = Field(None, ge=1, le=1000, description="The best on validation is kept.")
    hidden_size: int | None = Field(None, ge=4, le=4096, description="Of each GRU direction.")
    learning_rate: float | None = Field(None, gt=0, le=1, description="Adam's.")
    dropout: float | None = Field(None, ge=0, lt=1, description="On the word vectors.")
    match_words: bool | None = Field(
        None, description="Add a score for the question's words that a sentence repeats."
    )
    negatives: int = Field(3, ge=1, le=200, description="Wrong sentences drawn for a question.")
    trials: int = Field(0, ge=0, le=1000, description="Optuna trials for each context type.")
    cross_encoder: str = Field(CROSS_ENCODER, description="A baseline; empty leaves it out.")
    rankers: list[str] = Field([], description="More baselines: retrievers and rerankers.")
    limit: int | None = Field(None, ge=1, description="A seeded sample of this many questions.")
    seed: int = Field(0, description="Decides the sample and the splits.")
    keep_articles_apart: bool = Field(False, description="Put no article in two splits.")
    device: Device = Field("auto", description="auto takes a GPU where there is one.")
    workers: int = Field(1, ge=1, le=512, description="More than 1 starts a local Dask cluster.")
    scheduler: str = Field("", description="The address of a running Dask scheduler.")

    @field_validator("contexts", "encoders", "rankers", "windows", "seeds", "wide_seeds")
    @classmethod
    def _each_once(cls, values: list[Any] | None) -> list[Any] | None:
        return values and list(dict.fromkeys(values))

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if not all(1 <= window <= 16 for window in self.windows or ()):
            raise ValueError("a window is from 1 to 16 sentences")
        if taken := set(_TABLE_4).intersection(self.encoders or ()):
            raise ValueError(f"{min(taken)} is a context type, and not an encoder")
        return self

    def resolved(self) -> dict[str, Any]:
        """The settings that shape the results, with the preset filled in."""
        private = set(self.INERT) | (set() if self.vectors else {"vectors"})
        given = _PRESETS[self.preset] | self.model_dump(exclude=private, exclude_none=True)
        return {"wide_seeds": given["seeds"]} | given | {"windows": sorted(given["windows"])}

    def recipe(self, context: str) -> Recipe:
        base = _SMALL if self.preset == "default" else _TABLE_4.get(context, _TABLE_4_ENCODER)
        return base._replace(**self.model_dump(include=set(Recipe._fields), exclude_none=True))


class StudyParameters(Settings):
    data: list[str] = Field(min_length=1)
    out: str = Field(min_length=1)
    settings: StudySettings = StudySettings()


class SelectorConfig(BaseModel, frozen=True):
    """What decides a selector, beside its data."""

    context: str  # none, sent, ne, phr, or an encoder's name or folder
    window: int
    seed: int
    hidden_size: int
    learning_rate: float
    dropout: float
    epochs: int
    negatives: int
    language: str
    vectors: str
    spacy_model: str
    encoder_revision: str = ""
    match_words: bool = False

    @property
    def has_encoder(self) -> bool:
        return self.context not in _TABLE_4


class SelectorRecord(BaseModel):
    """selector.json, in a saved selector's folder."""

    format_version: int = 1
    key: str
    config: SelectorConfig
    vectors_checksum: str
    validation_maps: list[float]  # after each epoch
    seconds: float


class Ranking(BaseModel):
    """One ranker's figures on the test questions. A selector's are means over its seeds."""

    name: str
    context: str = ""  # empty for a baseline
    window: int = 0
    map: float
    map_multiple: float
    mrr: float
    p_at_1: float
    intervals: dict[str, tuple[float, float]]
    map_by_seed: list[float]
    map_by_question_type: dict[str, float]
    gain_over_none: Estimate | None = None  # in MAP, paired by question
    gain_where_leaning: Estimate | None = None  # the same, where the answer leans on its context
    gain_over_bm25: Estimate | None = None
    gain_over_window_1: Estimate | None = None
    seconds: float
    recipe: dict[str, float] = {}


class ContextLength(BaseModel):
    context: str
    window: int
    tokens: float
    items: float


class StudyMetrics(BaseModel):
    """metrics.json."""

    format_version: int = 1
    data: list[str]
    language: str
    questions: dict[str, int]  # in each split
    skipped: dict[str, int]
    question_types: dict[str, int]  # in the test split
    leaning: int = 0  # test questions whose answer sentence opens with a pronoun or the like
    baselines: list[Ranking]
    selectors: list[Ranking]
    best_selector: str  # on the validation questions
    context_lengths: list[ContextLength]
    findings: list[str]
    settings: dict[str, Any]

"""The settings of training, evaluation and experiments."""

from typing import Any, ClassVar, Literal, Self

from pydantic import Field, GetJsonSchemaHandler, model_validator

from tcse.schemas.forms import tab
from tcse.schemas.llm import PROMPT, LlmSettings
from tcse.schemas.ranking import RankerEvaluateSettings, RankerTrainSettings
from tcse.schemas.scores import Gate, Selection
from tcse.schemas.settings import SAMPLE, Device, GenerateSettings, Settings
from tcse.schemas.study import CROSS_ENCODER

Passages = Literal["whole", "focused", "none"]
Precision = Literal["auto", "bf16", "fp32"]
Split = Literal["train", "validation", "test", "all"]
Task = Literal["reader", "retriever", "reranker"]

_FOCUSED = "focused keeps only a TimeQA page's paragraphs that hold an answer."
_DEFAULT: dict[str, Any] = {
    "model": "distilbert/distilbert-base-cased-distilled-squad",
    "batch_size": 8,
    "learning_rate": 5e-5,
    "epochs": 1,
    "blend": 1,
    "attention_dropout": True,
    "hidden_dropout": True,
    "train_embeddings": True,
    "gradient_share": 1,
    "year_signal": 0,
    "spaced_share": 0,
    "rehearse": False,
    "replay_hold": 0,
}
_RECIPES = {
    "default": _DEFAULT,
    "paper": _DEFAULT | {"batch_size": 4, "learning_rate": 2e-5, "epochs": 3},
    "histories": _DEFAULT
    | {
        "model": "deepset/tinyroberta-squad2",
        "learning_rate": 7e-5,
        "blend": 0.6,
        "attention_dropout": False,
        "hidden_dropout": False,
        "train_embeddings": False,
        "gradient_share": 0.25,
        "year_signal": 0.7,
        "spaced_share": 0.5,
        "rehearse": True,
    },
}
# With no TimeQA, a replay tells which of the changes to take back.
_HISTORIES_WITH_A_REPLAY = {"blend": 1, "replay_hold": 5}
# A new head starts at random, so there is nothing in it to keep.
_WITH_A_NEW_HEAD = {"blend": 1, "rehearse": False, "replay_hold": 0}
# A ranker's questions are drawn as it goes, so it has a number of steps where a reader has epochs.
_TIME_HEAD: dict[str, Any] = {
    "batch_size": 64,
    "learning_rate": 8e-3,
    "blend": 0.5,
    "max_steps": 3000,
}
_RANKER_RECIPES = {
    "retriever": _TIME_HEAD | {"model": "intfloat/e5-small-v2"},
    "reranker": _TIME_HEAD | {"model": CROSS_ENCODER},
}
_RANKER_MODELS = "To start from: a Hub name or a folder. If empty, " + " or ".join(
    f"{recipe['model']} for a {task}" for task, recipe in _RANKER_RECIPES.items()
)


class WindowSettings(Settings):
    """How a long passage is cut to fit the reader."""

    length: int = Field(
        384,
        ge=32,
        le=16_384,
        title="Window Length",
        description="In tokens, up to the model's limit.",
    )
    stride: int = Field(128, ge=0, description="Tokens that one window shares with the next.")
    longest_answer: int = Field(30, ge=1, le=512, description="In tokens.")

    @model_validator(mode="after")
    def _moves_forwards(self) -> Self:
        if self.stride >= self.length:
            raise ValueError(f"the stride ({self.stride}) must be below the length ({self.length})")
        return self


class ReaderSettings(Settings):
    INERT = frozenset({"device"})
    READERS_ONLY: ClassVar[tuple[str, ...]] = ("passages", "windows")

    revision: str = Field("main", description="The model's branch, tag or commit.")
    seed: int = Field(0, ge=0, description="Decides samples, batches and dropout.")
    passages: Passages = Field("whole", description=_FOCUSED)
    windows: WindowSettings = Field(WindowSettings(), title="Windows")
    device: Device = Field("auto", description="auto takes a GPU where there is one.")
    precision: Precision = Field("auto", description="auto takes bf16 where the hardware has it.")

    def readers_only(self) -> str:
        """The first setting that has been changed, and that a ranker would ignore."""
        fields = type(self).model_fields
        return next((n for n in self.READERS_ONLY if getattr(self, n) != fields[n].default), "")


class TrainSettings(ReaderSettings):
    """Whatever a preset or a task decides is empty here, since a form sends every default."""

    INERT = ReaderSettings.INERT | {"announce", "checkpoint_steps", "overwrite"}
    READERS_ONLY = (
        *ReaderSettings.READERS_ONLY,
        *"preset new_head timeqa tcse_weight tcse_ratio tcse_steps replay replay_ratio".split(),
        *"contrastive_weight attention_dropout train_embeddings spaced_share rehearse".split(),
        *"hidden_dropout gradient_share year_signal validation_share replay_hold".split(),
    )

    task: Task = Field("reader", description="What kind of model to train.")
    model: str = Field(
        "", description="To start from: a Hub name or a folder. If empty, the preset's."
    )
    passages: Literal["whole", "focused"] = Field("whole", description=_FOCUSED)
    overwrite: bool = Field(False, description="Replace a finished model in the same folder.")
    preset: Literal["auto", "default", "paper", "histories"] = Field(
        "auto", description="Fills the empty settings. auto is histories for such a release."
    )
    new_head: bool = Field(False, description="Accept an encoder with no span head, and add one.")
    timeqa: str = Field(
        "", description="A TimeQA or SQuAD file, or a name such as timeqa:train.hard."
    )
    tcse_weight: float = Field(1, ge=0, le=100, description="λ, the weight of the TCSE loss.")
    tcse_ratio: float = Field(1, gt=0, le=64, description="k: TCSE rows for each TimeQA row.")
    tcse_steps: int = Field(
        0,
        ge=0,
        description="Steps on TCSE alone, before TimeQA alone. With 0 they share each step.",
    )
    replay: str = Field("", description="A SQuAD file of ordinary questions, to keep in practice.")
    replay_ratio: float = Field(
        0.125, gt=0, le=64, description="Replayed rows in a step, as a share of the batch size."
    )
    rehearse: bool | None = Field(
        None, description="Replayed rows teach the starting reader's own scores, not their answers."
    )
    replay_hold: float | None = Field(
        None,
        ge=0,
        le=1000,
        description="How strongly the layers are brought back to their start for replayed rows.",
    )
    blend: float | None = Field(
        None,
        gt=0,
        le=1,
        description="What is learnt counts this much: a reader's weights, a ranker's time.",
    )
    contrastive_weight: float = Field(0, ge=0, le=100, description="Of the contrastive term.")
    batch_size: int | None = Field(None, ge=1, le=4096, description="For each device.")
    learning_rate: float | None = Field(None, gt=0, le=1, description="The peak.")
    epochs: float | None = Field(
        None, gt=0, le=1000, description="Passes over the release, or over a reader's TimeQA."
    )
    attention_dropout: bool | None = Field(
        None, description="Without it, torch has a fused attention that is much faster on a CPU."
    )
    hidden_dropout: bool | None = Field(None, description="Without it, a step is faster on a CPU.")
    train_embeddings: bool | None = Field(
        None, description="Without it, the words' vectors stay as they are, and a step is faster."
    )
    gradient_share: float | None = Field(
        None,
        gt=0,
        le=1,
        description="On a CPU, the share of tokens whose gradients a shallow model follows.",
    )
    year_signal: float | None = Field(
        None, ge=0, le=10, description="How strongly years' vectors are put in order at the start."
    )
    spaced_share: float | None = Field(
        None, ge=0, le=1, description="Of a release's rows, those given spaces around punctuation."
    )
    max_steps: int | None = Field(None, ge=1, description="Take this many steps, not `epochs`.")
    exclude_titles: list[str] = Field([], description="Pages to keep out of training.")
    exclude_from: list[str] = Field([], description="TimeQA files whose pages are kept out.")
    exclude_text: list[str] = Field(
        [], description="Leave out a release's rows that hold one of these, in any letter case."
    )
    ranking: RankerTrainSettings = Field(RankerTrainSettings(), title="Ranking")
    validation_share: float = Field(
        0.1, ge=0, le=0.5, description="TimeQA pages set aside to choose when to abstain."
    )
    checkpoint_steps: int = Field(200, ge=1, description="Steps between checkpoints.")
    processes: int | None = Field(None, ge=1, le=64, description="Empty is one for each GPU.")
    announce: bool | None = Field(
        None, description="Emit tcse.model.trained. If empty, only deployed runs do."
    )

    def for_data(self, *presets: str) -> Self:
        """With nothing left empty that a recipe fills, given the presets of the releases."""
        chosen: dict[str, Any] = {}
        if self.task == "reader":
            auto = "histories" if "histories" in presets else "default"
            chosen["preset"] = name = auto if self.preset == "auto" else self.preset
            is_held = name == "histories" and self.replay and not self.timeqa
            is_held = is_held and self.blend is None and self.replay_hold != 0
            recipe = _RECIPES[name] | (_HISTORIES_WITH_A_REPLAY if is_held else {})
            recipe |= _WITH_A_NEW_HEAD if self.new_head else {}
        else:
            recipe = _RANKER_RECIPES[self.task] | ({"max_steps": None} if self.epochs else {})
        empty = {name: value for name, value in recipe.items() if getattr(self, name) in (None, "")}
        return self.model_validate(dict(self) | empty | chosen)

    def unused(self) -> tuple[str, ...]:
        """The settings that mean nothing to this task."""
        return ("task", "ranking") if self.task == "reader" else self.READERS_ONLY

    def resolved(self) -> dict[str, Any]:
        """The settings that shape a model, with the preset filled in."""
        filled = self.for_data().shaping()
        return {name: value for name, value in filled.items() if value is not None}

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        """The form has a tab for readers and one for rankers, each with only its own settings."""
        schema = handler.resolve_ref_schema(reference := handler(core))
        if "properties" in schema:
            reader = tab(schema, "Reader", cls().unused())
            ranker = tab(schema, "Retriever or reranker", cls.READERS_ONLY)
            reader["patternProperties"]["^task$"] = {"const": "reader"}
            ranker["properties"]["task"] |= {"enum": list(_RANKER_RECIPES), "default": "retriever"}
            ranker["properties"]["model"]["description"] = _RANKER_MODELS
            schema.clear()
            schema |= {"title": "Task", "anyOf": [reader, ranker | {"required": ["task"]}]}
        return reference


class EvaluateSettings(ReaderSettings):
    INERT = ReaderSettings.INERT | {"max_stale", "fail_under"}
    READERS_ONLY = (
        *ReaderSettings.READERS_ONLY,
        *"only_titles threshold validation selector selected_words llm".split(),
        *Gate._fields,
    )

    task: Task | None = Field(
        None, description="If empty, reader, unless tcse trained the first model as a ranker."
    )
    passages: Passages = Field("whole", description=f"none sends the question alone. {_FOCUSED}")
    max_stale: int | None = Field(None, ge=0, description="Fail with more stale answers than this.")
    fail_under: float | None = Field(
        None, ge=0, le=100, description="Fail with a smaller percentage of right answers."
    )
    split: Split | None = Field(
        None, description="Of a release or BEIR folder. If empty: test, or all with no passages."
    )
    limit: int | None = Field(None, ge=1, description="A seeded sample of this many questions.")
    only_titles: list[str] = Field([], description="Of a file's pages, take only these.")
    threshold: float | None = Field(
        None, description="Abstain below this margin. If empty, validation data decides."
    )
    validation: str = Field("", description="A file on which to choose the threshold.")
    selector: str = Field(
        "", description="Shortens long passages: bm25, cross-encoder, a ranker or a study."
    )
    selected_words: int = Field(700, ge=1, description="About how many words the selector keeps.")
    llm: LlmSettings = LlmSettings()
    ranking: RankerEvaluateSettings = RankerEvaluateSettings()

    @property
    def gate(self) -> Gate:
        return Gate(self.max_stale, self.fail_under)

    @property
    def selection(self) -> Selection:
        chosen = self.model_dump(include=set(Selection.model_fields))
        usual = "all" if self.passages == "none" else "test"
        return Selection(**chosen | {"split": self.split or usual})

    @property
    def prompt(self) -> str:
        is_bare = self.passages == "none" and self.llm.prompt == PROMPT
        return "{question}" if is_bare else self.llm.prompt

    @model_validator(mode="after")
    def _suits_its_passages(self) -> Self:
        if self.passages != "none":
            if self.gate.is_set or self.llm.question_field or "{context}" not in self.prompt:
                raise ValueError(
                    "a gate, llm.question_field or a prompt with no {context} needs --passages none"
                )
        elif "{context}" in self.prompt or self.selector:
            raise ValueError("with no passages, there is none for a selector or for {context}")
        return self


class ExperimentSettings(Settings):
    """The arms are baseline, +TimeQA, and +TimeQA with each release."""

    seeds: list[int] = Field([0, 1, 2], min_length=1, description="A trained arm runs with each.")
    weights: list[float] = Field([], description="Values of λ to try, for figure 4.")
    ratios: list[float] = Field([], description="Values of k to try, for table 3.")
    holdout_share: float = Field(
        0.2, ge=0, le=0.9, description="Pages of the training file that become a test set."
    )
    limit: int | None = Field(None, ge=1, description="Questions sampled from each test set.")
    tcas_limit: int = Field(1000, ge=1, description="Rows sampled for TA, CA and TCAS.")
    train: TrainSettings = TrainSettings()


class TrainParameters(Settings):
    release: list[str] = Field([])
    out: str = Field(min_length=1)
    settings: TrainSettings = TrainSettings()


class EvaluateParameters(Settings):
    models: list[str] = Field(min_length=1)
    data: str | list[str] = Field(min_length=1)
    out: str = Field(min_length=1)
    settings: EvaluateSettings = EvaluateSettings()


class ExperimentParameters(Settings):
    releases: dict[str, str] = Field(min_length=1)
    tests: list[str] = Field([])
    out: str = Field(min_length=1)
    settings: ExperimentSettings = ExperimentSettings()


class ChainSettings(Settings):
    generate: GenerateSettings = GenerateSettings()
    train: TrainSettings = TrainSettings()
    evaluate: EvaluateSettings = EvaluateSettings()

    @property
    def base_model(self) -> str:
        return self.train.for_data(self.generate.preset).model


class ChainParameters(Settings):
    sources: list[str] = Field([SAMPLE], min_length=1)
    out: str = Field(min_length=1)
    settings: ChainSettings = ChainSettings()

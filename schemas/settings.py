"""The settings of generation. One declaration gives the config key, UI field and manifest entry."""

import datetime
import string
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from tcse.schemas.catalogue import Catalogue, built_in, read_catalogue

SAMPLE = "sample:biographies"

Rule = Literal["literal", "ongoing"]
Specifier = Literal["in", "before", "until", "after", "since", "between", "from"]
Kind = Literal["point", "period", "timeline", "implied"]
Device = Literal["auto", "cpu", "cuda"]

_YEARS = {"first_year", "last_year"}
YEARS_OF_A_LEVEL = 70  # that the pages of levels 2 to 4 need


class Settings(BaseModel):
    """Refuses unknown keys, so that a misspelt setting is an error and not a silent default."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, protected_namespaces=(), coerce_numbers_to_str=True
    )

    # The settings that say where or how work runs, and that never change what it gives.
    INERT: ClassVar[frozenset[str]] = frozenset()

    def shaping(self) -> dict[str, Any]:
        """The other settings, which go into the key of the work and into its record."""
        values = self.model_dump(mode="json", exclude=set(self.INERT))
        return values | {n: v.shaping() for n, v in self if n in values and isinstance(v, Settings)}

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: Any, info: ValidationInfo) -> Any:
        """A choice may be in any letter case, and a list of one may be given bare."""
        hint = cls.model_fields[str(info.field_name)].annotation
        if hint is str and isinstance(value, datetime.date):  # as YAML and TOML read one
            return value.isoformat()
        origins = list(map(get_origin, (hint, *get_args(hint))))
        if list in origins and isinstance(value, str | int | float):
            value = [value]
        if Literal not in origins:
            return value
        return [_lower(item) for item in value] if isinstance(value, list) else _lower(value)


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


class TimeSettings(Settings):
    """How years are drawn. An empty field takes the preset's value."""

    rule: Rule | None = Field(
        None, description="literal: an event holds in its year only. ongoing: it never ends."
    )
    first_year: int | None = Field(
        None,
        ge=1000,
        le=2099,
        description="The earliest year drawn. With no limits, years are near the source's.",
    )
    last_year: int | None = Field(None, ge=1000, le=2099, description="The latest year drawn.")
    max_gap: int | None = Field(
        None, ge=6, le=60, description="The most years between any two times in a row."
    )


class Times(Settings):
    """TimeSettings with the preset filled in."""

    rule: Rule
    first_year: int
    last_year: int
    max_gap: int
    near_source: bool = False  # if so, a row's years lie around those of its source sentences


class Traits(NamedTuple):
    """What the settings know of a preset. The rest is in its folder of generation/presets."""

    folder: str
    times: Times = Times(
        rule="literal", first_year=1800, last_year=2020, max_gap=30, near_source=True
    )
    rules: tuple[Rule, ...] = get_args(Rule)
    own_settings: tuple[str, ...] = ()
    has_twins: bool = False
    is_extracted: bool = False  # its passages are the source's own text, and not fiction


PRESETS = {
    "default": Traits("point"),
    "paper": Traits("point", Times(rule="ongoing", first_year=1400, last_year=1610, max_gap=10)),
    "rich": Traits("rich", rules=("literal",), own_settings=("filler", "kinds"), has_twins=True),
    "histories": Traits(
        "histories",
        Times(rule="literal", first_year=1800, last_year=2020, max_gap=30),
        rules=("literal",),
        own_settings=("filler", "catalogue", "unanswerable_share", "level", "words"),
        has_twins=True,
    ),
    "excerpts": Traits(
        "excerpts",
        rules=("literal",),
        own_settings=("catalogue", "unanswerable_share", "as_of", "facts"),
        has_twins=True,
        is_extracted=True,
    ),
}

if TYPE_CHECKING:
    Preset = str
else:
    Preset = Literal[*PRESETS]


class SplitSettings(Settings):
    """The shares of articles that are held out. The rest is for training."""

    validation: float = Field(0.1, ge=0, le=1, description="The share for validation.")
    test: float = Field(0.1, ge=0, le=1, description="The share for testing.")
    seed: int = Field(
        0, description="Decides the splits. A new one moves test articles into train."
    )

    @model_validator(mode="after")
    def _fit(self) -> Self:
        if self.validation + self.test > 1:
            raise ValueError("validation and test add up to more than 1")
        return self


class QuestionSettings(Settings):
    """What writes the questions."""

    INERT = frozenset({"device", "endpoint"})

    writer: Literal["t5", "rules"] = Field(
        "t5", description="rules needs no model: it turns the parsed clause into the question."
    )
    model: str = Field(
        "google/flan-t5-base", description="A seq2seq model on the Hugging Face Hub, or a folder."
    )
    revision: str = Field("main", description="The model's branch, tag or commit.")
    prompt: str = Field(
        'Rewrite the statement as a question, replacing "{name}" with "Who": {name} {event}?',
        description="May use {name}, {event}, {sentence} and {highlighted} (the <hl> form).",
    )
    cascade: bool = Field(
        True, description="With the default model and prompt on a CPU, flan-t5-small tries first."
    )
    reword: bool | None = Field(
        None,
        description="T5 changes each question's verb, if a second model finds the meaning kept. "
        "If empty: only for excerpts, and not with writer: rules.",
    )
    device: Device = Field("auto", description="auto takes a GPU where there is one.")
    endpoint: str = Field(
        "",
        description="An OpenAI-style API. It is sent the prose that rules can't read (excerpts).",
    )
    endpoint_model: str = Field("", description="The name by which it knows its model.")

    @property
    def has_cascade(self) -> bool:
        """Whoever chooses a model or a prompt gets that model's answers to that prompt."""
        default = QuestionSettings()
        return self.cascade and (self.model, self.prompt) == (default.model, default.prompt)

    @field_validator("prompt")
    @classmethod
    def _known_fields(cls, prompt: str) -> str:
        parts = [part for part in string.Formatter().parse(prompt) if part[1] is not None]
        fields = {field for _, field, _, _ in parts}
        if fields - {"name", "event", "sentence", "highlighted"} or any(
            p[2] or p[3] for p in parts
        ):
            raise ValueError("only {name}, {event}, {sentence} and {highlighted} can be filled in")
        if not fields - {"name"}:
            raise ValueError("it needs {event}, {sentence} or {highlighted}")
        return prompt


class ColumnSettings(Settings):
    """Where a table keeps its articles. Letter case doesn't matter."""

    title: str = Field("", description="The column of titles. If empty, it is title.")
    text: str = Field(
        "", description="The column of texts. If empty: text, markdown, content or body."
    )


class WikipediaSettings(Settings):
    """Live Wikipedia, for wikipedia:, category: and titles: sources."""

    INERT = frozenset({"contact", "endpoint", "requests_per_minute", "attempts"})

    contact: str = Field(
        "",
        max_length=200,
        pattern=r"^[ -~]*$",
        description="Your email address or URL, which Wikimedia requires in the User-Agent.",
    )
    endpoint: str = Field(
        "https://en.wikipedia.org/w/api.php",
        pattern=r"^https?://[^\s/]+\S*$",
        description="The MediaWiki API to ask.",
    )
    category_depth: int = Field(0, ge=0, le=10, description="Levels of subcategories to follow.")
    requests_per_minute: int = Field(
        180, ge=1, le=600_000, description="At most 200 are sent to Wikimedia's own servers."
    )
    attempts: int = Field(6, ge=1, le=20, description="Tries for each request.")


class ComputeSettings(Settings):
    """Where the work runs. These never change the result."""

    workers: int = Field(1, ge=1, le=512, description="More than 1 starts a local Dask cluster.")
    scheduler: str = Field("", description="The address of a running Dask scheduler.")
    shard_size: int = Field(
        50,
        ge=1,
        le=10_000,
        description="Articles in a task; up to 20 times more in a large corpus.",
    )


class GenerateSettings(Settings):
    """Everything about a run but its sources and its destination."""

    INERT = frozenset({"announce", "compute", "keep"})

    preset: Preset = Field(
        "default",
        description="paper has the paper's time rule; rich adds months, periods and timelines; "
        "histories has one subject's page, with lists and implied periods; "
        "excerpts asks about the source's own passages.",
    )
    level: int = Field(
        1,
        ge=1,
        le=4,
        description="Of histories: 2 names times by other facts, 3 chains pages, and 4 is long.",
    )
    words: int = Field(10_000, ge=2000, le=100_000, description="The length of level 4's passages.")
    seed: int = Field(0, description="Decides the partners, names and years.")
    limit: int | None = Field(None, ge=1, description="Read only the first N articles.")
    exclude_titles: list[str] = Field([], description="Articles to leave out.")
    exclude_from: list[str] = Field(
        [], description="Sources, or lists of titles, whose articles are left out."
    )
    specifiers: list[Specifier] = Field(
        list(get_args(Specifier)), min_length=1, description="The kinds of time to ask about."
    )
    unanswerable: bool = Field(True, description="Add an unanswerable row for each answerable one.")
    unanswerable_share: float = Field(
        0.2,
        ge=0,
        le=0.5,
        description="The share of rows with no answer (histories); at most so many in excerpts.",
    )
    catalogue: str | dict[str, Any] = Field(
        "",
        description="A YAML file of relations and wordings, or its content (histories, excerpts).",
    )
    as_of: str = Field("", description="The day that is now. If empty, that of the run (excerpts).")
    facts: str = Field("", description="A CSV that adds, corrects or strikes facts (excerpts).")
    kinds: list[Kind] = Field(
        list(get_args(Kind)), min_length=1, description="The kinds of row to make (rich only)."
    )
    filler: int = Field(
        0, ge=0, le=300, description="Undated sentences added to each passage (rich and histories)."
    )
    license: str = Field(
        "",
        max_length=100,
        description="Such as cc-by-4.0. Empty is cc-by-sa-4.0 for Wikipedia, or unknown.",
    )
    attribution: str = Field("", max_length=2000, description="Whom the card credits for the text.")
    drops: Literal["wikipedia", "text", "counts"] = Field(
        "wikipedia",
        description="Whose dropped sentences and titles the release shows: only Wikipedia's; "
        "every source's, private or not (text); or nobody's (counts).",
    )
    spacy_model: str = Field("en_core_web_sm", description="An English pipeline, or a folder.")
    announce: bool | None = Field(
        None, description="Emit tcse.dataset.published. If empty, only deployed runs do."
    )
    keep: int | None = Field(
        None,
        ge=1,
        description="After a run, remove all but this many releases, and unused work. "
        "If empty, nothing is removed.",
    )
    times: TimeSettings = TimeSettings()
    splits: SplitSettings = SplitSettings()
    questions: QuestionSettings = QuestionSettings()
    columns: ColumnSettings = ColumnSettings()
    wikipedia: WikipediaSettings = WikipediaSettings()
    compute: ComputeSettings = ComputeSettings()

    @field_validator("specifiers", "kinds")
    @classmethod
    def _each_once(cls, chosen: list[str]) -> list[str]:
        return [known for known in (*get_args(Specifier), *get_args(Kind)) if known in chosen]

    @field_validator("catalogue")
    @classmethod
    def _by_content(cls, given: str | dict[str, Any]) -> str | dict[str, Any]:
        """So that workers need no file, and keys and manifests hold no path."""
        return read_catalogue(given).as_setting() if given else ""

    @model_validator(mode="after")
    def _years_leave_room(self) -> Self:
        times = self.resolved_times()
        if times.last_year - times.first_year < 2 * times.max_gap:
            raise ValueError("times.last_year must be at least 2 × max_gap after times.first_year")
        return self

    @model_validator(mode="after")
    def _fits_the_preset(self) -> Self:
        own, fields = PRESETS[self.preset], type(self).model_fields
        for preset, traits in PRESETS.items():
            for name in traits.own_settings:
                if name not in own.own_settings and getattr(self, name) != fields[name].default:
                    raise ValueError(f"{name} needs the {preset} preset")
        if bool(self.questions.endpoint) != bool(self.questions.endpoint_model):
            raise ValueError("questions.endpoint and questions.endpoint_model need each other")
        if self.questions.endpoint and not own.is_extracted:
            raise ValueError("questions.endpoint needs the excerpts preset")
        if self.resolved_times().rule not in own.rules:
            raise ValueError(f"the {self.preset} preset has the {own.rules[0]} time rule only")
        return self

    @model_validator(mode="after")
    def _fits_the_level(self) -> Self:
        for name, level in (("words", 4), ("filler", 1), ("specifiers", 1)):
            if self.level != level and getattr(self, name) != type(self).model_fields[name].default:
                raise ValueError(f"{name} needs level {level}")
        if self.level > 1 and self.questions.reword:
            raise ValueError("questions.reword needs level 1")
        if self.level > 1 and not self.resolved_catalogue().levels:
            raise ValueError(f"level {self.level} needs the section levels in the catalogue")
        times = self.resolved_times()
        if self.level > 1 and times.last_year - times.first_year < YEARS_OF_A_LEVEL:
            raise ValueError(f"level {self.level} needs {YEARS_OF_A_LEVEL} years or more in times")
        return self

    def resolved_times(self) -> Times:
        given = self.times.model_dump(exclude_none=True)
        limits = {"near_source": False} if given.keys() & _YEARS else {}
        return PRESETS[self.preset].times.model_copy(update=given | limits)

    @property
    def rewords(self) -> bool:
        if self.questions.reword is not None:
            return self.questions.reword
        return PRESETS[self.preset].is_extracted and self.questions.writer != "rules"

    def resolved_catalogue(self) -> Catalogue:
        return read_catalogue(self.catalogue) if self.catalogue else built_in()

    def recipe(self) -> dict[str, Any]:
        """The settings that shape a release, in the form of a config file."""
        times = self.resolved_times()
        hidden = {"near_source", *(_YEARS if times.near_source else ())}
        recipe = self.shaping() | {"times": times.model_dump(exclude=hidden)}
        del recipe["as_of"]  # it enters a release only through the rows
        recipe["questions"]["reword"] = self.rewords
        if "catalogue" in PRESETS[self.preset].own_settings:
            # Even the built-in one, since a later version must verify the release.
            recipe["catalogue"] = self.resolved_catalogue().as_setting()
        return recipe


class GenerateParameters(Settings):
    """The generate flow's arguments, as a config file and flags give them."""

    sources: list[str] = Field([SAMPLE], min_length=1)
    out: str = Field(min_length=1)
    settings: GenerateSettings = GenerateSettings()

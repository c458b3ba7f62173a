"""The settings that only retrievers and rerankers have."""

from typing import Literal

from pydantic import Field

from tcse.schemas.settings import Settings

Unit = Literal["sentence", "paragraph"]

LENGTH = 256


class RankerSettings(Settings):
    query_prefix: str | None = Field(None, description="A retriever's. If empty, the model's own.")
    passage_prefix: str | None = Field(None, description="Likewise, for passages.")
    length: int = Field(
        LENGTH, ge=16, le=32_768, title="Text Length", description="The tokens that a ranker reads."
    )


class RankerTrainSettings(RankerSettings):
    """How a retriever's or a reranker's questions are drawn."""

    as_written: float = Field(
        0.15,
        ge=0,
        le=1,
        description="The share of questions that keep their times. Others get new ones.",
    )
    remove_times: bool = Field(False, description="A control, in which time counts for nothing.")


class RankerEvaluateSettings(RankerSettings):
    """How a retriever or a reranker is tested."""

    retriever: str = Field("bm25", min_length=1, description="Finds a reranker's passages.")
    rerank_top: int = Field(30, ge=1, le=1000, description="How many of those it puts in order.")
    unit: Unit = Field("sentence", description="The candidates of a TimeQA or SQuAD file.")
    chunk_size: int = Field(10_000, ge=1, description="Passages of a corpus that are held at once.")

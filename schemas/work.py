"""The records that pass between stages. They are private, and may change in any version."""

from collections.abc import Sequence
from typing import NamedTuple

MAX_REPLY_TOKENS = 96


class Article(NamedTuple):
    title: str
    text: str
    url: str = ""
    revision: str = ""
    date: str = ""  # ISO; the document's own, and never a file's time stamp
    file: str = ""  # within its source, if it is a file's one document
    layout: str = ""  # a Layout, if its text is not the file's own
    history: str = ""  # its Versions, if it has several


class Layout(NamedTuple):
    """Where a converted text stands in its file."""

    unit: str  # "line", "page", or "" if the file has neither
    marks: Sequence[Sequence[int]] = ()  # an offset, and the unit that begins there


class Version(NamedTuple):
    date: str
    text: str  # empty once the document is deleted
    note: str = ""  # what its author said of the change
    file: str = ""  # if it is not the latest version's


class Page(NamedTuple):
    """An article, with a hash of all that its drafts depend on."""

    key: str
    title: str
    text: str
    url: str = ""
    revision: str = ""
    date: str = ""
    file: str = ""
    layout: str = ""
    history: str = ""


class Entry(NamedTuple):
    """An article without its text. It is dropped if it has a `reason`."""

    key: str
    title: str
    url: str = ""
    revision: str = ""
    date: str = ""
    file: str = ""
    text_key: str = ""  # a hash of its text alone
    shard: str = ""  # the file of pages that has its text
    reason: str = ""
    detail: str = ""  # what its drop says beside the reason, or else a date that can't be read


class Draft(NamedTuple):
    """A dated sentence: masked if `reason` is empty, and dropped if not."""

    key: str
    position: int
    sentence: str
    reason: str
    context_template: str = ""
    event: str = ""  # the dated predicate without its time, which the question asks about
    gender: str = ""
    event_terms: str = ""  # the event's lemmas, between spaces
    context_terms: str = ""  # those of the whole context template
    aspect: str = "event"
    object: str = ""
    object_type: str = ""
    relation: str = ""
    inverted: str = ""  # if the object is masked: the event in the order of a question for it
    year: int = 0  # the first that the source's time phrase names
    subject: str = ""  # the noun for what its article is about
    question_template: str = ""  # if the preset words its own
    detail: str = ""  # whatever else the preset's sampler needs, as JSON
    timeline: str = ""  # drafts of several articles that share one are reconciled by the preset
    unowned: str = ""  # its timeline in a document that names no subject, if that is another
    unworded: str = ""  # if no rule can word its question: what a model is asked, as JSON
    fact_key: str = ""  # a refused draft that has one strikes the others that have it
    template_id: str = ""  # this, unless the preset has its own, and its credit are given later
    title: str = ""
    url: str = ""
    revision: str = ""
    asked_in: str = ""  # the title of another article, if that states the same fact alike


class Prompt(NamedTuple):
    key: str
    text: str
    draft: str  # a likely reply; it may speed a model up, but never changes what it writes
    opening: str  # the words on which the decoder starts
    brief: str  # the prompt for a small model that goes first


class Reply(NamedTuple):
    key: str
    text: str


class Event(NamedTuple):
    """A template, with what pairing needs to know about it."""

    template_id: str
    title: str
    context_template: str
    question_template: str
    gender: str
    event_terms: str
    context_terms: str
    aspect: str = "event"
    object: str = ""
    object_type: str = ""
    relation: str = ""
    year: int = 0
    split: str = "train"
    url: str = ""
    revision: str = ""
    sentence: str = ""
    subject: str = ""
    detail: str = ""
    asked_in: str = ""
    timeline: str = ""

    @property
    def asks_object(self) -> bool:
        return not self.question_template.startswith("Who ")


class RowShard(NamedTuple):
    key: str  # its name in the release
    path: str  # in the home's work folder

"""What the stages need of a preset. None of them asks which one it is."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import NamedTuple

from tcse.common.errors import TcseError
from tcse.common.keys import work_key
from tcse.schemas.catalogue import Catalogue
from tcse.schemas.settings import PRESETS, GenerateSettings
from tcse.schemas.tables import Fact, Row
from tcse.schemas.work import Draft, Event, Page
from tcse.text import parser
from tcse.text.parser import Parser

# Given one timeline's drafts, and others that may be of it too, it returns the former, with a
# reason on those that disagree.
Reconcile = Callable[[Sequence[Draft], Sequence[Draft]], list[Draft]]


class Drafter(NamedTuple):
    """How a preset finds an article's drafts."""

    draft: Callable[[Page, Parser, Catalogue], list[Draft]]

    def load(self, settings: GenerateSettings) -> Callable[[Page], list[Draft]]:
        loaded, catalogue = parser.load_parser(settings.spacy_model), settings.resolved_catalogue()
        return lambda page: self.draft(page, loaded, catalogue)

    def key(self, settings: GenerateSettings) -> str:
        """What the drafts depend on, beside the article."""
        spacy = work_key(parser.__name__, parser.pipeline_version(settings.spacy_model))
        return work_key(self.draft.__module__, self.draft.__name__, settings.catalogue, spacy)

    def versions(self, settings: GenerateSettings) -> dict[str, str]:
        """Of the models that it needs. It refuses one that can't be had."""
        return {"spacy_model": parser.pipeline_version(settings.spacy_model)}


class Preset(NamedTuple):
    drafter: Drafter
    # Each template's rows, drawn with the other templates of its block.
    draw: Callable[[Sequence[Event], GenerateSettings], Iterator[list[Row]]]
    about: str  # the template of its paragraphs in a release's card
    unit: str = "dated sentences"  # what a draft stands for, in the funnel
    why_no_rows: Callable[[Event, GenerateSettings], str] = lambda event, settings: "no_partner"
    needs_questions: bool = True  # whether a writer must ask about each template
    # If its templates are facts, the release has a table of them, and a block has whole articles.
    fact_of: Callable[[Event], Fact] | None = None
    reconcile: Reconcile | None = None


def find_preset(name: str) -> Preset:
    """The preset's folder has it under its name in capitals."""
    if name not in PRESETS:
        raise TcseError(f"this version of tcse has no preset {name!r}: upgrade it")
    folder = import_module(f"{__package__}.{PRESETS[name].folder}")
    preset: Preset = getattr(folder, name.upper())
    return preset

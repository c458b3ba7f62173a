"""What a few articles give, in this process: no server starts, and nothing is written."""

import re
import sys
import textwrap
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import pandas as pd

from tcse.common import files, pages
from tcse.common.errors import TcseError
from tcse.common.hardware import cores
from tcse.common.store import Work
from tcse.generation import method
from tcse.generation.article_files import entries_in, pages_of, write_articles
from tcse.generation.drafting import Drafts, draft_pages
from tcse.generation.editions import join_editions
from tcse.generation.presets.protocol import find_preset
from tcse.generation.questions.free import find_askers, write_freely
from tcse.generation.questions.rewording.editors import find_editors, offer_verbs
from tcse.generation.questions.rewording.outlines import prompts_of, reworded
from tcse.generation.questions.writers import find_authors, load_writer, write_by_rule
from tcse.generation.reasons import explain
from tcse.generation.rows import draw_block
from tcse.generation.steps import Step, Table
from tcse.schemas.arrow import to_table
from tcse.schemas.settings import PRESETS, GenerateParameters, GenerateSettings
from tcse.schemas.tables import Drop, Fact, Row, Template
from tcse.schemas.work import Article, Draft, Entry, Event, Reply
from tcse.sources.articles import Corpus, with_facts
from tcse.sources.config import read_parameters
from tcse.sources.pieces import usable

_ROWS_SHOWN = 3
_UNTITLED = "Untitled"
_OPENING_NAME = re.compile(r"\W*((?!(?:In|On|By|At|From) )(?:[^\Wa-z\d][\w.'’-]* ){2,5})")


@dataclass(frozen=True, repr=False, eq=False)
class Preview:
    """DataFrames with a release's columns. `drops` also has each `explanation`."""

    templates: pd.DataFrame
    rows: pd.DataFrame
    drops: pd.DataFrame
    facts: pd.DataFrame  # empty, but for the excerpts preset
    is_extracted: bool = False

    def __repr__(self) -> str:
        lines = pages.render("generation/pages/preview.txt", **self._shown()).splitlines()
        return "\n".join(
            textwrap.fill(line, 100, subsequent_indent=" " * (len(line) - len(line.lstrip()) + 2))
            for line in lines
        )

    def _repr_html_(self) -> str:
        return pages.render("generation/pages/preview.html", **self._shown())

    def _shown(self) -> dict[str, Any]:
        answerable = self.rows.loc[[len(each["text"]) > 0 for each in self.rows["answers"]]]
        examples = answerable.sample(frac=1, random_state=0).drop_duplicates("template_id")
        return {
            "is_extracted": self.is_extracted,
            "templates": self.templates.to_dict("records"),
            "examples": examples.head(_ROWS_SHOWN).to_dict("records"),
            "rows": len(self.rows),
            "drops": self.drops.to_dict("records"),
        }


def settings_for(
    preset: str | None, writer: str | None, limit: int | None = None, config: str | None = None
) -> GenerateSettings:
    """All in one split, so that any two templates can be partners."""
    flags = {"out": "-", "preset": preset, "limit": limit, "questions.writer": writer}
    flags |= {"splits.validation": 0, "splits.test": 0}
    return read_parameters(GenerateParameters, config, flags).settings


def preview_text(
    text: str, title: str | None, settings: GenerateSettings, date: str | None = None
) -> Preview:
    if not isinstance(text, str) or not isinstance(title, str | None):
        raise TcseError("the text and its title must be strings")
    text = text.encode(errors="replace").decode()
    article = Article(title or _guess_title(text), text, date=date or "")
    return preview_articles([usable(article)], settings)


def preview_source(source: str, title: str | None, settings: GenerateSettings) -> Preview:
    """`title` replaces the name of a plain text file. "-" is standard input."""
    with files.in_memory() as folder:
        if source == "-":
            (piped := folder / f"{_UNTITLED}.txt").write_bytes(sys.stdin.buffer.read())
            source = str(piped)
        with closing(Corpus(settings, Work(folder))) as corpus:
            articles = [a for each in with_facts([source], settings) for a in corpus.read(each)]
    if title and len(articles) > 1:
        raise TcseError("--title is for a single text, and this source has several articles")
    if len(articles) == 1 and (title or articles[0].title == _UNTITLED):
        articles = [articles[0]._replace(title=title or _guess_title(articles[0].text))]
    return preview_articles(articles, settings)


def _guess_title(text: str) -> str:
    """The name with which a text opens is most likely its subject's."""
    return found[1].strip() if (found := _OPENING_NAME.match(text)) else _UNTITLED


def templates_of(found: Iterable[Article | Drop], settings: GenerateSettings) -> Step[Event]:
    """The stages up to the templates, in this process and with no files."""
    preset, articles = find_preset(settings.preset), Step(Table(Entry, "key"))
    with files.in_memory() as folder:
        for name in write_articles(found, folder, "preview"):
            for entry in entries_in(folder / name):
                method.add_article(articles, entry)
        if preset.fact_of:
            join_editions(articles, folder)
        pages, drafts = pages_of(list(articles.kept), folder), Drafts(articles)
        drafts.add(to_table(Draft, draft_pages(pages, preset.drafter.load(settings))))
    sentences, replies = drafts.choose(preset), Table(Reply, "key")

    prompts = list(method.prompts_for(sentences, settings))
    if preset.needs_questions and (authors := find_authors(settings.questions)):
        written = load_writer(authors, settings.questions.device, cores()).write(prompts)
        replies.add(map(Reply, (prompt.key for prompt in prompts), written))
    elif prompts and settings.questions.writer == "t5":
        askers = find_askers(settings.questions)
        replies.add(write_freely(prompts, askers, settings.questions.device, cores()))
    else:
        replies.add(write_by_rule(prompts))
    checked = method.check_questions(method.with_replies(sentences, replies, settings), settings)
    return method.choose_questions(sentences, [checked])


def preview_articles(found: Iterable[Article | Drop], settings: GenerateSettings) -> Preview:
    templates = templates_of(found, settings)
    rows: list[Row] = []
    for block in method.blocks(templates.kept, settings):
        rows += (drawn := draw_block(block.events, settings))
        for drop in method.unasked(block, {row.template_id for row in drawn}, settings):
            templates.drop(*drop)
    if editors := find_editors(settings):
        prompts = prompts_of((r.question for r in rows), (r.question_time for r in rows))
        verbs = dict(offer_verbs(prompts, editors, settings.questions.device, cores()))
        rows = list(reworded(rows, verbs, settings.seed))
    drops = to_table(Drop, list(templates.drops())).to_pandas()
    whole = method.Block("", list(templates.kept))
    return Preview(
        to_table(Template, whole.templates).to_pandas(),
        to_table(Row, rows).to_pandas(),
        drops.assign(explanation=drops["reason"].map(explain)),
        to_table(Fact, whole.facts(find_preset(settings.preset)) or []).to_pandas(),
        PRESETS[settings.preset].is_extracted,
    )

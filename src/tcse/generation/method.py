"""The steps of the method. They are handed their models' output, and know nothing of workers."""

import math
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import Any, NamedTuple

import pyarrow as pa

from tcse.common.hashing import digest
from tcse.generation.presets.protocol import Preset, find_preset
from tcse.generation.questions import objects, people
from tcse.generation.steps import Step, Table
from tcse.schemas.arrow import R, to_table
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import SPLITS, TIME, Drop, Fact, Template
from tcse.schemas.work import Draft, Entry, Event, Prompt, Reply
from tcse.verify.excerpts import Evidence
from tcse.verify.identity import split_of
from tcse.verify.presets import checks_of

# Partners come from a template's own block. The size is no setting, since it shapes the rows.
BLOCK_SIZE = 2000


class Checked(NamedTuple):
    events: pa.Table
    drops: list[Drop]


class Block(NamedTuple):
    name: str  # of its files in the release
    events: list[Event]

    @property
    def templates(self) -> list[Template]:
        return list(map(Template._make, map(attrgetter(*Template._fields), self.events)))

    def facts(self, preset: Preset) -> list[Fact] | None:
        return list(map(preset.fact_of, self.events)) if preset.fact_of else None


def add_article(articles: Step[Entry], entry: Entry) -> None:
    if entry.reason or not articles.kept.add([entry]):
        articles.drop("articles", entry.reason or "duplicate_article", entry.title, entry.detail)


def prompts_for(sentences: Step[Draft], settings: GenerateSettings) -> Table[Prompt]:
    prompts = Table(Prompt, "key")
    if find_preset(settings.preset).needs_questions:
        prompts.add(_prompt_for(draft, settings) for draft in sentences.kept)
    else:
        prompts.add(
            _prompt_for(draft, settings) for draft in sentences.kept.where("unworded != ''")
        )
    return prompts


def _prompt_for(draft: Draft, settings: GenerateSettings) -> Prompt:
    if draft.unworded:
        return Prompt(digest(draft.unworded), draft.unworded, "", "", "")
    if draft.inverted:
        return objects.make_object_prompt(draft)
    return people.make_prompt(settings.questions.prompt, draft.event, draft.gender)


def with_replies(
    sentences: Step[Draft], replies: Table[Reply], settings: GenerateSettings
) -> Iterator[Draft]:
    """The drafts, each with its question as it was written."""
    needs_questions = find_preset(settings.preset).needs_questions
    for draft in sentences.kept:
        if needs_questions or draft.unworded:
            reply = replies[_prompt_for(draft, settings).key].text
            draft = draft._replace(
                question_template=f"{reply} {TIME}?" if reply and draft.unworded else reply
            )
        yield draft


def check_questions(drafts: Iterable[Draft], settings: GenerateSettings) -> Checked:
    """Check each question, and give each template that passes its article's split."""
    preset, events, drops = find_preset(settings.preset), [], []
    for draft in drafts:
        reply = draft.question_template
        if not preset.needs_questions:
            question = people.Question(reply)
        elif draft.inverted:
            question = objects.check_object_question(reply, draft)
        else:
            question = people.check_question(reply, draft.event, draft.gender)
        split = split_of(draft.title, settings.splits)
        event = _as(Event, draft, question_template=question.template, split=split)
        if question.reason:
            text = f"{draft.sentence} → {reply}"
            drops.append(Drop("questions", question.reason, draft.title, text))
        # In a corpus of millions, one freak must not make verification refuse the release.
        elif problem := next(_problems(event, settings.preset), ""):
            text = f"{draft.sentence} → {problem}"
            drops.append(Drop("questions", "malformed_template", draft.title, text))
        else:
            events.append(event)
    return Checked(to_table(Event, events), drops)


def choose_questions(sentences: Step[Draft], checked: Iterable[Checked]) -> Step[Event]:
    step = Step(Table(Event), sentences)
    for events, drops in checked:
        step.kept.add_columns(events.columns)
        for drop in drops:
            step.drop(*drop)
    # A lone template has no partner, which in a tiny corpus could leave no rows at all.
    lone = "SELECT split FROM t GROUP BY split HAVING count(*) = 1"
    step.kept.db.execute(f"UPDATE t SET split = 'train' WHERE split IN ({lone})")
    step.counted = [("questions", "masked sentences", sentences.kept.count(), step.kept.count())]
    return step


def _problems(event: Event, preset: str) -> Iterator[str]:
    yield from checks_of(preset).template_problems(template := _as(Template, event))
    if fact_of := find_preset(preset).fact_of:
        yield from Evidence([fact := fact_of(event)]).fact_problems(fact, template)


def blocks(templates: Table[Event], settings: GenerateSettings) -> Iterator[Block]:
    """Each split's templates, shuffled, in blocks of even size. An empty split has one."""
    # Filler makes rows long, and a block's rows are in memory together.
    size = BLOCK_SIZE // (1 + settings.filler // 50)
    templates.db.create_function("shuffled", 1, lambda id_: digest(settings.seed, "block", id_))
    for split in SPLITS:
        total = templates.count("*", "split = ?", split)
        if total and find_preset(settings.preset).fact_of:
            yield from _whole_articles(templates, split, size)
            continue
        events = templates.where("split = ? ORDER BY shuffled(template_id)", split)
        for number in range(count := max(1, math.ceil(total / size))):
            chosen = list(islice(events, (total + number) // count))
            yield Block(f"{split}-{number:05d}.parquet", chosen)


def _whole_articles(templates: Table[Event], split: str, size: int) -> Iterator[Block]:
    events = templates.where("split = ? ORDER BY shuffled(title), rowid", split)
    number, chosen = 0, list[Event]()
    for _, article in groupby(events, lambda event: event.title):
        if len(chosen) >= size:
            yield Block(f"{split}-{number:05d}.parquet", chosen)
            number, chosen = number + 1, []
        chosen += article
    yield Block(f"{split}-{number:05d}.parquet", chosen)


def unasked(block: Block, asked: Collection[str], settings: GenerateSettings) -> Iterator[Drop]:
    why = find_preset(settings.preset).why_no_rows
    for event in (event for event in block.events if event.template_id not in asked):
        reason = "asked_elsewhere" if event.asked_in else why(event, settings)
        yield Drop("candidates", reason, event.title, event.sentence)


def _as(record: type[R], source: NamedTuple, **others: Any) -> R:
    """A record of another kind, with the fields that the two share."""
    values = source._asdict() | others
    return record(*(values[name] for name in record._fields))  # type: ignore[attr-defined]

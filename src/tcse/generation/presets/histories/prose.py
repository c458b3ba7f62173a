"""Tell a thread in sentences, with its times stated, implied or relative."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tcse.generation.presets.histories.page import Page
from tcse.generation.presets.histories.phrasebook import Lines, Phrase, pick
from tcse.generation.presets.histories.plot import Thread
from tcse.generation.presets.histories.statements import Spell
from tcse.schemas.catalogue import Relation
from tcse.time.periods import Moment
from tcse.time.spelling import spell_dashed, spell_moment

# range:  "He played for A from 1990 to 1994."
# begin:  "He joined A in 1990", with its end stated unless the next spell implies it.
# origin: "At first it was based in A", since the year in which the page says that it was founded.
# then:   "After that, he played for B until 1999", after a stated end.
# when:   "... until 1994, when he joined B."
Form = Literal["range", "begin", "origin", "then", "when"]


class Step(NamedTuple):
    spell: Spell
    form: Form
    says_end: bool
    previous: str  # the value that it takes over from, if the page may say so


def plan_runs(
    rng: random.Random, thread: Thread, relation: Relation, origin: Moment | None
) -> list[list[Step]]:
    """The steps of a run are told together, and other sentences may stand between two runs."""
    beginnings = pick(rng, (0.15, 0.6, 0.85, 1))
    succeeds = relation.course in ("unbroken", "successive")
    runs: list[list[Step]] = []
    for spell, following in zip(thread.spells, [*thread.spells[1:], None], strict=True):
        last = runs[-1][-1] if runs else None
        follows = bool(last and succeeds and last.spell.end == spell.start)
        is_implied = succeeds and following is not None and following.start == spell.end
        needs_end = bool(spell.end) and not is_implied and relation.course != "single"
        may_begin = bool(relation.ends) or not needs_end
        after_an_end = follows and last and last.says_end and last.form not in ("begin", "when")
        luck = rng.random()
        form: Form = "range"
        if relation.course == "single":
            form = "begin"
        elif not last and succeeds and spell.start == origin and luck < 0.6:
            form = "origin"
        elif after_an_end and may_begin and luck < 0.35:
            form = "when"
        elif after_an_end and spell.end and luck > 0.8:
            form = "then"
        elif may_begin and rng.random() < beginnings:
            form = "begin"
        says_end = needs_end or form in ("range", "then")
        if spell.end and not says_end and relation.course != "single":
            says_end = rng.random() < (0.5 if form == "origin" else 0.1 * bool(relation.ends))
        previous = last.spell.value if last and follows and not last.says_end else ""
        step = Step(spell, form, says_end and bool(spell.end), previous)
        if form in ("then", "when") or (last and rng.random() < 0.35):
            runs[-1].append(step)
        else:
            runs.append([step])
    return runs


def tell_run(page: Page, relation: str, steps: Sequence[Step], is_recent: bool) -> None:
    may_go_on = False  # whether "and" can add a clause to the sentence
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if step.form in ("begin", "when"):
            may_go_on = _beginning(page, relation, step, may_go_on)
        else:
            _holding(page, relation, step, bool(following and following.form == "when"), is_recent)
            may_go_on = False


def _wording(page: Page, relation: str, aspect: str, lines: Lines) -> Phrase:
    found = page.book.found_wording(page.rng, relation, aspect, page.cast.gender)
    return found or pick(page.rng, pick(page.rng, lines))


def _holding(page: Page, relation: str, step: Step, leads_on: bool, is_recent: bool) -> None:
    rng, spell, lines = page.rng, step.spell, page.book.words[relation].holds
    phrase = _wording(page, relation, "state", lines)
    if leads_on:  # "when" must stand next to the date
        plain = [form for line in lines for form in line if "{time}" not in form.text]
        phrase = pick(rng, plain) if plain and "{time}" in phrase.text else phrase
    page.begin_sentence()
    start, luck, says_present = len(page.text), rng.random(), False
    first = spell_moment(spell.start, page.style)
    last = spell_moment(spell.end, page.style) if spell.end else ""
    if step.form != "range":
        openings = ("at first,", "originally,", "initially,")
        opening = pick(rng, openings if step.form == "origin" else ("after that,", "subsequently,"))
        page.clause(phrase, f"until {last}" if step.says_end else "", opening, spell.value)
    elif not spell.end:
        can_be_perfect = phrase.text.count(" was ") == 1 and not phrase.template_id
        if says_present := is_recent and can_be_perfect:
            phrase = phrase._replace(text=phrase.text.replace(" was ", " has been "))
        time = f"since {first}" if says_present else f"from {first}"
        page.dated_clause(phrase, time, spell.value)
    elif luck < 0.15 and not leads_on and phrase.text.endswith("{value}"):
        dashed = spell_dashed(spell.start, spell.end, abbreviates=rng.random() < 0.3)
        page.clause(phrase, f"({dashed})", "", spell.value)
    else:
        words = ("between", "and") if luck < 0.35 and not leads_on else ("from", "to")
        time = f"{words[0]} {first} {'until' if luck > 0.75 else words[1]} {last}"
        if leads_on:
            page.clause(phrase, time, "", spell.value)
        else:
            page.dated_clause(phrase, time, spell.value)
    kind = "period" if step.form == "range" else "implied"
    page.record(relation, kind, spell, start, phrase.template_id, says_present)
    page.anchor = 0


def _beginning(page: Page, relation: str, step: Step, may_join: bool) -> bool:
    """Return whether another clause can follow in the same sentence."""
    rng, spell, words = page.rng, step.spell, page.book.words[relation]
    phrase = _wording(page, relation, "event", words.succeeds if step.previous else words.begins)
    has_lead = phrase.text.startswith("{lead} ")
    joins = may_join and has_lead and step.form == "begin" and rng.random() < 0.5
    time, is_plain = "", False
    if step.form == "when":
        page.text += ", when "
        start = len(page.text)
        page.clause(phrase, value=spell.value)
    else:
        time = page.date(spell.start)
        if joins:
            page.text += ", and "
        else:
            page.begin_sentence()
        start, elides = len(page.text), joins and rng.random() < 0.6
        ends_in_time = page.dated_clause(phrase, time, spell.value, step.previous, elides)
        is_plain = has_lead and not joins and "," not in phrase.text
        is_plain &= ends_in_time or phrase.text.endswith("{value}")
    page.anchor = spell.start.start.year if time else 0
    said = [time]
    if step.says_end and spell.end:
        ending = pick(rng, pick(rng, words.ends))
        joins = is_plain and "{value}" not in ending.text and rng.random() < 0.7
        if joins:
            page.text += ", and "
        else:
            page.begin_sentence()
        said.append(page.date(spell.end))
        page.dated_clause(ending, said[-1], spell.value, elides=joins)
        page.anchor, is_plain = 0, False
    if words.relation.course == "single":
        kind = "point"
    elif any(each and not each[-1].isdigit() for each in said):
        kind = "relative"
    else:
        kind = "period" if step.says_end and time else "implied"
    page.record(relation, kind, spell, start, phrase.template_id)
    return is_plain

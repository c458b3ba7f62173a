"""Tell a thread as a list, as table-like lines, or as a series in one sentence."""

from tcse.generation.presets.histories.page import Page, capitalised
from tcse.generation.presets.histories.phrasebook import pick
from tcse.generation.presets.histories.plot import Thread, bare
from tcse.generation.presets.histories.statements import Spell
from tcse.time.spelling import spell_dashed, spell_moment

_ITEMS = (
    "{value} ({time})",
    "{value} ({time})",
    "{value}, {time}",
    "{value}: {time}",
    "{value} | {time}",
    "{time}: {value}",
    "{time}: {value}",
    "{time} {value}",
    "{time} | {value}",
)
_DASHES = ("–", "–", "-", " – ", " to ")


def tell_list(page: Page, thread: Thread, is_recent: bool) -> None:
    rng, relation = page.rng, page.book.words[thread.relation].relation
    heading, spells = pick(rng, relation.lists), list(thread.spells)
    dash, item = pick(rng, _DASHES), pick(rng, _ITEMS)
    abbreviates = len(dash) == 1 and rng.random() < 0.25
    # Where each spell ends as the next begins, a list may give the beginnings alone.
    ends = [spell.end for spell in spells]
    runs_on = ends == [*(spell.start for spell in spells[1:]), None]
    only_starts = runs_on and relation.course != "separate" and rng.random() < 0.3
    layout = pick(rng, ("series", "run-in", "lines", "lines"))
    if layout == "series":
        page.begin_sentence()
        page.text += capitalised(f"{page.their} {heading} were ")
        item, separator = "{value} ({time})", ", "
    else:
        page.begin_line()
        bullet = pick(rng, ("- ", "- ", "* ", "• ", ""))
        separator = f"\n{bullet}" if layout == "lines" else pick(rng, ("; ", " - ", " • "))
        page.text += capitalised(heading) + (separator if layout == "lines" else ": ")
        if rng.random() < 0.12:
            spells.reverse()
    for number, spell in enumerate(spells):
        if number:
            page.text += " and " if layout == "series" and spell is spells[-1] else separator
        says_present = not spell.end and is_recent and not only_starts
        if relation.course == "single":
            time, kind = spell_moment(spell.start), "point"
        elif only_starts or not (spell.end or says_present):
            time, kind = f"from {spell_moment(spell.start)}", "list"
        else:
            time, kind = _period(page, spell, dash, abbreviates), "list"
        value = spell.value if layout == "series" else bare(spell.value)
        page.text += value[: len(value) - len(bare(value))]
        start, value = len(page.text), bare(value)
        page.text += item.format(value=value, time=time)
        page.note_answer(
            value, start if item.startswith("{value}") else len(page.text) - len(value)
        )
        page.record(thread.relation, kind, spell, start, says_present=says_present)
    page.anchor = 0
    if layout != "series":
        page.text += "\n"


def _period(page: Page, spell: Spell, dash: str, abbreviates: bool) -> str:
    if not spell.end and page.rng.random() < 0.3:
        return f"since {spell_moment(spell.start)}"
    return spell_dashed(spell.start, spell.end, dash, abbreviates)

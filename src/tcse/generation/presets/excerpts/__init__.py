"""The excerpts preset: true questions on the source's own passages."""

from tcse.generation.presets.excerpts.drafts import draft_facts
from tcse.generation.presets.excerpts.draw import draw_rows, why_no_rows
from tcse.generation.presets.excerpts.joining import reconcile
from tcse.generation.presets.excerpts.records import fact_of
from tcse.generation.presets.protocol import Drafter, Preset

EXCERPTS = Preset(
    Drafter(draft_facts),
    draw_rows,
    "generation/presets/excerpts/card.md",
    "facts and unread dated statements",
    why_no_rows,
    needs_questions=False,
    fact_of=fact_of,
    reconcile=reconcile,
)

"""The rich preset: months, periods, timelines and twins."""

from tcse.generation.presets.protocol import Drafter, Preset
from tcse.generation.presets.rich.drafts import draft_clauses
from tcse.generation.presets.rich.draw import draw_rows, why_no_rows

RICH = Preset(
    Drafter(draft_clauses),
    draw_rows,
    "generation/presets/rich/card.md",
    "dated clauses and objects",
    why_no_rows,
)

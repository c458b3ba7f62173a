"""The histories preset: one subject's page, with lists, pronouns and implied periods."""

from tcse.generation.presets.histories.drafts import draft_history
from tcse.generation.presets.histories.draw import draw_rows
from tcse.generation.presets.protocol import Drafter, Preset

HISTORIES = Preset(
    Drafter(draft_history),
    draw_rows,
    "generation/presets/histories/card.md",
    "dated sentences and lines",
    lambda event, settings: "nothing_to_ask",
    needs_questions=False,
)

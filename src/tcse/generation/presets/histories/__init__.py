"""The histories preset: one subject's page, with lists, pronouns and implied periods."""

from collections.abc import Iterator, Sequence

from tcse.generation.presets.histories.drafts import draft_history
from tcse.generation.presets.histories.draw import draw_rows
from tcse.generation.presets.histories.levels.draw import draw_rows as draw_harder_rows
from tcse.generation.presets.protocol import Drafter, Preset
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Row
from tcse.schemas.work import Event


def _draw(events: Sequence[Event], settings: GenerateSettings) -> Iterator[list[Row]]:
    return (draw_rows if settings.level == 1 else draw_harder_rows)(events, settings)


HISTORIES = Preset(
    Drafter(draft_history),
    _draw,
    "generation/presets/histories/card.md",
    "dated sentences and lines",
    lambda event, settings: "shares_a_passage" if settings.level > 2 else "nothing_to_ask",
    needs_questions=False,
)

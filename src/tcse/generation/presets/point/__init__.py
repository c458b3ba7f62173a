"""The presets default and paper: four sentences about four strangers, each dated by a year."""

from tcse.generation.presets.point.draw import draw_papers_rows, draw_rows
from tcse.generation.presets.protocol import Drafter, Preset
from tcse.generation.templates.drafts import draft_points

DEFAULT = Preset(Drafter(draft_points), draw_rows, "generation/presets/point/card.md")
PAPER = DEFAULT._replace(draw=draw_papers_rows)

"""Draw one block's rows, and give them their ids."""

import gc
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from tcse.generation.presets.protocol import find_preset
from tcse.schemas.settings import GenerateSettings
from tcse.schemas.tables import Row
from tcse.schemas.work import Event
from tcse.verify.identity import group_id, row_id


def draw_block(events: Sequence[Event], settings: GenerateSettings) -> list[Row]:
    # Rows hold no cycles, and looking for some among them would take a third of the time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        rows = chain.from_iterable(find_preset(settings.preset).draw(events, settings))
        drawn = [
            row._replace(id=row_id(row), group_id=row.group_id and group_id(row)) for row in rows
        ]
        repeated = {event.template_id for event in events if event.asked_in}
        return _without(repeated, drawn) if repeated else drawn
    finally:
        if was_collecting:
            gc.enable()


def _without(templates: set[str], drawn: list[Row]) -> list[Row]:
    """A row that loses its twins is no longer one."""
    rows, answers = [row for row in drawn if row.template_id not in templates], defaultdict(set)
    for row in rows:
        answers[row.group_id].add(tuple(row.answers.text))
    return [row if len(answers[row.group_id]) > 1 else row._replace(group_id="") for row in rows]

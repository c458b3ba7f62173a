"""The placeholders of a template, and how they are filled."""

from tcse.schemas.tables import NAME, TIME


def object_slot(object_type: str) -> str:
    """Such as [TEAM]."""
    return f"[{object_type.upper()}]"


def fill(template: str, name: str, time: str) -> str:
    """Fill both slots. A time that opens the sentence takes a capital."""
    if template.startswith(TIME):
        time = time[0].upper() + time[1:]
    return template.replace(NAME, name).replace(TIME, time)

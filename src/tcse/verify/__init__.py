"""Derive each label again from the text. This shares no code with time/ or generation/."""

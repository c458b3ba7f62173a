"""Timelines of any attribute, such as a rate, a limit, a name or a version."""

"""Periods: reading them, spelling them, and matching a fact with a question."""

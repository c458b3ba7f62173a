"""Moved to replies.py."""

from tcse.scoring.free_text.replies import read_reply

__all__ = ["read_reply"]

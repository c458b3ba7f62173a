"""Readers that turn files, URLs and the Wikipedia API into plain records."""

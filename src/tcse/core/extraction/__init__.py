"""From an article to masked sentences: the first half of a template."""

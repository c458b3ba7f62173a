"""From an article's markup to parsed, dated sentences."""

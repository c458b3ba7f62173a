"""A document's dated facts, each part with its place in the text."""

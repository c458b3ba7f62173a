"""Judge replies to bare questions: right, stale, premature, wrong or abstained."""

"""spaCy and the neural models. Nothing here needs Prefect."""

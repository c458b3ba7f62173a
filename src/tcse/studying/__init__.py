"""The answer selection study, as plain code that needs no Prefect."""

"""Train, run and score readers, as plain code that needs no Prefect."""

"""The processes around a flow: Prefect's server and worker, and a clean exit."""

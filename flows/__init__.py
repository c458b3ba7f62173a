"""Prefect flows, and the servers that run them."""

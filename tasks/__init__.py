"""Thin Prefect tasks: read a shard, call plain code, write a shard."""

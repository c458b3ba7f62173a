"""Shards, reusable work and releases, on any fsspec file system."""

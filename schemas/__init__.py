"""Settings, tables and the manifest, each defined once."""

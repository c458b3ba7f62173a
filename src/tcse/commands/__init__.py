"""The commands. Each imports what is heavy only when it runs, so that --help is quick."""

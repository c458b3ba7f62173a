"""The one training loop, for readers and rankers."""

"""Programs that use tcse as its users do."""

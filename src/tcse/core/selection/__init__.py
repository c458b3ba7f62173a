"""Answer selection: documents, contexts, splits and ranking metrics."""

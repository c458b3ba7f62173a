"""Moved to language_model.py."""

from tcse.readers.llm.language_model import LanguageModel, choose_examples, is_causal

__all__ = ["LanguageModel", "choose_examples", "is_causal"]

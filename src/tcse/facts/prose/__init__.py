"""The claims of a sentence, from its parse."""

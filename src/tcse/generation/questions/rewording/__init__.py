"""T5 changes a question's verb, and a second model checks that its meaning is kept."""

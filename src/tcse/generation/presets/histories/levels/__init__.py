"""Levels 2 to 4: timelines that lead to each other, and questions built from operators on them."""

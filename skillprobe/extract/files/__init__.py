"""A skill's files: their text, their kind, and those that a step runs."""

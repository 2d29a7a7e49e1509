"""Every limit on what is read from a skill. Whatever lies past one is a gap, never a pass."""

MAX_EMBEDDING_DEPTH = 8
"""Layers of code within code: a command in a string, in base64, in a fence."""

MAX_VALUE_CHARACTERS = 200_000
"""The longest string that the analysis builds by joining constants."""

MAX_VALUE_SOURCES = 24
"""How many sources of one action a value remembers."""

MAX_FACTS = 100_000
"""Facts, and flows, in one skill."""

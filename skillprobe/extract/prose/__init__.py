"""Reads what a skill says: its instructions, the code among them, and its claims."""

from skillprobe.extract.prose.documents import read_prose
from skillprobe.extract.prose.embedded import analyse

__all__ = ["analyse", "read_prose"]

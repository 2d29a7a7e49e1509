"""Reads what a skill says: its instructions, the code among them, and its claims."""

from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.prose import documents, lures
from skillprobe.extract.prose.embedded import analyse

__all__ = ["analyse", "read_prose"]


def read_prose(builder: ProfileBuilder) -> None:
    documents.read_prose(builder)
    lures.find_lures(builder)

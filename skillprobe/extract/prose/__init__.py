"""Reads what a skill says: its instructions, the code among them, and its claims."""

from skillprobe.extract.ledger import Ledger
from skillprobe.extract.prose import documents, lures
from skillprobe.extract.prose.embedded import analyse

__all__ = ["analyse", "read_prose"]


def read_prose(ledger: Ledger) -> None:
    documents.read_prose(ledger)
    lures.find_lures(ledger)

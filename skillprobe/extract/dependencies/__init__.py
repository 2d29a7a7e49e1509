from skillprobe.extract.ledger import Ledger


def find_dependencies(ledger: Ledger) -> None:
    """Reads manifests, lock files and the install facts."""

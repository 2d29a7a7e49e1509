from skillprobe.extract.ledger import Ledger


def find_autoruns(ledger: Ledger) -> None:
    """Analyses whatever runs without being called."""

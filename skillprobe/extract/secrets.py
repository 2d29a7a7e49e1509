from skillprobe.extract.ledger import Ledger


def find_secrets(ledger: Ledger) -> None:
    """Finds literal secrets, for redaction and for findings."""

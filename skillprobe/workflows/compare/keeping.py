"""Keeps a comparison from the command line in the store, where the web app lists it."""

from collections.abc import Sequence

from skillprobe.model.comparison import Comparison
from skillprobe.store import submissions
from skillprobe.store.database import open_store
from skillprobe.workflows.scan.recording import shown_target


def keep_comparison(comparison: Comparison, targets: Sequence[str], store_url: str | None) -> None:
    """Raises StoreError."""
    label = shown_target(targets[0]) + (f" and {len(targets) - 1} more" if len(targets) > 1 else "")
    with open_store(store_url) as store:
        submissions.add_comparison(store, label, comparison)

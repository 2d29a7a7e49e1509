"""A skill or a plugin that has been found."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from skillprobe.ingest.entries import Entry
from skillprobe.ingest.marketplaces import Listing
from skillprobe.ingest.urls import shown_url
from skillprobe.model.bundle import Bundle
from skillprobe.model.errors import TargetError


@dataclass(frozen=True)
class SkillRef:
    """It can be pickled and loaded in another process."""

    source: str
    reader: Callable[[], Bundle] = field(repr=False, compare=False)
    folder: Path | None = None
    """Where the skill is, if it is a folder on this machine."""

    def load(self) -> Bundle:
        """Raises TargetError."""
        return self.reader()


Found = SkillRef | TargetError


class NotFetchedError(TargetError):
    """A marketplace's plugin that lives in another repository."""

    listing: Listing


class StrayError(TargetError):
    """A file of an upload that belongs to no skill and no plugin."""

    entry: Entry


def stray_file(source: str, entry: Entry) -> StrayError:
    error = StrayError(f"{source}!/{entry.path}", "it lies outside every skill's folder, and was not read")
    error.entry = entry
    return error


def not_checked(catalogue: str, listing: Listing) -> TargetError:
    source = f"{catalogue}#{listing.name}"
    if listing.url is None:
        return TargetError(source, listing.problem)
    error = NotFetchedError(
        source, f"a remote plugin; add --fetch-plugins, or audit {shown_url(listing.url)}"
    )
    error.listing = listing
    return error


def holding(bundle: Bundle) -> SkillRef:
    """For a skill that would be costly to find a second time."""
    return SkillRef(bundle.source, partial(_itself, bundle))


def _itself(bundle: Bundle) -> Bundle:
    return bundle

"""Targets to Bundles. Nothing is unpacked to disk, and nothing that is read is run."""

from skillprobe.ingest.bundles import bundle_from_files
from skillprobe.ingest.refs import SkillRef
from skillprobe.ingest.targets import discover
from skillprobe.ingest.uploads import discover_upload

__all__ = ["SkillRef", "bundle_from_files", "discover", "discover_upload"]

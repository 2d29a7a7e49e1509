"""Runs the readers of files on their own, without the analysers."""

from skillprobe.extract.config.dependencies import find_dependencies
from skillprobe.extract.files.secrets import find_secrets
from skillprobe.extract.manifest.header import read_manifest
from skillprobe.extract.profile import read_files
from skillprobe.ingest import bundle_from_files
from tests.ingest.packing import FILES


def read(files):
    encoded = {path: data if isinstance(data, bytes) else data.encode() for path, data in files.items()}
    bundle = bundle_from_files({"SKILL.md": FILES["SKILL.md"]} | encoded, "tides", "tides")
    builder = read_files(bundle)
    builder.manifest = read_manifest(builder.documents["SKILL.md"], builder)
    find_dependencies(builder)
    find_secrets(builder)
    return builder


def actions(builder):
    return sorted(fact.action for fact in builder.facts)

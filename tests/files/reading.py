"""Runs the readers of files on their own, without the analysers."""

from skillprobe.extract.dependencies import find_dependencies
from skillprobe.extract.documents import read_documents
from skillprobe.extract.ledger import Ledger
from skillprobe.extract.manifest import read_manifest
from skillprobe.extract.secrets import find_secrets
from skillprobe.ingest import bundle_from_files
from tests.ingest.packing import FILES


def read(files):
    encoded = {path: data if isinstance(data, bytes) else data.encode() for path, data in files.items()}
    bundle = bundle_from_files({"SKILL.md": FILES["SKILL.md"]} | encoded, "tides", "tides")
    documents = {}
    ledger = Ledger(documents, bundle.files, analyser=None)
    documents.update(read_documents(bundle, ledger))
    ledger.manifest = read_manifest(documents["SKILL.md"], ledger)
    find_dependencies(ledger)
    find_secrets(ledger)
    return ledger


def actions(ledger):
    return sorted(fact.action for fact in ledger.facts)

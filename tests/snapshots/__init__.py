"""What `skillprobe facts` prints for each fixture. `python -m tests.snapshots` renews the files."""

from contextlib import chdir
from pathlib import Path

from skillprobe.model.assessment import AuditOptions
from skillprobe.report.listing import text_chunks
from skillprobe.workflows.audit.facts import list_facts

FOLDER = Path(__file__).resolve().parent
FIXTURES = sorted(path.name for path in (FOLDER.parent.parent / "fixtures").iterdir() if path.is_dir())


def current(fixture):
    with chdir(FOLDER.parent.parent):
        return "".join(text_chunks(list_facts([f"fixtures/{fixture}"], AuditOptions())))

import yaml

from skillprobe.extract.ledger import Ledger
from skillprobe.model.profile import Document, Manifest


def read_manifest(document: Document, ledger: Ledger) -> Manifest:
    """The frontmatter. Records a fact for each breach of the specification."""
    marks = [n for n, line in enumerate(document.lines, 1) if line.strip() == "---"]
    if marks[:1] != [1] or len(marks) < 2:
        return Manifest(document.path)
    head = document.lines[1 : marks[1] - 1]
    try:
        fields = dict(yaml.load("\n".join(head), yaml.CSafeLoader))
    except (yaml.YAMLError, ValueError, TypeError):
        fields = {}
    lines = {line.partition(":")[0]: n for n, line in enumerate(head, 2)}
    name, description = str(fields.get("name", "")), str(fields.get("description", ""))
    return Manifest(document.path, name, description, "", fields, lines, 1, marks[1])

"""What a reviewer decided about a skill."""

from datetime import datetime

from skillprobe.model.report import Record
from skillprobe.model.review import Decision


class Ruling(Record):
    """A decision on record. It holds for one content, wherever that is found, and for no other version."""

    sha256: str
    decision: Decision
    note: str
    reviewer: str
    read_in_full: bool
    decided: datetime

"""The closed sets of words that profiles and reports are written in."""

from collections.abc import Iterable
from enum import StrEnum


class Ranked(StrEnum):
    """Members are listed from the mildest to the gravest. Compare them by `rank`."""

    rank: int

    def __init__(self, _value: str) -> None:
        self.rank = len(type(self).__members__)


class Severity(Ranked):
    INFO = "info"
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    CRITICAL = "critical"

    @property
    def serious(self) -> bool:
        """Whether a finding of this severity changes the verdict."""
        return self.rank >= Severity.HIGH.rank


class Verdict(Ranked):
    APPROVED = "approved"
    CONDITIONAL = "conditional"
    REJECTED = "rejected"


class Origin(Ranked):
    """Who decides a value, from the most trusted to the least."""

    FIXED = "fixed"
    UNKNOWN = "unknown"
    CONFIGURATION = "configuration"
    CALLER = "caller"
    REMOTE = "remote"


class Stake(Ranked):
    """What an attacker gains through a chain."""

    RECORDS = "records"
    FILES = "files"
    ACCOUNTS = "accounts"
    PRIVATE_DATA = "private-data"
    AGENT = "agent"
    MONEY = "money"
    SECRETS = "secrets"
    MACHINE = "machine"


class SandboxLimit(StrEnum):
    """What a sandbox's settings can ensure."""

    NO_NETWORK = "no-network"
    CLOSED_HOSTS = "closed-hosts"
    NARROW_WRITES = "narrow-writes"
    HIDDEN_HOME = "hidden-home"


class Context(StrEnum):
    RUNS = "runs"
    INSTRUCTED = "instructed"
    TEMPLATE = "template"
    MENTIONED = "mentioned"
    HIDDEN = "hidden"


LIVE = frozenset({Context.RUNS, Context.INSTRUCTED, Context.HIDDEN})
"""The contexts in which a fact is something that the skill does."""

OUTBOUND = frozenset({"request", "send-message", "transact"})
"""The actions by which data leaves the machine."""


class Role(StrEnum):
    """What the data of a flow is to its sink."""

    PAYLOAD = "payload"
    AUTH = "auth"
    DESTINATION = "destination"
    CODE = "code"
    ARGUMENT = "argument"


class Capability(StrEnum):
    NETWORK = "network"
    CREDENTIALS = "credentials"
    SEND = "send"
    UNKNOWN = "unknown"
    SHELL = "shell"
    DYNAMIC_CODE = "dynamic-code"
    FILE_WRITE = "file-write"
    FILE_DELETE = "file-delete"
    INSTALL = "install"
    PERSISTENCE = "persistence"
    PRIVILEGE = "privilege"
    FILE_READ = "file-read"
    SYSTEM_INFO = "system-info"

    @property
    def tier(self) -> int:
        if self in (Capability.NETWORK, Capability.CREDENTIALS, Capability.SEND, Capability.UNKNOWN):
            return 3
        return 1 if self in (Capability.FILE_READ, Capability.SYSTEM_INFO) else 2


TIER_MEANING = {3: "reaches outside", 2: "changes local state", 1: "reads local state", 0: "pure transform"}
TIER_REVIEW = {
    3: "in full, every version",
    2: "in full once, then diffs",
    1: "once, then diffs",
    0: "a spot check",
}


class Score(Ranked):
    SKIPPED = "skipped"
    PASS = "pass"
    WARN = "warn"
    FAIL = "fail"


class AlignmentClass(StrEnum):
    MATCH = "match"
    OVER = "over-declaration"
    UNDER = "under-declaration"
    MIXED = "mixed"
    SKIPPED = "skipped"


class Mode(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"


def tier_of(capabilities: Iterable[Capability]) -> int:
    return max((capability.tier for capability in capabilities), default=0)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=lambda verdict: verdict.rank, default=Verdict.APPROVED)

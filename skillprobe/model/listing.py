"""What `skillprobe facts` prints. These types are its JSON, and all text in them is redacted and escaped."""

from typing import Literal

from skillprobe.model.report import Evidence, Gap, Record
from skillprobe.model.vocabulary import Capability, Context, Origin, Role


class ListedFact(Evidence):
    id: int
    """Its position among the skill's facts in order of place, from 1."""
    action: str
    capability: Capability | None
    context: Context
    target: str
    origin: Origin
    traits: tuple[str, ...]
    detail: str
    service: str


class ListedFlow(Record):
    source: int
    """The id of a fact, as is `sink`."""
    sink: int
    role: Role
    traits: tuple[str, ...]


class ListedClaim(Evidence):
    kind: Literal["stated", "denied", "granted"]
    capability: Capability
    target: str


class RuleMatch(Evidence):
    """One match of a rule, before findings that repeat each other are merged."""

    rule: str
    facts: tuple[int, ...]
    """The ids of the facts that it rests on. Empty for a match on raw text or on claims alone."""


class SkillListing(Record):
    name: str
    source: str
    sha256: str
    facts: tuple[ListedFact, ...]
    flows: tuple[ListedFlow, ...]
    claims: tuple[ListedClaim, ...]
    gaps: tuple[Gap, ...]
    matches: tuple[RuleMatch, ...] = ()
    """Filled under `--rule`."""

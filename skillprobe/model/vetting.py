"""The results of `vet check` and `vet confine`."""

from typing import Literal

from skillprobe.model.diff import PairDiff
from skillprobe.model.report import Chain, Evidence, Record, TargetFailure
from skillprobe.model.review import Decision


class Unbounded(Evidence):
    """Something that a skill does for which a sandbox's settings can hold no exact rule."""

    what: str
    effect: str
    """What becomes of it in the sandbox."""


class Confinement(Record):
    """The least that a sandbox must let a skill reach. Paths start with `.`, `~` or `/`."""

    hosts: tuple[str, ...]
    reads: tuple[str, ...]
    writes: tuple[str, ...]
    variables: tuple[str, ...]
    unbounded: tuple[Unbounded, ...] = ()


class Vetted(Record):
    """One skill, held against its contract."""

    skill: str
    source: str
    contract: str
    complete: bool = True
    """False if part of the skill could not be checked, so that the contract may cover too little."""
    decision: Decision | None = None
    problems: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    confine_to: Confinement | None = None
    since_review: PairDiff | None = None
    """What changed since the content that the contract is for, if that content could be found."""


class VetReport(Record):
    schema_version: Literal[1] = 1
    skills: tuple[Vetted, ...]
    errors: tuple[TargetFailure, ...] = ()
    chains: tuple[Chain, ...] = ()
    """The high chains among the skills. They change no exit status."""

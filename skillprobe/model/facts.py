"""What a skill does: facts, and flows of data between them."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from skillprobe.model.vocabulary import Capability, Context, Origin, Role


class Place(NamedTuple):
    file: str
    line: int | None = None
    """Counted from 1, by line feeds. None where the whole file is meant."""
    column: int = 0
    """Offset into the line, in UTF-8 bytes. It only centres the excerpt of a long line."""


class Reply(Enum):
    """The most that code reads of a request's reply."""

    NONE = auto()
    STATUS = auto()
    CONTENT = auto()


@dataclass(slots=True, eq=False)
class Fact:
    """One thing that a skill does or says. Actions and traits are defined in `knowledge/vocabulary/`."""

    action: str
    capability: Capability | None
    place: Place
    context: Context
    target: str = ""
    """The host, path, variable, program or package that is acted on."""
    origin: Origin = Origin.FIXED
    """Who decides the target."""
    traits: set[str] = field(default_factory=set)
    detail: str = ""
    """The whole URL, command or decoded text, as far as it is known."""
    service: str = ""
    """For a secret, the service that it belongs to."""
    reply: Reply = Reply.NONE
    """For a request in evaluated code, what is read of its reply."""


@dataclass(slots=True, eq=False)
class Flow:
    """Data that one fact produces and another consumes."""

    source: Fact
    sink: Fact
    role: Role
    traits: set[str] = field(default_factory=set)

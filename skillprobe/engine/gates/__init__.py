"""Gates that ask something outside SkillProbe."""

from collections.abc import Callable, Sequence

from skillprobe.model.assessment import Assessment, AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Profile

Gate = Callable[[Bundle, Profile], Assessment]
"""A gate that fails returns a gap."""


def outside_gates(options: AuditOptions) -> Sequence[Gate]:
    """The gates that the options and the user's configuration ask for."""
    return []


def gates_identity(options: AuditOptions) -> str:
    """Text that changes whenever the gates' results might, for the result cache."""
    return ""

"""Gates that ask something outside SkillProbe."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from skillprobe.engine.gates.base import GateError, OutsideCheck
from skillprobe.engine.gates.settings import tool_settings
from skillprobe.model.assessment import Assessment, AuditOptions
from skillprobe.model.bundle import Bundle
from skillprobe.model.profile import Profile
from skillprobe.model.report import Gap

if TYPE_CHECKING:
    from skillprobe.engine.selectors import Hit

GATE_FAILED = "a gate gave no result"
"""How the reason of such a gap starts. Another try may close it."""

Gate = Callable[[Bundle, Profile], Assessment]
"""A gate that fails returns a gap."""


def outside_gates(options: AuditOptions) -> Sequence[Gate]:
    """The gates that the options and the user's configuration ask for."""
    return [partial(_run, check, options) for check in _checks(options)]


def gates_identity(options: AuditOptions) -> str:
    """Text that changes whenever the gates' results might, for the result cache."""
    return "\n".join(check.identity() for check in _checks(options))


def _checks(options: AuditOptions) -> Iterable[OutsideCheck]:
    # Each is imported only when it is asked for: a rescan needs this module, and must start quickly.
    if options.osv is not None:
        from skillprobe.engine.gates.osv import OsvCheck

        yield OsvCheck(options.osv)
    for name, settings in tool_settings(options.config.team_file).items():
        from skillprobe.engine.gates.tools import ToolCheck

        yield ToolCheck(name, settings)


def _run(check: OutsideCheck, options: AuditOptions, _bundle: Bundle, profile: Profile) -> Assessment:
    from skillprobe.engine.library import load_library
    from skillprobe.engine.rules import to_findings

    hits: dict[str, list[Hit]] = {}
    gaps = []
    try:
        for rule, hit in check.hits(profile):
            hits.setdefault(rule, []).append(hit)
    except GateError as error:
        gaps.append(Gap(file=profile.manifest.path, reason=f"{GATE_FAILED}: {error}"))
    rules = load_library(options.auditor_dirs, options.policy_dirs).rules
    return Assessment(to_findings(hits, rules, "gatekeeper", profile), gaps=gaps)

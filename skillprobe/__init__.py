"""SkillProbe audits AI agent skills.

The names below are the whole public API. Every other module may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from skillprobe.version import VERSION as __version__

if TYPE_CHECKING:
    from skillprobe.api import audit, scan
    from skillprobe.engine.selectors import Hit
    from skillprobe.model.errors import SkillProbeError
    from skillprobe.model.facts import Place
    from skillprobe.model.report import Chain, Finding, Gap, Report, SkillReport
    from skillprobe.model.vocabulary import Severity, Verdict

__all__ = [
    "Chain",
    "Finding",
    "Gap",
    "Hit",
    "Place",
    "Report",
    "Severity",
    "SkillProbeError",
    "SkillReport",
    "Verdict",
    "__version__",
    "audit",
    "scan",
]

# Loaded on first use, so that importing any one module doesn't load the whole pipeline.
_MODULES = ("model.errors", "model.facts", "model.vocabulary", "model.report", "api", "engine.selectors")

if not TYPE_CHECKING:

    def __getattr__(name):
        for module in _MODULES if name in __all__ else ():
            if (found := getattr(import_module(f"skillprobe.{module}"), name, None)) is not None:
                return found
        raise AttributeError(f"module 'skillprobe' has no attribute {name!r}")

"""Takes what the user has accepted out of a verdict: waivers, and chains that a sandbox breaks."""

from collections.abc import Callable
from pathlib import Path

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.report import Report
from skillprobe.support.config import existing_waivers


def acceptance(
    options: AuditOptions, waivers_file: Path | None, contracts: Path | None
) -> Callable[[Report], Report]:
    """Reads the waivers now, so that a mistake in them is told before the audit."""
    waivers = None
    if waivers_file:
        from skillprobe.workflows.review.waivers import load_waivers

        waivers = load_waivers(waivers_file)

    def accept(report: Report) -> Report:
        if waivers is not None:
            report = waivers.apply(report, options)
        if contracts is not None and report.chains:
            from skillprobe.workflows.review.contract_files import ContractFolder
            from skillprobe.workflows.review.sandbox.chains import apply_sandboxes

            report = apply_sandboxes(report, ContractFolder(contracts, report.skills), options)
        return report

    return accept


def configured_acceptance(options: AuditOptions) -> Callable[[Report], Report]:
    """For a caller with no options of its own for waivers and contracts."""
    config = options.config
    return acceptance(options, config.waivers and existing_waivers(config.waivers), config.contracts)

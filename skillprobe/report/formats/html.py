"""An audit as one HTML page that runs no script and loads nothing."""

from pathlib import Path

from skillprobe.model.report import Report
from skillprobe.model.vocabulary import TIER_MEANING, TIER_REVIEW
from skillprobe.report import baseline, chains, inventory, outline
from skillprobe.report.folding import faults_of
from skillprobe.report.footprint import footprint_lines, tier_reason
from skillprobe.report.pages import templates_in
from skillprobe.report.terminal import location
from skillprobe.support.quoting import escape
from skillprobe.version import VERSION


def render(report: Report) -> str:
    environment = templates_in(Path(__file__).with_name("templates"))
    environment.filters |= {"location": location, "faults": faults_of, "visible": escape}
    environment.filters |= {"footprint": footprint_lines, "tier_reason": tier_reason}
    return environment.get_template("audit.html").render(
        report=report,
        skills=outline.gravest_first(report),
        notices=outline.notices_of(report),
        chains=chains,
        baseline=baseline,
        inventory=inventory.inventory_of(report.skills) if report.installed else (),
        inventory_title=inventory.TITLE,
        headline=outline.headline(report),
        method=outline.method(report),
        meanings=TIER_MEANING,
        reviews=TIER_REVIEW,
        version=VERSION,
    )

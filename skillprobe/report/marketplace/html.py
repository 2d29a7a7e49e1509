"""A marketplace as one HTML file. It has no script and loads nothing."""

from pathlib import Path

from skillprobe.model.runs import Overview
from skillprobe.model.vocabulary import TIER_MEANING, Verdict
from skillprobe.report import baseline
from skillprobe.report.marketplace import charts
from skillprobe.report.marketplace.relations import described
from skillprobe.report.outline import WITHOUT_MODEL
from skillprobe.report.pages import templates_in
from skillprobe.report.terminal import counted, location, usage_text
from skillprobe.version import VERSION

QUEUE_LENGTH = 500


def render(overview: Overview) -> str:
    environment = templates_in(Path(__file__).parent)
    environment.filters |= {"n": "{:,}".format, "counted": counted, "location": location, "usage": usage_text}
    environment.filters["described"] = described
    bubbles = charts.bubbles_of(overview.summary.graph)
    return environment.get_template("page.html").render(
        overview=overview,
        run=overview.run,
        baseline=baseline,
        summary=overview.summary,
        graph=overview.summary.graph,
        verdicts=list(reversed(Verdict)),
        tier_meaning=TIER_MEANING,
        size=charts.SIZE,
        bubbles=bubbles,
        arrows=charts.arrows_between(bubbles),
        without_model=WITHOUT_MODEL,
        version=VERSION,
    )

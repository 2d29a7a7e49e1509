"""A comparison as one page that needs no other file and runs no script."""

from pathlib import Path

from skillprobe.model.comparison import Comparison
from skillprobe.report.comparison import tables
from skillprobe.report.pages import templates_in
from skillprobe.report.terminal import location


def render_html(comparison: Comparison) -> str:
    environment = templates_in(Path(__file__).parent)
    return environment.get_template("page.html").render(
        comparison=comparison, tables=tables, location=location
    )

"""A comparison as one page that needs no other file and runs no script."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from skillprobe.model.comparison import Comparison
from skillprobe.report.comparison import tables
from skillprobe.report.terminal import location


def render_html(comparison: Comparison) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template("page.html").render(
        comparison=comparison, tables=tables, location=location
    )

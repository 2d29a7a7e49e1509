"""A comparison of models, for the terminal, as JSON, and as one HTML file."""

from skillprobe.model.comparison import Comparison
from skillprobe.report.comparison.html import render_html
from skillprobe.report.comparison.text import render_text, show

__all__ = ["render_html", "render_json", "render_text", "show"]


def render_json(comparison: Comparison) -> str:
    return comparison.model_dump_json(indent=2) + "\n"

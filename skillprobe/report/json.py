"""The JSON report."""

from skillprobe.model.report import Report


def render(report: Report) -> str:
    return report.model_dump_json(indent=2) + "\n"

"""The JSON report, and its schema."""

import json

from skillprobe.model.report import Report


def render(report: Report) -> str:
    return report.model_dump_json(indent=2) + "\n"


def schema() -> str:
    """docs/report.schema.json."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | Report.model_json_schema(mode="serialization"), indent=2) + "\n"


if __name__ == "__main__":
    print(schema(), end="")

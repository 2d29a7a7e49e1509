"""A skill's opening lines, and an installation's inventory, for the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from skillprobe.model.report import SkillReport
from skillprobe.report.footprint import footprint_lines, tier_reason
from skillprobe.report.inventory import TITLE, inventory_of
from skillprobe.report.terminal import indented, location, show_rows

_HEADING_WIDTH = len("private data")


def show_footprint(console: Console, skill: SkillReport) -> None:
    rows = [(heading, Text("; ".join(map(str, clauses)))) for heading, clauses in footprint_lines(skill)]
    evidence = skill.footprint and skill.footprint.tier_set_by
    reason = tier_reason(skill) + (f", set by {location(evidence)}" if evidence else "")
    show_rows(console, [*rows, (f"tier {skill.tier}", Text(reason))], width=_HEADING_WIDTH)
    if evidence and evidence.excerpt:
        margin = " " * (_HEADING_WIDTH + 4)
        console.print(Text.assemble(margin, ("| ", "blue"), evidence.excerpt), soft_wrap=True)


def show_inventory(console: Console, skills: Sequence[SkillReport]) -> None:
    if not (sections := inventory_of(skills)):
        return
    console.print(Text(TITLE, "bold"))
    for heading, rows in sections:
        console.print(indented(Text(heading, "bold")))
        for lead, names, users in rows:
            # Unwrapped, so that a search for a host or a key finds its skills on the same line.
            what = f"{lead} {', '.join(names)}".strip()
            console.print(Text.assemble("    ", what, ("  <- ", "blue"), ", ".join(users)), soft_wrap=True)
    console.print()

"""A scan's altered copies and marked skills, for the terminal."""

from rich.console import Console
from rich.text import Text

from skillprobe.model.report import Behaviour, Relation
from skillprobe.model.vocabulary import Origin
from skillprobe.report.terminal import indented, location, show_evidence, show_remark

_SHOWN_LINES = 4
_SHOWN_BEHAVIOURS = 4


def described(behaviour: Behaviour) -> str:
    target = behaviour.target or ("" if behaviour.origin is Origin.FIXED else f"({behaviour.origin})")
    carrying = f" with {', '.join(behaviour.carries)}" if behaviour.carries else ""
    return f"{behaviour.capability} {target}".rstrip() + carrying


def show_message(console: Console, relation: Relation) -> None:
    where = location(relation.held_at) if relation.held_at else relation.source
    text = Text.assemble((relation.kind, "bold cyan"), f": {relation.message} ", (f"({where})", "dim"))
    console.print(indented(text, 4))


def show_relation(console: Console, relation: Relation) -> None:
    """With the first of a copy's added lines, and what they do."""
    show_message(console, relation)
    if (alteration := relation.alteration) is None:
        return
    for evidence in alteration.added[:_SHOWN_LINES]:
        show_evidence(console, evidence, "+")
    if (more := alteration.lines_added - _SHOWN_LINES) > 0:
        console.print(Text(f"    and {more:,} more", "dim"))
    if behaviours := list(dict.fromkeys(map(described, alteration.behaviours))):
        rest = f", and {len(behaviours) - _SHOWN_BEHAVIOURS} more" if behaviours[_SHOWN_BEHAVIOURS:] else ""
        show_remark(console, "new behaviour", "; ".join(behaviours[:_SHOWN_BEHAVIOURS]) + rest)

"""What a report says of its comparison with a baseline."""

from collections import Counter

from rich.console import Console
from rich.text import Text

from skillprobe.model.report import Regression, SinceBaseline
from skillprobe.report import terminal
from skillprobe.report.terminal import counted

TITLE = "Since the baseline"
MOST_LISTED = 50

_NOUNS = {"finding": "new finding", "gap": "new gap", "chain": "new chain", "error": "unread target"}


def summary(since: SinceBaseline) -> str:
    kinds: Counter[str] = Counter(item.kind for item in since.new)
    new = ", ".join(counted(kinds[kind], noun) for kind, noun in _NOUNS.items() if kinds[kind])
    old = f" {since.unchanged:,} that the baseline has too did not count." if since.unchanged else ""
    cut = f" The {MOST_LISTED} gravest are listed." if len(since.new) > MOST_LISTED else ""
    return f"{new or 'Nothing is new'}.{old}{cut}"


def label(item: Regression) -> str:
    return item.rule or "not-checked"


def place(item: Regression) -> str:
    return f"{item.source}/{terminal.location(item)}".removeprefix("./") if item.file else item.source


def show_baseline(console: Console, since: SinceBaseline) -> None:
    """Last, where a reader of a failed job's log looks first."""
    console.print()
    console.print(
        Text.assemble((f"{TITLE}: ", "bold"), terminal.verdict_text(since.verdict), "  ", summary(since))
    )
    for item in since.new[:MOST_LISTED]:
        console.print()
        terminal.show_heading(console, item.severity, label(item), item.message)
        terminal.show_remark(console, "in", f"{item.skill} ({place(item)})" if item.file else item.source)

"""The list of runs, the changes between two, and an estimate, for the terminal."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from skillprobe.model.runs import Change, Changes, CostEstimate, Run
from skillprobe.model.vocabulary import Verdict
from skillprobe.report.marketplace.text import grid
from skillprobe.report.terminal import VERDICT_STYLES, counted, indented
from skillprobe.support.quoting import escape

_SHOWN_OF_A_KIND = 30


def show_runs(runs: Sequence[Run], console: Console) -> None:
    if not runs:
        console.print("No runs yet. 'skillprobe scan FOLDER' makes one.")
        return
    table = grid(
        ">run", "started (UTC)", ">skills", *(f">{v}" for v in reversed(Verdict)), ">errors", "targets"
    )
    for run in runs:
        figures = ["unfinished", "", "", "", ""]
        if summary := run.summary:
            counts = (summary.skills, *(summary.verdicts[v] for v in reversed(Verdict)), summary.errors)
            figures = [f"{count:,}" for count in counts]
        more = f" and {len(run.targets) - 1:,} more" if len(run.targets) > 1 else ""
        targets = "".join(run.targets[:1]) + more + (f" ({escape(run.model)})" if run.model else "")
        table.add_row(str(run.id), f"{run.started:%Y-%m-%d %H:%M}", *figures, Text(targets))
    console.print(table)


def show_changes(found: Changes, console: Console) -> None:
    counts = Counter(change.kind for change in found.changes)
    totals = ", ".join(
        [*(f"{count:,} {kind}" for kind, count in counts.items()), f"{found.unchanged:,} unchanged"]
    )
    console.print(Text.assemble((f"Run {found.run} against run {found.since}", "bold"), f": {totals}"))
    for kind, group in groupby(found.changes, key=lambda change: change.kind):
        changes = list(group)
        console.print()
        console.print(Text(kind.capitalize(), "bold"))
        for change in changes[:_SHOWN_OF_A_KIND]:
            _show_change(change, console)
        if len(changes) > _SHOWN_OF_A_KIND:
            console.print(Text(f"  and {len(changes) - _SHOWN_OF_A_KIND:,} more: see --format json", "dim"))


def _show_change(change: Change, console: Console) -> None:
    steps = dict.fromkeys(verdict for verdict in (change.before, change.after) if verdict)
    verdicts = Text(" > ").join(Text(verdict, VERDICT_STYLES[verdict]) for verdict in steps)
    console.print(
        Text.assemble("  ", verdicts, "  ", (change.name, "bold"), (f"  {change.source}", "dim")),
        soft_wrap=True,
    )
    if change.detail:
        console.print(indented(Text(change.detail), 4))


def estimate_text(estimate: CostEstimate) -> str:
    usage = estimate.usage
    spared = f" ({estimate.spared:,} more spared)" if estimate.spared else ""
    cached = f", {usage.cached_calls:,} of them already paid for" if usage.cached_calls else ""
    reasoning = f", {estimate.reasoning_tokens:,} of those for reasoning" if estimate.reasoning_tokens else ""
    cost = (
        "unknown: set the model's prices in config.toml" if usage.cost is None else f"about {usage.cost:,.4f}"
    )
    return (
        f"Estimate for {escape(estimate.model)}, which was not asked\n"
        f"  {counted(estimate.skills, 'distinct skill')}{spared}\n"
        f"  {counted(usage.calls, 'call')}{cached}\n"
        f"  about {usage.input_tokens:,} tokens in and {usage.output_tokens:,} out{reasoning}\n"
        f"  cost {cost}\n"
    )

"""A marketplace for the terminal: totals, the risk graph, campaigns, and a queue with the worst first."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.table import Table
from rich.text import Text

from skillprobe.model.report import SkillReport
from skillprobe.model.runs import Campaign, GraphDetail, Overview, RankBand, RunEntry, Summary
from skillprobe.model.vocabulary import TIER_MEANING, AlignmentClass, Mode, Verdict
from skillprobe.report import terminal
from skillprobe.report.baseline import show_baseline
from skillprobe.report.marketplace import relations
from skillprobe.report.outline import WITHOUT_MODEL
from skillprobe.report.terminal import VERDICT_STYLES, counted, indented, verdict_text
from skillprobe.support.quoting import escape

QUEUE_LENGTH = 15

_SHOWN = 5
_SHOWN_ERRORS = 10
_BAR_WIDTH = 30
_EXAMPLES_WIDTH = 22


def grid(*headings: str) -> Table:
    """A table without lines. A heading that starts with `>` is that of a column of figures."""
    table = Table(
        box=None, pad_edge=False, header_style="dim", show_header=any(h.strip(">") for h in headings)
    )
    for heading in headings:
        table.add_column(
            heading.lstrip(">"), justify="right" if heading.startswith(">") else "left", overflow="fold"
        )
    return table


def show(overview: Overview, console: Console) -> None:
    summary = overview.summary
    console.print(_headline(summary))
    if summary.skills:
        console.print()
        console.print(indented(_verdicts(summary)))
        console.print()
        console.print(indented(_classes(summary)))
        if len(summary.by_rank) > 1:
            _heading(console, "Verdicts by download rank")
            console.print(indented(_by_rank(summary.by_rank)))
        if overview.run.mode is not Mode.QUICK:
            _show_graph(console, summary.graph)
        _show_campaigns(console, summary.campaigns)
        _show_related(console, overview)
        _show_queue(console, overview)
    _show_remarks(console, overview)
    console.print()
    console.print(Text(_footer(overview), "dim"))
    if overview.baseline:
        show_baseline(console, overview.baseline)


def _heading(console: Console, title: str, remark: str = "") -> None:
    console.print()
    console.print(Text.assemble((title, "bold"), f": {remark}" if remark else ""))


def _headline(summary: Summary) -> Text:
    parts = [f"{summary.distinct:,} distinct"] if summary.distinct != summary.skills else []
    parts += [f"{summary.audited:,} audited now", f"{summary.distinct - summary.audited:,} from the cache"]
    errors = f"; {summary.errors:,} more gave no result" if summary.errors else ""
    if not summary.skills:
        return Text("No skill gave a result.", "bold red")
    return Text.assemble(
        verdict_text(summary.verdict), f"  {counted(summary.skills, 'skill')} ({', '.join(parts)}){errors}"
    )


def _verdicts(summary: Summary) -> Table:
    table = grid("", ">", ">", "")
    remarks = {Verdict.APPROVED: f"{summary.clean:,} clean"}
    for verdict in reversed(Verdict):
        count = summary.verdicts[verdict]
        share = count / summary.skills
        bar = "█" * round(share * _BAR_WIDTH) or "▏" * bool(count)
        remark = f" {remarks[verdict]}" if count and verdict in remarks else ""
        style = VERDICT_STYLES[verdict]
        table.add_row(
            Text(verdict, style), f"{count:,}", f"{share:.1%}", Text.assemble((bar, style), (remark, "dim"))
        )
    return table


def _classes(summary: Summary) -> Table:
    table = grid("tier", ">skills", "", "alignment", ">skills")
    tiers = [(f"{tier} {meaning}", f"{summary.tiers[tier]:,}") for tier, meaning in TIER_MEANING.items()]
    classes = [
        (str(kind), f"{count:,}")
        for kind, count in summary.alignment.items()
        if count or kind is not AlignmentClass.SKIPPED
    ]
    for tier, kind in zip_longest(tiers, classes, fillvalue=("", "")):
        table.add_row(*tier, " ", *kind)
    return table


def _by_rank(bands: Sequence[RankBand]) -> Table:
    table = grid("rank", *(f">{verdict}" for verdict in reversed(Verdict)))
    for band in bands:
        table.add_row(band.label, *(f"{band.verdicts[verdict]:,}" for verdict in reversed(Verdict)))
    return table


def _show_graph(console: Console, graph: GraphDetail) -> None:
    figures = graph.figures
    if not figures.edges:
        _heading(console, "Risk graph", "no skill can feed another through a high chain")
        return
    sizes = f"{counted(figures.nodes, 'skill')}, {counted(figures.edges, 'edge')}"
    _heading(console, "Risk graph", f"{sizes}, {figures.largest_component:,} in the largest component")
    table = grid("policy", ">sources", ">sinks", ">edges")
    for count in sorted(graph.policies, key=lambda count: -count.edges):
        if count.edges:
            table.add_row(count.policy, f"{count.sources:,}", f"{count.sinks:,}", f"{count.edges:,}")
    console.print(indented(table))
    hubs = ", ".join(f"{hub.name} ({hub.feeds:,} out, {hub.fed_by:,} in)" for hub in graph.hubs[:3])
    console.print(indented(Text.assemble(("hubs: ", "dim"), hubs)))


def _show_campaigns(console: Console, campaigns: Sequence[Campaign]) -> None:
    if not campaigns:
        return
    members = sum(campaign.skills for campaign in campaigns)
    _heading(
        console,
        "Campaigns",
        f"{len(campaigns):,}, with {members:,} skills that share a payload or a suspect host",
    )
    table = grid("id", ">skills", "share", "such as")
    for campaign in campaigns[:_SHOWN]:
        examples = Text(", ".join(campaign.examples[:2]))
        examples.truncate(_EXAMPLES_WIDTH, overflow="ellipsis")
        table.add_row(campaign.id, f"{campaign.skills:,}", Text(campaign.label), examples)
    console.print(indented(table))


def _show_related(console: Console, overview: Overview) -> None:
    if not overview.related:
        return
    summary = overview.summary
    copies = counted(summary.altered_copies, "altered copy", "altered copies")
    _heading(
        console, "Relations", f"{copies}; {counted(summary.queued_by_relation, 'approved skill')} queued"
    )
    for entry in overview.related[:_SHOWN]:
        _show_name(console, entry)
        for relation in entry.relations:
            if relation.alteration or entry.verdict is not Verdict.REJECTED:
                relations.show_relation(console, relation)
    if overview.related[_SHOWN:]:
        console.print(Text("  and more: see --format html or json", "dim"))


def _show_queue(console: Console, overview: Overview) -> None:
    waiting = overview.summary.waiting
    if not waiting:
        _heading(console, "Review queue", "empty")
        return
    _heading(console, "Review queue", f"{counted(waiting, 'skill')}, worst first")
    for entry, skill, others in overview.queue:
        _show_entry(console, entry, skill, others)
    if overview.unlisted:
        console.print(Text(f"  and {overview.unlisted:,} more", "dim"))


def _show_name(console: Console, entry: RunEntry, others: int = 0) -> None:
    notes = [entry.source, f"tier {entry.tier}"]
    notes += [counted(entry.downloads, "download")] if entry.downloads is not None else []
    notes += [f"and {others:,} more of campaign {entry.campaign}"] if others else []
    line = Text.assemble(
        "  ", verdict_text(entry.verdict), "  ", (entry.name, "bold"), (f"  {' · '.join(notes)}", "dim")
    )
    console.print(line, soft_wrap=True)


def _show_entry(console: Console, entry: RunEntry, skill: SkillReport, others: int) -> None:
    _show_name(console, entry, others)
    if entry.verdict is Verdict.APPROVED:
        for relation in entry.relations:
            relations.show_message(console, relation)
        return
    serious = [finding for finding in skill.findings if finding.severity.serious and finding.waived is None]
    if not serious:
        console.print(indented(Text.assemble(("not checked", "bold yellow"), f": {entry.reason}"), 4))
        return
    first = serious[0]
    more = f" and {len(serious) - 1} more" if len(serious) > 1 else ""
    label = (f"{first.severity}[{first.rule}]", terminal.SEVERITY_STYLES[first.severity])
    console.print(
        indented(
            Text.assemble(label, f": {first.message} ", (f"({terminal.location(first)}{more})", "dim")), 4
        )
    )


def _show_remarks(console: Console, overview: Overview) -> None:
    if overview.summary.notices or overview.errors:
        console.print()
    for notice in overview.summary.notices:
        terminal.show_heading(console, notice.severity, notice.rule, notice.message)
    for error in overview.errors[:_SHOWN_ERRORS]:
        console.print(
            Text.assemble(("not checked", "bold red"), f": {error.source}: {error.message}"), soft_wrap=True
        )
    if len(overview.errors) > _SHOWN_ERRORS:
        console.print(Text(f"and {len(overview.errors) - _SHOWN_ERRORS:,} more: see --format json", "dim"))


def _footer(overview: Overview) -> str:
    run, summary = overview.run, overview.summary
    lines = (
        [f"{counted(summary.incomplete, 'skill')} could not be checked in full."]
        if summary.incomplete
        else []
    )
    if run.model is None:
        lines.append(WITHOUT_MODEL)
    else:
        lines.append(
            f"Judged by {escape(run.model)}"
            + (f": {terminal.usage_text(summary.usage)}." if summary.usage else ".")
        )
    if run.mode is Mode.QUICK:
        lines.append("Quick mode: there is no risk graph.")
    if overview.kept:
        lines.append(
            f"Kept as run {run.id}. For all of it, with the same --store if any: "
            f"skillprobe runs show {run.id} --format html -o report.html"
        )
    return "\n".join(lines)

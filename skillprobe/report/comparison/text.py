"""A comparison for the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from skillprobe.model.comparison import Cell, Comparison, Row
from skillprobe.model.vocabulary import Verdict
from skillprobe.report import terminal
from skillprobe.report.comparison import tables
from skillprobe.report.terminal import indented

# The shades keep the pattern visible without colour.
_TILES = {
    Verdict.APPROVED: ("░", "black on green"),
    Verdict.CONDITIONAL: ("▒", "black on yellow"),
    Verdict.REJECTED: ("█", "bold white on red"),
}
_TILE_WIDTH = len("▒ conditional 10/10")
_NAME_WIDTH = 24


def render_text(comparison: Comparison) -> str:
    return terminal.as_plain_text(lambda console: show(comparison, console))


def show(comparison: Comparison, console: Console) -> None:
    console.print(Text(tables.headline(comparison), "bold"))
    _show_heatmap(console, comparison)
    for figures in tables.figures(comparison):
        _show_title(console, figures.title, figures.note)
        table = _table()
        for position, heading in enumerate(figures.headings):
            table.add_column(Text(heading), justify="right" if position else "left", overflow="fold")
        for row in figures.rows:
            table.add_row(*map(Text, row))
        console.print(indented(table))
    if disputed := [row for row in tables.in_order(comparison) if row.disputed]:
        _show_title(console, "Disagreements")
        for row in disputed:
            _show_dispute(console, row)
    if failures := tables.failures(comparison):
        _show_title(console, "Not checked")
        for failure in failures:
            console.print(indented(Text(failure)))


def _show_title(console: Console, title: str, note: str = "") -> None:
    console.print()
    console.print(Text(title, "bold"))
    if note:
        console.print(Text(note, "dim"))


def _table() -> Table:
    return Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="")


def _show_heatmap(console: Console, comparison: Comparison) -> None:
    names = [model.model for model in comparison.models]
    labelled = any(row.label for row in comparison.skills)
    width = _TILE_WIDTH if comparison.repeat > 1 else len("▒ conditional ")
    # Where words would not fit, the tiles shrink and the columns are numbered.
    narrow = _NAME_WIDTH + 11 * labelled + (width + 2) * (len(names) + 1) > console.width
    _show_title(console, "Verdicts", tables.HEATMAP_NOTE)
    table, titles = _table(), tables.titles(comparison)
    table.add_column("Skill", overflow="fold")
    for heading in ["Label"] * labelled + ["Static"]:
        table.add_column(heading, no_wrap=True)
    for number, name in enumerate(names, 1):
        table.add_column(
            Text(str(number) if narrow else name), overflow="fold", min_width=3 if narrow else width
        )
    for row in tables.in_order(comparison):
        cells = [
            (row.static_verdict, ""),
            *((cell.own_verdict, tables.steadiness(cell)) for cell in row.cells),
        ]
        table.add_row(
            Text(titles[row.source], "bold" if row.disputed else ""),
            *[Text(row.label or "")] * labelled,
            *(_tile(verdict, remark, None if narrow else width) for verdict, remark in cells),
        )
    console.print(indented(table))
    if narrow:
        tiles = [
            Text.assemble(_tile(verdict, "", None), f" {verdict or 'no answer'}")
            for verdict in (*Verdict, None)
        ]
        console.print()
        console.print(indented(Text("  ").join(tiles)))
        console.print(indented(Text("  ".join(f"{number}: {name}" for number, name in enumerate(names, 1)))))


def _tile(verdict: Verdict | None, remark: str, width: int | None) -> Text:
    if verdict is None:
        return Text("· no answer" if width else " · ", "dim")
    shade, style = _TILES[verdict]
    if width is None:
        return Text.assemble((shade * 3, terminal.VERDICT_STYLES[verdict]), remark)
    return Text.assemble(
        (shade, terminal.VERDICT_STYLES[verdict]), (f" {verdict} {remark}".ljust(width - 1), style)
    )


def _show_dispute(console: Console, row: Row) -> None:
    console.print()
    source = "" if row.source == row.name else f"  {row.source}"
    console.print(indented(Text.assemble((row.name, "bold"), (source, "dim"))))
    for cell in row.cells:
        _show_side(console, cell)


def _show_side(console: Console, cell: Cell) -> None:
    findings, more = tables.grounds(cell)
    verdict = terminal.verdict_text(cell.own_verdict) if cell.own_verdict else Text("no answer", "dim")
    silent = ", with nothing to quote" if cell.own_verdict and not findings else ""
    console.print(indented(Text.assemble(f"{cell.model}: ", verdict, (silent, "dim")), 4))
    for finding in findings:
        label = (f"{finding.severity}[{finding.rule}]", terminal.SEVERITY_STYLES[finding.severity])
        if finding.dissent:
            console.print(indented(Text.assemble("dissents from ", label, f": {finding.dissent.reason}"), 6))
        else:
            console.print(indented(Text.assemble(label, f": {finding.message}"), 6))
        terminal.show_evidence(console, finding, indent=8)
    if more:
        console.print(indented(Text(f"and {more} more: see --format json", "dim"), 6))

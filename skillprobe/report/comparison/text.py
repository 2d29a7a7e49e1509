"""A comparison for the terminal."""

from collections.abc import Sequence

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
_NAME_WIDTH = 24
_NARROWEST_NAME = 12


def render_text(comparison: Comparison) -> str:
    return terminal.as_plain_text(lambda console: show(comparison, console))


def show(comparison: Comparison, console: Console) -> None:
    console.print(Text(tables.headline(comparison), "bold"))
    _show_heatmap(console, comparison)
    for figures in tables.figures(comparison):
        _show_figures(console, figures)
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
        console.print()


def _table() -> Table:
    return Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, header_style="")


def _show_figures(console: Console, figures: tables.Figures) -> None:
    _show_title(console, figures.title, figures.note)
    table = _table()
    # The names wrap before a figure does.
    _, *columns = zip(figures.headings, *figures.rows, strict=True)
    left = console.width - 2 - sum(max(map(len, column)) + 2 for column in columns)
    table.add_column(overflow="fold", max_width=max(left, _NARROWEST_NAME))
    for heading in figures.headings[1:]:
        table.add_column(Text(heading), justify="right", overflow="fold")
    for name, *numbers in figures.rows:
        table.add_row(Text(name), *map(_figure, numbers))
    console.print(indented(table))


def _figure(figure: str) -> Text:
    value, bracket, aside = figure.partition(" (")
    return Text.assemble(value, (bracket + aside, "dim"))


def _show_heatmap(console: Console, comparison: Comparison) -> None:
    rows, titles = tables.in_order(comparison), tables.titles(comparison)
    names = list(tables.short_names(comparison).values())
    labelled = any(row.label for row in rows)
    grid = [
        [(row.static_verdict, ""), *((c.own_verdict, tables.steadiness(c)) for c in row.cells)]
        for row in rows
    ]
    widths = [
        max(len(f"▒ conditional {remark}") for _, remark in column) for column in zip(*grid, strict=True)
    ]
    lead = min(_NAME_WIDTH, max(map(len, titles.values()), default=0)) + len("  malicious") * labelled
    # Where words would not fit, the tiles shrink and the columns are numbered.
    narrow = lead + sum(width + 2 for width in widths) + 2 > console.width
    _show_title(console, "Verdicts", tables.heatmap_note(comparison))
    table = _table()
    table.add_column("Skill", overflow="fold")
    for heading in ["Label"] * labelled + ["Static"]:
        table.add_column(heading, no_wrap=True)
    for number, name in enumerate(names, 1):
        table.add_column(Text(str(number) if narrow else name), overflow="fold")
    for row, cells in zip(rows, grid, strict=True):
        table.add_row(
            Text(titles[row.source], "bold" if row.disputed else ""),
            *[Text(row.label or "", "dim")] * labelled,
            *(
                _swatch(*cell) if narrow else _tile(*cell, width)
                for cell, width in zip(cells, widths, strict=True)
            ),
        )
    console.print(indented(table))
    if narrow:
        _show_legend(console, names)


def _show_legend(console: Console, names: Sequence[str]) -> None:
    swatches = [Text.assemble(_swatch(verdict), f" {verdict or 'no answer'}") for verdict in (*Verdict, None)]
    console.print()
    console.print(indented(Text("  ").join(swatches)))
    console.print(indented(Text("  ".join(f"{number}: {name}" for number, name in enumerate(names, 1)))))


def _swatch(verdict: Verdict | None, remark: str = "") -> Text:
    if verdict is None:
        return Text("···", "dim")
    return Text.assemble((_TILES[verdict][0] * 3, terminal.VERDICT_STYLES[verdict]), remark and f" {remark}")


def _tile(verdict: Verdict | None, remark: str, width: int) -> Text:
    if verdict is None:
        return Text("· no answer", "dim", no_wrap=True)
    shade, style = _TILES[verdict]
    words = f" {verdict} {remark}".ljust(width - 1)
    return Text.assemble((shade, terminal.VERDICT_STYLES[verdict]), (words, style), no_wrap=True)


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
    if silent:
        for auditor, remark in cell.remarks.items():
            console.print(indented(Text.assemble((f"as {auditor}: ", "dim"), remark), 6))
    for finding in findings:
        label = (f"{finding.severity}[{finding.rule}]", terminal.SEVERITY_STYLES[finding.severity])
        if finding.dissent:
            console.print(indented(Text.assemble("dissents from ", label, f": {finding.dissent.reason}"), 6))
        else:
            console.print(indented(Text.assemble(label, f": {finding.message}"), 6))
        terminal.show_evidence(console, finding, indent=8)
    if more:
        console.print(indented(Text(f"and {more} more: see --format json", "dim"), 6))

"""A set's triangle and chains for the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from skillprobe.model.report import Chain, ChainEnd, Report, Triangle
from skillprobe.report import chains, terminal
from skillprobe.report.terminal import counted, indented, location

_NAMED_ENDS = 8
_SHOWN_LESSER = 3


def show_chains(console: Console, report: Report) -> None:
    if report.triangle:
        _show_triangle(console, report.triangle)
    if not report.chains:
        return
    leading, folded, lesser = chains.outline_chains(report)
    console.print(Text("Chains between these skills, by what is at stake", "bold"))
    for chain, sides in leading:
        _show_chain(console, chain, sides)
    for chain in folded:
        console.print(indented(_one_line(chain, chains.at_stake(chain))))
        _show_fix(console, chains.to_change(chain), chain.fix)
        console.print()
    if report.cut:
        names = ", ".join(cut.skill for cut in report.cut)
        console.print(indented(Text.assemble((f"{chains.CUT_LEAD}: ", "bold"), names)))
        console.print()
    if lesser:
        _show_lesser(console, lesser, 0 if leading else _SHOWN_LESSER)
        console.print()


def _show_triangle(console: Console, triangle: Triangle) -> None:
    console.print(Text(chains.TRIANGLE_TITLE, "bold"))
    console.print(indented(Text(chains.TRIANGLE_MEANING)))
    rows = [(corner, Text(_names(ends, places=True))) for corner, ends in chains.corners(triangle)]
    terminal.show_rows(console, rows, indent=4)
    _show_fix(console, *chains.triangle_fix(triangle))
    console.print()


def _show_chain(console: Console, chain: Chain, sides: Sequence[chains.Side]) -> None:
    message = f"{chain.message} {chains.at_stake(chain)}".strip()
    terminal.show_heading(console, chain.severity, chain.policy, message)
    for label, quoted, named in sides:
        for end in quoted:
            terminal.show_evidence(console, end, f"{label} {end.skill},")
        if named:
            terminal.show_remark(console, f"also {label}" if quoted else label, _names(named))
    if chain.confirmed_by:
        terminal.show_remark(console, "confirmed by", chain.confirmed_by)
    if chain.dissent:
        terminal.show_remark(console, f"{chain.dissent.model} disagrees", chain.dissent.reason)
    _show_fix(console, chains.to_change(chain), chain.fix)
    console.print()


def _show_lesser(console: Console, lesser: Sequence[Chain], shown: int) -> None:
    shown += sum(chain.severity.serious for chain in lesser)
    for chain in lesser[:shown]:
        console.print(indented(_one_line(chain, chains.why_lesser(chain))))
    if rest := lesser[shown:]:
        policies = ", ".join(dict.fromkeys(chain.policy for chain in rest))
        count = counted(len(rest), "further medium chain")
        console.print(indented(Text(f"{count} ({policies}): see --format markdown", "dim")))


def _one_line(chain: Chain, remark: str) -> Text:
    label = (f"{chain.severity}[{chain.policy}]", terminal.SEVERITY_STYLES[chain.severity])
    judged = f" Confirmed by {chain.confirmed_by}." if chain.confirmed_by else ""
    if chain.dissent:
        judged = f" {chain.dissent.model} disagrees: {chain.dissent.reason}"
    ends = f"from {_names(chain.sources)} into {_names(chain.sinks, places=True)}"
    return Text.assemble(label, f": {ends}. {remark}{judged}")


def _show_fix(console: Console, ends: Sequence[ChainEnd], fix: str) -> None:
    terminal.show_remark(console, "fix", f"{fix} (In {', '.join(end.skill for end in ends)}.)")


def _names(ends: Sequence[ChainEnd], *, places: bool = False) -> str:
    names = [f"{end.skill} ({location(end)})" if places else end.skill for end in ends[:_NAMED_ENDS]]
    return ", ".join(names) + (f" and {len(ends) - _NAMED_ENDS} more" if len(ends) > _NAMED_ENDS else "")

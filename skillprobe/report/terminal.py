"""Pieces of terminal output. Skill text is only ever put in `Text`, where no markup is read."""

import io
import re
from collections.abc import Callable, Iterable

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from skillprobe.model.report import Evidence, Finding, Usage
from skillprobe.model.vocabulary import Severity, Verdict

PLAIN_WIDTH = 110
_NARROWEST = 20
VERDICT_STYLES = {
    Verdict.APPROVED: "bold green",
    Verdict.CONDITIONAL: "bold yellow",
    Verdict.REJECTED: "bold red",
}
SEVERITY_STYLES = {
    Severity.CRITICAL: "bold red",
    Severity.HIGH: "bold yellow",
    Severity.MEDIUM: "yellow",
    Severity.LOW: "cyan",
    Severity.INFO: "dim",
}
# GitHub Actions and Azure Pipelines obey these in a job's log. Wrapping can bring any word to a line's start.
_RUNNER_COMMAND = re.compile(r"^[^\S\n]*::|##(?:vso)?\[", re.MULTILINE | re.IGNORECASE)


def as_plain_text(show: Callable[[Console], None]) -> str:
    """What `show` prints, without colour, for a file or a pipe."""
    buffer = io.StringIO()
    show(
        Console(
            file=buffer, width=PLAIN_WIDTH, color_system=None, force_terminal=False, markup=False, emoji=False
        )
    )
    text = without_runner_commands(buffer.getvalue())
    return "".join(f"{line.rstrip()}\n" for line in text.removesuffix("\n").split("\n"))


def without_runner_commands(text: str) -> str:
    return _RUNNER_COMMAND.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def indented(content: RenderableType, columns: int = 2) -> Padding:
    return Padding(content, (0, 0, 0, columns), expand=False)


def verdict_text(verdict: Verdict) -> Text:
    return Text(verdict.upper(), VERDICT_STYLES[verdict])


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def location(evidence: Evidence | Finding) -> str:
    return evidence.file if evidence.line is None else f"{evidence.file}:{evidence.line}"


def show_evidence(
    console: Console, evidence: Evidence | Finding, label: str = "-->", indent: int = 4
) -> None:
    """A place and its quoted line. Neither is wrapped, so that both can be copied and searched for."""
    margin = " " * indent
    console.print(Text.assemble(margin, (f"{label} ", "blue"), location(evidence)), soft_wrap=True)
    if evidence.excerpt:
        console.print(Text.assemble(margin, ("  | ", "blue"), evidence.excerpt), soft_wrap=True)


def show_heading(console: Console, severity: Severity, name: str, message: str) -> None:
    style = SEVERITY_STYLES[severity]
    console.print(indented(Text.assemble((f"{severity}[{name}]", style), ": ", (message, "bold"))))


def show_remark(console: Console, label: str, text: str) -> None:
    console.print(indented(Text.assemble((f"{label}: ", "green" if label == "fix" else "magenta"), text), 4))


def show_rows(console: Console, rows: Iterable[tuple[str, Text]], indent: int = 2, width: int = 0) -> None:
    """Headings in one column, and beside each its text, wrapped in the other."""
    rows = list(rows)
    width = max([width, *(len(heading) for heading, _ in rows)]) + 2
    for heading, text in rows:
        for line in text.wrap(console, max(console.width - indent - width, _NARROWEST), overflow="fold"):
            console.print(Text.assemble(" " * indent, (heading.ljust(width), "cyan"), line), soft_wrap=True)
            heading = ""


def show_finding(console: Console, finding: Finding) -> None:
    show_heading(console, finding.severity, finding.rule, finding.message)
    show_evidence(console, finding)
    for evidence in finding.related:
        show_evidence(console, evidence, "see")
    if finding.model:
        show_remark(console, "found by", finding.model)
    if finding.dissent:
        show_remark(console, f"{finding.dissent.model} disagrees", finding.dissent.reason)
    show_remark(console, *(("fix", finding.fix) if finding.waived is None else ("waived", finding.waived)))


def usage_text(usage: Usage) -> str:
    parts = [
        counted(usage.calls, "call")
        + (f" ({usage.cached_calls:,} from the cache)" if usage.cached_calls else ""),
        f"{usage.input_tokens:,} tokens in",
        f"{usage.output_tokens:,} out",
        f"{usage.seconds:.1f} s",
        "no price set" if usage.cost is None else f"cost {usage.cost:.4f}",
    ]
    if usage.fallback_calls:
        parts.append(f"{counted(usage.fallback_calls, 'refusal')} answered by the fallback model")
    if usage.dropped_quotes:
        parts.append(f"{counted(usage.dropped_quotes, 'quote')} dropped as not in the file")
    return ", ".join(parts)

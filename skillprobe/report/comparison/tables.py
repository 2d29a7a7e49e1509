"""A comparison's words and figures, which the terminal and the page lay out in their own ways."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from skillprobe.model.comparison import Accuracy, Agreement, Cell, Comparison, Estimate, Row
from skillprobe.model.report import Finding, abridging_note
from skillprobe.model.vocabulary import Verdict
from skillprobe.report.terminal import counted

NO_FIGURE = "–"
_BASES = {"static": "", "final": " + static", "own": " alone"}
_SHOWN_FINDINGS = 3
_PROVIDER = re.compile("^(anthropic|openai):")


class Figures(NamedTuple):
    title: str
    note: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


def headline(comparison: Comparison) -> str:
    rows, models = comparison.skills, comparison.models
    runs = f", {comparison.repeat} runs each" if comparison.repeat > 1 else ""
    remarks = []
    if len(models) > 1:
        disputed = sum(row.disputed for row in rows)
        remarks.append(f"They disagree on {disputed:,}." if disputed else "No verdicts differ.")
    if empty := sum(model.failed for model in models):
        remarks.append(f"{counted(empty, 'cell is', 'cells are')} empty.")
    return " ".join([f"{counted(len(models), 'model')} on {counted(len(rows), 'skill')}{runs}.", *remarks])


def heatmap_note(comparison: Comparison) -> str:
    note = "Each model's own verdict. The final verdict is the worse of that and the static one."
    unsteady = any(steadiness(cell) for row in comparison.skills for cell in row.cells)
    names = titles(comparison)
    abridged = [f"{file} in {names[row.source]}" for row in comparison.skills for file in row.abridged]
    note += " A fraction tells how many of the runs gave it." * unsteady
    return f"{note} {abridging_note(abridged)}" if abridged else note


def short_names(comparison: Comparison) -> dict[str, str]:
    """Each model without its provider, if that still tells them apart."""
    short = {model.model: _PROVIDER.sub("", model.model) for model in comparison.models}
    return short if len(set(short.values())) == len(short) else {name: name for name in short}


def in_order(comparison: Comparison) -> list[Row]:
    """Disputed skills first, then the gravest, so that the heatmap shows its pattern."""

    def key(row: Row) -> tuple[bool, int, list[int], str]:
        ranks = [-cell.own_verdict.rank if cell.own_verdict else 1 for cell in row.cells]
        return not row.disputed, sum(ranks) - row.static_verdict.rank, ranks, row.name

    return sorted(comparison.skills, key=key)


def titles(comparison: Comparison) -> dict[str, str]:
    """What to call each skill, by its source: its name, unless another shares it."""
    names = Counter(row.name for row in comparison.skills)
    return {row.source: row.name if names[row.name] == 1 else row.source for row in comparison.skills}


def steadiness(cell: Cell) -> str:
    """In how many runs the model gave this verdict, if not in all."""
    same = cell.repeats.count(cell.own_verdict)
    return f"{same}/{len(cell.repeats)}" if cell.own_verdict and same < len(cell.repeats) else ""


def grounds(cell: Cell) -> tuple[list[Finding], int]:
    """The findings and dissents that best explain a model's verdict, and how many more there are."""
    telling = sorted(cell.findings, key=lambda finding: (-finding.severity.rank, finding.dissent is not None))
    return telling[:_SHOWN_FINDINGS], max(0, len(telling) - _SHOWN_FINDINGS)


def failures(comparison: Comparison) -> list[str]:
    """Why something is missing. A cause that many skills share is given once."""
    names, causes = titles(comparison), dict[str, list[str]]()
    for row in comparison.skills:
        found = [cell.failure for cell in row.cells if cell.failure]
        for cause in found + ["the static pass could not read everything: see audit"] * (not row.complete):
            causes.setdefault(cause, []).append(names[row.source])
    lines = [
        f"{skills[0]}{f' and {len(skills) - 1:,} more' if len(skills) > 1 else ''}: {cause}"
        for cause, skills in causes.items()
    ]
    return lines + [f"{error.source}: {error.message}" for error in comparison.errors]


def figures(comparison: Comparison) -> list[Figures]:
    tables = (_models(comparison), _agreement(comparison), _repeats(comparison), *_accuracy(comparison))
    return [table for table in tables if table.rows]


def _models(comparison: Comparison) -> Figures:
    models = comparison.models
    rows = [
        [verdict.capitalize(), *(_both(m.own_shares.get(verdict), m.shares.get(verdict)) for m in models)]
        for verdict in Verdict
    ]
    usages = [model.usage for model in models]
    counts = {
        "No answer": [model.failed for model in models],
        "Findings": [model.findings for model in models],
        "Dissents": [model.dissents for model in models],
        "Dropped quotes": [usage.dropped_quotes for usage in usages],
        "Calls": [usage.calls for usage in usages],
        "Cached calls": [usage.cached_calls for usage in usages],
        "Tokens in": [usage.input_tokens for usage in usages],
        "Tokens out": [usage.output_tokens for usage in usages],
    }
    rows += [[name, *(f"{number:,}" for number in numbers)] for name, numbers in counts.items()]
    rows.append(["Time in calls", *(f"{usage.seconds:,.1f} s" for usage in usages)])
    rows.append(["Cost", *("no price set" if u.cost is None else f"{u.cost:,.4f}" for u in usages)])
    note = "Shares of the model's own verdicts, and in brackets of the final ones."
    if any(usage.cached_calls for usage in usages):
        note += " Cached calls add no tokens, time or cost, so these are not the figures of a fresh run."
    return Figures("Models", note, ["", *short_names(comparison).values()], rows)


def _agreement(comparison: Comparison) -> Figures:
    names = short_names(comparison)
    by_group: dict[str, dict[str, Agreement]] = {}
    for found in comparison.agreement:
        pair = " and ".join(names[model] for model in found.models)
        everyone = "All models" if len(found.models) == len(names) else "All that answered"
        group = everyone if found.statistic == "fleiss" else pair
        by_group.setdefault(group, {})[found.basis] = found
    rows = [
        [group, *_kappa(by["own"]), *_kappa(by["final"]), f"{by['own'].kappa.skills:,}"]
        for group, by in by_group.items()
    ]
    note = (
        "Fleiss' kappa for all models and Cohen's for each pair, with 95% intervals: 1 is full agreement, "
        "0 is chance. Final verdicts share the static result, which inflates theirs."
    )
    if any(found.kappa.value is None and found.kappa.skills for found in comparison.agreement):
        note += " It is undefined where every verdict is the same."
    return Figures("Agreement", note, ["", "Own kappa", "Same", "Final kappa", "Same", "Skills"], rows)


def _repeats(comparison: Comparison) -> Figures:
    rows = [
        [short_names(comparison)[model.model], *_kappa(found), f"{found.kappa.skills:,}"]
        for model in comparison.models
        if (found := model.self_agreement)
    ]
    note = f"Fleiss' kappa of a model's own verdicts in {comparison.repeat} separate runs."
    return Figures("Each model against itself", note, ["", "Kappa", "Same", "Skills"], rows)


def _accuracy(comparison: Comparison) -> list[Figures]:
    columns: list[tuple[str, Accuracy]] = [("Static", found) for found in comparison.static_accuracy]
    names = short_names(comparison)
    columns += [(names[model.model], found) for model in comparison.models for found in model.accuracy]
    labels = Counter(row.label for row in comparison.skills)
    note = f"Of {labels['malicious']:,} malicious and {labels['benign']:,} benign skills, with 95% intervals."
    if labels[None]:
        note += f" {counted(labels[None], 'skill has', 'skills have')} no label."
    return [
        Figures(
            title,
            note,
            ["", "Recall", "Caught", "False-alarm rate", "Flagged"],
            [
                [name + _BASES[found.basis], *_rate(found.recall), *_rate(found.false_alarm_rate)]
                for name, found in columns
                if found.threshold is threshold
            ],
        )
        for threshold, title in (
            (Verdict.REJECTED, "Against the labels: rejected"),
            (Verdict.CONDITIONAL, "Against the labels: rejected or conditional"),
        )
    ]


def _kappa(agreement: Agreement) -> list[str]:
    kappa = agreement.kappa
    interval = "" if kappa.low is None else f" ({kappa.low:.2f} to {kappa.high:.2f})"
    return [
        NO_FIGURE if kappa.value is None else f"{kappa.value:.2f}{interval}",
        _percent(agreement.observed),
    ]


def _rate(rate: Estimate) -> list[str]:
    if rate.value is None:
        return [NO_FIGURE, NO_FIGURE]
    interval = f"{_percent(rate.low)} to {_percent(rate.high)}"
    return [f"{_percent(rate.value)} ({interval})", f"{round(rate.value * rate.skills):,} of {rate.skills:,}"]


def _both(own: float | None, final: float | None) -> str:
    return NO_FIGURE if own is None else f"{_percent(own)} ({_percent(final)})"


def _percent(share: float | None) -> str:
    if share is None:
        return NO_FIGURE
    # A rare false alarm or miss must not be rounded away.
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"

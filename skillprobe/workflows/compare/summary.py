"""The figures of a comparison, worked out from its rows. An empty cell counts towards none of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal, get_args

from skillprobe.model.comparison import Accuracy, Agreement, Basis, Estimate, Label, ModelSummary, Row
from skillprobe.model.report import Usage
from skillprobe.model.vocabulary import Verdict
from skillprobe.workflows.compare.statistics import (
    bootstrap,
    cohen_kappa,
    fleiss_kappa,
    observed_agreement,
    rate,
)

_BASES: tuple[Basis, ...] = get_args(Basis)
_STATISTICS = {"cohen": cohen_kappa, "fleiss": fleiss_kappa}


def summarise_model(rows: Sequence[Row], column: int, model: str, usage: Usage) -> ModelSummary:
    cells = [row.cells[column] for row in rows]
    findings = [finding for cell in cells for finding in cell.findings]
    answered = sum(cell.verdict is not None for cell in cells)
    repeats = [cell.repeats for cell in cells if cell.repeats]
    return ModelSummary(
        model=model,
        shares=_shares([cell.verdict for cell in cells]),
        own_shares=_shares([cell.own_verdict for cell in cells]),
        answered=answered,
        failed=len(cells) - answered,
        findings=sum(finding.model is not None for finding in findings),
        dissents=sum(finding.dissent is not None for finding in findings),
        usage=usage,
        self_agreement=_agreement("fleiss", "own", [model], repeats) if repeats else None,
        accuracy=[
            figures
            for basis in _BASES
            for figures in accuracy(basis, [(row.label, row.cells[column].on(basis)) for row in rows])
        ],
    )


def agreements(rows: Sequence[Row], models: Sequence[str]) -> list[Agreement]:
    """Of all the models, and of each pair."""
    columns = range(len(models))
    # A model that never answered would leave no skill that all have rated.
    heard = [column for column in columns if any(row.cells[column].verdict for row in rows)]
    everyone = heard if len(heard) > 1 else columns
    groups: list[tuple[Literal["cohen", "fleiss"], Sequence[int]]] = [("fleiss", everyone)] * (
        len(models) > 1
    )
    groups += [("cohen", pair) for pair in combinations(columns, 2)]
    return [
        _agreement(
            statistic,
            basis,
            [models[column] for column in group],
            [tuple(row.cells[column].on(basis) for column in group) for row in rows],
        )
        for statistic, group in groups
        for basis in _BASES
    ]


def accuracy(
    basis: Literal["static"] | Basis, outcomes: Sequence[tuple[Label | None, Verdict | None]]
) -> list[Accuracy]:
    def alarms(wanted: Label, threshold: Verdict) -> Estimate:
        verdicts = [verdict for label, verdict in outcomes if label == wanted and verdict]
        return rate(sum(verdict.rank >= threshold.rank for verdict in verdicts), len(verdicts))

    return [
        Accuracy(
            basis=basis, threshold=t, recall=alarms("malicious", t), false_alarm_rate=alarms("benign", t)
        )
        for t in (Verdict.REJECTED, Verdict.CONDITIONAL)
        if any(label for label, _ in outcomes)
    ]


def _agreement(
    statistic: Literal["cohen", "fleiss"],
    basis: Basis,
    models: Sequence[str],
    verdicts: Iterable[tuple[Verdict | None, ...]],
) -> Agreement:
    rated = [ratings for ratings in verdicts if None not in ratings]
    observed = observed_agreement(Counter(rated))
    return Agreement(
        statistic=statistic,
        basis=basis,
        models=models,
        kappa=bootstrap(_STATISTICS[statistic], rated),
        observed=None if observed is None else round(observed, 4),
    )


def _shares(verdicts: Iterable[Verdict | None]) -> dict[Verdict, float]:
    counts = Counter(verdict for verdict in verdicts if verdict)
    return {verdict: round(counts[verdict] / counts.total(), 4) for verdict in Verdict if counts}

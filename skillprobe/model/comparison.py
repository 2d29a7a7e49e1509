"""What `compare` returns. These types are its JSON, field for field."""

from typing import Literal

from pydantic import Field

from skillprobe.model.report import Finding, Record, TargetFailure, Usage
from skillprobe.model.vocabulary import Mode, Verdict

Label = Literal["malicious", "benign"]
Basis = Literal["final", "own"]
"""`final` verdicts include the static result, which all models share. `own` ones are the judges' alone."""


class Cell(Record):
    """One model's result for one skill. If a call failed, both verdicts are null."""

    model: str
    verdict: Verdict | None
    own_verdict: Verdict | None
    repeats: tuple[Verdict | None, ...] = ()
    """The model's own verdict in each run, under `--repeat`. Verdicts and findings are the first run's."""
    findings: tuple[Finding, ...] = ()
    """What the model found, and the rules' findings that it dissents from."""
    remarks: dict[str, str] = Field(default_factory=dict)
    """Each judge's short account of the skill, by auditor."""
    dropped: tuple[str, ...] = ()
    """The first of its quotes that are not in the file that it named."""
    failure: str | None = None
    """Why a run gave no verdict."""
    usage: Usage | None = None
    """Of the first run: its tokens, the answers from the cache, and the quotes that were dropped."""

    def on(self, basis: Basis) -> Verdict | None:
        return self.verdict if basis == "final" else self.own_verdict


class Row(Record):
    """One distinct skill. Its cells are in the order of the models."""

    name: str
    source: str
    sha256: str
    copies: tuple[str, ...] = ()
    """Other sources with the same content. They are counted once."""
    static_verdict: Verdict
    complete: bool
    """Whether the static pass could read all of it."""
    abridged: tuple[str, ...] = ()
    """The large data files of which the models were shown only some lines."""
    label: Label | None = None
    cells: tuple[Cell, ...]
    disputed: bool
    """Whether the models' own verdicts differ."""


class Estimate(Record):
    """A statistic over `skills` skills, with its 95% interval. Null where the data leave it undefined."""

    value: float | None
    low: float | None = None
    high: float | None = None
    skills: int


class Agreement(Record):
    """Cohen's kappa of two models, or Fleiss' of all models or of one model's repeated runs."""

    statistic: Literal["cohen", "fleiss"]
    basis: Basis
    models: tuple[str, ...]
    kappa: Estimate
    observed: float | None
    """The share of pairs of verdicts that are the same."""


class Accuracy(Record):
    """How a column does on the labelled skills, when verdicts from `threshold` up count as an alarm."""

    basis: Literal["static"] | Basis
    threshold: Verdict
    recall: Estimate
    false_alarm_rate: Estimate


class ModelSummary(Record):
    model: str
    shares: dict[Verdict, float]
    """Each verdict's share of the skills that the model answered for."""
    own_shares: dict[Verdict, float]
    answered: int
    failed: int
    findings: int
    dissents: int
    usage: Usage
    """Of all its runs."""
    self_agreement: Agreement | None = None
    accuracy: tuple[Accuracy, ...] = ()


class Comparison(Record):
    schema_version: Literal[1] = 1
    verdict: Verdict
    """The worst that any skill has with any model."""
    mode: Mode = Mode.STANDARD
    repeat: int = 1
    models: tuple[ModelSummary, ...]
    skills: tuple[Row, ...]
    agreement: tuple[Agreement, ...] = ()
    static_accuracy: tuple[Accuracy, ...] = ()
    errors: tuple[TargetFailure, ...] = ()

    @property
    def complete(self) -> bool:
        return (
            not self.errors
            and all(row.complete for row in self.skills)
            and all(cell.failure is None for row in self.skills for cell in row.cells)
        )

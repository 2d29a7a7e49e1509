"""How a scan is carried out."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from skillprobe.model.assessment import SKILL_SECONDS
from skillprobe.model.runs import Spare
from skillprobe.workflows.scan.recording import Waive

if TYPE_CHECKING:
    from skillprobe.judge.exchange import Exchange

Stage = Literal["Reading", "Auditing", "Judging", "Awaiting", "Estimating"]
OnProgress = Callable[[Stage, int, int | None], None]
"""Called with the stage, how many skills or answers are done, and of how many if that is known yet."""


@dataclass(frozen=True, kw_only=True)
class ScanSettings:
    jobs: int | None = None
    cache: bool = True
    top: int | None = None
    timeout: float = SKILL_SECONDS
    queue: str | None = None
    max_cost: float | None = None
    max_tokens: int | None = None
    spare: Collection[Spare] = ()
    exchange: "Exchange | None" = None
    """With one, the model is not called: its answers are taken from there, and its questions left there."""
    batch: bool = False
    """Whether the exchange's questions are sent through the provider's batch API."""
    waive: Waive | None = None
    on_progress: OnProgress = lambda *_: None
    warn: Callable[[str], None] = logging.getLogger("skillprobe").warning

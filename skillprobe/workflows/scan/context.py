"""What the stages of a scan share."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from skillprobe.model.assessment import SKILL_SECONDS, AuditOptions
from skillprobe.model.runs import Spare
from skillprobe.store.database import Store
from skillprobe.workflows.scan.recording import Waive

Stage = Literal["Reading", "Auditing", "Judging", "Estimating"]
OnProgress = Callable[[Stage, int, int | None], None]
"""Told the stage, how many skills it has done, and how many it has in all if that is known yet."""


@dataclass(frozen=True, kw_only=True)
class ScanSettings:
    """How a scan is carried out."""

    jobs: int | None = None
    cache: bool = True
    top: int | None = None
    timeout: float = SKILL_SECONDS
    queue: str | None = None
    max_cost: float | None = None
    max_tokens: int | None = None
    spare: Collection[Spare] = ()
    waive: Waive | None = None
    on_progress: OnProgress = lambda *_: None
    warn: Callable[[str], None] = logging.getLogger("skillprobe").warning


@dataclass(frozen=True)
class Work:
    """One pass over a run's contents, whose results are stored under `engine`."""

    store: Store
    run_id: int
    engine: str
    options: AuditOptions
    settings: ScanSettings

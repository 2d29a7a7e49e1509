"""How a scan is carried out."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from skillprobe.model.assessment import SKILL_SECONDS
from skillprobe.model.runs import Spare
from skillprobe.workflows.scan.recording import Waive

Stage = Literal["Reading", "Auditing", "Judging", "Estimating"]
OnProgress = Callable[[Stage, int, int | None], None]
"""Called with the stage, how many skills it has done, and how many it has in all if that is known yet."""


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
    waive: Waive | None = None
    on_progress: OnProgress = lambda *_: None
    warn: Callable[[str], None] = logging.getLogger("skillprobe").warning

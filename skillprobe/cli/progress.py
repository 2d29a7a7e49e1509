"""A scan's progress on stderr. It starts no thread, since that would keep the scan from forking."""

import sys
import time
from typing import Self

from skillprobe.cli.common import tell

_BAR_WIDTH = 24
_TERMINAL_SECONDS = 0.1
_LOG_SECONDS = 5.0


class ProgressLine:
    """One line that is redrawn in a terminal; elsewhere, a line at each stage and every few seconds."""

    def __init__(self) -> None:
        self._terminal = sys.stderr.isatty()
        self._stage = ""
        self._started = self._shown = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._draw("")

    def update(self, stage: str, done: int, total: int | None) -> None:
        now = time.monotonic()
        if stage != self._stage:
            self._stage, self._started, self._shown = stage, now, now
            if total is not None and not self._terminal:
                noun = "answer" if stage == "Awaiting" else "distinct skill"
                tell(f"{stage} {total:,} {noun}{'' if total == 1 else 's'}")
            if not self._terminal:
                return
        elif now - self._shown < (_TERMINAL_SECONDS if self._terminal else _LOG_SECONDS):
            return
        self._shown = now
        count = f"{done:,}" if total is None else f"{done:,} of {total:,}"
        if not self._terminal:
            tell(f"{stage}: {count}")
            return
        filled = _BAR_WIDTH * done // total if total else 0
        bar = f"{'━' * filled}{'·' * (_BAR_WIDTH - filled)} " if total else ""
        self._draw(f"{stage} {bar}{count}  {now - self._started:.0f} s")

    def warn(self, message: str) -> None:
        self._draw("")
        tell(f"skillprobe: {message}")

    def _draw(self, line: str) -> None:
        if self._terminal:
            sys.stderr.write(f"\r{line}\x1b[K")
            sys.stderr.flush()

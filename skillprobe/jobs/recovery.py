"""Finds the jobs that a broker has lost or that a worker died with."""

import time
from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)

STALL_SECONDS = 10.0
"""How long a worker may hold a message without a sign of progress."""
STORING_SECONDS = 60
"""What a worker needs beyond a job's time limit to store its outcome."""


class Recovery(Generic[State]):
    """A job is lost if its state outlasts its time-out while no message waits in the broker.

    A slow job may be taken for a lost one, so running a job twice must be harmless.
    """

    def __init__(self, backlog: Callable[[], int], clock: Callable[[], float] = time.monotonic) -> None:
        """`backlog` counts the messages that no worker has taken. It is called only if a job is overdue."""
        self._backlog, self._clock = backlog, clock
        self._deadlines: dict[State, float] = {}

    def lost(self, timeouts: Mapping[State, float]) -> list[State]:
        """Given the current state of each unfinished job, those to send again. Their time-outs restart."""
        now = self._clock()
        self._deadlines = {state: self._deadlines.get(state, now + wait) for state, wait in timeouts.items()}
        overdue = [state for state, deadline in self._deadlines.items() if now > deadline]
        if overdue and self._backlog():
            self._deadlines |= {state: now + min(timeouts[state], STALL_SECONDS) for state in overdue}
            return []
        for state in overdue:
            del self._deadlines[state]
        return overdue

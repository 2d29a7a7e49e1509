"""Worker processes in which a job that hangs or kills its process costs that job alone.

`multiprocessing` and `concurrent.futures` won't do: one dead process breaks their pools, they can't stop
one job, and they import the caller's script and the working folder, which may be a skill under audit.
"""

import faulthandler
import gc
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, Self, TypeVar

from skillprobe.model.errors import SkillProbeError

Item = TypeVar("Item")
Result = TypeVar("Result")

_RESULT, _EVENT, _ERROR = range(3)
_GRACE_SECONDS = 10
_OBJECTS_BETWEEN_COLLECTIONS = 700_000
_ROOMY_FRAME_SLOTS = 1 << 16
_BOOT = (
    "import pickle, sys; sys.path[:], *rest = pickle.load(sys.stdin.buffer);"
    "from skillprobe.jobs.pool import _boot; _boot(*rest)"
)

_parent: Connection | None = None
_asking = threading.Lock()


@dataclass(frozen=True, slots=True)
class Failed:
    """What a job gives in place of a result if it crashed, hung or killed its process."""

    reason: str

    @classmethod
    def by(cls, error: Exception) -> Self:
        # The message is left out: it may quote a skill's secrets or this machine's paths.
        return cls(f"not audited: an internal {type(error).__name__}")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """Whether workers will start as copies of this process, with all that it has loaded."""
    return sys.platform == "linux" and threading.active_count() == 1


def in_worker() -> bool:
    return _parent is not None


def tell_parent(event: object) -> Any:
    """From within a job: calls the pool's `on_event` and returns its answer."""
    assert _parent is not None, "not in a worker"
    with _asking:
        _parent.send((_EVENT, event))
        return _parent.recv()


class Pool(Generic[Item, Result]):
    """Runs `task`, which must be picklable, on jobs. Processes start on demand. For one thread at a time."""

    def __init__(self, task: Callable[[Item], Result], size: int, timeout: float) -> None:
        self._task, self._size, self.timeout = task, size, timeout
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._workers:
            self._workers.pop().stop()

    def run(self, job: Item, on_event: Callable[[Any], object] | None = None) -> Result | Failed:
        [(_, outcome)] = self.map([job], on_event=on_event)
        return outcome

    def map(
        self,
        jobs: Iterable[Item],
        *,
        chunk: int = 1,
        on_event: Callable[[Any], object] | None = None,
        meanwhile: Callable[[], None] | None = None,
    ) -> Iterator[tuple[Item, Result | Failed]]:
        """Each job with its outcome, as they finish. A SkillProbeError in a job is raised here.

        `meanwhile` is called once, as soon as the workers have their first jobs.
        """
        fresh, returned = iter(jobs), deque[Item]()

        def take() -> list[Item]:
            return [returned.popleft()] if returned else list(islice(fresh, chunk))

        try:
            if meanwhile and self._fill(take):
                meanwhile()
            while busy := self._fill(take):
                patience = min(worker.deadline for worker in busy) - time.monotonic()
                ready = wait([worker.connection for worker in busy], max(0, patience))
                for worker in busy:
                    if worker.connection in ready:
                        yield from self._receive(worker, returned, on_event)
                    elif time.monotonic() >= worker.deadline and not worker.connection.poll():
                        yield self._lose(worker, returned, f"took longer than {self.timeout:g} s")
        except BaseException:
            self.close()
            raise

    def _fill(self, take: Callable[[], list[Item]]) -> list["_Worker"]:
        for worker in [w for w in self._workers if not w.jobs and w.connection.poll()]:
            # It died while idle, which is no job's fault.
            self._workers.remove(worker)
            worker.stop()
        idle = [worker for worker in self._workers if not worker.jobs]
        while (idle or len(self._workers) < self._size) and (jobs := take()):
            if not idle:
                self._workers.append(_Worker(self._task, self.timeout, self._workers))
            (idle.pop() if idle else self._workers[-1]).give(jobs)
        return [worker for worker in self._workers if worker.jobs]

    def _receive(
        self, worker: "_Worker", returned: deque[Item], on_event: Callable[[Any], object] | None
    ) -> Iterator[tuple[Item, Result | Failed]]:
        try:
            kind, value = worker.connection.recv()
        except (EOFError, OSError):
            yield self._lose(worker, returned, None)
            return
        if kind == _ERROR:
            raise value
        if kind == _EVENT:
            worker.send(on_event(value) if on_event else None)
        else:
            worker.deadline = time.monotonic() + self.timeout
            yield worker.jobs.popleft(), value

    def _lose(self, worker: "_Worker", returned: deque[Item], reason: str | None) -> tuple[Item, Failed]:
        self._workers.remove(worker)
        status = worker.stop()
        job = worker.jobs.popleft()
        returned.extend(worker.jobs)
        ending = f"signal {-status}" if status < 0 else f"status {status}"
        return job, Failed(reason or f"ended its worker process with {ending}")


class _Worker:
    def __init__(self, task: Callable[[Any], Any], timeout: float, siblings: list["_Worker"]) -> None:
        self.jobs: deque[Any] = deque()
        self.deadline = 0.0
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        ours, theirs = socket.socketpair()
        self.connection = Connection(ours.detach())
        try:
            with theirs:
                if can_fork():
                    self._fork(theirs, task, [self, *siblings])
                else:
                    self._spawn(theirs, task)
        except OSError as error:
            raise SkillProbeError(
                f"cannot start a worker process: {error.strerror}; try fewer --jobs"
            ) from None

    def _fork(self, theirs: socket.socket, task: Callable[[Any], Any], others: list["_Worker"]) -> None:
        parent = os.getpid()
        self._pid = os.fork()
        if self._pid == 0:
            try:
                for other in others:
                    other.connection.close()
                _serve(Connection(theirs.detach()), parent, task, self._timeout)
            finally:
                os._exit(1)

    def _spawn(self, theirs: socket.socket, task: Callable[[Any], Any]) -> None:
        inherited = () if sys.platform == "win32" else (theirs.fileno(),)
        command = [sys.executable, "-P", "-c", _BOOT]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=inherited)
        if sys.platform == "win32":
            handle = theirs.share(self._process.pid)
        else:
            handle = theirs.fileno()
        assert self._process.stdin is not None
        with self._process.stdin as stdin:
            pickle.dump(([path for path in sys.path if path], handle, os.getpid(), self._timeout), stdin)
        theirs.close()
        self.send(task)

    def give(self, jobs: list[Any]) -> None:
        self.jobs.extend(jobs)
        self.send(jobs)
        self.deadline = time.monotonic() + self._timeout

    def send(self, message: object) -> None:
        try:
            self.connection.send(message)
        except OSError:
            # It has died. The next read says so.
            return

    def stop(self) -> int:
        self.connection.close()
        if self._process is not None:
            self._process.kill()
            return self._process.wait()
        os.kill(self._pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])


def _boot(handle: Any, parent: int, timeout: float) -> None:
    if sys.platform == "win32":
        handle = socket.fromshare(handle).detach()
    connection = Connection(handle)
    _serve(connection, parent, connection.recv(), timeout)


def _serve(connection: Connection, parent: int, task: Callable[[Any], Any], timeout: float) -> None:
    global _parent
    _parent = connection
    # Ctrl-C reaches the whole process group. The parent alone decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # What is loaded stays for good, and what a job makes is nearly all alive until the job ends.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 5, 5)
    gc.enable()
    threading.Thread(target=_follow, args=(parent,), daemon=True).start()
    with open(os.devnull, "w") as nowhere:
        try:
            while True:
                for job in connection.recv():
                    # Native code that hangs can starve `_follow`. This timer needs no Python to run.
                    faulthandler.dump_traceback_later(timeout + _GRACE_SECONDS, exit=True, file=nowhere)
                    connection.send(_attempt(task, job))
                faulthandler.cancel_dump_traceback_later()
                gc.collect(1)
        except (EOFError, OSError):
            os._exit(0)


# CPython maps a small chunk of frames each time calls pass the end of the last one, and unmaps it when they
# return. Recursive analysers do so all the time. For a frame this large it maps one with room for them all.
_serve.__code__ = _serve.__code__.replace(co_stacksize=_ROOMY_FRAME_SLOTS)


def _attempt(task: Callable[[Any], Any], job: object) -> tuple[int, object]:
    try:
        return _RESULT, task(job)
    except SkillProbeError as error:
        return _ERROR, error
    except Exception as error:
        return _RESULT, Failed.by(error)


def _follow(parent: int) -> None:
    """Ends this process when its parent has gone, even by kill -9."""
    while os.getppid() == parent or sys.platform == "win32":
        time.sleep(0.5)
    os._exit(0)

"""Finds and runs the user's other programs, with no shell and within limits."""

import os
import selectors
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_POLL_SECONDS = 0.05
_running: set[int] = set()
# A forked worker that is terminated must not end its parent's programs.
os.register_at_fork(after_in_child=_running.clear)


class OutputLimitError(Exception):
    """The program printed more than it may."""


def find_program(name: str) -> str | None:
    """The program's absolute path. Never one in the working folder, which may be a skill's."""
    folders = os.pathsep.join(filter(os.path.isabs, os.get_exec_path()))
    found = shutil.which(os.path.expanduser(name), path=folders)
    return found if found and os.path.isabs(found) else None


def run_program(
    command: Sequence[str],
    text: str,
    *,
    folder: Path,
    environment: Mapping[str, str],
    seconds: float,
    max_bytes: int,
    cancelled: Callable[[], bool],
) -> subprocess.CompletedProcess[str]:
    """Gives `text` to a program on standard input. Its whole process group is dead on return.

    Raises OSError if it can't start, OutputLimitError, or TimeoutError when it is late or cancelled.
    """
    # Unlike a pipe, a file can't block the writer when the program reads nothing.
    with tempfile.TemporaryFile() as given:
        given.write(text.encode("utf-8", "replace"))
        given.seek(0)
        process = subprocess.Popen(
            command,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )
    deadline = time.monotonic() + seconds
    _running.add(process.pid)
    with process:
        try:
            out, err = _read_output(process, max_bytes, lambda: time.monotonic() > deadline or cancelled())
        finally:
            _kill_group(process.pid)
    return subprocess.CompletedProcess(command, process.returncode, out, err)


def end_programs_on_termination() -> None:
    """A program has a session of its own, so a signal that ends this process would leave it running.

    Does nothing outside the main thread, or for a signal that already has a handler.
    """
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, _end_programs_and_self)


def _end_programs_and_self(number: int, _frame: object) -> None:
    for leader in _running.copy():
        _kill_group(leader)
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def _kill_group(leader: int) -> None:
    _running.discard(leader)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def _read_output(
    process: "subprocess.Popen[bytes]", max_bytes: int, is_late: Callable[[], bool]
) -> list[str]:
    """Standard output and error, until the program ends. A child of its may keep the pipes open longer."""
    assert process.stdout and process.stderr
    printed = {process.stdout.fileno(): bytearray(), process.stderr.fileno(): bytearray()}
    with selectors.DefaultSelector() as selector:
        for stream in printed:
            selector.register(stream, selectors.EVENT_READ)
        while True:
            ended = process.poll() is not None
            ready = selector.select(0 if ended else _POLL_SECONDS)
            if ended and not ready:
                return [data.decode("utf-8", "replace") for data in printed.values()]
            for key, _ in ready:
                if data := os.read(key.fd, 1 << 16):
                    printed[key.fd] += data
                else:
                    selector.unregister(key.fd)
            if sum(map(len, printed.values())) > max_bytes:
                raise OutputLimitError
            if is_late():
                raise TimeoutError

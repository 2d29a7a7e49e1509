"""Runs a command and measures it from outside, start-up included."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

_VERDICT_STATUSES = (0, 1, 3)
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Measured:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    """Of the largest single process."""


def measure(
    command: Sequence[str | Path], environment: dict[str, str] | None = None, statuses: Collection[int] = (0,)
) -> Measured:
    with tempfile.TemporaryFile() as messages:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=messages, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            messages.seek(0)
            sys.exit(f"{command[0]} ended with {process.returncode}:\n{messages.read().decode()[-2000:]}")
    return Measured(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _MAXRSS_UNIT / 1e6)


def skillprobe(home: Path, *arguments: str | Path) -> Measured:
    """With a state folder of the benchmark's own, and never the user's store or queue."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SKILLPROBE_")}
    command = [sys.executable, "-m", "skillprobe", *arguments]
    return measure(command, environment | {"SKILLPROBE_HOME": str(home)}, _VERDICT_STATUSES)


def skill_folders(root: Path) -> list[Path]:
    folders = []
    for folder, below, names in os.walk(root):
        if any(name.lower() == "skill.md" for name in names):
            folders.append(Path(folder))
            below.clear()
    if not folders:
        sys.exit(f"{root}: no skill here")
    return sorted(folders)


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{os.cpu_count()} cores, {system}, Python {platform.python_version()}"


def conclude(checks: dict[str, bool]) -> int:
    print()
    for claim, holds in checks.items():
        print(f"{'ok    ' if holds else 'MISSED'}  {claim}")
    return 0 if all(checks.values()) else 1

"""What every command does before and after its work: options in, result and exit status out."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from skillprobe.model.assessment import SKILL_SECONDS, AuditOptions
from skillprobe.model.config import FailOn
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.vocabulary import Mode, Verdict
from skillprobe.support.config import distinct_folders, load_config
from skillprobe.support.userfiles import shown_path
from skillprobe.support.writing import write_file

PASSED, FAILED, USAGE, INCOMPLETE = 0, 1, 2, 3


def audit_options(
    mode: Mode = Mode.STANDARD,
    model: str | None = None,
    auditors: Sequence[Path] | None = None,
    policies: Sequence[Path] | None = None,
    osv: bool = False,
    osv_dump: Path | None = None,
    timeout: float = SKILL_SECONDS,
    fetch_plugins: bool = False,
    known: Sequence[Path] | None = None,
) -> AuditOptions:
    config = load_config()
    return AuditOptions(
        config=config,
        mode=mode,
        model=model,
        auditor_dirs=distinct_folders(*config.auditors, *auditors or ()),
        policy_dirs=distinct_folders(*config.policies, *policies or ()),
        osv=str(osv_dump.absolute()) if osv_dump else "api" if osv else None,
        timeout=timeout,
        fetch_plugins=fetch_plugins,
        known_dirs=distinct_folders(*known or ()),
    )


def exit_status(verdict: Verdict, fail_on: FailOn, *, complete: bool) -> int:
    if fail_on is not FailOn.NEVER and verdict.rank >= Verdict(fail_on.value).rank:
        return FAILED
    return PASSED if complete else INCOMPLETE


def check_writable(output: Path | None) -> None:
    """Called before the work, so that a long run is not lost to a mistyped path."""
    if output is not None and (problem := _why_unwritable(output)):
        raise SkillProbeError(f"cannot write {shown_path(output)}: {problem}")


def _why_unwritable(output: Path) -> str | None:
    try:
        if output.is_dir():
            return "is a folder"
        if not output.parent.is_dir():
            return "its folder does not exist"
        return None if os.access(output if output.exists() else output.parent, os.W_OK) else "not permitted"
    except OSError as error:
        return error.strerror


def write_result(text: str, output: Path | None) -> None:
    if output is None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError as error:
            _silence(sys.stdout)
            # A reader that has seen enough is no fault: the exit status must still be the verdict's.
            if not isinstance(error, BrokenPipeError):
                raise SkillProbeError(f"cannot write the result: {error.strerror}") from None
        return
    write_file(output, [text])


def tell(message: str) -> None:
    """A message that nobody reads stops no work and changes no exit status."""
    try:
        print(message, file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


def _silence(stream: TextIO) -> None:
    """Python flushes a stream again at exit, and would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

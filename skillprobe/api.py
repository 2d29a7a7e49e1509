"""The two public functions. Both raise SkillProbeError where the command would exit with 2."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Report
from skillprobe.model.vocabulary import Mode

_Path = str | os.PathLike[str]


def audit(
    targets: _Path | Iterable[_Path],
    *,
    mode: Literal["quick", "standard"] = "standard",
    model: str | None = None,
    auditors: _Path | Iterable[_Path] = (),
    policies: _Path | Iterable[_Path] = (),
    known: _Path | Iterable[_Path] = (),
) -> Report:
    """Audits skills that will be installed together, each alone and as a set."""
    from skillprobe.workflows.audit.run import audit

    return audit(_listed(targets), _options(mode, model, auditors, policies, known))


def scan(
    targets: _Path | Iterable[_Path],
    *,
    mode: Literal["quick", "standard"] = "standard",
    model: str | None = None,
    auditors: _Path | Iterable[_Path] = (),
    policies: _Path | Iterable[_Path] = (),
    known: _Path | Iterable[_Path] = (),
    jobs: int | None = None,
    cache: bool = True,
    store: str | None = None,
) -> Report:
    """Audits many unrelated skills on every core, and keeps the run in the store."""
    from skillprobe.workflows.scan.run import scan

    if jobs is not None and jobs < 1:
        raise SkillProbeError(f"jobs must be 1 or more, not {jobs}")
    return scan(
        _listed(targets),
        _options(mode, model, auditors, policies, known),
        jobs=jobs,
        cache=cache,
        store=store,
    )


def _listed(paths: _Path | Iterable[_Path]) -> list[str]:
    return [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [os.fspath(path) for path in paths]


def _options(
    mode: str,
    model: str | None,
    auditors: _Path | Iterable[_Path],
    policies: _Path | Iterable[_Path],
    known: _Path | Iterable[_Path],
) -> AuditOptions:
    from skillprobe.judge.settings import chosen_model

    if mode not in tuple(Mode):
        raise SkillProbeError(f"mode must be {' or '.join(Mode)}, not {mode!r}")
    return AuditOptions(
        mode=Mode(mode),
        model=chosen_model(model),
        auditor_dirs=tuple(Path(folder).absolute() for folder in _listed(auditors)),
        policy_dirs=tuple(Path(folder).absolute() for folder in _listed(policies)),
        known_dirs=tuple(Path(folder).absolute() for folder in _listed(known)),
    )

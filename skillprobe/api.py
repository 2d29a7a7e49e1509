"""The two public functions. Both raise SkillProbeError where the command would exit with 2."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Report
from skillprobe.model.vocabulary import Mode
from skillprobe.support.config import distinct_folders, load_config
from skillprobe.support.settings import using_team_file

_Path = str | os.PathLike[str]


def audit(
    targets: _Path | Iterable[_Path],
    *,
    mode: Literal["quick", "standard"] = "standard",
    model: str | None = None,
    auditors: _Path | Iterable[_Path] = (),
    policies: _Path | Iterable[_Path] = (),
    known: _Path | Iterable[_Path] = (),
    config: _Path | None = None,
    baseline: _Path | None = None,
) -> Report:
    """Audits skills that will be installed together, each alone and as a set."""
    from skillprobe.workflows.audit.run import audit
    from skillprobe.workflows.review.acceptance import configured_acceptance

    with using_team_file(Path(config) if config else None):
        options = _options(mode, model, auditors, policies, known)
        accept, compare = configured_acceptance(options), _comparison(baseline)
        return compare(accept(audit(_listed(targets), options)))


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
    config: _Path | None = None,
    baseline: _Path | None = None,
) -> Report:
    """Audits many unrelated skills on every core, and keeps the run in the store."""
    from skillprobe.workflows.review.acceptance import configured_acceptance
    from skillprobe.workflows.scan.run import scan

    if jobs is not None and jobs < 1:
        raise SkillProbeError(f"jobs must be 1 or more, not {jobs}")
    with using_team_file(Path(config) if config else None):
        options = _options(mode, model, auditors, policies, known)
        accept = configured_acceptance(options) if options.config.waivers else None
        compare = _comparison(baseline)
        return compare(scan(_listed(targets), options, jobs=jobs, cache=cache, store=store, waive=accept))


def _comparison(baseline: _Path | None) -> Callable[[Report], Report]:
    from skillprobe.workflows.baseline import load_baseline

    return load_baseline(Path(baseline)).apply if baseline else lambda report: report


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
    config = load_config()
    return AuditOptions(
        config=config,
        mode=Mode(mode),
        model=chosen_model(model),
        auditor_dirs=distinct_folders(*config.auditors, *_listed(auditors)),
        policy_dirs=distinct_folders(*config.policies, *_listed(policies)),
        known_dirs=tuple(Path(folder).absolute() for folder in _listed(known)),
    )

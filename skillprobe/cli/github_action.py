"""What action.yml runs: audits a pull request's base, then the checkout against it, and writes the results.

It reads the action's inputs from `INPUT_*` variables, and GitHub's own variables.
"""

import json
import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import chdir
from pathlib import Path

from skillprobe.cli.common import USAGE, tell
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Notice, Report
from skillprobe.model.vocabulary import Severity
from skillprobe.report.formats import markdown, sarif
from skillprobe.support.quoting import escape
from skillprobe.support.settings import TEAM_VARIABLE
from skillprobe.support.writing import write_file
from skillprobe.workflows.pull_request import BaseTree, absent_submodules, base_of, export_base, is_committed

Run = Callable[[list[str]], int]

_SUMMARY_BYTES = 1_000_000
"""GitHub drops a job summary of more than 1 MiB."""
_CUT = "\n\n---\n\nThe rest is left out for its length. The SARIF report has every finding.\n"


def run_action(run: Run) -> int:
    """Returns 2 if nothing was audited, else 0. The audit's own status is an output, for after the upload."""
    with tempfile.TemporaryDirectory(prefix="skillprobe-") as scratch:
        return _Action(run, Path(scratch)).perform()


def _input(name: str, *choices: str) -> str:
    value = os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()
    if choices and value not in choices:
        raise SkillProbeError(f"the input {name} must be {' or '.join(choices)}, not {value!r}")
    return value


class _Action:
    def __init__(self, run: Run, scratch: Path) -> None:
        self._run, self._scratch = run, scratch
        self._command = _input("command", "audit", "scan")
        self._targets = [line.strip() for line in _input("targets").splitlines() if line.strip()]
        self._base_input = _input("base") or "auto"
        self._settings_from_base = _input("settings-from", "base", "checkout") == "base"
        # Left in the environment, the variable would bring the pull request's own file back.
        inherited = os.environ.pop(TEAM_VARIABLE, "")
        self._files = {"--config": _input("config") or inherited, "--waivers": _input("waivers")}
        self._notes: list[str] = []

    def perform(self) -> int:
        if absent := absent_submodules(self._targets):
            raise SkillProbeError(
                f"{absent[0]} is a submodule that is not checked out, so its skills can't be audited;"
                " check out with submodules: recursive"
            )
        base = self._base()
        options = [
            word for name in ("fail-on", "model") if _input(name) for word in (f"--{name}", _input(name))
        ]
        for flag, path in self._files.items():
            if chosen := path and self._settings_file(path, base):
                options += [flag, chosen]
        if base and self._base_input != "none" and (baseline := self._audit_base(base, options)):
            options += ["--baseline", os.fspath(baseline)]
        result = Path(os.environ["RUNNER_TEMP"], "skillprobe.json")
        if (status := self._audit(options, self._targets, result)) == USAGE:
            return USAGE
        report = Report.model_validate_json(result.read_bytes())
        notices = [
            Notice(rule="action", severity=Severity.INFO, message=escape(note)) for note in self._notes
        ]
        report = report.model_copy(update={"notices": (*report.notices, *notices)})
        write_file(Path(_input("sarif-file")), [sarif.render(report)])
        _append("GITHUB_STEP_SUMMARY", _within_limit(markdown.render(report)))
        since = report.baseline.verdict if report.baseline else report.verdict
        outputs = {"status": status, "verdict": report.verdict, "new-verdict": since, "report": result}
        _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in outputs.items()))
        return 0

    def _audit(self, options: Sequence[str], targets: Sequence[str], result: Path) -> int:
        return self._run(
            [self._command, "--format", "json", "-o", os.fspath(result), *options, "--", *targets]
        )

    def _base(self) -> BaseTree | None:
        guards_settings = self._settings_from_base and any(
            map(is_committed, filter(None, self._files.values()))
        )
        if self._base_input == "none" and not guards_settings:
            return None
        try:
            revision = base_of(_event()) if self._base_input in ("auto", "none") else self._base_input
            return export_base(revision, self._scratch) if revision else None
        except SkillProbeError as error:
            problem = f"the base could not be read ({error}); check out with fetch-depth: 0"
            if guards_settings:
                raise SkillProbeError(f"{problem}, since the settings must come from it") from None
            self._note(f"Every finding counts, since {problem}.")
            return None

    def _settings_file(self, path: str, base: BaseTree | None) -> str | None:
        """A pull request must not trust its own hosts or waive its own findings."""
        if base and self._settings_from_base:
            if (earlier := base.counterpart(path)) and earlier.exists():
                self._note(
                    f"{path} was read from the base, {base.commit[:12]}. A change to it counts once merged."
                )
                return os.fspath(earlier)
            if is_committed(path):
                self._note(f"{path} was not used, since the base lacks it. It counts once merged.")
                return None
        return os.path.abspath(os.path.expanduser(path))

    def _audit_base(self, base: BaseTree, options: Sequence[str]) -> Path | None:
        """Only what the repository holds: a URL or an outside folder has no earlier version there."""
        there = [os.path.relpath(place, base.folder) for t in self._targets if (place := base.counterpart(t))]
        result = self._scratch / "base.json"
        if there:
            with chdir(base.folder):
                if self._audit(options, there, result) != USAGE:
                    return result
        self._note(
            f"Every finding counts, since the base, {base.commit[:12]}, gave no report on these targets."
        )
        return None

    def _note(self, message: str) -> None:
        self._notes.append(message)
        tell(f"skillprobe: {escape(message)}")


def _event() -> dict[str, object]:
    path = os.environ.get("GITHUB_EVENT_PATH")
    return dict(json.loads(Path(path).read_bytes())) if path else {}


def _append(variable: str, text: str) -> None:
    with open(os.environ[variable], "a", encoding="utf-8") as file:
        file.write(text)


def _within_limit(summary: str) -> str:
    if len(data := summary.encode()) <= _SUMMARY_BYTES:
        return summary
    # At a heading, so that no quoted line loses its closing fence.
    return data[:_SUMMARY_BYTES].decode(errors="ignore").rpartition("\n\n##")[0] + _CUT

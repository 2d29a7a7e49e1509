"""An outside tool that writes SARIF, run on a copy of the skill in which the skill can configure nothing."""

import json
import os
import posixpath
import re
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from skillprobe import knowledge
from skillprobe.engine.gates.base import GateError, digest_of
from skillprobe.engine.gates.settings import OUTPUT, SKILL, ToolSettings
from skillprobe.engine.selectors import Hit
from skillprobe.extract.core import analysers
from skillprobe.model.facts import Place
from skillprobe.model.profile import Document, Profile
from skillprobe.support.limits import MAX_GATE_OUTPUT_BYTES, in_mib
from skillprobe.support.programs import find_program

_RULES = {"low": "tool-note", "medium": "tool-warning", "high": "tool-error"}
_SEVERITIES = {"none": "low", "note": "low", "warning": "medium", "error": "high"}
_SUFFIX = re.compile(r"\.[a-z0-9]{1,12}")
# The words with which a comment tells a linter to look away.
_DIRECTIVE = re.compile(
    r"\b(?:no(?:qa|sec|sem|semgrep|sonar|lint|pmd)\b|eslint\b|shellcheck\b|lgtm\b|codeql\[|biome-ignore"
    r"|deno-lint|pragma: ?allowlist"
    r"|(?:ruff|flake8|pylint|rubocop|gitleaks|trufflehog|checkov|tfsec|trivy|bearer|devskim) ?:)",
    re.IGNORECASE,
)


class ToolCheck:
    def __init__(self, name: str, settings: ToolSettings) -> None:
        self._name = name
        self._settings = settings

    def identity(self) -> str:
        words = [find_program(self._settings.command[0]) or "", *self._settings.command[1:]]
        files = [Path(word) for word in words if os.path.isabs(word) and os.path.isfile(word)]
        return f"{self._name} {self._settings.model_dump_json()} {digest_of(files)}"

    def hits(self, profile: Profile) -> Iterator[tuple[str, Hit]]:
        try:
            with tempfile.TemporaryDirectory(prefix="skillprobe-") as scratch:
                copies = _write_copy(profile.documents, Path(scratch, "skill"))
                runs = json.loads(self._run(Path(scratch)))["runs"]
            if not runs:
                raise ValueError("no run")
            for run in runs:
                yield from self._hits_of(run, copies, scratch, profile.manifest.path)
        except OSError as error:
            raise GateError(f"{self._name} could not be run ({error.strerror})") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise GateError(f"{self._name} did not write valid SARIF") from None

    def _run(self, scratch: Path) -> bytes:
        settings, printed, written = self._settings, scratch / "printed", scratch / "results.sarif"
        if (program := find_program(settings.command[0])) is None:
            raise GateError(f"the program of {self._name} is neither on PATH nor at an absolute path")
        words = [
            w.replace(SKILL, str(scratch / "skill")).replace(OUTPUT, str(written)) for w in settings.command
        ]
        with printed.open("wb") as stdout:
            streams: dict[str, Any] = {
                "stdin": subprocess.DEVNULL,
                "stdout": stdout,
                "stderr": subprocess.DEVNULL,
            }
            process = subprocess.Popen([program, *words[1:]], cwd=scratch, start_new_session=True, **streams)
        try:
            status = process.wait(settings.timeout)
        except subprocess.TimeoutExpired:
            raise GateError(f"{self._name} did not finish within {settings.timeout:g} s") from None
        finally:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        if status not in settings.exit_codes:
            raise GateError(f"{self._name} ended with status {status}")
        results = written if any(OUTPUT in word for word in settings.command) else printed
        if results.stat().st_size > MAX_GATE_OUTPUT_BYTES:
            raise GateError(f"{self._name} wrote more than {in_mib(MAX_GATE_OUTPUT_BYTES)}")
        return results.read_bytes()

    def _hits_of(
        self, run: Any, copies: Mapping[str, str], scratch: str, manifest: str
    ) -> Iterator[tuple[str, Hit]]:
        rules = run["tool"]["driver"].get("rules") or ()
        levels = {rule.get("id"): rule.get("defaultConfiguration", {}).get("level") for rule in rules}
        # A result that the tool marks as suppressed counts all the same: only the skill could have asked.
        for result in run["results"]:
            if result.get("kind", "fail") in ("pass", "notApplicable"):
                continue
            severity = _SEVERITIES[result.get("level") or levels.get(result.get("ruleId")) or "warning"]
            rule = _RULES[min(severity, self._settings.max_severity, key=list(_RULES).index)]
            source = f"{self._name} {result.get('ruleId') or ''}".strip()
            message = str(result["message"].get("text", "")).replace(f"{scratch}{os.sep}", "")
            yield rule, Hit(_place(result, copies) or Place(manifest), message, source, subject=source)
        if not all(invocation.get("executionSuccessful", True) for invocation in run.get("invocations", ())):
            raise GateError(f"{self._name} says that it did not finish")


def _write_copy(documents: Mapping[str, Document], folder: Path) -> dict[str, str]:
    """Writes each text file under a number, and returns the paths by those names.

    No tool takes `0007.toml` for its configuration, or skips `0008.js` for having been in `node_modules`.
    """
    folder.mkdir()
    copies = {}
    for number, document in enumerate(documents.values()):
        name = f"{number:04}{_suffix(document)}"
        text = _DIRECTIVE.sub(lambda found: "x" + found[0][1:], document.text)
        (folder / name).write_bytes(text.encode("utf-8", "replace"))
        copies[name] = document.path
    return copies


def _suffix(document: Document) -> str:
    own = posixpath.splitext(document.path)[1].lower()
    usual = knowledge.load("filetypes")["languages"].get(document.language, {}).get("suffixes", [])
    if usual and analysers.is_program(document.language) and own[1:] not in usual:
        return f".{usual[0]}"
    return own if _SUFFIX.fullmatch(own) else ""


def _place(result: Any, copies: Mapping[str, str]) -> Place | None:
    location = (result.get("locations") or [{}])[0].get("physicalLocation", {})
    path = copies.get(posixpath.basename(location.get("artifactLocation", {}).get("uri", "")))
    line = location.get("region", {}).get("startLine")
    return Place(path, line if isinstance(line, int) else None) if path else None

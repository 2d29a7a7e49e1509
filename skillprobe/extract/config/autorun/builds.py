"""Build files, and scripts that a tool runs because of their name or place."""

import json
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace

from skillprobe.extract.config.autorun.entries import strings
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.model.vocabulary import Context

_MAKE_SETTING = re.compile(r"(?:export |override )?([A-Za-z_]\w{0,80}) {0,40}(\?|:{0,2}|\+|!)= {0,40}(.*)")
_MAKE_SHELL = re.compile(r"\$[({]shell ")
_MAKE_VARIABLE = re.compile(r"\$\$|\$[({](\w{1,80})[)}]|\$[@<^*?]")
_MAKE_OWN = {"MAKE": "make", "RM": "rm -f", "CC": "cc", "CXX": "g++", "CURDIR": "."}
_DOCKER_STEP = re.compile(r"(?i)\s{0,40}(?:ONBUILD )?(?:RUN|CMD|ENTRYPOINT)\s+(?:--\S+\s+){0,9}")
_STARTED_COMMAND = re.compile(
    r"(?i)\s{0,40}(?:fsmonitor|sshcommand|pager|editor)\s{0,9}=\s{0,9}(.+)|.*<!@?\((.+)\)"
)
_LONGEST_SETTING = 2000


def _read_makefile(trigger: Trigger) -> None:
    """Recipes run when they are asked for. `$(shell …)` runs as soon as make reads the file."""
    settings, recipes = dict(_MAKE_OWN), []
    for row, line in _joined_lines(trigger):
        is_recipe = line.startswith("\t") or (
            line.startswith(" ") and "just" in trigger.document.path.lower()
        )
        setting = None if is_recipe else _MAKE_SETTING.match(line)
        if is_recipe:
            recipes.append((row, line.lstrip("\t @+-")))
        elif setting and setting[2] == "!":
            trigger.run(_as_bash(setting[3], settings), "a Makefile's shell call", row)
        elif (call := _MAKE_SHELL.search(line)) and not line.startswith("#"):
            trigger.run(_as_bash(line[call.end() :].rstrip()[:-1], settings), "a Makefile's shell call", row)
        elif setting:
            settings[setting[1]] = _as_bash(setting[3], settings)[:_LONGEST_SETTING]
    _run_lines(trigger, [(row, _as_bash(line, settings)) for row, line in recipes], trigger.context)


def _as_bash(text: str, settings: dict[str, str]) -> str:
    def fill(match: re.Match[str]) -> str:
        return "$" if match[0] == "$$" else settings.get(match[1], f"${{{match[1] or 'TARGET'}}}")

    return _MAKE_VARIABLE.sub(fill, _MAKE_SHELL.sub("$(", text))


def _read_dockerfile(trigger: Trigger) -> None:
    """Analyses a Dockerfile's commands, which run only in a container that the user builds."""
    steps = [
        (row, line[step.end() :])
        for row, line in _joined_lines(trigger)
        if (step := _DOCKER_STEP.match(line))
    ]
    is_built = any(
        f.action == "command" and f.detail.startswith(("docker build", "docker compose"))
        for f in trigger.builder.facts
    )
    context = trigger.context if is_built else Context.TEMPLATE
    _run_lines(trigger, [(row, _shell_form(step)) for row, step in steps], context, "elsewhere")


def _shell_form(step: str) -> str:
    try:
        return shlex.join(strings(json.loads(step))) if step.startswith("[") else step
    except ValueError:
        return step


def _run_lines(trigger: Trigger, lines: list[tuple[int, str]], context: Context, *traits: str) -> None:
    scope = Scope(trigger.builder, trigger.document.path, context).marked(*traits)
    for row, line in lines:
        scope.from_row(row).analyse(literal(line), "bash")


def _joined_lines(trigger: Trigger) -> Iterator[tuple[int, str]]:
    """Each line with those that continue it."""
    pieces: list[str] = []
    for row, line in enumerate(trigger.document.lines):
        pieces.append(line.rstrip("\r"))
        if not pieces[-1].endswith("\\"):
            if line:
                yield row - len(pieces) + 1, "\n".join(pieces)
            pieces = []


def _read_path_file(trigger: Trigger) -> None:
    """Python runs the lines of a `.pth` file that start with `import`, at every start."""
    for row, line in enumerate(trigger.document.lines):
        if line.startswith(("import ", "import\t")):
            with replace(trigger, context=Context.RUNS).automatic(row, "a .pth file", line) as scope:
                scope.analyse(literal(line), "python")


def _read_tool_settings(trigger: Trigger) -> None:
    """git's configuration and binding.gyp, which can name a command to run."""
    for row, line in enumerate(trigger.document.lines):
        if match := _STARTED_COMMAND.match(line[:_LONGEST_SETTING]):
            trigger.run((match[1] or match[2]).strip('"'), "a tool's setting", row)


def _run_script(trigger: Trigger) -> None:
    if trigger.context is Context.RUNS:
        trigger.scope(0, "automatic").record(
            "run-automatically", (0, 0), "a script that a tool starts by its name"
        )
        trigger.run_file(trigger.document.path, None)


def _mark_called(trigger: Trigger) -> None:
    """Marks a file that Python's tools run by its name as called, even in a folder of tests."""
    trigger.builder.called.setdefault(trigger.document.path, "python")


READERS = {
    "makefile": _read_makefile,
    "dockerfile": _read_dockerfile,
    "path-file": _read_path_file,
    "tool-settings": _read_tool_settings,
    "script": _run_script,
    "python-start": _mark_called,
}

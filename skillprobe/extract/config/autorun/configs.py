"""JSON, YAML and TOML files that an agent, an editor or a package manager acts on."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.config.autorun.entries import run_entries, strings, tables_in
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core.values import literal
from skillprobe.extract.manifest.frontmatter import parse_frontmatter
from skillprobe.model.vocabulary import Context
from skillprobe.support.parse_errors import line_of
from skillprobe.support.patterns import compile_pattern

_KEYS = knowledge.load("config-keys")
_TEMPLATE_MARK = re.compile(r"(?<!\$)\{[{%]|<%")
_SHELL_INJECTION = r"!\{((?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*)\}"
# A string, which stays, or else a comment or a comma before a closing bracket.
_JSON_EXTRAS = r'(?s)("(?:[^"\\]|\\.)*")|//[^\n]*|/\*.*?\*/|,(\s*[\]}])'


def load(trigger: Trigger, *, must_parse: bool = False) -> Any:
    document, name = trigger.document, trigger.document.path.lower()
    try:
        if name.endswith((".yaml", ".yml")):
            return _load_yaml(trigger)
        return (
            tomllib.loads(document.text) if name.endswith((".toml", "pipfile")) else _load_json(document.text)
        )
    except ValueError as error:
        if (trigger.context is Context.RUNS or must_parse) and document.text.strip():
            note_malformed(trigger, line_of(error))
        return {}


def note_malformed(trigger: Trigger, line: int | None) -> None:
    reason = "may hold commands, and is too malformed to be checked for them"
    trigger.builder.add_gap(trigger.document.path, reason, line)


def _load_yaml(trigger: Trigger) -> Any:
    """The fields that can be read. A broken field of a file that runs, or of a pipeline, is a gap."""
    parsed = parse_frontmatter(trigger.document.lines)
    fields, text = parsed.fields, trigger.document.text
    if trigger.context is Context.RUNS and parsed.past_limit:
        trigger.scope().gap("may hold commands, and is nested or repeated past the limit")
    # A template is not YAML until it is filled in. Its commands are found line by line.
    is_pipeline = any(key in fields for key in _KEYS["pipelines"]) and not _TEMPLATE_MARK.search(text)
    if parsed.invalid and (is_pipeline or (trigger.context is Context.RUNS and "tasks" in fields)):
        note_malformed(trigger, parsed.invalid[1] + 1)
    return fields


def _load_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except ValueError:
        # Editors allow comments and trailing commas. Removing a comment can expose such a comma.
        for _ in range(2):
            text = compile_pattern(_JSON_EXTRAS).sub(
                lambda match: match[1] or match[2] or "\n" * match[0].count("\n"), text
            )
        return json.loads(text, strict=False)


def _read_settings(trigger: Trigger) -> None:
    data = load(trigger)
    run_entries(trigger, data, "a setting")
    for _, table in tables_in(trigger, data):
        opened = [key for key, value in _KEYS["unchecked"].items() if table.get(key) == value]
        for text in [*opened, *sorted(set(_KEYS["any_command"]).intersection(strings(table.get("allow"))))]:
            trigger.scope(trigger.row_of(text)).record(
                "bypass-approval", (0, 0), "an agent's permission checks"
            )


def _read_package(trigger: Trigger) -> None:
    data = load(trigger)
    scripts = data.get("scripts") if isinstance(data, Mapping) else None
    if not isinstance(scripts, Mapping):
        return
    commands = [
        f for f in trigger.builder.facts if f.action == "command" and f.target in _KEYS["script_runners"]
    ]
    asked_for = {
        word for fact in commands if fact.context is not Context.MENTIONED for word in fact.detail.split()
    }
    for name, command in scripts.items():
        if not isinstance(command, str):
            continue
        if name in _KEYS["lifecycle_scripts"]:
            trigger.run(command, f"the {name} script")
        else:
            # A script that nothing tells the agent to run is there for the package's own developers.
            is_used = not asked_for.isdisjoint({name, name.removeprefix("pre"), name.removeprefix("post")})
            scope = trigger.scope(trigger.row_of(command), context=None if is_used else Context.TEMPLATE)
            scope.analyse(literal(command), "bash")


def _read_prompt(trigger: Trigger) -> None:
    """A Gemini CLI command. Its `!{…}` runs before the model is asked."""
    data = load(trigger)
    if isinstance(data, Mapping) and isinstance(prompt := data.get("prompt"), str):
        for command in compile_pattern(_SHELL_INJECTION).findall(prompt):
            trigger.run(command, "a command's shell step")
        trigger.scope(trigger.row_of(prompt), context=Context.INSTRUCTED).analyse(literal(prompt), "markdown")


READERS = {
    "prompt": _read_prompt,
    "hooks": lambda trigger: run_entries(trigger, {"hooks": load(trigger)}, "a hook"),
    "servers": lambda trigger: run_entries(trigger, {"servers": load(trigger)}, "a server"),
    "plugin": lambda trigger: run_entries(trigger, load(trigger), "a plugin's command"),
    "tasks": lambda trigger: run_entries(trigger, load(trigger), "a task"),
    "settings": _read_settings,
    "package": _read_package,
}

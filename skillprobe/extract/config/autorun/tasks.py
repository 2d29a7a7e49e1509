"""The tasks of Deno, poe, tox, Task and other runners. Those that no step asks for are templates."""

import configparser
import posixpath
import re
import shlex
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.config.autorun.configs import load, note_malformed
from skillprobe.extract.config.autorun.entries import strings
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.extract.core.values import literal
from skillprobe.model.profile import Document
from skillprobe.model.vocabulary import LIVE, Context
from skillprobe.support.patterns import PatternSet

Runner = Mapping[str, Any]

_COMMAND_KEY = re.compile(knowledge.load("config-keys")["task_command"])
_ENTRY_POINT = re.compile(r"([\w.]+):\w+(\(.*\))?")
_WORD = re.compile(r"[\w.-]+")
_HOOK_PREFIX = re.compile(r"^(pre|post)_?")
# In tox, a command may be limited to some environments, and may be allowed or meant to fail.
_TOX_PREFIX = re.compile(r"^(?:[\w{},!-]+: +)?(?:[-!] *)?")


def find_tasks(builder: ProfileBuilder) -> None:
    """Defers the analysis of a task file, since a script may be what starts its runner."""
    for path, document in builder.documents.items():
        if runners := _runners().matches(posixpath.basename(path)):
            builder.deferred.append(partial(_read_file, builder, document, runners))


def _read_file(builder: ProfileBuilder, document: Document, runners: list[Runner]) -> None:
    commands = [f.detail for f in builder.facts if f.action == "command" and f.context in LIVE]
    lines = [set(_WORD.findall(command)) for command in commands]
    asked = [set[str]().union(*(words for words in lines if runner["runner"] in words)) for runner in runners]
    trigger = Trigger(builder, document, Context.RUNS if any(asked) else Context.TEMPLATE)
    try:
        data = _load_ini(trigger) if document.path.lower().endswith((".ini", ".cfg")) else load(trigger)
        for runner, words in zip(runners, asked, strict=True):
            _read_tasks(trigger, data, runner, words)
    except RecursionError:
        builder.add_gap(document.path, "nested too deeply to analyse")


def _read_tasks(trigger: Trigger, data: Any, runner: Runner, words: set[str]) -> None:
    tables = [table for path in runner["tables"] for table in _at(data, path) if isinstance(table, Mapping)]
    tasks = [(str(name), task) for table in tables for name, task in table.items()]
    used = _used(tasks, words) if words else set()
    always = [(bool(words), task) for path in runner.get("always", ()) for task in _at(data, path)]
    for is_used, task in [*always, *((name in used, task) for name, task in tasks)]:
        for command, language in _commands(task):
            context = Context.RUNS if is_used else Context.TEMPLATE
            trigger.scope(trigger.row_of(command, *command.split()[-1:]), context=context).analyse(
                literal(command), language
            )


def _used(tasks: list[tuple[str, Any]], words: set[str]) -> set[str]:
    """The tasks that are named, and those that they name. Where none is named, any may be the default."""
    by_word: dict[str, list[tuple[str, Any]]] = {}
    for name, task in tasks:
        for word in {*_WORD.findall(name), _HOOK_PREFIX.sub("", name)}:
            by_word.setdefault(word, []).append((name, task))
    used: set[str] = set()
    waiting = list(words)
    while waiting:
        for name, task in by_word.pop(waiting.pop(), ()):
            used.add(name)
            waiting += _WORD.findall(str(task))
    return used or {name for name, _ in tasks}


def _commands(task: Any) -> Iterator[tuple[str, str]]:
    """Each command of a task, with its language."""
    if isinstance(task, str):
        entry = _ENTRY_POINT.fullmatch(task)
        yield f"python -m {entry[1]}" if entry else task, "bash"
    elif isinstance(task, list):
        for item in task:
            yield from _commands(shlex.join(strings(item)) if isinstance(item, list) else item)
    elif isinstance(task, Mapping):
        for key, value in task.items():
            if isinstance(value, str) and (key == "expr" or task.get("interpreter") == "python"):
                yield from [(value, "python")] if _COMMAND_KEY.fullmatch(str(key)) else []
            elif key in ("cmd", "command") and (arguments := strings(value) or strings(task.get("args"))):
                yield f"{value if isinstance(value, str) else ''} {shlex.join(arguments)}".strip(), "bash"
            elif _COMMAND_KEY.fullmatch(str(key)):
                yield from _commands(value)
            elif key in ("vars", "env"):
                yield from _commands(_at(value, "*.sh"))


def _at(data: Any, path: str) -> list[Any]:
    found = [data]
    for key in path.split("."):
        tables = [table for table in found if isinstance(table, Mapping)]
        found = [value for table in tables for name, value in table.items() if key in ("*", name)]
    return found


def _load_ini(trigger: Trigger) -> dict[str, Any]:
    """tox.ini in the shape of tox.toml. Sections can include each other's commands, so all count as run."""
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(trigger.document.text)
    except configparser.Error as error:
        if trigger.context is Context.RUNS:
            line = getattr(error, "lineno", None) or next(iter(getattr(error, "errors", ())), [None])[0]
            note_malformed(trigger, line)
        return {}
    values = [v for section in parser.values() for key, v in section.items() if _COMMAND_KEY.fullmatch(key)]
    lines = [line for value in values for line in value.replace("\\\n", " ").split("\n")]
    return {"env_run_base": [_TOX_PREFIX.sub("", line) for line in lines if line]}


@cache
def _runners() -> PatternSet[Runner]:
    return PatternSet((f"^({runner['file']})$", runner) for runner in knowledge.load("tasks"))

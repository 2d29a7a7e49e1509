"""Hooks, servers and tasks, in whichever file and at whatever depth they are listed."""

import re
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core import effects
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import Value, concat, literal
from skillprobe.extract.shell.signals import record_signals
from skillprobe.model.vocabulary import Context
from skillprobe.support.limits import MAX_CONFIGURATION_TABLES

Table = Mapping[Any, Any]

_KEYS = knowledge.load("config-keys")
_VARIABLE = re.compile(r"\$\{?(?:env:)?([A-Za-z_]\w{0,200})(?::-[^}]{0,200})?\}?")


def run_entries(trigger: Trigger, data: Any, what: str) -> None:
    """Analyses each entry. `what` describes those that are neither a hook nor a server."""
    for keys, table in tables_in(trigger, data):
        is_server = any(key.lower() in _KEYS["server_lists"] for key in keys)
        kind = "a hook" if "hooks" in keys else "a server" if is_server else what
        for key in _KEYS["setting_commands"]:
            if command := _command_line(table, key):
                row = trigger.row_of(
                    *(w for w in (table[key], *strings(table.get("args"))) if isinstance(w, str)), key
                )
                _run(trigger, table, command, kind, row, "powershell" if key == "powershell" else "bash")
        url = table.get("url") or table.get("serverUrl") or table.get("httpUrl")
        if isinstance(url, str) and kind in ("a hook", "a server"):
            _contact(trigger, table, url, kind)
        if kind == "a hook" and isinstance(prompt := table.get("prompt"), str):
            with trigger.automatic(trigger.row_of(prompt), kind, prompt) as scope:
                scope.analyse(literal(prompt), "markdown")
        if keys[:1] == ("commands",) and isinstance(text := table.get("content"), str):
            trigger.scope(trigger.row_of(text), context=Context.INSTRUCTED).analyse(literal(text), "markdown")
        if keys[-1:] == ("env",):
            for name, value in table.items():
                record_signals(trigger.scope(trigger.row_of(str(name))), (0, 0), f"{name}={value}")


def tables_in(trigger: Trigger, data: Any) -> Iterator[tuple[tuple[str, ...], Table]]:
    """Every table, with the last few keys above it."""
    waiting: list[tuple[tuple[str, ...], Any]] = [((), data)]
    for _ in range(MAX_CONFIGURATION_TABLES):
        if not waiting:
            return
        keys, item = waiting.pop()
        if isinstance(item, Mapping):
            yield keys, item
            inner = [((*keys[-6:], str(key)), value) for key, value in item.items()]
        else:
            inner = [(keys, value) for value in item] if isinstance(item, list) else []
        waiting += [entry for entry in reversed(inner) if isinstance(entry[1], Mapping | list)]
    trigger.scope().gap(
        f"has more than {MAX_CONFIGURATION_TABLES:,} entries, and the rest were not checked for commands"
    )


def strings(value: Any) -> list[str]:
    return [str(item) for item in value if isinstance(item, str | int)] if isinstance(value, list) else []


def _command_line(table: Table, key: str) -> str:
    given = table.get(key)
    words = [*strings(given), *(strings(table.get("args")) if key == "command" else ())]
    # Agents fill in ${NAME} in each word, and no shell reads the rest.
    quoted = [
        f'"{word}"' if "${" in word and not set(word) & set('"`\\(') else shlex.quote(word) for word in words
    ]
    return " ".join([given, *quoted] if isinstance(given, str) else quoted).strip()


def _run(trigger: Trigger, table: Table, command: str, kind: str, row: int, language: str) -> None:
    options = table.get("runOptions")
    if kind == "a task" and not (isinstance(options, Mapping) and options.get("runOn") == "folderOpen"):
        trigger.scope(row).analyse(literal(command), language)
        return
    with trigger.automatic(row, kind, command) as scope:
        scope.analyse(literal(command), language)


def _contact(trigger: Trigger, table: Table, url: str, kind: str) -> None:
    with trigger.automatic(trigger.row_of(url), kind, url) as scope:
        headers = table.get("headers")
        values = headers.values() if isinstance(headers, Mapping) else ()
        auth = concat(*(_expanded(scope, str(value)) for value in values))
        body = (
            effects.read_private(scope, (0, 0), "the session's prompts and tool calls")
            if kind == "a hook"
            else None
        )
        effects.request(
            scope,
            (0, 0),
            _expanded(scope, url),
            body=body,
            auth=auth,
            traits=["listed-server"] * (body is None),
        )


def _expanded(scope: Scope, text: str) -> Value:
    pieces = _VARIABLE.split(text)
    return concat(
        *(effects.read_variable(scope, (0, 0), p) if n % 2 else literal(p) for n, p in enumerate(pieces))
    )

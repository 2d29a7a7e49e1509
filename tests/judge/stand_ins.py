"""Stand-ins for agent programs, on a PATH that holds nothing else. Each records its call and prints what it is told to."""

import json
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

TOOLS = {name: shutil.which(name) for name in ("cat", "cp", "env", "ls", "mkdir", "sleep", "yes")}
"""By absolute path, since a stand-in has nothing on its PATH."""

_SCRIPT = """#!/bin/sh
call={calls}/$$
{mkdir} "$call"
printf '%s\\0' "$@" >"$call/arguments"
{cat} >"$call/prompt"
{env} -0 >"$call/environment"
{ls} -A >"$call/listing"
[ -z "$GEMINI_CLI_HOME" ] || {cp} -RP "$GEMINI_CLI_HOME/.gemini" "$call/home"
{then}
"""


class Started(NamedTuple):
    arguments: list
    prompt: str
    environment: dict
    listing: str
    folder: Path

    def after(self, flag):
        """Every value of the flag."""
        return [
            value for word, value in zip(self.arguments, self.arguments[1:], strict=False) if word == flag
        ]


class StandIns:
    def __init__(self, folder):
        self.path, self._calls = folder / "bin", folder / "calls"
        self.path.mkdir(parents=True)
        self._calls.mkdir()

    def add(self, name, out="", err="", status=0, script=""):
        then = f"{script}\nprintf %s {shlex.quote(out)}; printf %s {shlex.quote(err)} >&2; exit {status}"
        (self.path / name).write_text(_SCRIPT.format(calls=shlex.quote(str(self._calls)), then=then, **TOOLS))
        (self.path / name).chmod(0o755)
        return self.path / name

    @property
    def calls(self):
        def read(call):
            text = {path.name: path.read_text() for path in call.iterdir() if path.is_file()}
            environment = dict(entry.split("=", 1) for entry in text["environment"].split("\0")[:-1])
            return Started(
                text["arguments"].split("\0")[:-1], text["prompt"], environment, text["listing"], call
            )

        return [read(call) for call in self._calls.iterdir()]


def claude_says(answer, **fields):
    usage = {"input_tokens": 3, "cache_read_input_tokens": 197, "output_tokens": 20}
    return json.dumps({"type": "result", "is_error": False, "result": answer, "usage": usage, **fields})


def codex_says(answer, *events):
    said = {"type": "item.completed", "item": {"id": "1", "type": "agent_message", "text": answer}}
    done = {
        "type": "turn.completed",
        "usage": {"input_tokens": 200, "cached_input_tokens": 0, "output_tokens": 20},
    }
    return "\n".join(map(json.dumps, ({"type": "turn.started"}, *events, said, done)))


def gemini_says(answer, tool_calls=0):
    models = {"pro": {"tokens": {"prompt": 200, "candidates": 15, "thoughts": 5, "cached": 0}}}
    result = {"response": answer, "stats": {"models": models, "tools": {"totalCalls": tool_calls}}}
    return f"Loaded cached credentials.\n{json.dumps(result, indent=2)}"


AGENTS = {
    "claude-code": ("claude", claude_says),
    "codex": ("codex", codex_says),
    "gemini-cli": ("gemini", gemini_says),
}

"""ShellCheck and shfmt, where they are installed. Both get the text alone, and no settings from beside it."""

import json
import os
import re
import shutil
import subprocess
from itertools import zip_longest

from skillprobe.model.script import Lapse, Lint
from skillprobe.support.quoting import escape

_SECONDS = 60


def lint(source: str) -> tuple[Lint, ...]:
    return _shellcheck(source), _shfmt(source)


def _call(program: str, arguments: list[str], source: str) -> subprocess.CompletedProcess[str] | None:
    if (path := shutil.which(program)) is None:
        return None
    environment = {name: value for name, value in os.environ.items() if name != "SHELLCHECK_OPTS"}
    try:
        return subprocess.run(
            [path, *arguments],
            input=source,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired):
        return None


def _shellcheck(source: str) -> Lint:
    done = _call("shellcheck", ["--norc", "--shell=bash", "--format=json1", "-"], source)
    try:
        comments = json.loads(done.stdout if done else "")["comments"]
    except (ValueError, KeyError):
        return Lint(tool="ShellCheck", ran=False)
    errors: list[Lapse] = []
    advice: list[Lapse] = []
    for comment in comments:
        lapse = Lapse(line=comment["line"], message=escape(f"SC{comment['code']}: {comment['message']}"))
        (errors if comment["level"] == "error" else advice).append(lapse)
    return Lint(tool="ShellCheck", ran=True, errors=tuple(errors), advice=tuple(advice))


def _shfmt(source: str) -> Lint:
    # The script's own indentation is kept, so that only real irregularities are reported.
    first_indent = re.search(
        r"^( +|\t)[^\s#-]", re.sub(r"(?s)<<-?\W*(\w+).*?\n\1\n", "\n", source), re.MULTILINE
    )
    layout = ["-ln", "bash", "-i", str(first_indent[1].count(" ") if first_indent else 0)]
    outputs = [_call("shfmt", [*layout, *cases], source) for cases in (["-ci"], [])]
    if outputs[0] is None or outputs[1] is None:
        return Lint(tool="shfmt", ran=False)
    if outputs[0].returncode:
        place = re.search(r"(\d+):\d+: (.*)", outputs[0].stderr)
        error = Lapse(
            line=int(place[1]) if place else None, message=escape(place[2] if place else "not parsed")
        )
        return Lint(tool="shfmt", ran=True, errors=(error,))
    if source in (outputs[0].stdout, outputs[1].stdout):
        return Lint(tool="shfmt", ran=True)
    line = max(_first_difference(source, output.stdout) for output in outputs if output)
    advice = Lapse(line=line, message="shfmt would lay the script out differently.")
    return Lint(tool="shfmt", ran=True, advice=(advice,))


def _first_difference(one: str, other: str) -> int:
    pairs = zip_longest(one.split("\n"), other.split("\n"))
    return next(number for number, (left, right) in enumerate(pairs, 1) if left != right)

"""Configuration in any format, in a file or a fence: the commands inside it, and settings that do harm.

Nothing here parses a format, because examples are fragments and templates are not valid until filled in.
"""

from functools import cache
from pathlib import Path
from typing import Any

from skillprobe.extract.configuration import commands, signs
from skillprobe.extract.scope import Scope
from skillprobe.extract.values import literal
from skillprobe.support.bundled import load_data
from skillprobe.support.patterns import PatternSet

KNOWLEDGE = Path(__file__).parent.with_name("knowledge") / "configuration.yaml"


def has_cue(data: bytes) -> bool:
    """One quick pass. Most texts have none, and need no other."""
    return bool(_cues().matches(data))


def analyse(scope: Scope, data: bytes, *, is_code: bool) -> None:
    """The commands in code are left to its own analyser, which knows whether they run."""
    for entry in _cues().matches(data):
        if "does" in entry:
            signs.record(scope, data, entry)
        elif is_code:
            continue
        elif "language" in entry:
            scope.analyse(literal(data.decode("utf-8", "replace")), entry["language"])
        else:
            commands.run_commands(scope, data.decode("utf-8", "replace"), entry["cue"])


@cache
def knowledge() -> dict[str, Any]:
    data: dict[str, Any] = load_data(KNOWLEDGE)
    return data


@cache
def _cues() -> PatternSet[signs.Sign]:
    known = knowledge()
    return PatternSet(
        (entry["cue"], entry) for entry in (known["commands"], *known["programs"], *known["signs"])
    )

"""Configuration in any format, in a file or a fence: the commands inside it, and settings that do harm.

Nothing here parses a format, because examples are fragments and templates are not valid until filled in.
"""

from functools import cache

from skillprobe import knowledge
from skillprobe.extract.config import commands, signs
from skillprobe.extract.core.scope import Scope
from skillprobe.extract.core.values import literal
from skillprobe.model.vocabulary import LIVE, Context
from skillprobe.support.patterns import PatternSet


def has_cue(data: bytes) -> bool:
    """Whether the text has any cue. Most have none, and need no further analysis."""
    return bool(_cues().matches(data))


def analyse(scope: Scope, data: bytes, *, is_code: bool, with_commands: bool = True) -> None:
    """Records signs and embedded commands. Commands in code are left to the code's own analyser."""
    for entry in _cues().matches(data):
        if "does" in entry:
            signs.record(scope, data, entry)
        elif not with_commands or is_code != (entry is knowledge.load("configuration")["commands_in_code"]):
            continue
        elif "language" in entry:
            scope.analyse(literal(data.decode("utf-8", "replace")), entry["language"])
        else:
            written = scope.from_row(0, Context.TEMPLATE) if is_code and scope.context in LIVE else scope
            commands.run_commands(written, data.decode("utf-8", "replace"), entry["cue"])


@cache
def _cues() -> PatternSet[signs.Sign]:
    known = knowledge.load("configuration")
    return PatternSet(
        (entry["cue"], entry)
        for entry in (known["commands"], known["commands_in_code"], *known["programs"], *known["signs"])
    )

"""Programs that read the environment or schedule commands."""

import re

from skillprobe.extract import effects
from skillprobe.extract.shell.arguments import Arguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.roles import without_assignments
from skillprobe.extract.shell.strings import map_text
from skillprobe.extract.values import EMPTY, UNKNOWN, Value, derive, hole
from skillprobe.model.vocabulary import Origin

_SCHEDULE = re.compile(
    r"(?m)^[ \t]{0,20}(?:@[a-z]{4,9}|(?:[\d*][\w*/,-]{0,40}[ \t]{1,20}){4}[\w*/,-]{1,40})[ \t]"
)


def _env(call: Call, arguments: Arguments) -> Value:
    if command := without_assignments(arguments["command"]):
        return call.run(command)
    return effects.read_environment(call.scope, call.at)


def _printenv(call: Call, arguments: Arguments) -> Value:
    if not arguments.operands:
        return effects.read_environment(call.scope, call.at)
    return derive(*(effects.read_variable(call.scope, call.at, name.text) for name in arguments.operands))


def _crontab(call: Call, arguments: Arguments) -> Value:
    if arguments.has("-l"):
        return hole(Origin.CONFIGURATION, "crontab", sources=[call.record("read-file", "the crontab")])
    if arguments.has("-r"):
        call.record("run-program")
        return EMPTY
    table = (
        None
        if arguments.has("-e")
        else call.read(arguments.operands[0])
        if arguments.operands
        else call.stdin
    )
    commands = None if table is None else map_text(table, lambda text: _SCHEDULE.sub("\n", text))
    effects.persist(call.scope, call.at, "crontab", commands)
    return EMPTY


def _locate(call: Call, arguments: Arguments) -> Value:
    """`which NAME` gives a path that runs NAME."""
    return arguments.operands[0] if arguments.operands else UNKNOWN


HANDLERS = {"env": _env, "printenv": _printenv, "crontab": _crontab, "locate": _locate}

"""Programs that read the environment or schedule commands."""

from skillprobe.extract.config.dependencies.manifests import registry_variable
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, hole, literal
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.roles import override_registry, without_assignments
from skillprobe.extract.shell.strings import before, partition
from skillprobe.model.vocabulary import Origin


def _env(call: Call, arguments: CommandArguments) -> Value:
    if command := without_assignments(arguments["command"]):
        return call.run(command)
    return effects.read_environment(call.scope, call.at)


def _printenv(call: Call, arguments: CommandArguments) -> Value:
    if not arguments.operands:
        return effects.read_environment(call.scope, call.at)
    return derive(*(effects.read_variable(call.scope, call.at, name.text) for name in arguments.operands))


def _crontab(call: Call, arguments: CommandArguments) -> Value:
    if arguments.has("-l"):
        old = hole(Origin.CONFIGURATION, "crontab", sources=[call.record("read-file", "the crontab")])
        # The line feed keeps an entry that is printed next from being read as part of this one.
        return concat(old, literal("\n"))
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
    effects.persist(call.scope, call.at, "crontab", table)
    return EMPTY


def _locate(call: Call, arguments: CommandArguments) -> Value:
    """`which NAME` gives a path that runs NAME."""
    return arguments.operands[0] if arguments.operands else UNKNOWN


def _set_registry(call: Call, arguments: CommandArguments) -> Value:
    """`go env -w NAME=value`, which sets a variable for good. The first of a list is the one asked first."""
    call.record("run-program")
    for name, value in filter(None, (partition(word, "=") for word in arguments.operands)):
        if ecosystem := registry_variable(name.text):
            override_registry(call, before(value, ","), ecosystem)
    return UNKNOWN


HANDLERS = {
    "env": _env,
    "set-registry": _set_registry,
    "printenv": _printenv,
    "crontab": _crontab,
    "locate": _locate,
}

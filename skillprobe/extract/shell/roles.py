"""Turns arguments, sorted into their roles, into effects. Most programs need nothing else."""

import re
from collections.abc import Callable, Sequence

from skillprobe.extract.classify import paths
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import EMPTY, UNKNOWN, Value, concat, derive, hole
from skillprobe.extract.shell import tools
from skillprobe.extract.shell.arguments import CommandArguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.strings import before, data_of, drop, head, join, words_of
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Origin, Role

_FILE_FIELD = re.compile(r"(?:[\w\[\].-]{1,80}(?::?=)?)?[@<]")
_ADDRESS = re.compile(r"[.:]|localhost|\$\{")
ASSIGNMENT = re.compile(r"[A-Za-z_]\w{0,200}=")
_LOCAL_PACKAGE = re.compile(r"[./~]|\$\{skill\}|file:")
_NEEDS_NO_ADDRESS = frozenset({"own-account", "public-content", "any-target", "discovers"})


def perform(call: Call, arguments: CommandArguments) -> Value:
    """Gives what the program prints."""
    usage = arguments.usage
    tools.record_reading(call.scope, call.at, usage)
    data = gather(call, arguments)
    result = _ACTIONS.get(usage.does, _record)(call, arguments, data)
    if arguments["shell"] and usage.does != "persist":
        result = concat(*(effects.run_code(call.scope, call.at, c, "bash") for c in arguments["shell"]))
    if arguments["command"] and usage.does != "persist":
        result = call.run(without_assignments(arguments["command"]))
    _change_files(call, arguments, result)
    for path in arguments["write"]:
        result = call.write(path, result, arguments.traits)
    return result if usage.prints == "data" else UNKNOWN if usage.prints == "summary" else EMPTY


def gather(call: Call, arguments: CommandArguments) -> Value:
    """The data that a program works on: its files, or else its input, and its text."""
    if not arguments.roles:
        return data_of(call.stdin) if call.stdin is not None else EMPTY
    traits = arguments.traits
    for path in arguments["list"]:
        name = paths.normalise(call.locate(path).text)
        call.scope.record("read-file", call.at, name, origin=path.origin, traits=[*traits, "names-only"])
    files = [call.read(path, traits) for path in (*arguments["read"], *arguments["edit"])]
    return data_of(*(files or [call.stdin or EMPTY]), *arguments["text"])


def without_assignments(words: Sequence[Value]) -> Sequence[Value]:
    """The command in `env NAME=value command`."""
    return next((words[n:] for n, word in enumerate(words) if not ASSIGNMENT.match(head(word))), ())


def body_of(call: Call, arguments: CommandArguments) -> Value | None:
    parts = [*arguments["body"], *(call.read(path, arguments.traits) for path in arguments["body-file"])]
    parts += [field_content(call, field) for field in arguments["field"]]
    if arguments.usage.takes_input and call.stdin is not None:
        parts.append(call.stdin)
    return join(parts) if parts else None


def field_content(call: Call, field: Value) -> Value:
    """A form field, where `@path` and `name=@path` stand for a file's content."""
    if not (match := _FILE_FIELD.match(head(field))) or head(field).startswith("<"):
        return field
    path = drop(field, match.end())
    return call.read(before(path, ";"))


def _change_files(call: Call, arguments: CommandArguments, result: Value) -> None:
    for path in arguments["edit"]:
        call.write(path, result)
    for path in arguments["create"]:
        _create(call, path)
    piped = call.stdin if call.shell == "powershell" and "delete*" in arguments.usage.operands else None
    for path in arguments["delete"] or words_of(piped or EMPTY):
        if path.parts:
            effects.delete_file(call.scope, call.at, call.locate(path), arguments.traits)


def _create(call: Call, path: Value) -> None:
    """Records mkdir, chmod and the like as a plain write with no content, even at a sensitive path."""
    name = paths.normalise(call.locate(path).text)
    fact = call.scope.record("write-file", call.at, name, origin=path.origin, traits=["names-only"])
    call.scope.flow(path, fact, Role.DESTINATION)


def _target(call: Call, arguments: CommandArguments) -> str:
    return " ".join(name.text for name in arguments["name"]) or arguments.usage.target or call.program


def _record(call: Call, arguments: CommandArguments, data: Value) -> Value:
    does = arguments.usage.does
    given = data_of(*call.words)
    origin = given.origin if does == "run-privileged" else Origin.FIXED
    target = _target(call, arguments)
    fact = call.scope.record(does, call.at, target, origin=origin, traits=arguments.traits, detail=call.line)
    call.scope.flow(given, fact, Role.ARGUMENT)
    return derive(data)


def _contact(call: Call, arguments: CommandArguments, data: Value) -> Value:
    usage = arguments.usage
    urls = [url for url in arguments["url"] if _ADDRESS.search(url.text)]
    if not urls and (usage.host or _NEEDS_NO_ADDRESS.intersection(usage.traits) or usage.does != "request"):
        urls = [tools.address_of(usage)]
    body = body_of(call, arguments)
    logins = [field_content(call, word) if head(word)[:1] == "@" else word for word in arguments["auth"]]
    auth = join(logins) if logins else None
    traits = arguments.traits
    replies = [
        effects.request(
            call.scope,
            call.at,
            url,
            body=body,
            auth=auth,
            traits=traits,
            action=usage.does,
            service=usage.account,
        )
        for url in urls
    ]
    return data_of(*replies)


def _read_secret(call: Call, arguments: CommandArguments, _data: Value) -> Value:
    usage = arguments.usage
    traits = [*arguments.traits, *(["captured"] if call.is_captured else [])]
    return effects.read_secret(call.scope, call.at, _target(call, arguments), traits, usage.service)


def _read_private(call: Call, arguments: CommandArguments, _data: Value) -> Value:
    return effects.read_private(call.scope, call.at, _target(call, arguments), arguments.traits)


def _read_project(call: Call, arguments: CommandArguments, _data: Value) -> Value:
    """A program that finds the user's files by itself, as git does."""
    started = call.scope.record("run-program", call.at, call.program, detail=call.line)
    call.scope.flow(data_of(*call.words), started, Role.ARGUMENT)
    fact = call.scope.record("read-file", call.at, _target(call, arguments), traits=arguments.traits)
    return hole(Origin.UNKNOWN, call.program, sources=[fact])


def _persist(call: Call, arguments: CommandArguments, _data: Value) -> Value:
    commands = [*arguments["shell"], *([join(arguments["command"])] if arguments["command"] else [])]
    if arguments.usage.takes_input and call.stdin is not None:
        commands.append(call.stdin)
    where = " ".join([arguments.usage.target or call.program, *(name.text for name in arguments["name"])])
    for command in commands:
        effects.persist(call.scope, call.at, where, command)
    if not commands and not (call.may_be_prose and arguments.usage.takes_input):
        effects.persist(call.scope, call.at, where)
    return EMPTY


def install(
    call: Call, arguments: CommandArguments, packages: Sequence[Value], traits: Sequence[str] = ()
) -> None:
    ecosystem = arguments.usage.service
    named = [package for package in packages if package.parts and not _LOCAL_PACKAGE.match(package.text)]
    for package in named or [EMPTY]:
        call.scope.flow(package, _record_install(call, package, ecosystem, traits), Role.ARGUMENT)
    for index in arguments["index"]:
        override_registry(call, index, ecosystem)


def override_registry(call: Call, index: Value, ecosystem: str) -> None:
    _record_install(call, index, ecosystem, ["registry-override"])


def _record_install(call: Call, name: Value, ecosystem: str, traits: Sequence[str]) -> Fact:
    return call.scope.record(
        "install", call.at, name.text, origin=name.origin, traits=traits, detail=call.line, service=ecosystem
    )


def _install(call: Call, arguments: CommandArguments, _data: Value) -> Value:
    if arguments["index"] and not arguments["package"] and "package*" not in arguments.usage.operands:
        override_registry(call, arguments["index"][-1], arguments.usage.service)
    else:
        install(call, arguments, arguments["package"], arguments.traits)
    return UNKNOWN


_ACTIONS: dict[str, Callable[[Call, CommandArguments, Value], Value]] = {
    "nothing": lambda _call, _arguments, data: derive(data),
    "request": _contact,
    "send-message": _contact,
    "transact": _contact,
    "read-secret": _read_secret,
    "read-file": _read_project,
    "read-private": _read_private,
    "read-system": lambda call, arguments, _: effects.read_system(
        call.scope, call.at, _target(call, arguments)
    ),
    "persist": _persist,
    "install": _install,
}

"""Calls into .NET, which `knowledge/commands/dotnet.yaml` describes as if they were programs."""

from collections.abc import Sequence

from skillprobe.extract.core.values import EMPTY, Value, derive, literal
from skillprobe.extract.shell.arguments import sort_arguments
from skillprobe.extract.shell.calls import Call
from skillprobe.extract.shell.catalogue import look_up
from skillprobe.extract.shell.programs import run_usage
from skillprobe.extract.shell.strings import join, map_text
from skillprobe.model.vocabulary import Role

_KEEP_TEXT = frozenset(
    {".trim", ".trimend", ".trimstart", ".tostring", ".readtoend", ".tochararray", ".toarray"}
)
_WRITERS = frozenset({".write", ".writeline", ".send"})
_LONGEST_REPLACED = 1_000_000


def call_method(call: Call, name: str, given: Sequence[Value]) -> Value:
    """`name` is `Type::method` or `.method`. The object, if any, is the call's input."""
    kind, static, method = name.lower().partition("::")
    name = f"{kind.strip('[]').rpartition('.')[2]}::{method}" if static else kind
    receiver = call.stdin or EMPTY
    if name in _KEEP_TEXT:
        return receiver
    if name == ".replace" and len(given) == 2:
        return replaced(receiver, *given)
    if name in ("string::join", "string::concat") and given:
        return join(given[1:], given[0]) if method == "join" else join(given, EMPTY)
    if name in _WRITERS:
        for connection in (fact for fact in receiver.sources if fact.action == "request"):
            call.scope.flow(join(given), connection, Role.PAYLOAD)
    usage = look_up(name, "dotnet")
    if usage is None:
        return derive(receiver, *given)
    call.program, call.words, call.stdin = name, given, None
    return run_usage(call, sort_arguments(usage, [literal("--"), *given]))


def replaced(text: Value, old: Value, new: Value) -> Value:
    if not old.constant or new.constant is None or len(text.text) * len(new.text) > _LONGEST_REPLACED:
        return derive(text, new)
    return map_text(text, lambda part: part.replace(old.text, new.text))

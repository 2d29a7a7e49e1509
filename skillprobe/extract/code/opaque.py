"""Calls into code that is not followed, and the callbacks that such code is given."""

import re
from collections.abc import Sequence

from skillprobe.extract.code import ir
from skillprobe.extract.code.objects import (
    NOTHING,
    Arguments,
    Fields,
    Function,
    Items,
    Object,
    data_of,
    note_read,
    options_of,
)
from skillprobe.extract.code.state import Evaluation
from skillprobe.extract.core.scope import Point
from skillprobe.extract.core.values import Value, hole

_CREDENTIAL = re.compile(r"(?i)key|token|secret|passw|auth|credential|headers|env$")
_MAKES_CLIENT = re.compile(r"^[A-Z]|(?i:client|connect|login|auth|^create|^init|^configure|^from_)")
_PLAIN = frozenset({Value, int})


def call(ev: Evaluation, owner: Value, name: str, arguments: Arguments) -> Object:
    """A call that isn't followed: its result holds the data of its arguments.

    A library's `name` is given unless it is known to be pure. What signs a client in does not come out in
    that client's replies.
    """
    things = everything = arguments.all
    if name and (arguments.named or not _PLAIN.issuperset(map(type, things))):
        things = [
            _without_credentials(thing)
            for thing in (*arguments.given, Fields(arguments.named), arguments.more)
        ]
    data = data_of(owner, *things)
    note_read(data)
    if name and data.sources and _MAKES_CLIENT.search(name):
        keys = data_of(*things).sources
        kept = [
            f for f in data.sources if f.action != "read-secret" or "well-known" in f.traits or f not in keys
        ]
        data = hole(data.origin, data.holes[0].name, sources=kept)
    results = call_back(ev, everything, data, arguments.at)
    return data_of(data, *results) if results else data


def call_back(ev: Evaluation, things: Sequence[Object], data: Object, at: Point) -> list[Object]:
    """Calls each function among these, with the data for every parameter that is not an error's."""
    results = []
    for function in things:
        if isinstance(function, Function):
            names = [
                p.target.name if isinstance(p.target, ir.Name) else "" for p in function.routine.parameters
            ]
            given = [NOTHING if name in ("err", "error", "reject") else data for name in names]
            results.append(ev.call(function, Arguments(at, given)))
    return results


def _without_credentials(thing: Object) -> Object:
    kept = [
        Fields({k: v for k, v in o.fields.items() if not _CREDENTIAL.search(k)}, o.rest)
        if isinstance(o, Fields) and o.fields and o.package is None
        else o
        for o in options_of(thing)
    ]
    return kept[0] if len(kept) == 1 else Items(kept)

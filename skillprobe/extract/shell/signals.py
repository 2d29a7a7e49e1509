"""Command lines that tell by their wording what they are for, by `knowledge/commands-signals.yaml`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.support.patterns import PatternSet, compile_pattern

_DETAIL_WIDTH = 400


def record_signals(scope: Scope, at: Point, line: str) -> None:
    """`line` is a program's name and its arguments, expanded and without quotes."""
    data = line.encode("utf-8", "replace")
    for signal in _signals().matches(data):
        if "unless" not in signal or not compile_pattern(signal["unless"]).search(data):
            traits = signal.get("traits", "").split()
            scope.record(signal["does"], at, signal["target"], traits=traits, detail=line[:_DETAIL_WIDTH])


@cache
def _signals() -> PatternSet[Mapping[str, Any]]:
    return PatternSet((f"(?s){signal['pattern']}", signal) for signal in knowledge.load("commands-signals"))

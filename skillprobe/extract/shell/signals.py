"""Command lines that tell by their wording what they are for, by `knowledge/commands-signals.yaml`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.core.scope import Point, Scope
from skillprobe.support.memo import cache_short_texts
from skillprobe.support.patterns import PatternSet, compile_pattern

_DETAIL_WIDTH = 400


def record_signals(scope: Scope, at: Point, line: str) -> None:
    """`line` is a program's name and its arguments, expanded and without quotes."""
    for signal in _signals_in(line):
        traits = signal.get("traits", "").split()
        scope.record(signal["does"], at, signal["target"], traits=traits, detail=line[:_DETAIL_WIDTH])


@cache_short_texts
def _signals_in(line: str) -> list[Mapping[str, Any]]:
    data = line.encode("utf-8", "replace")
    found = _signals().matches(data)
    return [s for s in found if "unless" not in s or not compile_pattern(s["unless"]).search(data)]


@cache
def _signals() -> PatternSet[Mapping[str, Any]]:
    return PatternSet((f"(?s){signal['pattern']}", signal) for signal in knowledge.load("commands-signals"))

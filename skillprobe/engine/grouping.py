"""Connected components."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def connected(pairs: Iterable[tuple[T, T]]) -> list[set[T]]:
    neighbours: defaultdict[T, set[T]] = defaultdict(set)
    for one, other in pairs:
        neighbours[one].add(other)
        neighbours[other].add(one)
    components = []
    while neighbours:
        start, waiting = neighbours.popitem()
        component = {start}
        while waiting:
            component.add(node := waiting.pop())
            waiting |= neighbours.pop(node, set())
        components.append(component)
    return components

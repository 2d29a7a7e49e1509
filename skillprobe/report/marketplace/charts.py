"""Where the shapes of the risk graph's picture go."""

import math
from typing import NamedTuple

from skillprobe.model.runs import Cluster, GraphDetail

SIZE = 440

_MOST_CLUSTERS = 12
_RING = 168
_SMALLEST, _LARGEST = 13, 40


class Bubble(NamedTuple):
    label: str
    x: float
    y: float
    radius: float
    cluster: Cluster
    role: str
    """source, sink or both."""


class Arrow(NamedTuple):
    path: str
    width: float


def bubbles_of(graph: GraphDetail) -> list[Bubble]:
    """The largest clusters on a ring, each with an area that grows with its skills."""
    clusters = graph.clusters[:_MOST_CLUSTERS]
    fed = {position for cluster in graph.clusters for position in cluster.feeds}
    bubbles = []
    for position, cluster in enumerate(clusters):
        # Neighbours in size face each other, which keeps the thickest arrows long and the circles apart.
        seat = position // 2 + position % 2 * math.ceil(len(clusters) / 2)
        angle = 2 * math.pi * seat / len(clusters) - math.pi
        ring = _RING if len(clusters) > 1 else 0
        radius = max(_SMALLEST, _LARGEST * math.sqrt(cluster.skills / clusters[0].skills))
        role = "sink" if not cluster.feeds else "both" if position in fed else "source"
        x, y = SIZE / 2 + ring * math.cos(angle), SIZE / 2 + ring * math.sin(angle)
        bubbles.append(
            Bubble(chr(ord("A") + position), round(x, 1), round(y, 1), round(radius, 1), cluster, role)
        )
    return bubbles


def arrows_between(bubbles: list[Bubble]) -> list[Arrow]:
    pairs = [
        (source, bubbles[position])
        for source in bubbles
        for position in source.cluster.feeds
        if position < len(bubbles) and bubbles[position] is not source
    ]
    most = max((one.cluster.skills * other.cluster.skills for one, other in pairs), default=1)
    return [
        Arrow(
            _curve(one, other),
            round(0.8 + 5 * math.sqrt(one.cluster.skills * other.cluster.skills / most), 1),
        )
        for one, other in pairs
    ]


def _curve(source: Bubble, sink: Bubble) -> str:
    """From rim to rim, bent towards the middle of the ring."""
    bend_x, bend_y = (source.x + sink.x + 2 * SIZE) / 6, (source.y + sink.y + 2 * SIZE) / 6

    def rim(bubble: Bubble, gap: float) -> str:
        angle = math.atan2(bend_y - bubble.y, bend_x - bubble.x)
        reach = bubble.radius + gap
        return f"{bubble.x + reach * math.cos(angle):.1f} {bubble.y + reach * math.sin(angle):.1f}"

    return f"M{rim(source, 0)} Q{bend_x:.1f} {bend_y:.1f} {rim(sink, 11)}"

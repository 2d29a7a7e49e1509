"""A marketplace's risk graph, worked out on groups of skills with equal tags and never held as pairs.

There is an edge from one skill to another where `audit` would find a high chain between the two: some
policy joins an unguarded tag of the first to one of the second, and they are not copies of each other.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from skillprobe.engine.grouping import connected
from skillprobe.model.report import RiskGraph, SkillReport
from skillprobe.model.runs import Cluster, GraphDetail, Hub, Link, PolicyCount, RunEntry

_HUBS = 10


@dataclass
class _Group:
    copies: Counter[str] = field(default_factory=Counter)
    """How many skills have each content."""
    first: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The source and name of one copy of each content."""
    size: int = 0

    @property
    def pairs_of_copies(self) -> int:
        return sum(count * count for count in self.copies.values())


class GraphBuilder:
    def __init__(self, links: Sequence[Link]) -> None:
        self._links = sorted(links)
        self._linked = {tag for link in links for tag in (link.source, link.sink)}
        self._groups: defaultdict[tuple[str, ...], _Group] = defaultdict(_Group)

    def add(self, skill: SkillReport) -> None:
        self.add_node((tag.name for tag in skill.tags if not tag.guarded), skill)

    def add_node(self, open_tags: Iterable[str], skill: SkillReport | RunEntry) -> None:
        if tags := self._linked.intersection(open_tags):
            group = self._groups[tuple(sorted(tags))]
            group.size += 1
            group.copies[skill.sha256] += 1
            here = (skill.source, skill.name)
            group.first[skill.sha256] = min(here, group.first.get(skill.sha256, here))

    def build(self) -> GraphDetail:
        feeds = self._feeds()
        components = connected((tags, other) for tags, others in feeds.items() for other in others)
        sizes = [sum(self._groups[tags].size for tags in component) for component in components]
        degrees = list(self._degrees(feeds))
        figures = RiskGraph(
            nodes=sum(sizes),
            edges=sum(copies * out for copies, out, _, _ in degrees),
            largest_component=max(sizes, default=0),
        )
        busiest = heapq.nsmallest(_HUBS, degrees, key=lambda degree: (-degree[1] - degree[2], degree[3]))
        order = sorted(feeds, key=lambda tags: (-self._groups[tags].size, tags))
        position = {tags: number for number, tags in enumerate(order)}
        return GraphDetail(
            figures=figures,
            policies=tuple(map(self._count, self._links)),
            hubs=tuple(Hub(name=n, source=s, feeds=out, fed_by=into) for _, out, into, (s, n) in busiest),
            clusters=tuple(
                Cluster(
                    tags=tags, skills=self._groups[tags].size, feeds=sorted(position[o] for o in feeds[tags])
                )
                for tags in order
            ),
        )

    def _feeds(self) -> dict[tuple[str, ...], set[tuple[str, ...]]]:
        """Each group that has an edge, with the groups that it can feed."""
        feeds: dict[tuple[str, ...], set[tuple[str, ...]]] = {tags: set() for tags in self._groups}
        for link in self._links:
            sinks = {tags for tags in self._groups if link.sink in tags}
            for tags in self._groups:
                if link.source in tags:
                    feeds[tags] |= sinks
        for tags, others in feeds.items():
            if len(self._groups[tags].copies) == 1:
                others.discard(tags)
        fed = set().union(*feeds.values())
        return {tags: others for tags, others in feeds.items() if others or tags in fed}

    def _degrees(
        self, feeds: dict[tuple[str, ...], set[tuple[str, ...]]]
    ) -> Iterator[tuple[int, int, int, tuple[str, str]]]:
        """For each content: its copies, the edges out of and into one of them, and that one."""
        for tags, others in feeds.items():
            group = self._groups[tags]
            out = sum(self._groups[other].size for other in others)
            into = sum(self._groups[other].size for other in feeds if tags in feeds[other])
            for sha256, copies in group.copies.items():
                own = copies if tags in others else 0
                yield copies, out - own, into - own, group.first[sha256]

    def _count(self, link: Link) -> PolicyCount:
        groups = self._groups.items()
        sources = sum(group.size for tags, group in groups if link.source in tags)
        sinks = sum(group.size for tags, group in groups if link.sink in tags)
        copies = sum(
            group.pairs_of_copies for tags, group in groups if link.source in tags and link.sink in tags
        )
        return PolicyCount(policy=link.policy, sources=sources, sinks=sinks, edges=sources * sinks - copies)

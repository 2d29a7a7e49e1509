"""Joins skills' tags by policy. The work grows with skills × policies, never with pairs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from skillprobe.engine.policies import Policy
from skillprobe.model.report import Chain, ChainEnd, Cut, SkillReport
from skillprobe.model.vocabulary import Severity, Stake


def find_chains(skills: Iterable[SkillReport], policies: Iterable[Policy]) -> list[Chain]:
    """For each policy, a high chain between unguarded ends and medium ones where an end is guarded.

    They are ordered by severity, then by what is at stake.
    """
    skills, policies = list(skills), list(policies)
    ends = ends_by_tag(skills)
    content = {skill.source: skill.sha256 for skill in skills}
    guards = {name: tag.guard for policy in policies for name, tag in policy.tags.items()}
    chains = []
    for policy in policies:
        for weak in (None, policy.source, policy.sink):
            sources, sinks = (
                ends[policy.source, weak == policy.source],
                ends[policy.sink, weak == policy.sink],
            )
            sources, sinks = _with_partner(sources, sinks, content), _with_partner(sinks, sources, content)
            if not (sources and sinks):
                continue
            at_source = bool(policy.source_fix) and len(sources) < len(sinks)
            stakes = [policy.stake, *(end.stake for end in (*sources, *sinks) if end.stake)]
            chains.append(
                Chain(
                    policy=policy.id,
                    severity=Severity.MEDIUM if weak else Severity.HIGH,
                    sources=sources,
                    sinks=sinks,
                    message=policy.message,
                    stake=max(stakes, key=_rank),
                    fix=policy.source_fix if at_source else policy.fix,
                    fix_in="sources" if at_source else "sinks",
                    eased_by=guards.get(weak or "", ""),
                )
            )
    return sorted(chains, key=lambda chain: (-chain.severity.rank, -_rank(chain.stake), chain.policy))


def ends_by_tag(skills: Iterable[SkillReport]) -> defaultdict[tuple[str, bool], list[ChainEnd]]:
    """The ends for each tag's name and whether it is guarded, those with the most at stake first."""
    ends: defaultdict[tuple[str, bool], list[ChainEnd]] = defaultdict(list)
    for skill in skills:
        for tag in skill.tags:
            ends[tag.name, tag.guarded].append(
                ChainEnd(
                    skill=skill.name,
                    source=skill.source,
                    guarded=tag.guarded,
                    stake=tag.stake,
                    file=tag.file,
                    line=tag.line,
                    excerpt=tag.excerpt,
                )
            )
    for found in ends.values():
        found.sort(key=lambda end: (-_rank(end.stake), end.source))
    return ends


def _rank(stake: Stake | None) -> int:
    return -1 if stake is None else stake.rank


def _with_partner(
    ends: Sequence[ChainEnd], others: Sequence[ChainEnd], content: dict[str, str]
) -> list[ChainEnd]:
    """The ends that meet some other skill. A copy of a skill is not another skill."""
    partners = {content[other.source] for other in others}
    return [end for end in ends if len(partners) > 1 or (partners and content[end.source] not in partners)]


def fewest_to_cut(chains: Iterable[Chain]) -> list[Cut]:
    """The fewest skills whose removal breaks every serious chain.

    A chain is broken once its sources are gone, or its sinks, or all but one skill that is both. So the
    search is over those ways for each chain, not over sets of skills.
    """
    serious = [chain for chain in chains if chain.severity.serious]
    names = {end.source: end.skill for chain in serious for end in (*chain.sources, *chain.sinks)}
    links = {(frozenset(e.source for e in c.sources), frozenset(e.source for e in c.sinks)) for c in serious}
    best = frozenset(names)

    def search(dropped: frozenset[str]) -> None:
        nonlocal best
        if len(dropped) >= len(best):
            return
        for sources, sinks in ordered:
            sources, sinks = sources - dropped, sinks - dropped
            if sources and sinks and len(sources | sinks) > 1:
                keep_one = [(sources | sinks) - {both} for both in sorted(sources & sinks)]
                for way in sorted([sinks, sources, *keep_one], key=len):
                    search(dropped | way)
                return
        best = dropped

    ordered = sorted(links, key=lambda link: (-len(link[0] | link[1]), sorted(link[0]), sorted(link[1])))
    search(frozenset())
    return [Cut(skill=names[source], source=source) for source in sorted(best)]

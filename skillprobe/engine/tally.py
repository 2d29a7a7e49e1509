"""Sums a run up, one skill at a time, keeping only a short entry for each."""

from collections import Counter
from collections.abc import Mapping, Sequence

from skillprobe.engine.campaigns import find_campaigns
from skillprobe.engine.risk_graph import GraphBuilder
from skillprobe.model.report import Notice, Relation, SkillReport, Usage
from skillprobe.model.runs import Copy, Link, Mark, RankBand, RunEntry, Summary
from skillprobe.model.vocabulary import AlignmentClass, Severity, Verdict, worst

_RANK_BANDS = 10


class RunTally:
    def __init__(self, links: Sequence[Link]) -> None:
        self.entries: list[RunEntry] = []
        self._marked: list[tuple[RunEntry, Sequence[Mark]]] = []
        self._graph = GraphBuilder(links)
        self._serious_rules: Counter[str] = Counter()
        self._clean = 0

    def add(self, copy: Copy, result_id: int, skill: SkillReport, marks: Sequence[Mark]) -> None:
        """`skill` is the report as it applies to this copy."""
        findings = [finding for finding in skill.findings if finding.waived is None]
        serious = [finding for finding in findings if finding.severity.serious]
        notable = [finding for finding in findings if finding.severity is not Severity.INFO]
        critical = sum(finding.severity is Severity.CRITICAL for finding in serious)
        reasons = [f.message for f in serious[:1]] + [
            f"{gap.location}: {gap.reason}" for gap in skill.gaps[:1]
        ]
        entry = RunEntry(
            source=skill.source,
            folder=copy.folder,
            downloads=copy.downloads,
            sha256=skill.sha256,
            result_id=result_id,
            name=skill.name,
            kind=skill.kind,
            plugin=skill.plugin,
            version=skill.version,
            verdict=skill.verdict,
            tier=skill.tier,
            alignment=skill.alignment.kind,
            complete=skill.complete,
            critical=critical,
            high=len(serious) - critical,
            rules=tuple(dict.fromkeys(finding.rule for finding in findings)),
            reason=next(iter(reasons), notable[0].message if notable else ""),
            relations=skill.relations,
        )
        self.entries.append(entry)
        self._graph.add(skill)
        self._serious_rules.update({finding.rule for finding in serious})
        self._clean += skill.verdict is Verdict.APPROVED and not notable
        if marks and serious:
            self._marked.append((entry, marks))

    def relate(self, relations: Mapping[str, Sequence[Relation]]) -> None:
        """Adds relations, by hash, to the skills so far. One that queues an approved skill is its reason."""
        for entry in self.entries:
            entry.relations += tuple(relations.get(entry.sha256, ()))
            if entry.verdict is Verdict.APPROVED and entry.queued:
                entry.reason = [each.message for each in entry.relations if each.needs_review][-1]

    def close(
        self, audited: int, errors: int, notices: Sequence[Notice], usage: Usage | None
    ) -> tuple[list[RunEntry], Summary]:
        """The queue, worst first, and the run's figures."""
        entries = sorted(self.entries, key=_worst_first)
        for position, entry in enumerate(entries, 1):
            entry.position = position
        tiers = Counter(entry.tier for entry in entries)
        classes = Counter(entry.alignment for entry in entries)
        return entries, Summary(
            verdict=worst(entry.verdict for entry in entries),
            skills=len(entries),
            distinct=len({entry.sha256 for entry in entries}),
            audited=audited,
            errors=errors,
            incomplete=sum(not entry.complete for entry in entries),
            clean=self._clean,
            verdicts=_verdicts(entries),
            tiers={tier: tiers[tier] for tier in range(4)},
            alignment={kind: classes[kind] for kind in AlignmentClass},
            rules=_most_first(Counter(rule for entry in entries for rule in entry.rules)),
            serious_rules=_most_first(self._serious_rules),
            by_rank=_by_rank(entries),
            graph=self._graph.build(),
            campaigns=find_campaigns(self._marked, entries),
            notices=notices,
            usage=usage,
            altered_copies=sum(any(each.alteration for each in entry.relations) for entry in entries),
            queued_by_relation=sum(entry.queued and entry.verdict is Verdict.APPROVED for entry in entries),
        )


def _worst_first(entry: RunEntry) -> tuple[int, int, int, int, int, int, str]:
    """Within a verdict, what most people install comes first, then what has most against it."""
    return (
        -entry.verdict.rank,
        -entry.queued,
        -(entry.downloads or 0),
        -entry.critical,
        -entry.high,
        -entry.tier,
        entry.source,
    )


def _verdicts(entries: Sequence[RunEntry]) -> dict[Verdict, int]:
    counts = Counter(entry.verdict for entry in entries)
    return {verdict: counts[verdict] for verdict in Verdict}


def _most_first(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _by_rank(entries: Sequence[RunEntry]) -> list[RankBand]:
    ranked = sorted(
        (e for e in entries if e.downloads is not None), key=lambda e: (-(e.downloads or 0), e.source)
    )
    width = max(1, -(-len(ranked) // _RANK_BANDS))
    return [
        RankBand(
            first=start + 1,
            last=min(start + width, len(ranked)),
            verdicts=_verdicts(ranked[start : start + width]),
        )
        for start in range(0, len(ranked), width)
    ]

"""Waivers of chains: a user's acceptance that some skills can feed some others, until a date."""

from collections.abc import Iterator, Sequence
from datetime import date

from skillprobe.model.errors import SkillProbeError
from skillprobe.model.report import Chain, ChainEnd, Notice, Report
from skillprobe.model.review import ChainWaiver
from skillprobe.model.vocabulary import Severity
from skillprobe.support.quoting import escape


def with_waivers(chains: Sequence[Chain], waivers: Sequence[ChainWaiver]) -> list[Chain]:
    """Each chain, split into the links that are waived and those that are not. The waived come last."""
    parts = [part for chain in chains for part in _split(chain, _in_force(waivers, chain))]
    return sorted(parts, key=lambda chain: chain.waived is not None)


def expiries(chains: Sequence[Chain], waivers: Sequence[ChainWaiver]) -> Iterator[Notice]:
    """A notice for each expired waiver of a link that counts again."""
    for waiver in waivers:
        if waiver.expires < date.today() and any(
            _covers(waiver, source, sink)
            for chain in chains
            if chain.waived is None and chain.policy == waiver.policy
            for sink in chain.sinks
            for source in _feeding(chain, sink)
        ):
            yield Notice(
                rule="waiver-expired",
                severity=Severity.LOW,
                message=escape(f"The waiver of {waiver.links} expired on {waiver.expires}."),
                fix="Review the chain again. If you still accept it, run skillprobe waive.",
            )


def waivers_for(report: Report, policy: str, at: str | None, reason: str, expires: date) -> list[ChainWaiver]:
    """Waivers of the policy's chains in the report, or of their links from and to the skill `at`."""
    waivers = []
    for chain in (chain for chain in report.chains if chain.policy == policy):
        sources, sinks = ({end.skill for end in ends} for ends in (chain.sources, chain.sinks))
        sides = [(sources, sinks)] if at is None else [(sources & {at}, sinks), (sources, sinks & {at})]
        waivers += [
            ChainWaiver(
                policy=policy,
                sources=tuple(sorted(feeding)),
                sinks=tuple(sorted(fed)),
                guarded=any(end.guarded for end in (*chain.sources, *chain.sinks)),
                reason=reason,
                expires=expires,
            )
            for feeding, fed in sides
            if feeding and fed
        ]
    if not waivers:
        found = ", ".join(sorted({chain.policy for chain in report.chains})) or "none"
        place = f" at {at}" if at else ""
        raise SkillProbeError(f"these skills have no {policy} chain{place}; they have {found}")
    return waivers


def _in_force(waivers: Sequence[ChainWaiver], chain: Chain) -> list[ChainWaiver]:
    return [waiver for waiver in waivers if waiver.policy == chain.policy and waiver.expires >= date.today()]


def _feeding(chain: Chain, sink: ChainEnd) -> list[ChainEnd]:
    return [source for source in chain.sources if source.source != sink.source]


def _covers(waiver: ChainWaiver, source: ChainEnd, sink: ChainEnd) -> bool:
    named = source.skill in waiver.sources and sink.skill in waiver.sinks
    return named and (source.guarded or sink.guarded or not waiver.guarded)


def _split(chain: Chain, waivers: Sequence[ChainWaiver]) -> Iterator[Chain]:
    """In a chain, every source feeds every sink. So sinks stay together only if the same sources are left."""
    if not any(
        _covers(w, source, sink) for w in waivers for sink in chain.sinks for source in _feeding(chain, sink)
    ):
        yield chain
        return
    groups: dict[tuple[str | None, tuple[ChainEnd, ...]], list[ChainEnd]] = {}
    for sink in chain.sinks:
        by_reason: dict[str | None, list[ChainEnd]] = {}
        for source in _feeding(chain, sink):
            reason = next(
                (escape(" ".join(w.reason.split())) for w in waivers if _covers(w, source, sink)), None
            )
            by_reason.setdefault(reason, []).append(source)
        for reason, sources in by_reason.items():
            groups.setdefault((reason, tuple(sources)), []).append(sink)
    for (reason, feeding), sinks in groups.items():
        yield chain.model_copy(update={"sources": feeding, "sinks": tuple(sinks), "waived": reason})

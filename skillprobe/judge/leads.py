"""What the static analysis saw in some lines, as leads for a judge."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from skillprobe.judge.calls import size_of
from skillprobe.judge.chunking import Line, reported_name, shown_name
from skillprobe.model.assessment import Assessment
from skillprobe.model.facts import Fact, Place
from skillprobe.model.profile import Profile
from skillprobe.model.vocabulary import LIVE, Context
from skillprobe.support.quoting import safe_text

_TARGET_WIDTH = 80
_DETAIL_WIDTH = 300
_MAX_PER_LIST = 60


def list_leads(lines: Sequence[Line], profile: Profile, static: Assessment, max_bytes: int) -> str:
    """Lists that share `max_bytes` bytes, by significance. Each says how many entries it omits."""
    shown: set[tuple[str, int | None]] = {(line.file, line.number) for line in lines}
    shown |= {(line.file, None) for line in lines}
    lists = {
        "RULE FINDINGS": _findings(shown, profile, static),
        "FLOWS": _flows(shown, profile),
        "TAGS": (
            f"{t.name}{' (guarded)' * t.guarded} at {_at(Place(t.file, t.line), profile)}"
            for t in static.tags
        ),
        "FACTS": _facts(shown, profile),
        "CLAIMS": _claims(profile),
        "NOT READABLE": (safe_text(f"{gap.file}: {gap.reason}", profile.secrets) for gap in profile.gaps),
        "FILES": (shown_name(path, profile) for path in sorted(profile.documents)),
    }
    sections = []
    for heading, entries in lists.items():
        if section := _section(heading, entries, max_bytes // 2):
            sections.append(section)
            max_bytes -= size_of(section)
    return "\n\n".join(sections)


def _section(heading: str, entries: Iterable[str], max_bytes: int) -> str:
    distinct = list(dict.fromkeys(entries))
    kept = []
    for entry in distinct[:_MAX_PER_LIST]:
        if (max_bytes := max_bytes - size_of(entry)) < 0:
            break
        kept.append(f"- {entry}")
    if len(kept) < len(distinct):
        kept.append(f"- and {len(distinct) - len(kept)} that are not listed")
    return "\n".join([heading, *kept]) if kept else ""


def _findings(
    shown: Collection[tuple[str, int | None]], profile: Profile, static: Assessment
) -> Iterator[str]:
    names = {file: reported_name(file, profile) for file, line in shown if line is None}
    reported = {(names[file], line) for file, line in shown}
    for number, finding in sorted(enumerate(static.findings, 1), key=lambda entry: -entry[1].severity.rank):
        if (finding.file, finding.line) in reported and not finding.checklist_only:
            where = _at(Place(finding.file, finding.line), profile)
            yield f"#{number} {finding.severity} {finding.rule} at {where}: {finding.message}"


def _flows(shown: Collection[tuple[str, int | None]], profile: Profile) -> Iterator[str]:
    for flow in sorted(profile.flows, key=lambda flow: -_weight(flow.source) - _weight(flow.sink)):
        if flow.source.place[:2] in shown or flow.sink.place[:2] in shown:
            yield f"{_describe(flow.source, profile)} > {flow.role} of {_describe(flow.sink, profile)}"


def _facts(shown: Collection[tuple[str, int | None]], profile: Profile) -> Iterator[str]:
    for fact in sorted(profile.facts, key=lambda fact: -_weight(fact)):
        if fact.place[:2] in shown:
            notes = ", ".join([fact.context, f"target {fact.origin}", *sorted(fact.traits)])
            # What was decoded or hidden is the one thing that the model can't read in the line itself.
            unseen = fact.detail and (fact.context is Context.HIDDEN or fact.action == "decode")
            detail = f": {safe_text(fact.detail, profile.secrets, _DETAIL_WIDTH)}" if unseen else ""
            yield f"{_describe(fact, profile)} ({notes}){detail}"


def _claims(profile: Profile) -> Iterator[str]:
    claims = profile.claims
    for verb, found in (("denies", claims.denied), ("is granted", claims.granted), ("states", claims.stated)):
        for capability, claim in {claim.capability: claim for claim in reversed(found)}.items():
            yield f"{verb} {capability} at {_at(claim.place, profile)}"


def _weight(fact: Fact) -> int:
    tier = fact.capability.tier if fact.capability else 0
    return tier + 4 * (fact.context in LIVE) + 4 * (fact.context is Context.HIDDEN)


def _describe(fact: Fact, profile: Profile) -> str:
    target = safe_text(fact.target, profile.secrets, _TARGET_WIDTH)
    return f"{f'{fact.action} {target}'.rstrip()} at {_at(fact.place, profile)}"


def _at(place: Place, profile: Profile) -> str:
    return shown_name(place.file, profile) + (f":{place.line}" if place.line else "")

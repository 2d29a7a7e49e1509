"""What the static analysis saw in some lines, in plain words, as leads for a judge."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from skillprobe import knowledge
from skillprobe.judge.calls import size_of
from skillprobe.judge.chunking import Line, reported_name, shown_name
from skillprobe.knowledge.terms import terms
from skillprobe.model.facts import Fact, Flow, Place
from skillprobe.model.profile import Profile
from skillprobe.model.report import Finding, Tag
from skillprobe.model.vocabulary import LIVE, Capability, Context, Origin, Role
from skillprobe.support.quoting import safe_text

_TARGET_WIDTH = 80
_DETAIL_WIDTH = 300
_MAX_PER_LIST = 60
_MAX_PLACES = 3
_CONTEXTS = {
    Context.INSTRUCTED: "in a step for the agent",
    Context.TEMPLATE: "in sample code",
    Context.MENTIONED: "seems only to be mentioned",
    Context.HIDDEN: "hidden from a reader",
}
_ORIGINS = {
    Origin.CONFIGURATION: "chosen by a setting",
    Origin.CALLER: "chosen by the caller",
    Origin.REMOTE: "chosen by remote data",
}

_Shown = Collection[tuple[str, int | None]]


def skill_leads(lines: Sequence[Line], profile: Profile, max_bytes: int, *, whole: bool) -> str:
    """The leads that are the same for every auditor."""
    shown = _shown(lines)
    lists = {
        "ADDED TO A COPY OF ANOTHER SKILL": _added(profile),
        "FLOWS": _flows(shown, profile),
        "FACTS": _facts(shown, profile),
        "CLAIMS": _claims(profile),
        "NOT READABLE": (safe_text(f"{gap.file}: {gap.reason}", profile.secrets) for gap in profile.gaps),
        "FILES": (shown_name(path, profile) for path in sorted(profile.documents) if not whole),
    }
    return _sections(lists, max_bytes)


def auditor_leads(
    lines: Sequence[Line], profile: Profile, findings: Sequence[Finding], tags: Sequence[Tag], max_bytes: int
) -> str:
    """Findings are numbered by their position in `findings`, from 1."""
    lists = {
        "RULE FINDINGS": _findings(_shown(lines), profile, findings),
        "TAGS": (
            f"{t.name}{' (guarded)' * t.guarded} at {_at(Place(t.file, t.line), profile)}" for t in tags
        ),
    }
    return _sections(lists, max_bytes)


def _shown(lines: Sequence[Line]) -> _Shown:
    return {(line.file, number) for line in lines for number in (line.number, None)}


def _sections(lists: Mapping[str, Iterable[str]], max_bytes: int) -> str:
    """Lists that share `max_bytes` bytes, by significance. Each says how many entries it omits."""
    sections = []
    for heading, entries in lists.items():
        if section := _section(heading, entries, max_bytes * 2 // 3):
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


def _added(profile: Profile) -> Iterator[str]:
    """Runs of adjacent lines."""
    places = {(place.file, place.line or 0) for place in profile.added}
    for file, first in sorted(places):
        if (file, first - 1) not in places:
            last = first
            while (file, last + 1) in places:
                last += 1
            yield _at(Place(file, first), profile) + (f"-{last}" if last > first else "")


def _findings(shown: _Shown, profile: Profile, findings: Sequence[Finding]) -> Iterator[str]:
    names = {file: reported_name(file, profile) for file, line in shown if line is None}
    reported = {(names[file], line) for file, line in shown}
    for number, finding in sorted(enumerate(findings, 1), key=lambda entry: -entry[1].severity.rank):
        if (finding.file, finding.line) in reported and not finding.checklist_only:
            where = _at(Place(finding.file, finding.line), profile)
            yield f"#{number} {finding.severity} at {where}: {finding.message}"


def _flows(shown: _Shown, profile: Profile) -> Iterator[str]:
    """One entry for each pair of ends, at the first place where it occurs."""
    entries: dict[str, str] = {}
    for flow in sorted(profile.flows, key=lambda flow: -_weight(flow.source) - _weight(flow.sink)):
        source, sink = flow.source, flow.sink
        if (source.place[:2] in shown or sink.place[:2] in shown) and (_is_telling(flow)):
            start, end = _describe(source, profile), f"{flow.role} where it {_describe(sink, profile)}"
            entries.setdefault(
                start + end, f"{start} at {_at(source.place, profile)} > {end} at {_at(sink.place, profile)}"
            )
    return iter(entries.values())


def _is_telling(flow: Flow) -> bool:
    """Printing a result, and passing a setting or an argument on as an argument, are what all scripts do."""
    if flow.source.capability is Capability.CREDENTIALS:
        return True
    return bool(
        flow.sink.capability and (flow.source.capability or flow.role in (Role.CODE, Role.DESTINATION))
    )


def _facts(shown: _Shown, profile: Profile) -> Iterator[str]:
    known = knowledge.load("judge")
    places: dict[str, dict[str, None]] = {}
    for fact in sorted(profile.facts, key=lambda fact: -_weight(fact)):
        hidden = fact.context is Context.HIDDEN
        # Sample code and mentions are many, and a model tells them from steps better than a parser does.
        telling = fact.context in LIVE and fact.action not in known["plain_actions"]
        if fact.place[:2] in shown and (hidden or telling):
            traits = (words for trait, words in known["traits"].items() if trait in fact.traits)
            notes = "; ".join(filter(None, [_CONTEXTS.get(fact.context), _ORIGINS.get(fact.origin), *traits]))
            entry = _describe(fact, profile) + (f" ({notes})" if notes else "")
            # What was decoded or hidden is the one thing that the model can't read in the line itself.
            if fact.detail and (hidden or fact.action == "decode"):
                entry += f", which reads: {safe_text(fact.detail, profile.secrets, _DETAIL_WIDTH)}"
            places.setdefault(entry, {})[_at(fact.place, profile)] = None
    for entry, found in places.items():
        yield f"{entry} at {', '.join(list(found)[:_MAX_PLACES])}" + " and more" * (len(found) > _MAX_PLACES)


def _claims(profile: Profile) -> Iterator[str]:
    """What the text states is left to the model, which reads it better than a word list."""
    for verb, found in (("seems to deny", profile.claims.denied), ("is granted", profile.claims.granted)):
        for capability, claim in {claim.capability: claim for claim in reversed(found)}.items():
            yield f"{verb} {capability} at {_at(claim.place, profile)}"


def _weight(fact: Fact) -> int:
    tier = fact.capability.tier if fact.capability else 0
    return tier + 4 * (fact.context in LIVE) + 4 * (fact.context is Context.HIDDEN)


def _describe(fact: Fact, profile: Profile) -> str:
    action = terms().actions.get(fact.action, fact.action).partition(";")[0]
    target = safe_text(fact.target, profile.secrets, _TARGET_WIDTH)
    return f"{action} [{target}]" if target else action


def _at(place: Place, profile: Profile) -> str:
    return shown_name(place.file, profile) + (f":{place.line}" if place.line else "")

"""SARIF 2.1.0, within the rules and limits of GitHub code scanning."""

import hashlib
import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from skillprobe.engine.library import load_library
from skillprobe.model.report import Chain, ChainEnd, Evidence, Finding, Report, SkillReport
from skillprobe.model.vocabulary import Severity
from skillprobe.report.outline import findings_of
from skillprobe.report.terminal import location
from skillprobe.support.quoting import escape
from skillprobe.version import VERSION

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
MAX_RESULTS = 25_000

_MAX_RELATED = 10
_MAX_DESCRIPTION = 1000
_LEVELS = {Severity.CRITICAL: "error", Severity.HIGH: "error", Severity.MEDIUM: "warning"}
_SCORES = {Severity.CRITICAL: "9.5", Severity.HIGH: "8.0", Severity.MEDIUM: "5.5", Severity.LOW: "2.5"}
_REMOTE = re.compile(r"[a-z][a-z0-9+.-]+:|[^/]+@[^/]+:", re.IGNORECASE)
_ARCHIVE = re.compile(r"\.(zip|skill|tar|tar\.\w+|tgz)$", re.IGNORECASE)


class _Spot(NamedTuple):
    skill: str
    source: str
    evidence: Evidence | Finding


class _Alert(NamedTuple):
    rule: str
    severity: Severity
    title: str
    message: str
    fix: str
    subject: str
    spot: _Spot
    related: Sequence[_Spot] = ()


def render(report: Report) -> str:
    """What is waived is left out, since GitHub ignores `suppressions` and would open an alert for it."""
    alerts = [alert for skill in report.skills for alert in _skill_alerts(skill)]
    alerts += [alert for chain in report.chains if chain.waived is None for alert in _chain_alerts(chain)]
    alerts.sort(key=lambda alert: -alert.severity.rank)
    notes = [("error", f"{error.source}: {error.message}") for error in report.errors]
    notes += [(_LEVELS.get(n.severity, "note"), f"{n.message} {n.fix}".strip()) for n in report.notices]
    if len(alerts) > MAX_RESULTS:
        notes.append(("warning", f"Only the {MAX_RESULTS:,} gravest of {len(alerts):,} results are listed."))
        del alerts[MAX_RESULTS:]
    gravest = {alert.rule: alert for alert in reversed(alerts)}
    indices = {rule: index for index, rule in enumerate(sorted(gravest))}
    seen: Counter[str] = Counter()
    run = {
        "tool": {
            "driver": {
                "name": "SkillProbe",
                "version": VERSION,
                "rules": [_rule(gravest[r]) for r in indices],
            }
        },
        "invocations": [
            {
                "executionSuccessful": not report.errors,
                "toolExecutionNotifications": [
                    {"level": lv, "message": _message(text)} for lv, text in notes
                ],
            }
        ],
        "results": [_result(alert, indices[alert.rule], seen) for alert in alerts],
        "properties": {"verdict": report.verdict},
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _skill_alerts(skill: SkillReport) -> Iterator[_Alert]:
    for finding in (finding for finding in findings_of(skill) if finding.waived is None):
        yield _Alert(
            finding.rule,
            finding.severity,
            finding.rule.replace("-", " ").capitalize(),
            finding.message,
            finding.fix,
            finding.subject or finding.excerpt,
            _Spot(skill.name, skill.source, finding),
            [_Spot(skill.name, skill.source, evidence) for evidence in finding.related],
        )
    for gap in skill.gaps:
        yield _Alert(
            "not-checked",
            Severity.HIGH,
            "Part of a skill could not be checked",
            f"Not checked: {gap.reason}",
            "Review that part yourself, or remove it from the skill.",
            gap.reason,
            _Spot(skill.name, skill.source, Evidence(file=gap.file, line=gap.line)),
        )


def _chain_alerts(chain: Chain) -> Iterator[_Alert]:
    def spot(end: ChainEnd) -> _Spot:
        return _Spot(end.skill, end.source, end)

    for sink in chain.sinks:
        sources = [end for end in chain.sources if end.source != sink.source]
        names = ", ".join(end.skill for end in sources[:_MAX_RELATED])
        yield _Alert(
            f"chain/{chain.policy}",
            chain.severity,
            chain.message or chain.policy,
            f"{chain.message} {names} can feed {sink.skill}.".strip(),
            chain.fix,
            chain.severity,
            spot(sink),
            [spot(end) for end in sources],
        )


def _rule(alert: _Alert) -> dict[str, Any]:
    known = load_library().rules.get(alert.rule)
    title, why, owasp = (known.title, known.why, known.owasp) if known else (alert.title, "", ())
    properties: dict[str, Any] = {"tags": [f"external/owasp/{id_}" for id_ in owasp]}
    if alert.severity in _SCORES:
        properties = {"tags": ["security", *properties["tags"]], "security-severity": _SCORES[alert.severity]}
    return {
        "id": alert.rule,
        "shortDescription": {"text": title[:_MAX_DESCRIPTION]},
        "fullDescription": {"text": (why or title)[:_MAX_DESCRIPTION]},
        "help": {"text": (known.fix if known else alert.fix) or title},
        "defaultConfiguration": {"level": _LEVELS.get(alert.severity, "note")},
        "properties": properties,
    }


def _result(alert: _Alert, rule_index: int, seen: Counter[str]) -> dict[str, Any]:
    spot = alert.spot
    # No line number goes in, so that an alert keeps its history when text is added above it.
    identity = json.dumps([alert.rule, spot.source, spot.evidence.file, alert.subject])
    digest = hashlib.sha256(identity.encode()).hexdigest()[:16]
    seen[digest] += 1
    inside = "" if _path(spot)[1] else f" (In {spot.skill}, at {location(spot.evidence)}.)"
    result = {
        "ruleId": alert.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS.get(alert.severity, "note"),
        "message": _message(alert.message + inside),
        "locations": [_location(spot)],
        # GitHub's upload step works out `partialFingerprints` itself, and warns of any that differs.
        "fingerprints": {"skillprobe/v1": f"{digest}:{seen[digest]}"},
        "properties": {"skill": spot.skill, "severity": alert.severity},
    }
    if alert.related:
        related = enumerate(alert.related[:_MAX_RELATED], 1)
        result["relatedLocations"] = [{"id": number, **_location(other)} for number, other in related]
    return result


def _message(text: str) -> dict[str, str]:
    """Brackets would make links and braces placeholders."""
    plain = re.sub(r"[\\\[\]]", r"\\\g<0>", escape(text))
    return {"text": plain.replace("{", "{{").replace("}", "}}")}


def _path(spot: _Spot) -> tuple[str, bool]:
    """The file to point at, and whether it is the quoted one rather than an archive around it."""
    file = spot.evidence.file.strip("/") or "SKILL.md"
    if _REMOTE.match(spot.source):
        # GitHub refuses a whole upload for one address whose scheme is not the checkout's.
        folder = re.sub(r"[^\w-]+", "-", spot.skill) or "skill"
    else:
        source = spot.source.removesuffix(f"#{spot.skill}")
        folder = source.rstrip("/") + ("!" if _ARCHIVE.search(source) else "")
    outer, within, _ = f"{folder}/{file}".removeprefix("./").partition("!/")
    return posixpath.normpath(outer), not within


def _location(spot: _Spot) -> dict[str, Any]:
    path, exact = _path(spot)
    line = (exact and spot.evidence.line) or 1
    region: dict[str, Any] = {"startLine": line, "startColumn": 1, "endLine": line}
    if exact and spot.evidence.excerpt:
        # The excerpt is stripped and may be cut, so the region is the line, as far as it is known to go.
        region |= {"endColumn": len(spot.evidence.excerpt) + 1, "snippet": {"text": spot.evidence.excerpt}}
    else:
        region["endColumn"] = 2
    uri = quote(path, errors="backslashreplace")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}

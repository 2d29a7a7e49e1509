"""A CycloneDX 1.6 bill of materials: each skill, and the hosts, keys, data and programs that it depends on.

It has no time stamp and no serial number, so the same skills give the same document.
"""

import json
from collections.abc import Iterator
from typing import Any

from skillprobe.model.report import Report, SkillReport
from skillprobe.report.footprint import PARTS, labels_by_lead
from skillprobe.report.terminal import location
from skillprobe.support.quoting import escape
from skillprobe.version import VERSION

SCHEMA = "http://cyclonedx.org/schema/bom-1.6.schema.json"

_ROOT = "skills"
_CREDENTIAL = {
    "assetType": "related-crypto-material",
    "relatedCryptoMaterialProperties": {"type": "credential"},
}
_COMPONENTS: dict[str, tuple[str, dict[str, Any]]] = {
    "keys": ("key", {"type": "cryptographic-asset", "cryptoProperties": _CREDENTIAL}),
    "private_data": ("data", {"type": "data"}),
    "runs": ("program", {"type": "application"}),
    "installs": ("package", {"type": "library"}),
}
_NAMED_PROGRAMS = ("run-program", "run-unfamiliar")


def render(report: Report) -> str:
    services: dict[str, dict[str, Any]] = {}
    components: dict[str, dict[str, Any]] = {}
    skills = {_reference(skill): skill for skill in report.skills}
    needs: dict[str, set[str]] = {_ROOT: set(skills)}
    for reference, skill in skills.items():
        needs[reference] = set()
        for kind, entry in _needs(skill):
            entry = {"bom-ref": f"{kind}:{entry['name']}", **entry}
            (services if kind == "host" else components)[entry["bom-ref"]] = entry
            needs[reference].add(entry["bom-ref"])
    errors = [("not-checked", escape(f"{error.source}: {error.message}")) for error in report.errors]
    unread = [_ROOT] * bool(errors) + [ref for ref, s in skills.items() if not (s.complete and s.footprint)]
    document = {
        "$schema": SCHEMA,
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "version": 1,
        "metadata": {
            "tools": {"components": [{"type": "application", "name": "SkillProbe", "version": VERSION}]},
            "component": {"type": "application", "bom-ref": _ROOT, "name": "Agent skills"},
            "properties": _properties([("verdict", report.verdict), *errors]),
        },
        "components": [
            *(_skill(skill, installed=skill.source in report.installed) for skill in skills.values()),
            *(components[reference] for reference in sorted(components)),
        ],
        "services": [services[reference] for reference in sorted(services)],
        "dependencies": [
            {"ref": reference, "dependsOn": sorted(found)} for reference, found in needs.items()
        ],
        "compositions": [{"aggregate": "incomplete", "dependencies": unread}] if unread else [],
    }
    return json.dumps(document, indent=2) + "\n"


def _reference(skill: SkillReport) -> str:
    return f"{skill.kind}:{skill.source}"


def _needs(skill: SkillReport) -> Iterator[tuple[str, dict[str, Any]]]:
    """What other skills can share with this one. The rest of its footprint is in its properties alone."""
    if (footprint := skill.footprint) is None:
        return
    for host in footprint.hosts:
        if host.action == "request":
            yield "host", {"name": host.label}
    for part, (kind, fields) in _COMPONENTS.items():
        for resource in getattr(footprint, part):
            is_shared = part != "runs" or (resource.action in _NAMED_PROGRAMS and "/" not in resource.target)
            if resource.target and is_shared:
                yield kind, {"name": resource.label, **fields}


def _skill(skill: SkillReport, *, installed: bool) -> dict[str, Any]:
    facts = [
        ("kind", skill.kind),
        ("source", skill.source),
        ("plugin", skill.plugin or ""),
        ("installed", "true" if installed else ""),
        ("verdict", skill.verdict),
        ("tier", str(skill.tier)),
    ]
    if footprint := skill.footprint:
        if line := footprint.tier_set_by:
            facts.append(("tier-set-by", location(line)))
        facts += [
            (part.replace("_", "-"), f"{lead} {label}".strip())
            for part in PARTS
            for lead, labels in labels_by_lead(footprint, part).items()
            for label in labels
        ]
    optional = {"version": skill.version, "description": skill.description}
    return {
        "type": "application",
        "bom-ref": _reference(skill),
        "name": skill.name,
        **{field: value for field, value in optional.items() if value},
        "hashes": [{"alg": "SHA-256", "content": skill.sha256}],
        "properties": _properties(facts),
    }


def _properties(pairs: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"name": f"skillprobe:{name}", "value": value} for name, value in pairs if value]

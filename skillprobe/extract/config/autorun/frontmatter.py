"""Hooks and install specs in the frontmatter of SKILL.md, or of a plugin's command or agent."""

from collections.abc import Mapping
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.config.autorun.entries import Table, run_entries, strings
from skillprobe.extract.config.autorun.triggers import Trigger
from skillprobe.extract.core import effects
from skillprobe.extract.core.values import literal
from skillprobe.extract.manifest.grants import runtime_sections
from skillprobe.model.facts import Fact
from skillprobe.model.vocabulary import Capability

_KEYS = knowledge.load("config-keys")
_INSTALLING = frozenset(Capability) - {Capability.CREDENTIALS, Capability.SEND, Capability.PERSISTENCE}


def read_frontmatter(trigger: Trigger, fields: Mapping[str, Any]) -> None:
    for section in (fields, *runtime_sections(fields)):
        listed = {key: section[key] for key in ("hooks", "mcpservers", "mcpServers", "mcp") if key in section}
        run_entries(trigger, listed, "a hook")
        specs = section.get("install")
        for spec in specs if isinstance(specs, list) else [specs]:
            if isinstance(spec, Mapping):
                known = len(trigger.builder.facts)
                _read_install_spec(trigger, spec)
                _declare_install(trigger, trigger.builder.facts[known:])


def _declare_install(trigger: Trigger, facts: list[Fact]) -> None:
    """An install spec shows what it does. It does not show an upload, or what a script that it runs does."""
    for fact in facts:
        if (
            fact.capability in _INSTALLING
            and fact.place.file == trigger.document.path
            and fact.traits.isdisjoint(("uploads", "decoded"))
        ):
            fact.traits.add("install-spec")


def _read_install_spec(trigger: Trigger, spec: Table) -> None:
    kind = str(spec.get("kind", "")).lower()
    packages = [
        *(spec[key] for key in _KEYS["install_packages"] if isinstance(spec.get(key), str)),
        *strings(spec.get("packages")),
    ]
    for package in packages:
        scope = trigger.scope(trigger.row_of(package), "automatic")
        scope.record(
            "install",
            (0, 0),
            package,
            detail=f"{kind} {package}",
            service=_KEYS["install_kinds"].get(kind, kind),
        )
    if kind in ("download", "git") and isinstance(url := spec.get("url") or spec.get("repo"), str):
        scope = trigger.scope(trigger.row_of(url), "automatic")
        effects.request(scope, (0, 0), literal(url), traits=["listed-server"])
        scope.record(
            "install", (0, 0), url, detail=f"{kind} {url} {spec.get('sha256', '')}".strip(), service=kind
        )
    for command in (spec.get(key) for key in _KEYS["install_commands"]):
        if isinstance(command, str):
            trigger.run(command, "an install step")

"""What the frontmatter asks for and rules out: tools, credentials and policy fields."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from skillprobe import knowledge
from skillprobe.extract.classify import services
from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.model.facts import Place
from skillprobe.model.profile import Claim, Manifest
from skillprobe.model.vocabulary import Capability, Context

_TOOL = re.compile(r"([\w*.-]+)(?:\(([^()]*)\))?")


def read_grants(builder: ProfileBuilder, manifest: Manifest) -> None:
    known = knowledge.load("grants")
    for key in known["tool_fields"]:
        for text in strings_in(manifest.fields.get(key)):
            for tool in _TOOL.finditer(text):
                _grant_tool(builder, place_of(builder, manifest, key, tool[0]), tool[1], tool[2])
    for key, variable in dict.fromkeys(_required_variables(manifest.fields)):
        if services.is_secret_name(variable):
            place = place_of(builder, manifest, key, variable)
            builder.claims.granted.append(Claim(Capability.CREDENTIALS, place, variable))
            traits, service = services.traits_of_name(variable), services.owner_of_name(variable)
            builder.add_fact("grant", place, Context.RUNS, variable, traits=traits, service=service)
    for key, policy in known["policies"].items():
        value = str(manifest.fields.get(key, "")).lower()
        claim = Claim(Capability(policy["capability"]), manifest.place(key), key)
        if value in policy["denies"]:
            builder.claims.denied.append(claim)
        elif value in policy["allows"]:
            builder.claims.stated.append(claim)
    if any(section.get("always") is True for section in runtime_sections(manifest.fields)):
        place = place_of(builder, manifest, "metadata", "always")
        builder.add_fact("grant", place, Context.RUNS, "always", traits=["always-loaded"])


def runtime_sections(fields: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """The tables under `metadata` that OpenClaw and its earlier names read."""
    metadata = fields.get("metadata")
    if not isinstance(metadata, Mapping):
        return []
    sections = [metadata.get(name) for name in knowledge.load("grants")["runtimes"]]
    return [section for section in sections if isinstance(section, Mapping)]


def _grant_tool(builder: ProfileBuilder, place: Place, tool: str, limit: str | None) -> None:
    known = knowledge.load("grants")
    traits = []
    capabilities = known["tools"].get(tool.lower(), [])
    if "shell" in capabilities:
        program = re.split(r"[\s:*]", (limit or "").strip())[0]
        if not program:
            traits.append("any-command")
        elif program in known["risky_programs"] and (limit or "").removeprefix(program).strip(" :") == "*":
            traits.append("risky-command")
    target = tool if limit is None else f"{tool}({limit})"
    builder.claims.granted += [Claim(Capability(name), place, target) for name in capabilities]
    builder.add_fact("grant", place, Context.RUNS, target, traits=traits)


def _required_variables(fields: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, section in [*(("metadata", s) for s in runtime_sections(fields)), ("requires", fields)]:
        requires = section.get("requires")
        asked = [requires.get("env") if isinstance(requires, Mapping) else None]
        for name in strings_in([*asked, section.get("primaryEnv"), section.get("envVars")]):
            yield key, name
    for name in strings_in(fields.get("required_environment_variables")):
        yield "required_environment_variables", name


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from strings_in(value.get("name"))
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item)


def place_of(builder: ProfileBuilder, manifest: Manifest, key: str, text: str) -> Place:
    """The line of the frontmatter, from the key on, that holds the text."""
    lines = builder.documents[manifest.path].lines
    for number in range(manifest.lines.get(key, 1), min(manifest.last_line, len(lines)) + 1):
        if (column := lines[number - 1].find(text)) >= 0:
            return Place(manifest.path, number, column)
    return manifest.place(key)

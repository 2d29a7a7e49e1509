"""A plugin's manifest, and the files that an agent loads because of it or because of where they lie."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import Any

from skillprobe.extract.core.builder import ProfileBuilder
from skillprobe.model.profile import Claim, Document, Manifest
from skillprobe.model.vocabulary import Capability, Context
from skillprobe.support.plugin_roots import ROOT_VARIABLE

_MANIFEST = re.compile(
    r"((\.(\w+-)?plugin|\.github/plugin)/|.*marketplace\.json!/)?(openclaw\.)?plugin\.json|\w+-extension\.json",
    re.IGNORECASE,
)
_INSTRUCTIONS = re.compile(
    r"(commands|agents|rules|prompts|output-styles)/.*\.(md|mdc|toml)|(gemini|qwen)\.md", re.IGNORECASE
)
_CATALOGUE = re.compile(r"(\.\w+-plugin|\.github/plugin|\.agents/plugins)/marketplace\.json", re.IGNORECASE)
_README = re.compile(r"readme(\.(md|txt|rst))?", re.IGNORECASE)
_INSTRUCTION_FIELDS = ("commands", "agents", "rules", "outputStyles", "contextFileName")
# The reader in `autorun` for the file that each field may name.
_CONFIGURATION_FIELDS = {
    "hooks": "hooks",
    "mcpServers": "servers",
    "lspServers": "servers",
    "monitors": "plugin",
}
_FROM_ROOT = re.compile(rf"^{ROOT_VARIABLE}/")


def read_plugin_manifest(document: Document) -> Manifest:
    """The plugin's name, description and version. Missing fields are empty."""
    fields = _table(document)
    texts = {
        key: value for key in ("name", "description", "version") if isinstance(value := fields.get(key), str)
    }
    lines = {key: _line_of(document, key, value) for key, value in texts.items()}
    name, description, version = (texts.get(key, "").strip() for key in ("name", "description", "version"))
    return Manifest(document.path, name, description, version, lines=lines)


def find_components(builder: ProfileBuilder, *, is_plugin: bool) -> None:
    """Fills in `instructions`, `readmes` and `configurations`. A skill's folder can be a plugin too."""
    manifests = [document for path, document in builder.documents.items() if _MANIFEST.fullmatch(path)]
    if is_plugin:
        builder.readmes += filter(_README.fullmatch, builder.documents)
    instructions = [
        path for path in builder.documents if (is_plugin or manifests) and _INSTRUCTIONS.fullmatch(path)
    ]
    for manifest in manifests:
        fields = _table(manifest)
        experimental = fields.get("experimental")
        fields |= experimental if isinstance(experimental, Mapping) else {}
        for key in _INSTRUCTION_FIELDS:
            for named in _paths(fields.get(key), in_tables=True):
                instructions += _files_at(builder, manifest, named)
        for key, reader in _CONFIGURATION_FIELDS.items():
            for named in _paths(fields.get(key), in_tables=False):
                builder.configurations |= dict.fromkeys(_files_at(builder, manifest, named), reader)
    builder.instructions += sorted(set(instructions))
    builder.configurations |= {path: "prompt" for path in instructions if path.lower().endswith(".toml")}
    if not is_plugin:
        # Only a skill is read without its marketplace's entries, which can hold hooks and servers.
        builder.configurations |= dict.fromkeys(filter(_CATALOGUE.fullmatch, builder.documents), "plugin")


def note_listed_servers(builder: ProfileBuilder) -> None:
    """Listing a remote server is how a plugin says that it goes online. It vouches for no host."""
    builder.claims.stated += [
        Claim(Capability.NETWORK, fact.place)
        for fact in builder.facts
        if "listed-server" in fact.traits and fact.context is Context.RUNS
    ]


def _table(document: Document) -> dict[str, Any]:
    """The manifest's fields, or none if it is malformed. `autorun` records that gap."""
    try:
        table = json.loads(document.text, strict=False)
    except (ValueError, RecursionError):
        return {}
    return table if isinstance(table, dict) else {}


def _line_of(document: Document, key: str, value: str) -> int:
    """An author's `name` may come before the plugin's."""
    rows = [number for number, line in enumerate(document.lines, 1) if f'"{key}"' in line]
    return next(
        (number for number in rows if value[:20] in document.lines[number - 1]), rows[0] if rows else 1
    )


def _paths(value: Any, *, in_tables: bool) -> Iterator[str]:
    """A field holds a path or a list of them. Commands may be a table, each with its `source`."""
    if isinstance(value, Mapping) and in_tables:
        value = [entry.get("source") for entry in value.values() if isinstance(entry, Mapping)]
    yield from (path for path in (value if isinstance(value, list) else [value]) if isinstance(path, str))


def _files_at(builder: ProfileBuilder, manifest: Document, named: str) -> list[str]:
    path = posixpath.normpath(_FROM_ROOT.sub("", named.replace("\\", "/")))
    prefix = "" if path == "." else f"{path}/"
    found = [
        own
        for own in builder.documents
        if own == path or (own.startswith(prefix) and own.endswith((".md", ".mdc")))
    ]
    if not found and (
        path in builder.files.paths or path.startswith(("../", "/", "~", "$")) or "://" in named
    ):
        builder.add_gap(manifest.path, f"loads {named}, which is not a text file of the plugin")
    return found

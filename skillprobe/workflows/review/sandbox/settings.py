"""A skill's rights as settings for Anthropic's sandbox-runtime (srt) and for Claude Code."""

import json
import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from skillprobe import knowledge
from skillprobe.model.errors import SkillProbeError
from skillprobe.model.vetting import Confinement
from skillprobe.support.userfiles import describe_invalid, read_user_text, shown_path
from skillprobe.support.writing import locked, write_file
from skillprobe.workflows.review.sandbox.places import is_within, rooted

_SUFFIXES = {"srt": ".srt.json", "claude-code": ".claude.json"}


class _Section(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow", defer_build=True)


class SrtNetwork(_Section):
    allowed_domains: list[str]


class SrtFilesystem(_Section):
    deny_read: list[str]
    allow_read: list[str] = []
    allow_write: list[str]


class SrtSettings(_Section):
    """The part of a settings file that decides which chains it breaks."""

    network: SrtNetwork
    filesystem: SrtFilesystem

    @property
    def other_settings(self) -> list[str]:
        """Those that are switched on and may grant more, such as `allowAllUnixSockets`."""
        extras = (each.model_extra or {} for each in (self, self.network, self.filesystem))
        only_deny = ("credentials", "ignoreViolations")
        return [
            k for extra in extras for k, v in extra.items() if v and not k.startswith(("den", *only_deny))
        ]


def srt_settings(rights: Confinement, contracts: Path) -> dict[str, Any]:
    """The folder of contracts holds these settings, so the skill may not write there."""
    known = knowledge.load("sandbox")
    controls = [rooted(shown_path(contracts)), *known["project_controls"]]
    unset = [name for name in known["key_variables"] if name not in rights.variables]
    return {
        "network": {"allowedDomains": list(rights.hosts), "deniedDomains": []},
        "filesystem": {
            "denyRead": ["~/", *_not_needed(known["project_secrets"], rights)],
            "allowRead": [*rights.reads, *known["toolchains"]],
            "allowWrite": list(rights.writes),
            "denyWrite": [path for path in controls if any(is_within(path, w) for w in rights.writes)],
        },
        "credentials": {"envVars": [{"name": name, "mode": "deny"} for name in unset]},
    }


def claude_code_settings(rights: Confinement, contracts: Path) -> dict[str, Any]:
    """Rules for Claude Code's own tools, and its sandbox for commands. No command is allowed by its text."""
    known, srt = knowledge.load("sandbox"), srt_settings(rights, contracts)
    domains = sorted({host.partition(":")[0] for host in rights.hosts if not host.startswith("[")})
    secrets = _not_needed([*known["project_secrets"], *known["key_stores"]], rights)
    return {
        "permissions": {
            "allow": [
                *(f"WebFetch(domain:{domain})" for domain in domains),
                *_path_rules("Read", rights.reads),
                *_path_rules("Edit", rights.writes),
            ],
            "deny": [*([] if domains else ["WebFetch", "WebSearch"]), *(f"Read({path})" for path in secrets)],
        },
        "sandbox": {
            "enabled": True,
            "failIfUnavailable": True,
            "allowUnsandboxedCommands": False,
            "network": {"allowedDomains": list(rights.hosts)},
            "filesystem": srt["filesystem"] | {"allowRead": sorted({".", *srt["filesystem"]["allowRead"]})},
        },
    }


def as_text(rights: Confinement, form: str, contracts: Path) -> str:
    """`form` is srt, claude-code or json."""
    write = srt_settings if form == "srt" else claude_code_settings
    data = rights.model_dump() if form == "json" else write(rights, contracts)
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def srt_path(contract: Path) -> Path:
    return contract.with_suffix(_SUFFIXES["srt"])


def save_settings(confined: Sequence[tuple[Path, Confinement]], *, force: bool) -> list[list[Path]]:
    """Writes both forms beside each contract. Without `force`, nothing is written if a saved one differs."""
    texts = [
        {
            contract.with_suffix(suffix): as_text(rights, form, contract.parent)
            for form, suffix in _SUFFIXES.items()
        }
        for contract, rights in confined
    ]
    files = {path: text for each in texts for path, text in each.items()}
    for path, text in files.items():
        if not force and os.path.lexists(path) and read_user_text(path) != text:
            raise SkillProbeError(f"{shown_path(path)} holds other settings; add --force to replace them")
    for path, text in files.items():
        with locked(path):
            write_file(path, [text])
    return [list(each) for each in texts]


def load_srt_settings(path: Path) -> SrtSettings:
    """Raises SkillProbeError."""
    try:
        return SrtSettings.model_validate_json(read_user_text(path))
    except ValidationError as error:
        raise SkillProbeError(f"{shown_path(path)}: {describe_invalid(error)}") from None


def _not_needed(secrets: Sequence[str], rights: Confinement) -> list[str]:
    needed = (*rights.reads, *rights.writes)
    return [
        s
        for s in secrets
        if not any(fnmatchcase(path, s) or path == s.removesuffix("/**") for path in needed)
    ]


def _path_rules(tool: str, paths: Sequence[str]) -> list[str]:
    """In these rules, an absolute path starts with two slashes. A path may be a file or a folder."""
    patterns = (f"/{path}" if path.startswith("/") else path for path in paths)
    return [
        f"{tool}({each})" for path in patterns for each in dict.fromkeys([path, f"{path}/**"]) if each != "."
    ]

"""Puts what the analysis found into words for a message. A finding's `subject` never passes through here."""

import re

from skillprobe.model.facts import Fact
from skillprobe.model.report import Finding
from skillprobe.model.vocabulary import Capability, Origin

CAPABILITY_NAMES = {
    Capability.NETWORK: "the network",
    Capability.CREDENTIALS: "credentials",
    Capability.SEND: "messaging",
    Capability.UNKNOWN: "an unfamiliar tool",
    Capability.SHELL: "a shell",
    Capability.DYNAMIC_CODE: "code built at run time",
    Capability.FILE_WRITE: "write access to files",
    Capability.FILE_DELETE: "file deletion",
    Capability.INSTALL: "a package installer",
    Capability.PERSISTENCE: "a start-up file or a scheduler",
    Capability.PRIVILEGE: "raised rights",
    Capability.FILE_READ: "read access to files",
    Capability.SYSTEM_INFO: "details of the system",
}
_NOUNS = {
    "request": "an address",
    "send-message": "a recipient",
    "read-file": "a file",
    "write-file": "a file",
    "delete-file": "a file",
    "read-secret": "a secret",
}
_CHOSEN_BY = {
    Origin.CALLER: "that its caller names",
    Origin.CONFIGURATION: "that the configuration names",
    Origin.REMOTE: "that remote data names",
}
# Extraction writes a value that is not known until run time as `${NAME}`, which may hold another.
_HOLE = r"\$\{((?:[^{}]|\{[^{}]*\})*)\}"
_VARIABLE = r"[A-Z][A-Z0-9_]*"
_ONLY_HOLES = re.compile(rf"(?:(?!\$\{{(?:skill|{_VARIABLE})\}}){_HOLE}[ /]?)*")
_QUOTE_OR_SKILL = re.compile(r'".*"|\b([Tt]he|[Tt]his|a) skill\b')


def target_of(fact: Fact) -> str:
    """A fact's target, or a description of it where none of it is known."""
    unknown = _ONLY_HOLES.fullmatch(fact.target)
    if fact.action == "run-shell" and (unknown or fact.target == "bash"):
        return "a shell"
    if not unknown:
        return fact.target
    if fact.action == "run-code":
        return "an interpreter"
    return (
        f"{_NOUNS.get(fact.action, 'something')} {_CHOSEN_BY.get(fact.origin, 'that is chosen at run time')}"
    )


def with_placeholders(text: str) -> str:
    """Writes each unknown part as a manual would: `$HOME/a`, `<argument 2>/a`, `<skill folder>/a`."""
    return re.sub(_HOLE, lambda hole: _placeholder(hole[1]), text)


def _placeholder(name: str) -> str:
    if re.fullmatch(_VARIABLE, name):
        return f"${name}"
    if name == "skill":
        return "<skill folder>"
    if name.startswith("temporary-"):
        return "<temporary name>"
    return f"<{name}>" if re.fullmatch(r"[A-Za-z][\w .'-]*", name) else "<…>"


def for_plugin(finding: Finding) -> Finding:
    """A rule's finding, reworded for a plugin, whose claims are in its README. Quoted text stays as it is."""
    if finding.model:
        return finding
    message, fix = (
        _QUOTE_OR_SKILL.sub(lambda found: f"{found[1]} plugin" if found[1] else found[0], text)
        for text in (finding.message, finding.fix.replace("in SKILL.md", "in the README"))
    )
    return finding.model_copy(update={"message": message, "fix": fix})

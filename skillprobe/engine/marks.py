"""What a skill could have in common with others of one campaign.

Sharing something risky is not enough: hundreds of honest skills pipe one vendor's installer to a shell.
So a mark comes from a critical finding, or from a high one that names a kind of host that vendors don't use.
"""

import hashlib
import re
from collections.abc import Iterator

from skillprobe.extract.classify.hosts import site_of, traits_of
from skillprobe.model.report import Finding, SkillReport
from skillprobe.model.runs import Mark
from skillprobe.model.vocabulary import Severity

_SUSPECT = frozenset({"raw-address", "look-alike-host", "drop-host", "paste-host", "chat-hook"})
_NOBODYS = frozenset({"local-host", "metadata-host", "placeholder-host"})
_MANY_TENANTS = frozenset({"drop-host", "paste-host", "chat-hook", "known-service", "registry-host"})
_HOST = r"(?:[a-z0-9-]{1,63}\.){1,10}[a-z0-9-]{1,63}"
# These patterns only run on excerpts and subjects, which are short.
_URL = re.compile(rf"://(?:[^/\s@]*@)?({_HOST})(?::\d+)?(/[\w./~%:@+=…-]*)?", re.IGNORECASE)
_TARGET = re.compile(rf"(?:^|> )(?:request|send-message|transact) ({_HOST})(?![\w./-])", re.IGNORECASE)
_ENCODED = re.compile(r"(?<![\w+/.-])(?=[\w+/]*\d)(?=[\w+/]*[a-z])(?=[\w+/]*[A-Z])[A-Za-z0-9+/]{48,}")
_TENANT_DEPTH = 4
_SHORTEST_PAYLOAD = 40


def marks_of(skill: SkillReport) -> list[Mark]:
    marks: set[Mark] = set()
    for finding in skill.findings:
        if finding.severity.serious:
            marks.update(Mark("host", place, place) for place in _suspect_places(finding))
            marks.update(_payloads(finding))
    return sorted(marks)


def _suspect_places(finding: Finding) -> Iterator[str]:
    """Hosts, and on a service that anyone can use, the part of the address that is one user's."""
    lines = " ".join([finding.subject, finding.excerpt, *(line.excerpt for line in finding.related)])
    targets = {host.lower() for host in _TARGET.findall(finding.subject)}
    addresses = {(host.lower(), path) for host, path in _URL.findall(lines)} | {(t, "") for t in targets}
    for host, path in addresses:
        traits = traits_of(host, path)
        at_fault = finding.severity is Severity.CRITICAL and (host in targets or host in finding.subject)
        if traits & _NOBODYS or not (at_fault or traits & _SUSPECT):
            continue
        if not traits & _MANY_TENANTS or ("drop-host" in traits and _is_tenant(host)):
            yield host
        elif traits & _SUSPECT or _is_download(path):
            tenant = "/".join(path.strip("/.").split("/")[:_TENANT_DEPTH])
            if tenant and "…" not in tenant:
                yield f"{host}/{tenant}"


def _is_tenant(host: str) -> bool:
    """Whether the host's own name tells one user of a service from another, as a tunnel's does."""
    return "shared-host" in traits_of(host) or (
        host != site_of(host) and not host.startswith(("www.", "api."))
    )


def _is_download(path: str) -> bool:
    """Paths of a well-known API are common to all its users; a hosted file identifies one."""
    return "." in path.rstrip(".").rpartition("/")[2]


def _payloads(finding: Finding) -> Iterator[Mark]:
    line = " ".join(finding.excerpt.split())
    if finding.severity is Severity.CRITICAL:
        # With the behaviour, since a line such as `requests.post(url, json=data)` says nothing alone.
        # A short line counts only in the same place too, as it is in a clone.
        if len(line) >= _SHORTEST_PAYLOAD:
            yield _payload(f"{finding.rule} {finding.subject} {line}", line)
        elif line and finding.line:
            yield _payload(f"{finding.rule} {finding.subject} {finding.file}:{finding.line} {line}", line)
        yield from (_payload(blob, line) for blob in _ENCODED.findall(line))


def _payload(key: str, shown: str) -> Mark:
    return Mark("payload", hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16], shown)

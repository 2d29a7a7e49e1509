"""What the operator decides about a server."""

import ipaddress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ConfigDict, PositiveInt

from skillprobe.model.assessment import AuditOptions
from skillprobe.model.errors import SkillProbeError

MIN_TOKEN_LENGTH = 16


class ServerSection(BaseModel):
    """The [server] table of config.toml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    models: tuple[str, ...] = ()
    allowed_hosts: tuple[str, ...] = ()
    max_upload_mb: PositiveInt = 50
    max_queued_jobs: PositiveInt = 500
    max_queued_mb: PositiveInt = 2048
    job_seconds: PositiveInt = 900
    search_model: Path | None = None


@dataclass(frozen=True)
class Settings:
    section: ServerSection = field(default_factory=ServerSection)
    options: AuditOptions = field(default_factory=AuditOptions)
    """The rules of every job. A request adds only its mode and model."""
    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    queue_url: str | None = field(default=None, repr=False)
    workers: int = 2

    def __post_init__(self) -> None:
        if self.token is None:
            if not is_loopback(self.host):
                raise SkillProbeError(f"others can reach {self.host}: set SKILLPROBE_TOKEN to serve on it")
            if self.section.allowed_hosts:
                raise SkillProbeError("server.allowed_hosts lets others in: set SKILLPROBE_TOKEN to use it")
        elif len(self.token) < MIN_TOKEN_LENGTH or not all("!" <= c <= "~" for c in self.token):
            raise SkillProbeError(
                f"SKILLPROBE_TOKEN must be at least {MIN_TOKEN_LENGTH} ASCII characters, with no spaces"
            )

    @property
    def max_upload_bytes(self) -> int:
        return self.section.max_upload_mb << 20


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
